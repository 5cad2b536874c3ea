import json

import pytest

from liarsdice.engine import documents
from liarsdice.online.audit import referee_again
from liarsdice.online.protocol.link import TableLink
from liarsdice.stored.online import read_messages
from liarsdice.text.online import countdown_words, stop_words
from liarsdice.text.players import Players, unquoted
from tests.online.room import Room
from tests.support.phone import MemoryStorage, Phone


@pytest.fixture
def room():
    return Room()


def guests(tab):
    return [
        item.find("b")[0].text for item in tab.page.find("ul", "Who has sat")[0].find("li") if item.find("b")
    ]


def test_three_phones_play_through_a_reload_and_then_a_rematch(room):
    ann, bo, cy = room.game("Ann", "Bo", "Cy")
    assert all(tab.dice and tab.device.awake and "playing" in tab.display.flags for tab in room.tabs)
    before = bo.dice
    bo = room.reload(bo)
    assert bo.dice == before
    room.finish()
    assert sorted("You win" in tab.text for tab in room.tabs) == [False, False, True]
    end = ann.host.messages[-2]  # the standings follow it
    assert (end["type"], end["kind"], end["mode"]) == ("game_end", "game", "online")

    room.tap(cy, "Review", "Check the game")
    assert "The log holds up" in cy.text
    room.tap(cy, "Save the log")
    saved = read_messages(documents.read(cy.device.downloads["liarsdice-log.json"]))
    assert list(referee_again(saved).winners) == end["winners"]
    room.tap(cy, "Back", "Back", "Play again")
    assert "2 points" in cy.text
    assert "Ready for another: Cy." in ann.text
    room.tap(ann, "Play again")
    assert "Waiting for Bo" in ann.text
    room.tap(bo, "Play again")
    room.wait(500)
    assert all("round 1 " in tab.text and tab.dice for tab in room.tabs)


def test_no_relay_is_contacted_before_the_player_has_been_told_and_has_sat_down(room):
    host = room.open()
    room.tap(host, "With friends", "A phone each")
    assert ("will contact relays" in host.text, host.transport.opened) == (True, 0)
    room.tap(host, "Sit down")
    assert ("Type a name" in host.text, host.transport.opened) == (True, 0)
    guest = room.open(room.sit(host, "Ann").link)
    room.wait(1000)
    assert ("will contact relays" in guest.text, guest.transport.opened) == (True, 0)


def test_a_name_typed_while_python_loads_is_used(room):
    host = room.host()
    room.open(host.link, early=[("NameScreen", [("your-name", "Bo"), ("sit", "")])])
    room.wait(500)
    assert guests(host) == ["Ann", "Bo"]


def test_the_host_orders_and_removes_guests_and_sets_the_rules(room):
    ann, twin, bold = room.table("Ann", "ann", "<b>Cy</b>")
    assert guests(bold) == ["Ann", "ann 2", "<b>Cy</b>"]
    room.tap(ann, "Seat 3", "One seat earlier", "Seat 3", "Remove from the table", "Rules")
    ann.tap("rules", "dudo")
    room.tap(ann, "Done")
    assert guests(bold) == ["Ann", "<b>Cy</b>"]
    assert "Dudo" in bold.text
    assert not bold.control("Roll the dice")
    assert "taken your seat away" in room.reload(twin).text
    assert guests(ann) == ["Ann", "<b>Cy</b>"]


def test_a_ninth_phone_is_told_that_the_table_is_full_and_gets_the_next_free_seat(room):
    ann, bo, *_, ninth = room.table(*"ABCDEFGHI")
    assert "This table is full" in ninth.text
    room.tap(bo, "Leave the table")
    assert guests(ann) == [*"ACDEFGHI"]


