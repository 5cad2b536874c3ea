"""A big screen, with the phones at its table."""

import re

import pytest

from liarsdice import Rules
from liarsdice.engine.rules import preset_of
from liarsdice.online.client.table import GLANCE_MS
from liarsdice.online.table_code import spaced
from liarsdice.ui.screens.online.big_screen.screen import PODIUM_MS, RESULT_MS
from liarsdice.ui.widgets.evening import face_of
from tests.online.big_room import BigRoom


def table(*names, computer=False, dice=1):
    room = BigRoom()
    phones = [room.join(name) for name in names]
    room.act(room.screen, lambda online: online.lobby.set_rules(Rules(dice=dice)))
    if computer:
        room.tap(room.screen, "Add a computer", "Mara")
    room.wait(1000)
    return room, phones


def roll(room, tab):
    room.until(lambda: tab.offers("Roll the dice"))
    room.tap(tab, "Roll the dice")
    room.until(lambda: room.online(room.screen).table)


def test_the_lobby_shows_how_to_join_and_who_runs_the_computers():
    room, _ = table("Ann", computer=True)
    screen = room.screen
    assert spaced(room.online(screen).table_code) in screen.text
    assert screen.link == f"#table={room.online(screen).code}"
    for words in ("dice.example", "Ann", "Mara", "Everyone rolls 1 die", "The big screen runs the computers"):
        assert words in screen.text
    assert screen.device.awake


def test_it_shows_and_speaks_no_closed_cup_not_even_its_computer_s():
    room, (ann, _) = table("Ann", "Bo", computer=True, dice=2)
    screen, phases = room.screen, set()
    roll(room, ann)

    def look():
        view, markup = room.shown, screen.display.markup
        phases.add(view.phase)
        assert view.own is None
        assert not screen.dice
        lifted = view.tally.lifted if view.showdown else ()
        assert len(re.findall('aria-label="[^"]*’s dice"', markup)) == len(lifted)

    room.play_out(look)
    assert phases == {"bidding", "counting", "verdict"}
    said = " ".join(screen.display.said)
    assert "Mara has" in said
    assert not re.search(r"\bYour?\b", said)


def test_an_evening_needs_no_touch():
    room, phones = table("Ann", "Bo")
    screen = room.screen
    roll(room, phones[0])
    room.play_out()
    assert "wins!" in screen.text
    assert "leads the evening" in screen.text
    assert screen.device.sounds[-1] == "win"
    room.wait(RESULT_MS)
    assert "Scan to sit down" in screen.text
    assert "1 point" in screen.text

    for phone in phones:
        room.tap(phone, "Play again")
    room.until(lambda: "game 2" in screen.text)
    room.play_out()
    room.act(phones[1], lambda online: online.lobby.end_evening())
    assert "2 games" in screen.text
    room.screen = screen = room.reload(screen)
    room.until(lambda: "2 games" in screen.text)
    room.wait(PODIUM_MS)
    assert "Scan to sit down" in screen.text
    assert "point" not in screen.text


def test_a_new_game_closes_whatever_was_left_open():
    room, (ann, _) = table("Ann", "Bo")
    room.tap(room.screen, "Game menu")
    roll(room, ann)
    assert "round 1" in room.screen.text


def test_guesses_show_at_the_call_and_are_marked_at_the_verdict():
    room, (ann, _) = table("Ann", "Bo", dice=2)
    screen = room.screen
    roll(room, ann)
    tom = room.join("Tom", "watcher")
    room.move("Bid")
    room.guess(tom, True)
    assert "Tom" not in screen.text
    room.move("Liar")
    room.until(lambda: "True Tom" in screen.text)
    marks = re.compile('class="(right|wrong)"')
    assert room.shown.phase == "counting"
    assert not marks.search(screen.display.markup)
    room.until(lambda: room.shown.phase == "verdict")
    bid_was_true = not room.shown.showdown.finished.call_was_right
    assert marks.findall(screen.display.markup) == ["right" if bid_was_true else "wrong"]


def test_phones_leave_the_sounds_to_it_unless_asked():
    room, (ann, bo) = table("Ann", "Bo", dice=2)
    roll(room, ann)
    room.wait(1000)
    room.until(lambda: bo.offers("Here too"))
    room.tap(bo, "Here too")
    room.move("Bid")
    assert "bid" in room.screen.device.sounds
    assert "bid" in bo.device.sounds
    assert set(ann.device.sounds) == {"turn"}


def test_the_phones_play_on_with_their_own_sounds_once_it_is_shut():
    room, phones = table("Ann", "Bo")
    roll(room, phones[0])
    room.close(room.screen)
    room.finish()
    for phone in phones:
        room.tap(phone, "Play again")
    room.move("Roll the dice")
    room.move("Bid")
    assert all("bid" in phone.device.sounds for phone in phones)


