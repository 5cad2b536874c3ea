"""An online game goes on while its player follows a link, plays something else or is at the menu."""

import pytest

from liarsdice.online.protocol.link import TableLink
from tests.online.room import Room
from tests.online.test_screens import guests
from tests.support.network import MemoryTransport


@pytest.fixture
def room():
    return Room()


def follow(room, tab, link):
    tab.host.fragment = link[1:]
    tab.app.link_changed()
    room.wait(300)
    return tab


def follow_on_a_new_page(room, tab, link):
    return room.reload(tab, link)


def play_against_computers(room, tab):
    room.tap(tab, "Game menu", "Main menu", "Roll the dice")


@pytest.mark.parametrize("opens", [follow, follow_on_a_new_page])
@pytest.mark.parametrize("has_sat_there", [False, True])
def test_a_link_to_another_table_asks_before_the_game_is_left(room, opens, has_sat_there):
    cy, ann = room.host("Cy"), room.host()
    bo = room.sit(room.open(cy.link), "Bo") if has_sat_there else room.open()
    room.sit(follow(room, bo, ann.link), "Bo")
    room.tap(ann, "Roll the dice")
    room.wait(600)
    dice = bo.dice
    bo = opens(room, bo, cy.link)
    assert "You are still in a game" in bo.text
    room.tap(bo, "Back to your table")
    assert bo.dice == dice
    bo = opens(room, bo, cy.link)
    room.tap(bo, "Resign and leave", "Sit down")
    room.wait(500)
    assert ("You win" in ann.text, guests(bo)) == (True, ["Cy", "Bo"])


def test_a_game_that_begins_while_a_name_is_typed_for_another_table_is_not_left_unasked(room):
    cy = room.host("Cy")
    ann, bo = room.table("Ann", "Bo")
    follow(room, bo, cy.link)
    room.tap(ann, "Roll the dice")
    room.tap(bo, "Sit down")
    assert "You are still in a game" in bo.text
    room.tap(bo, "Resign and leave")
    room.wait(500)
    assert ("You win" in ann.text, guests(bo)) == (True, ["Cy", "Bo"])


@pytest.mark.parametrize("away", ["Roll the dice", "With friends, Dice cups"])
def test_a_reload_in_another_game_rejoins_the_online_game_behind_it(room, away):
    room.game("Ann", "Bo")
    mover = room.on_turn()
    other = next(tab for tab in room.tabs if tab is not mover)
    room.tap(other, "Game menu", "Main menu", *away.split(", "))
    scene = other.display.scene.partition("/")[0]
    room.close(other)
    room.close(room.open("", other.storage))  # too soon to have rejoined
    other = room.open("", other.storage)
    room.wait(300)
    assert other.display.scene.startswith(scene)
    assert not any("has begun" in said for said in other.display.said)
    room.tap(mover, "Bid")
    assert other.transport.title == "Your turn"


@pytest.mark.parametrize("resigns", [False, True])
def test_a_reload_contacts_no_relay_once_the_online_game_is_over(room, resigns):
    ann, bo = room.game("Ann", "Bo")
    play_against_computers(room, bo)
    room.tap(ann, "Game menu", "Resign and leave", "Resign and leave")
    assert room.reload(ann if resigns else bo).transport.opened == 0


def test_an_online_game_from_days_ago_is_not_rejoined(room):
    _, bo = room.game("Ann", "Bo")
    play_against_computers(room, bo)
    room.close(bo)
    later = room.open("", bo.storage, date="2099-01-01")
    room.wait(300)
    assert (later.transport.opened, "liarsdice:online-game" in later.storage.items) == (0, False)


def test_a_link_that_cannot_be_opened_yet_is_still_there_after_a_reload(room, monkeypatch):
    link = room.host().link
    foreign = TableLink.read(link.partition("=")[2])._replace(marks=(b"no",))
    assert "other relays" in room.reload(room.open(f"#table={foreign.code}")).text
    assert "another version" in room.reload(room.open(link.replace("=Ag", "=Aw"))).text
    monkeypatch.setattr(MemoryTransport, "load", lambda transport, done: done(False))
    bo = room.sit(room.open(link), "Bo")
    assert "No relay is in reach" in bo.text
    assert "You are invited" in room.reload(bo).text


def endings(tab):
    return [each for each in tab.host.messages if each["type"] in ("round_end", "game_end")]


def test_an_embedding_page_hears_of_a_game_that_ends_while_the_player_is_at_the_menu(room):
    room.game("Ann", "Bo", "Cy", "Di", address="?rules=wild")
    out = play_until_one_is_out(room)
    room.tap(out, "Game menu", "Main menu")
    play_on_without(room, out)
    first, second = (endings(tab) for tab in (out, next(tab for tab in room.tabs if tab is not out)))
    assert (first, first[-1]["type"]) == (second, "game_end")


@pytest.mark.parametrize("at_the_menu", [False, True])
def test_an_embedding_page_hears_of_every_round_played_while_the_network_was_gone(room, at_the_menu):
    room.game("Ann", "Bo", "Cy", "Di", address="?rules=wild")
    out = play_until_one_is_out(room)
    if at_the_menu:
        room.tap(out, "Game menu", "Main menu")
    out.transport.set_online(False)
    play_on_without(room, out)
    said_before = len(out.display.said)
    out.transport.set_online(True)
    room.wait(10_000)
    first, second = (endings(tab) for tab in (out, next(tab for tab in room.tabs if tab is not out)))
    assert (first, first[-1]["type"]) == (second, "game_end")
    assert "".join(out.display.said[said_before:]).count("The total is") == (not at_the_menu)


def play_until_one_is_out(room):
    while not (endings(room.tabs[0]) and 0 in (left := endings(room.tabs[0])[-1]["dice_left"])):
        room.step()
    return room.tabs[left.index(0)]


def play_on_without(room, away):
    others = [tab for tab in room.tabs if tab is not away]
    while not all(tab.control("Play again") for tab in others):
        room.step(others)
        room.wait(3000)
    room.wait(20_000)


def test_the_tab_still_says_whose_turn_it_is_in_a_new_language(room):
    room.game("Ann", "Bo")
    tab = room.on_turn()
    room.tap(tab, "Game menu", "languages")
    tab.tap("language", "de")
    assert tab.transport.title == tab.in_its_language("Your turn") != "Your turn"