def test_a_latecomer_watches_without_dice_and_is_seated_at_the_rematch(room):
    ann, bo = room.game("Ann", "Bo")
    room.play_round()
    cy = room.sit(room.open(room.link), "Cy")
    room.step()
    room.step()
    assert ("You are watching" in cy.text, "join the next" in cy.text, cy.dice) == (True, True, [])
    room.tap(ann, "Game menu")
    assert "Watching until the next game: Cy." in ann.text
    room.tap(ann, "Back")
    room.finish()
    room.tap(bo, "Play again")
    room.tap(ann, "Play again")
    room.wait(500)
    assert "15 dice" in cy.text
    assert cy.dice


def test_each_bad_link_gets_a_plain_message(room):
    link = room.host().link
    assert "cut off" in room.open(link[:-9]).text
    newer = room.open(link.replace("=Ag", "=Aw"))
    room.wait(100)  # it looks for an update first
    assert "another version" in newer.text
    assert "invited" in room.open(f"{link}).%20See%20you").text
    foreign = TableLink.read(link.partition("=")[2])._replace(marks=(b"no",))
    elsewhere = room.open(f"#table={foreign.code}")
    room.wait(100)
    assert "other relays" in elsewhere.text
    room.close(room.tabs[0])
    room.network.stored.clear()
    late = room.sit(room.open(link), "Bo")
    room.wait(8500)
    assert "Nobody is at this table" in late.text
    room.tap(late, "Main menu", "With friends")
    room.wait(5000)
    assert (late.control("Back to your table"), room.network.channels) == (None, [])


def test_with_no_relay_in_reach_the_other_ways_are_offered_within_ten_seconds(room):
    link = room.host().link
    host, guest = room.open(), room.open(link)
    room.tap(host, "With friends", "A phone each")
    for tab in (host, guest):
        tab.transport.online = False
        room.sit(tab, "Bo")
    room.wait(9000)
    for tab in (host, guest):
        assert "No relay is in reach" in tab.text
        assert tab.offers("Dice cups")
        assert tab.offers("Pass one phone")
        tab.transport.set_online(True)
    room.tap(host, "Try again")
    room.wait(500)
    assert guests(host) == ["Bo"]
    assert guests(guest) == ["Ann", "Bo"]


@pytest.mark.parametrize("seated", [Room.table, Room.game])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_seated_phone_that_loses_every_relay_is_offered_the_other_ways_too(room, seated, reloads):
    ann, _ = seated(room, "Ann", "Bo")
    if reloads:
        room.close(ann)
        ann = room.open(room.link, ann.storage, ann.transport.locks)
    ann.transport.set_online(False)
    room.wait(5000)
    assert not ann.control("Play another way")
    room.wait(4000)
    assert "No relay is in reach" in ann.text
    room.tap(ann, "Play another way")
    assert ann.control("Dice cups")
    assert ann.control("Pass one phone")
    ann.transport.set_online(True)
    room.tap(ann, "Back to your table")
    assert ("Connected" in ann.text, ann.control("Play another way")) == (True, None)


def test_a_site_without_online_tables_offers_none(room):
    link = room.host().link
    for open_at in (Phone, lambda address: room.open(f"?hide=online{address}")):
        phone = open_at("")
        phone.tap("With friends")
        assert not phone.control("A phone each")
        assert "this site has none" in open_at(link).text


def test_an_embedded_table_links_to_the_full_page(room):
    host = room.host(address="?hide=sips&rules=wild", embedded=True)
    room.tap(host, "Send the link")
    assert host.device.shared == [f"https://dice.example/?hide=sips{host.link}"]


def test_a_turn_buzzes_and_shows_in_the_title_and_the_others_see_who_is_awaited(room):
    room.game("Ann", "Bo")
    first = room.on_turn()
    second = next(tab for tab in room.tabs if tab is not first)
    assert f"Connected · waiting for {'Ann' if first is room.tabs[0] else 'Bo'}" in second.text
    buzzes = second.device.vibrations
    room.tap(first, "Bid")
    assert (first.transport.title, second.transport.title) == ("", "Your turn")
    assert second.device.vibrations == buzzes + 1
    room.tap(second, "Liar")
    assert [tab.transport.title for tab in room.tabs] == ["", ""]  # it would give the verdict away


