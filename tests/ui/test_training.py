"""Accuracy over recent games, the costliest habit, and the drill."""

import json
import re
from functools import reduce
from pathlib import Path

import pytest

from liarsdice import Bid, Liar
from liarsdice.stored.progress import Progress, ReviewedGame
from tests.saved import at_result, finished, match_at, stored, text
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import TO_REVIEW, kept, own_dice, phone_with, play_to_result, tap_through

PRACTISE = "Practise five positions"
TO_RECORD = ("More", "Your record")
FIXTURES = Path(__file__).parents[1] / "fixtures"


def called_too_early(face):
    """A whole game, lost by calling a bid that the player's own dice prove."""
    return at_result(
        match_at(
            "wild", [Bid(1, face), Liar()], hands=[(face, face), (2, 3)], opener=1, penalty="life", lives=1
        )
    )


def review(match, storage=None):
    storage = storage or MemoryStorage()
    storage.items |= stored(match)
    phone = tap_through(Phone(storage=storage), *TO_REVIEW)
    phone.clock.advance(1000)
    return phone


def with_a_habit():
    return review(called_too_early(5), review(called_too_early(4)).storage)


def accuracies(phone):
    return [game["accuracy"] for game in (kept(phone, "progress") or {"games": []})["games"]]


def test_a_game_counts_once_however_often_it_is_reviewed():
    phone = review(finished("wild"))
    (accuracy,) = accuracies(phone)
    assert f"{accuracy} accuracy" in phone.text
    phone = review(called_too_early(4), review(finished("wild"), phone.storage).storage)
    first, blunder = accuracies(phone)
    assert (first, blunder < 10) == (accuracy, True)
    assert phone.page.find("img", f"Accuracy, oldest game first: {accuracy} and {blunder}.")


def test_shared_games_games_among_friends_and_second_tries_get_a_figure_and_do_not_count():
    sender = tap_through(review(finished("wild")), "Share a link")
    guest, friends = Phone(sender.device.shared[0]), review(finished(people=2))
    guest.clock.advance(1000)
    for phone in (guest, friends):
        assert re.search(r"\d+ accuracy", phone.text)
        assert (accuracies(phone), phone.control(PRACTISE)) == ([], None)
    play_to_result(tap_through(sender, "Try again"))
    tap_through(sender, "Review").clock.advance(1000)
    assert len(accuracies(sender)) == 1


def test_a_mistake_is_a_habit_once_it_recurs():
    assert "None so far" in review(called_too_early(4)).text
    assert (
        "You call too early In 2 of your last 2 mistakes, you called where a raise was safer."
        in with_a_habit().text
    )


def test_a_drill_starts_with_the_players_own_mistakes_and_drops_those_that_are_solved():
    phone = tap_through(with_a_habit(), PRACTISE)
    hands = []
    for number in range(1, 6):
        assert f"Position {number} of 5" in phone.text
        assert ("one of your games" in phone.text) == (number <= 2)
        hands.append(own_dice(phone))
        if number == 1:
            tap_through(phone, f"face-{hands[0][0]}", "Bid")
        else:
            phone.tap("Liar")
        assert "Chance of losing the round" in phone.text
        assert number > 2 or ("Mistake" in phone.text) == (number == 2)
        phone.tap("advance")
    assert sorted(hands[:2]) == [[4, 4], [5, 5]]
    assert re.search("You solved [1-4] of 5 positions", phone.text)
    phone.tap("Five more")
    assert (own_dice(phone), kept(phone, "drill")["own"]) == (hands[1], 1)


def test_accuracies_on_the_old_scale_stay_apart_and_their_mistakes_can_still_be_practised():
    old = json.loads((FIXTURES / "progress-1.json").read_text())
    phone = review(called_too_early(6), MemoryStorage({"liarsdice:progress": text(old)}))
    (accuracy,) = accuracies(phone)
    assert phone.page.find("img", f"Accuracy, oldest game first: {accuracy}.")
    phone.app.back(0)
    listed = tap_through(phone, *TO_RECORD).text.partition("earlier, kinder scale: ")[2].partition(".")[0]
    assert re.findall(r"\d+", listed) == [str(game["accuracy"]) for game in old["games"]]
    assert kept(tap_through(phone, PRACTISE), "drill")["own"] > 1


def test_a_drill_says_when_its_safer_bid_is_a_bluff():
    """The dice prove the standing bid, and make no raise likely."""
    match = match_at("pub", [Bid(1, 6), Liar()], hands=[(6, 2), (3, 4)], opener=1, penalty="life", lives=1)
    phone = review(at_result(match))
    assert phone.text.partition("Round 1 of 1")[0].count("The safer bid is a bluff.") == 1
    assert "The safer bid is a bluff." in tap_through(phone, PRACTISE, "Liar").text
    for _ in range(4):
        tap_through(phone, "Next position", "Liar")
    first_card = tap_through(phone, "See your score").text.split("You called")[1]
    assert "The safer bid is a bluff." in first_card


