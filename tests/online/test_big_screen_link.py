"""`#big-screen`, the address that `liarsdice party` opens."""

from tests.online.room import Room
from tests.support.phone import Phone


def visit(room, earlier=None, **options):
    storage, locks = (earlier.storage, earlier.transport.locks) if earlier else (None, None)
    tab = room.open("#big-screen", storage, locks, **options)
    room.wait(2000)
    assert "Scan to sit down" in tab.text
    return tab


def test_it_opens_a_table_and_comes_back_to_it_until_the_day_after():
    room = Room()
    first = visit(room, date="2030-01-01")
    link = first.link
    second = visit(room, first, date="2030-01-02")
    assert second.link == link
    assert "Your seat is open in another tab" in first.text
    room.close(second)
    assert visit(room, first, date="2030-01-04").link != link


def test_a_table_where_this_browser_had_a_seat_is_not_taken_for_its_big_screen():
    room = Room()
    player = room.open()
    room.tap(player, "With friends", "A phone each")
    player.tap("Your name", "Ann")
    room.tap(player, "Sit down")
    room.wait(1000)
    link = player.link
    assert visit(room, player).link != link


def test_a_site_without_relays_says_so():
    assert "this site has none" in Phone("#big-screen").text