def test_a_slow_reader_holds_nobody(room):
    room.game("Ann", "Bo", "Cy")
    room.play_round()
    room.wait(7000)
    opener = room.on_turn()
    room.tap(opener, "Next round", "Bid")
    reader = room.on_turn()
    assert reader.control("Next round")
    room.wait(6100)
    assert reader.control("Liar")
    room.wait(900)
    assert reader.offers("Liar")


def test_a_move_made_with_no_network_goes_out_when_it_is_back(room):
    room.game("Ann", "Bo")
    mover = room.on_turn()
    mover.transport.set_online(False)
    room.tap(mover, "Bid")
    assert "Reconnecting" in mover.text
    room.wait(60_000)
    assert not any(tab.offers("Liar") for tab in room.tabs)
    mover.transport.set_online(True)
    room.wait(600)
    assert room.on_turn().offers("Liar")


def test_a_move_that_the_relays_will_not_take_is_not_blamed_on_the_others(room):
    room.game("Ann", "Bo")
    mover = room.on_turn()
    mover.transport.refused = True
    room.tap(mover, "Bid")
    room.wait(3000)
    assert "Still sending… · your move is waiting to be sent" in mover.text
    room.wait(30_000)
    assert ("The relays refuse this phone" in mover.text, mover.control("Stop waiting")) == (True, None)
    assert mover.control("Play another way")
    mover.transport.refused = False
    mover.transport.set_online(True)
    room.wait(200)
    assert "Connected · waiting for" in mover.text


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(room):
    ann, _ = room.game("Ann", "Bo")
    dice, second = ann.dice, room.open("", ann.storage, ann.transport.locks)
    room.wait(300)
    assert (second.dice, ann.dice, "another tab" in ann.text) == (dice, [], True)
    assert ann.storage.items["liarsdice:resume"] == "online"
    room.tap(ann, "Play in this tab")
    assert (ann.dice, "another tab" in second.text) == (dice, True)


def test_an_online_game_leaves_the_game_in_progress_alone_and_goes_on_behind_the_menu(room):
    ann = room.host()
    local = room.open()
    local.tap("Roll the dice")
    room.close(local)
    saved = local.storage.items["liarsdice:game"]
    bo = room.sit(room.open(ann.link, local.storage), "Bo")
    room.tap(ann, "Roll the dice")
    bo.app.back(0)
    if ann.transport.title:
        room.tap(ann, "Bid")
    assert (bo.transport.title, "idle" in bo.display.flags) == ("Your turn", False)
    room.tap(bo, "With friends", "Back to your table", "Bid")
    assert room.reload(bo, "").dice
    assert bo.storage.items["liarsdice:game"] == saved


def test_the_table_drops_its_host_and_the_next_seat_hosts_the_rematch(room):
    ann, bo, cy = room.game("Ann", "Bo", "Cy")
    room.close(ann)
    while any(tab.transport.title for tab in room.tabs):
        room.tap(room.on_turn(), "Bid")
    assert not bo.control("Stop waiting")
    room.wait(20_000)
    room.tap(bo, "Stop waiting")
    assert "Going on without Ann in 30 s." in cy.text
    room.wait(30_500)
    assert all("10 dice" in tab.text and tab.dice for tab in room.tabs)
    room.finish()
    room.tap(cy, "Review", "Check the game")
    assert "The log holds up" in cy.text
    room.tap(cy, "Back", "Back", "Play again")
    room.tap(bo, "Play again")
    room.wait(500)
    assert ("round 1 " in cy.text, bool(cy.dice)) == (True, True)
    back = room.open(room.link, ann.storage)
    room.wait(500)
    room.tap(back, "See who won", "Play again")
    assert "You are watching" in back.text


def test_resigning_hands_the_other_player_the_game(room):
    ann, bo = room.game("Ann", "Bo")
    room.tap(ann, "Game menu", "Resign and leave", "Resign and leave")
    assert "You win" in bo.text
    assert bo.host.messages[-2]["winners"] == [1]
    room.tap(bo, "Check the game", "Back", "Play again")
    assert "Bo’s table" in bo.text
    assert room.reload(ann).control("With friends")