@pytest.mark.parametrize("shut", [False, True])
def test_the_phones_take_the_sounds_back_at_the_next_round_only_if_its_tab_was_closed(shut):
    room, phones = table("Ann", "Bo", dice=3)
    roll(room, phones[0])
    room.move("Bid")
    if shut:
        room.close(room.screen)
    room.move("Liar")
    for phone in phones:
        room.until(lambda phone=phone: phone.offers("Next round"))
        room.tap(phone, "Next round")
    room.move("Bid")
    assert ["bid" in phone.device.sounds for phone in phones] == [shut, shut]


def test_it_keeps_up_with_phones_that_skip_the_count():
    room, phones = table("Ann", "Bo", dice=3)
    roll(room, phones[0])
    room.move("Bid")
    room.move("Liar")
    for phone in phones:
        room.tap(phone, "Skip the count", "Next round")
    room.move("Bid")
    assert room.shown.phase == "verdict"
    room.wait(GLANCE_MS)
    assert (room.shown.phase, len(room.shown.public.bids)) == ("bidding", 1)


def test_its_computer_opens_a_round_while_the_verdict_is_still_on_show():
    room, (ann,) = table("Ann", computer=True, dice=5)
    roll(room, ann)
    own_seats = room.online(room.screen).own_seats

    def computer_opens():
        state = own_seats.point.state
        doubts = state.bids and state.bids[-1][1].count >= 3
        if name := next(filter(ann.offers, ("Next round", "Liar" if doubts else "Bid")), None):
            ann.touch(name)
        return room.shown.phase == "verdict" and not state.bids and state.turn in own_seats.seats

    room.until(computer_opens)
    room.wait(1900)
    assert (room.shown.phase, len(own_seats.point.state.bids)) == ("verdict", 1)


def test_a_phone_left_on_the_verdict_follows_it_into_the_next_round():
    room, phones = table("Ann", "Bo", "Cy", dice=3)
    roll(room, phones[0])
    room.move("Bid")
    room.move("Liar")
    room.until(lambda: room.shown.phase == "bidding")
    room.wait(1000)
    assert [room.online(phone).table.phase for phone in phones] == ["bidding"] * 3


def ended_evening():
    room, phones = table("Ann", "Bo")
    roll(room, phones[0])
    room.play_out()
    room.wait(1000)
    for phone in phones:  # both at once
        phone.app.context.screens.run(room.online(phone).lobby.end_evening)
    room.wait(1000)
    assert all("wins the evening" in tab.text for tab in room.tabs)
    return room, phones


def test_play_on_reopens_the_evening_for_everyone_with_its_points():
    room, (ann, bo) = ended_evening()
    room.tap(bo, "Start a new evening")
    room.tap(ann, "Play on")
    room.until(lambda: "game 2" in room.screen.text)
    room.play_out()
    assert len(room.online(bo).lobby.evening.games) == 2


def test_a_podium_that_was_put_away_stays_away_until_the_evening_ends_again():
    room, (ann, bo) = ended_evening()
    room.tap(bo, "Start a new evening")
    bo = room.reload(bo)
    room.wait(1000)
    assert bo.offers("Podium")
    room.tap(room.screen, "Play on")
    room.tap(ann, "End the evening")
    room.wait(1000)
    assert all("wins the evening" in tab.text for tab in room.tabs)


def test_the_count_gives_a_long_name_whole_though_a_phone_shortens_it():
    room, phones = table("Bartholomew", "Maximiliane")
    roll(room, phones[0])
    room.move("Bid")
    room.move("Liar")
    room.until(lambda: room.shown.phase == "counting")
    assert re.search("(Bartholomew|Maximiliane) (called|needs)", room.screen.text)
    assert any(re.search("… (called|needs)", phone.text) for phone in phones)


def test_a_computer_keeps_its_face_in_the_standings():
    room, _ = table("Ann", computer=True)
    people = room.online(room.screen).lobby.evening.people
    assert [face_of(person) for person in people if person.bot] == ["mara"]


def test_a_hosting_screen_changes_the_rules_allows_hints_and_lets_a_guest_back_in():
    room, (ann, bo) = table("Ann", "Bo")
    screen, lobby = room.screen, room.online(ann).lobby
    room.act(screen, lambda online: online.lobby.remove(room.online(bo).lobby.people[0].id))
    room.tap(screen, "Game menu", "Let ")
    screen.tap("Allow Hint and the odds", "1")
    room.tap(screen, "Back", "Change the rules")
    screen.tap("Play by", "dudo")
    room.tap(screen, "Back")
    assert (lobby.roster.hints, lobby.roster.removed, preset_of(lobby.roster.rules)) == (True, (), "dudo")
    assert "Wild ones, palifico and calza. Hint and the odds are allowed." in screen.text


def test_it_counts_down_for_a_late_player():
    room, (ann,) = table("Ann", computer=True, dice=5)
    roll(room, ann)
    room.until(lambda: room.screen.offers("Stop waiting"))
    assert "Waiting for Ann" in room.screen.text
    room.tap(room.screen, "Stop waiting")
    room.wait(10_000)
    assert "Going on without Ann in 20" in room.screen.text
