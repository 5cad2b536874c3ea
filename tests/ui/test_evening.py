"""The evening on one phone."""

import json

import pytest

from liarsdice import Bid, Liar
from liarsdice.stored.evening import Person
from liarsdice.stored.history import Tally
from liarsdice.text.players import unquoted
from liarsdice.ui.widgets.evening_words import award_words
from tests.saved import at_result, at_verdict, match_at, stored, text
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import COVER, ROLL, TO_ONE_PHONE, kept, phone_with, play_to_result, tap_through

NAMES = ["Ann", "Bo", "Cy"]
END = "End the evening"
TO_SET_UP = ("Main menu", *TO_ONE_PHONE)


def last_call():
    """A short game with sips, which ends with Cy first, Bo second and Ann out."""
    return match_at("pub", [Bid(6, 6), Liar()], dice=(1, 2, 3), names=NAMES, people=3, short=True)


def after_one_game(**options):
    items = stored(last_call(), mode="friends", people=3, names=[*NAMES, "", "", ""], speed="instant")
    phone = Phone(storage=MemoryStorage(items), **options)
    play_to_result(phone)
    return phone


def points(phone):
    """Each player's points, as the Standings screen shows them."""
    phone.tap("Standings")
    rows = [row.text.split() for row in phone.page.find("ol", "Standings")[0].find("li")]
    phone.tap("Done")
    return {words[1]: int(words[-2]) for words in rows}


def play(phone, *steps):
    """Plays a game from these taps. Returns the points that it gives, by name."""
    play_to_result(tap_through(phone, *steps))
    view = phone.saved.game.view(0)
    return {
        name: sum(view.places[seat] < other for other in view.places) for seat, name in enumerate(view.names)
    }


def plus(*games):
    return {name: sum(game.get(name, 0) for game in games) for each in games for name in each}


def name(seat, text):
    return f"Name of player {seat}", text


FIRST = {"Cy": 2, "Bo": 1, "Ann": 0}


def test_the_result_shows_everyones_points_and_a_rematch_adds_to_them():
    phone = after_one_game()
    assert phone.page.find("ol", "Standings")[0].find("li")[0].text.endswith("2 points")
    second = play(phone, "Play again")
    assert points(phone.reloaded()) == plus(FIRST, second)


def test_a_game_counts_only_once_its_verdict_is_shown():
    phone = phone_with(last_call(), mode="friends")
    assert "Standings" not in tap_through(phone, "Game menu", *TO_SET_UP).text


def test_a_solo_game_is_no_part_of_it():
    phone = phone_with(match_at("pub", dice=(1, 1)))
    play_to_result(phone)
    assert (phone.control(END), kept(phone, "evening")) == (None, None)


def test_points_outlast_a_latecomer_a_new_order_other_rules_and_a_closed_tab():
    phone = Phone(storage=after_one_game().storage)
    tap_through(phone, "Add a person", name(1, "cy"), name(2, "Ann"), name(3, "Bo"), name(4, "Di"))
    second = play(phone, "Rules", ("rules", "snyd"), "Done", ROLL)
    assert points(phone) == plus({"cy": 2, "Bo": 1}, second)


@pytest.mark.parametrize(
    ("steps", "newcomers"),
    [
        ((name(1, "Bo"), name(2, "Cy"), "Remove a person"), 0),
        ((name(1, "Cy"), name(3, "Ann")), 0),
        ((name(2, "Di"),), 1),
        (("Add a person", name(1, "Di"), name(4, "Ann")), 1),
    ],
)
def test_everyone_keeps_their_face_as_players_come_go_and_change_seats(steps, newcomers):
    def faces():
        return {person.name: person.face for person in phone.app.context.evening.current.people}

    phone = after_one_game()
    first = faces()
    play(phone, *TO_SET_UP, *steps, ROLL)
    assert faces().items() >= first.items()
    assert len({*faces().values()}) == len(first) + newcomers


@pytest.mark.parametrize(("good", "words"), [(0, "none"), (2, "2")])
def test_the_boldest_liar_may_have_got_none_through(good, words):
    said = award_words("liar", Person("1", "Ann", ""), Tally(good, 6))
    assert unquoted(said) == f"Ann: 6 bluffs, and {words} got through"


def test_points_wait_for_a_player_who_sits_out():
    phone = after_one_game()
    second = play(phone, *TO_SET_UP, "Remove a person", ROLL)
    third = play(phone, *TO_SET_UP, "Add a person", ROLL)
    assert points(phone) == plus(FIRST, second, third)