def test_the_last_player_left_wins_by_walkover(room):
    room.game("Ann", "Bo")
    room.close(room.on_turn())
    room.wait(15_000)
    [last] = room.tabs
    room.tap(last, "Stop waiting")
    room.wait(30_000)
    assert "You win" in last.text
    room.tap(last, "Check the game")
    assert "The log holds up" in last.text


def test_a_guest_replaces_a_host_that_has_gone_from_the_lobby(room):
    ann, bo, cy = room.table("Ann", "Bo", "Cy")
    room.tap(cy, "Stop waiting")
    assert "The host is still here" in cy.text
    room.close(ann)
    room.tap(cy, "Stop waiting")
    room.wait(5000)
    assert "Cy’s table" in bo.text
    room.tap(cy, "Roll the dice")
    room.wait(2000)
    assert bo.dice


def test_a_private_link_moves_a_seat_after_asking(room):
    ann, _ = room.game("Ann", "Bo")
    dice, safari = ann.dice, room.open(f"#table={ann.app.context.go.online.lobby.private_code}")
    assert safari.transport.opened == 0
    room.tap(safari, "Play in this browser")
    assert (safari.dice, ann.dice, "moved to another browser" in ann.text) == (dice, [], True)
    assert "seat" not in safari.display.fragment


def test_a_phone_with_an_older_game_updates_itself(room):
    ann, bo = room.table("Ann", "Bo")
    bo.transport.outdated = True
    client = ann.app.context.go.online.client
    room.network.publish(
        client.link.secret, room.network.seal(client.link.secret, client.saved_seat.keys, '{"v":3}')
    )
    room.wait(1000)
    assert ("Updating" in bo.text, bo.transport.reloads, f"#{bo.display.fragment}") == (True, 1, room.link)


def test_a_reaction_shows_at_its_seat_for_a_moment(room):
    ann, bo = room.game("Ann", "Bo")
    room.tap(ann, "Ouch!")
    assert "Ouch!" in bo.page.find("ul", "Players")[0].text
    room.wait(4000)
    assert "Ouch!" not in bo.page.find("ul", "Players")[0].text
    assert "Ouch!" not in room.reload(bo).page.find("ul", "Players")[0].text


def test_a_browser_that_saves_nothing_says_so_first_and_plays_all_the_same(room):
    storage = MemoryStorage()
    storage.denied = True
    ann = room.host()
    bo = room.open(ann.link, storage)
    assert "will lose your seat" in bo.text
    room.sit(bo, "Bo")
    room.tap(ann, "Roll the dice")
    room.play_round()
    assert "called Liar" in bo.text


def test_the_check_notices_a_stored_message_that_is_not_what_was_signed(room):
    ann, bo = room.game("Ann", "Bo")
    room.tap(bo, "Game menu", "Resign and leave", "Resign and leave")
    name = max(name for name in ann.storage.items if "online-log" in name)
    page = json.loads(ann.storage.items[name])
    next(row for row in page["messages"] if '"drop"' in row[1])[2] = "1:forged"
    ann.storage.items[name] = json.dumps(page)
    ann = room.reload(ann)
    room.tap(ann, "Check the game")
    assert "does not hold up" in ann.text


def test_a_stop_is_put_down_to_a_player_or_to_nobody():
    players = Players(["Ann", "Bo"], [None, None], 0)
    assert unquoted(stop_words("twice", players, 0)).startswith("Ann’s phone signed two")
    assert unquoted(stop_words("abandoned", players, 1)).startswith("Bo stopped waiting")
    assert stop_words("abandoned", players, 0).startswith("You stopped waiting")
    assert stop_words("abandoned", players, None) == "Everyone has left it."