def test_a_drill_says_once_what_is_new_in_each_positions_rules():
    storage = review(called_too_early(4)).storage
    storage.items |= stored(rules="saloon")
    phone = tap_through(Phone(storage=storage), *TO_RECORD, PRACTISE)
    assert "New in this game: Wild ones" in phone.text
    assert "Position 1 of 5" not in tap_through(phone, "Explain").text
    phone.app.back(phone.display.depth - 1)
    assert "New in this game" not in phone.text
    assert re.search("is new|are new|New in this game", tap_through(phone, "Liar", "Next position").text)
    assert "spot_on" in kept(phone, "topics")["topics"]
    assert phone.reloaded().control("notice-ok") is None


def test_a_drill_survives_reload_back_and_a_second_tab_and_touches_no_other_save():
    phone = phone_with(match_at())
    phone.app.back(0)
    before = dict(phone.storage.items)
    tap_through(phone, *TO_RECORD, PRACTISE, "Liar", "Next position")
    phone.touch("One more")
    other = phone.reloaded()
    assert other.text == phone.text
    other.tap("Liar")
    phone.tap("Liar")
    assert "moved on in another tab" in phone.text
    assert (len(kept(phone, "drill")["answers"]), phone.reloaded().text) == (2, other.text)
    phone.tap("Back")
    assert "Position 2 of 5" in tap_through(phone, "Carry on practising").text
    phone.app.back(0)
    changed = {key for key in before | phone.storage.items if before.get(key) != phone.storage.items.get(key)}
    assert changed <= {"liarsdice:drill", "liarsdice:topics"}


def test_a_drill_shows_no_other_hand():
    drill = json.loads((FIXTURES / "drill-1.json").read_text())
    screens = set()
    for face in (2, 6):
        roll = drill["puzzles"][drill["at"]]["game"]["events"][0]
        roll[2] = [face] * len(roll[2])
        screens.add(
            Phone(
                storage=MemoryStorage({"liarsdice:drill": text(drill), "liarsdice:resume": "drill"})
            ).display.markup
        )
    assert len(screens) == 1
    assert "Position" in screens.pop()


def test_a_reset_covers_the_accuracy_the_habit_and_the_drill():
    phone = tap_through(with_a_habit(), PRACTISE)
    other = tap_through(Phone(storage=phone.storage), "Back", *TO_RECORD)
    assert "You call too early" in other.text
    tap_through(other, "Reset", "Erase my record")
    assert ("accuracy" in other.text, "None so far" in other.text, bool(other.control(PRACTISE))) == (
        False,
        True,
        True,
    )
    phone.app.refresh()
    assert "Position" not in phone.text
    assert accuracies(review(called_too_early(5), phone.storage)) == []


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("drill", {"at": 9}),
        ("drill", {"answers": [["exact"]]}),
        ("drill", {"puzzles": [{}]}),
        ("progress", {"games": [{"id": "a", "accuracy": 101, "slips": []}]}),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_drill_still_starts(name, changes):
    damaged = text(json.loads((FIXTURES / f"{name}-1.json").read_text()) | changes)
    phone = tap_through(Phone(storage=MemoryStorage({f"liarsdice:{name}": damaged})), *TO_RECORD)
    assert "set aside" in phone.text
    assert "Position 1 of 5" in tap_through(phone, PRACTISE).text
    assert damaged in phone.storage.items.values()


def at_record(storage=None, file=None):
    phone = tap_through(Phone(storage=storage), *TO_RECORD)
    phone.device.file = file and file.encode()
    return phone


def test_progress_moves_to_a_new_phone_with_the_record_and_comes_back_after_a_reset():
    old = at_record(with_a_habit().storage)
    progress = kept(old, "progress")
    (file,) = tap_through(old, "Export", "Reset", "confirm").device.downloads.values()
    for phone in (at_record(file=file), at_record(old.storage, file)):
        assert "You call too early" in tap_through(phone, "Import").text
        assert kept(phone, "progress") == progress
        assert accuracies(tap_through(phone, "Undo")) == []


def test_a_record_with_damaged_progress_imports_nothing():
    file = json.loads((FIXTURES / "record-1-progress.json").read_text())
    file["progress"]["games"][0]["accuracy"] = 101
    phone = tap_through(at_record(file=text(file)), "Import")
    assert "damaged" in phone.text
    assert (kept(phone, "record"), kept(phone, "progress")) == (None, None)


@pytest.mark.parametrize(
    ("mine", "theirs", "chart"),
    [
        ("ab", "ab", "ab"),
        ("ab", "xy", "xyab"),
        ("ab", "abcdefghijkl", "cdefghijkl"),
        ("abcdefghijkl", "ab", "cdefghijkl"),
        ("abc", "abx", "xabc"),
    ],
)
def test_an_import_charts_each_game_once_and_keeps_the_latest(mine, theirs, chart):
    def reviewed(ids):
        return reduce(Progress.with_game, (ReviewedGame(id, 50) for id in ids), Progress())

    merged = reviewed(mine).merged(reviewed(theirs))
    assert "".join(game.id for game in merged.games) == chart
    assert sorted(merged.counted) == sorted({*mine, *theirs})