@pytest.mark.parametrize(
    ("typed", "correction", "carried"),
    [
        ("Cyril", (), {"Cyril": 2}),
        ("Cyril", ("No, this is someone new",), {"Cy": 2}),
        ("Di", (), {"Cy": 2}),
        ("Di", ("No, this is Cy",), {"Di": 2}),
    ],
)
def test_a_new_name_in_an_old_seat_is_a_rename_or_a_newcomer(typed, correction, carried):
    phone = tap_through(after_one_game(), *TO_SET_UP, name(3, typed))
    assert ("Cyril keeps the points of Cy." if typed == "Cyril" else "Di is new") in phone.text
    second = play(phone, *correction, ROLL)
    assert points(phone) == plus({"Bo": 1}, carried, second)


def test_the_podium_comes_back_after_a_reload_and_playing_on_undoes_it():
    phone = tap_through(after_one_game(), END).reloaded()
    assert "Cy wins the evening 1 game of Pub" in phone.text
    steps = [step.text for step in phone.page.find("ol", "Podium")[0].find("li")]
    assert steps == ["1 Cy 2 points 1 win", "2 Bo 1 point", "3 Ann 0 points"]
    assert "Cy wins the evening" in tap_through(Phone(storage=phone.storage), "Podium").text
    second = play(phone, "Play on", "Play again")
    assert points(phone) == plus(FIRST, second)


@pytest.mark.parametrize("undo", [(), ("Undo",)])
def test_a_game_after_the_end_begins_a_new_evening_which_can_be_undone(undo):
    phone = tap_through(after_one_game(), END, "Back", "Play again")
    assert "A new evening has begun." in phone.text
    second = play(phone, *undo)
    assert points(phone) == plus(FIRST if undo else {}, second)


@pytest.mark.parametrize("accept", [(), ("Start from zero",)])
def test_on_another_day_a_fresh_start_is_offered_and_nothing_is_erased_unasked(accept):
    phone = tap_through(Phone(storage=after_one_game().storage, date="2030-02-07"), ROLL)
    assert "This game adds to the points of 31 January 2030." in phone.text
    second = play(phone, *accept)
    assert points(phone) == plus({} if accept else FIRST, second)


@pytest.mark.parametrize("at", [at_verdict, at_result])
def test_the_wins_of_an_earlier_release_are_kept_through_a_new_set_up(at):
    match = at(last_call())
    items = stored(mode="friends", people=3, names=[*NAMES, "", "", ""], speed="instant")
    items["liarsdice:game"] = text(match.document() | {"wins": [2, 0, 1]})
    phone = Phone(storage=MemoryStorage(items))
    phone.app.back(0)
    second = play(phone, *TO_ONE_PHONE, ROLL)
    assert points(phone) == plus(FIRST, {"Ann": 4, "Cy": 2}, second)
    assert len(kept(phone, "evening")["games"]) == 5


def test_the_picture_has_the_names_as_text_in_the_players_language_and_no_sips():
    match = match_at("pub", [Bid(2, 6), Liar()], dice=(1, 1), names=["Ann", "<b>Bo"], people=2)
    phone = phone_with(match)
    play_to_result(phone)
    tap_through(phone, END, "Share")
    shapes = json.loads(phone.device.downloads["liars-dice-2030-01-31.png"])["shapes"]
    words = [shape["text"] for shape in shapes if shape["kind"] == "text"]
    assert "\u2068<b>Bo\u2069 wins the evening" in words
    assert [shape["kind"] for shape in shapes].count("drawing") == 2
    assert "sip" not in " ".join([*words, phone.text, json.dumps(kept(phone, "evening"))])
    assert "<b>Bo wins the evening" in phone.text


def test_an_embedding_page_hears_the_standings_after_each_game_and_at_the_end():
    phone = tap_through(after_one_game(embedded=True), END)
    game_end, after_game, at_end = [each for each in phone.host.messages if each["type"] != "height"][-3:]
    assert game_end["type"] == "game_end"
    assert (after_game["type"], after_game["games"], after_game["ended"]) == ("standings", 1, False)
    first = {"id": "3", "name": "Cy", "bot": None, "place": 1, "points": 2, "wins": 1, "games": 1}
    assert after_game["standings"][0] == first
    assert at_end == after_game | {"ended": True}


@pytest.mark.parametrize("allowed", ["0", "1"])
def test_hint_and_the_odds_are_off_among_people_unless_the_set_up_allows_them(allowed):
    phone = phone_with(mode="friends", odds=True, speed="instant")
    if allowed == "1":
        phone.tap("Allow Hint and the odds", allowed)
    for steps in ((ROLL, COVER), ("Game menu", "Start again", COVER)):
        tap_through(phone, *steps)
        phone.clock.advance(1000)
        assert (phone.offers("Hint"), "%" in phone.text) == (allowed == "1",) * 2