def test_a_new_host_who_only_looks_at_the_rules_changes_nothing(room):
    ann, bo, cy = room.table("Ann", "Bo", "Cy", address="?rules=dudo")
    room.tap(ann, "Leave the table")
    room.tap(bo, "Rules", "Back")
    assert cy.control("Rules Dudo")


def test_a_guest_is_told_of_rules_that_are_new_to_them(room):
    _, bo = room.game("Ann", "Bo", address="?rules=dudo")
    assert bo.control("Explain")
    assert not room.reload(bo).control("Explain")


def test_a_table_that_everyone_has_left_says_so_and_can_be_carried_on(room):
    ann, bo = room.table("Ann", "Bo")
    room.tap(bo, "Leave the table")
    room.tap(ann, "Leave the table")
    cy = room.sit(room.open(room.link), "Cy")
    room.wait(8000)
    assert "Nobody is at this table" in cy.text
    room.tap(cy, "Carry on as host")
    ann = room.sit(room.reload(ann, room.link), "Ann")
    assert guests(cy) == guests(ann) == ["Cy", "Ann"]


def test_a_slow_player_sees_and_hears_the_countdown_and_everyone_is_told_after(room):
    room.game("Ann", "Bo", "Cy")
    slow = room.on_turn()
    first, second = (tab for tab in room.tabs if tab is not slow)
    room.wait(15_000)
    buzzes = slow.device.vibrations
    room.tap(first, "Stop waiting")
    warning = "Play within 30\u00a0s, or the others go on without you."
    assert (warning.replace("\u00a0", " ") in slow.text, slow.display.said[-1], slow.device.vibrations) == (
        True,
        warning,
        buzzes + 1,
    )
    room.wait(20_000)
    assert ("Play within 10 s" in slow.text, slow.offers("Bid")) == (True, True)
    room.wait(10_500)
    assert "The others went on without you" in slow.text
    assert all("dealt again without" in tab.text for tab in (first, second))
    assert "dealt again" not in room.reload(first).text


def test_a_player_who_wanders_off_between_games_is_called_back(room):
    ann, bo = room.game("Ann", "Bo")
    room.finish()
    room.tap(ann, "Main menu")
    room.tap(bo, "Play again")
    assert "Waiting at your table: Bo." in ann.text
    room.tap(ann, "Go there", "Play again")
    room.wait(500)
    assert bo.dice


def test_a_reviewed_game_reaches_the_accuracy_chart_once(room):
    ann, _ = room.game("Ann", "Bo")
    room.finish()
    for _ in range(2):
        room.tap(ann, "Review")
        room.wait(10_000)
        assert "Your last game" in ann.text
        ann = room.reload(ann, room.link)
    assert len(json.loads(ann.storage.items["liarsdice:progress"])["games"]) == 1


def test_a_player_who_lingers_over_the_result_is_told_that_the_next_game_has_begun(room):
    ann, bo, cy = room.game("Ann", "Bo", "Cy")
    room.finish()
    room.tap(bo, "Play again")
    room.tap(ann, "Play again", "Roll the dice")
    assert "Another game has begun" in cy.text
    room.tap(cy, "Play again")
    assert "You are watching" in cy.text


def test_opening_a_second_table_in_mid_game_asks_first(room):
    ann, bo = room.game("Ann", "Bo")
    room.tap(ann, "Game menu", "Main menu", "With friends", "A phone each", "Back to your table")
    assert ann.dice
    room.tap(ann, "Game menu", "Main menu", "With friends", "A phone each", "Resign and leave", "Sit down")
    room.wait(500)
    assert ("You win" in bo.text, guests(ann)) == (True, ["Ann"])


@pytest.mark.parametrize("yours", [True, False])
def test_a_countdown_cannot_break_between_its_number_and_its_unit(yours):
    assert "29\u00a0s" in countdown_words(["Ann"], 29, yours)


def test_is_it_fair_holds_for_a_party_too_whose_relay_is_its_own(room):
    host = room.host()
    room.tap(host, "Is it fair?")
    assert "Whoever runs one sees" in host.text
    assert "other people" not in host.text
