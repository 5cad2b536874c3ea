"""The way to a table and its lobby, as players use them."""

import re

import pytest

from liarsdice.online.client.invitation import FIRST_RETRY_MS, RENEW_MS
from liarsdice.ports import INVITATION_MS
from liarsdice.text.faces import FACES
from liarsdice.text.players import unquoted
from tests.online.room import Room
from tests.online.test_screens import guests


@pytest.fixture
def room():
    return Room()


def code_on(tab):
    return re.search(r"Table code ([A-Z0-9]{4} [A-Z0-9]{4})\b", tab.text)[1]


def type_code(room, code):
    tab = room.open()
    room.tap(tab, "With friends", "Join a table")
    tab.tap("Table code", code)
    room.tap(tab, "Find the table")
    return tab


def members(tab):
    return tab.app.context.go.online.lobby.roster.members


def said(tab):
    return [*map(unquoted, tab.display.said)]


def notice(tab):
    return "notice-ok" in tab.display.markup


def pass_time(room, milliseconds):
    for _ in range(milliseconds // 60_000):
        for clock in (room.network.clock, *(tab.clock for tab in room.tabs)):
            clock.advance(60_000)
    room.wait(500)


def test_every_phone_shows_one_code_and_it_works_in_any_case_and_spacing(room):
    ann, bo = room.table("Ann", "Bo")
    code = code_on(ann)
    assert code == code_on(bo) == code_on(room.reload(bo)) != code_on(room.host("Zoe"))
    room.sit(type_code(room, f" {'-'.join(code.lower())} "), "Cy")
    room.sit(type_code(room, f"Come: https://dice.example/{room.link}."), "Di")
    assert guests(ann) == ["Ann", "Bo", "Cy", "Di"]


def test_a_bad_code_gets_a_plain_message_and_is_kept_to_correct(room):
    ann = room.host()
    assert "eight letters and digits" in type_code(room, "ACD").text
    tab = type_code(room, "ACDE 2345")
    assert "No table has that code" in tab.text
    assert 'value="ACDE 2345"' in tab.display.markup
    tab.tap("Table code", code_on(ann))
    assert "No table" not in tab.text
    tab.transport.online = False
    room.tap(tab, "Find the table")
    assert "No relay is in reach" in tab.text
    room.network.invitations["ACDE2345"] = "né une", float("inf")
    assert "No table has that code" in type_code(room, "ACDE 2345").text


def test_an_answer_that_comes_after_the_player_has_gone_back_is_ignored(room):
    code, tab = code_on(room.host()), room.open()
    room.tap(tab, "With friends", "Join a table")
    tab.tap("Table code", code)
    tab.tap("Find the table")
    tab.app.back(1)
    room.wait(1000)
    assert tab.control("Pass one phone")


def test_a_code_lasts_while_anyone_is_there_and_expires_after(room):
    ann, bo = room.table("Ann", "Bo")
    code = code_on(ann)
    room.close(ann)
    pass_time(room, INVITATION_MS + RENEW_MS // 2)
    assert "You are invited" in type_code(room, code).text
    room.tap(bo, "Leave the table")
    pass_time(room, INVITATION_MS + 60_000)
    assert "No table has that code" in type_code(room, code).text


def test_a_code_that_no_relay_took_is_published_again(room):
    ann = room.open()
    publish = ann.transport.publish_invitation
    ann.transport.publish_invitation = lambda _code, _link, done: done(False)
    room.tap(ann, "With friends", "A phone each")
    room.sit(ann, "Ann")
    ann.transport.publish_invitation = publish
    assert not room.network.invitations
    room.wait(FIRST_RETRY_MS)
    assert "You are invited" in type_code(room, code_on(ann)).text


def test_a_code_also_brings_a_watcher_or_a_big_screen(room):
    [ann] = room.table("Ann")
    watcher, screen = (type_code(room, code_on(ann)) for _ in range(2))
    watcher.tap("Your name", "Wes")
    room.tap(watcher, "Just watch")
    room.tap(screen, "Use as a big screen")
    room.wait(500)
    assert (guests(ann), ann.app.context.go.online.lobby.has_big_screen) == (["Ann"], True)
    assert "Watching: Wes." in said(ann)
    room.tap(watcher, "Sit down")
    room.wait(300)
    assert guests(ann) == ["Ann", "Wes"]


def test_a_screen_reader_hears_who_comes_and_goes(room):
    ann, bo, cy = room.table("Ann", "Bo", "Cy")
    room.tap(cy, "Seat 3", "Just watch")
    room.tap(bo, "Leave the table")
    assert {"Joined the table: Bo.", "Left the table: Bo.", "Watching: Cy."} <= {*said(ann)}
    room.tap(cy, "Leave the table")
    assert said(ann)[-1] == "Left the table: Cy."


def test_a_player_chooses_a_face_and_changes_it_and_their_name(room):
    ann = room.host()
    bo = room.open(ann.link)
    bo.tap("your-face", FACES[5])
    room.sit(bo, "Bo")
    assert members(ann)[1].face == FACES[5]
    room.tap(bo, "Seat 2")
    bo.tap("Your name", "Bob")
    bo.tap("new-face", FACES[7])
    room.tap(bo, "Done")
    assert (guests(ann), members(ann)[1].face) == (["Ann", "Bob"], FACES[7])
    room.tap(bo, "Seat 2")
    bo.tap("Your name", "  ")
    room.tap(bo, "Done")
    assert guests(room.reload(bo)) == ["Ann", "Bob"]


@pytest.mark.parametrize(("name", "seated_as"), [("Du", "Du 2"), ("你", "你 2"), ("ANN", "ANN 2")])
def test_a_new_name_reads_like_no_other_seat_in_any_language(room, name, seated_as):
    ann, bo = room.table("Ann", "Bo")
    room.tap(bo, "Seat 2")
    bo.tap("Your name", name)
    room.tap(bo, "Done")
    assert guests(ann) == guests(bo) == ["Ann", seated_as]


def test_a_guest_reads_the_rules_in_full_and_is_told_what_changes(room):
    ann, bo = room.table("Ann", "Bo", address="?rules=dudo")
    for rule in ("rolls 5 dice", "halve the count", "Calza:", "Palifico:", "The loser opens", "odds are off"):
        assert rule in bo.text
    room.tap(ann, "Rules")
    ann.tap("forfeit", "custom")
    ann.tap("forfeit-text", "Sing <i>")
    room.tap(ann, "Done")
    assert said(bo)[-1] == "The loser’s forfeit: Sing <i>"
    room.tap(ann, "Rules")
    ann.tap("Short game", "1")
    room.tap(ann, "Done")
    assert said(bo)[-1] == "The host has changed the rules: Dudo, a short game."
    ann.tap("Allow Hint", "1")
    room.wait(300)
    assert bo.text.count("Hint and the odds are allowed.") == 2  # in the rules, and in the only notice
    assert not bo.control("Allow Hint")


def test_a_guest_whose_page_hides_sips_is_not_told_of_them(room):
    ann = room.host(address="?rules=dudo")
    bo = room.sit(room.open(f"?hide=sips{ann.link}"), "Bo")
    room.tap(ann, "Rules")
    ann.tap("forfeit", "sip")
    room.tap(ann, "Done")
    assert ("sip" in ann.text, "one sip" in bo.text, notice(bo)) == (True, False, False)


def test_a_removed_guest_is_let_back_in(room):
    ann, bo = room.table("Ann", "Bo")
    room.tap(bo, "Seat 2")
    room.tap(ann, "Seat 2", "Remove from the table")
    assert "taken your seat away" in bo.text
    room.tap(ann, "Let Bo back in")
    room.wait(500)
    assert (guests(bo), ann.control("Let Bo")) == (["Ann", "Bo"], None)


def test_a_seat_moves_by_the_private_link_which_the_address_bar_never_has(room):
    ann, bo = room.table("Ann", "Bo")
    room.tap(bo, "Seat 2", "Move to another browser", "Send the link")
    assert "seat" not in bo.display.fragment
    safari = room.open("#" + bo.device.shared[0].partition("#")[2])
    room.tap(safari, "Play in this browser")
    room.wait(500)
    assert "moved to another browser" in bo.text
    room.tap(ann, "Roll the dice")
    room.wait(600)
    assert safari.dice


def test_a_computer_a_shared_phone_and_a_handicap_reach_the_game(room):
    ann, bo = room.table("Ann", "Bo")
    assert not bo.control("Add a computer")
    room.tap(ann, "Add a computer")
    assert "This phone runs the computers" in ann.text
    room.tap(ann, "Bram")
    room.tap(bo, "Add a player", "Sit down")
    assert "Type a name" in bo.text
    bo.tap("Name of player 4", "Cy")
    room.tap(bo, "Sit down")
    room.tap(ann, "Seat 1")
    ann.tap("starting-dice", "3")
    room.tap(ann, "Done")
    assert "Ann’s phone runs the computers" in bo.text
    assert ann.control("Seat 4: Cy, on Bo’s phone")
    assert "Ann 3 dice" in bo.text
    room.tap(ann, "Roll the dice")
    room.wait(600)
    assert "18 dice" in ann.text


def test_a_friend_whose_phone_has_died_carries_on_with_their_points(room):
    ann, bo, cy = room.table("Ann", "Bo", "Cy")
    room.tap(cy, "Seat 3")
    cy.tap("new-face", FACES[9])
    room.tap(cy, "Done")
    room.tap(ann, "Roll the dice")
    room.finish()
    room.close(cy)
    room.tap(ann, "Play again")
    points = re.search(r"\d+ points?", ann.control("Seat 3").name)[0]
    room.tap(ann, "Seat 3", "Carry on from this phone")
    room.wait(500)
    assert unquoted(ann.control("Seat 3").name) == f"Seat 3: Cy, on this phone, {points}"
    assert members(ann)[2].face == FACES[9]
    room.tap(bo, "Play again")
    room.wait(1000)
    assert "15 dice" in bo.text


def test_the_home_screen_shows_the_table_and_the_turn_until_the_player_leaves(room):
    room.game("Ann", "Bo")
    mover = room.on_turn()
    other = next(tab for tab in room.tabs if tab is not mover)
    other.app.back(0)
    assert other.control("Back to your table: Under way")
    room.tap(mover, "Bid")
    room.tap(other, "Back to your table: Your turn")
    room.tap(other, "Game menu", "Resign and leave", "Resign and leave")
    assert not other.control("Back to your table")


def test_last_weeks_table_is_on_the_home_screen_and_no_relay_is_asked_until_it_is_tapped(room):
    ann = room.host()
    room.close(ann)
    ann = room.open("", ann.storage, date="2030-02-07")
    room.wait(1000)
    assert ann.transport.opened == 0
    room.tap(ann, "Back to your table: 31 January 2030")
    room.wait(500)
    assert guests(ann) == ["Ann"]


def test_a_notice_goes_when_it_stops_being_true(room):
    room.game("Ann", "Bo")
    mover = room.on_turn()
    other = next(tab for tab in room.tabs if tab is not mover)
    other.app.back(0)
    room.tap(mover, "Bid")
    assert "It is your turn" in other.text
    room.tap(mover, "Game menu", "Resign and leave", "Resign and leave")
    assert "It is your turn" not in other.text


def test_a_call_back_to_the_lobby_goes_when_the_caller_does(room):
    ann, bo = room.game("Ann", "Bo")
    room.finish()
    room.tap(ann, "Main menu")
    room.tap(bo, "Play again")
    assert "Waiting at your table" in ann.text
    room.tap(bo, "Leave the table")
    assert "Waiting at your table" not in ann.text


def test_an_update_that_fails_says_so_and_can_be_tried_again(room):
    newer = room.host().link.replace("=Ag", "=Aw")
    tab = room.open()
    tab.transport.online, tab.transport.outdated = False, True
    tab.host.fragment = newer[1:]
    tab.app.link_changed()
    room.wait(200)
    assert "could not update itself" in tab.text
    tab.transport.online = True
    room.tap(tab, "Try again")
    assert (tab.transport.reloads, f"#{tab.display.fragment}") == (1, newer)


def test_the_evening_can_be_ended_from_the_lobby_once_a_game_has_been_played(room):
    ann, bo = room.table("Ann", "Bo")
    assert not ann.control("End the evening")
    room.tap(ann, "Roll the dice")
    room.finish()
    room.tap(bo, "Play again", "Standings", "Back", "End the evening")
    room.wait(500)
    assert all("wins the evening" in tab.text or "win the evening" in tab.text for tab in (ann, bo))
