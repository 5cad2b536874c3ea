"""Faults that lie between features: a reload, Back, a second tab, full storage, midnight."""

import json
import random
from dataclasses import replace

import pytest

from lab.soak import scenarios
from liarsdice import PRESETS, Bid, Liar
from liarsdice.bots import solved_tables
from tests.saved import document, finished, match_at, pack, rules_document, stored, text
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import (
    COVER,
    ROLL,
    TO_HOUSE,
    TO_REVIEW,
    bids,
    is_covered,
    kept,
    next_game,
    own_dice,
    phone_with,
    play_to_result,
    tap_through,
    totals,
)

HOUSE = replace(PRESETS["dudo"], dice=4, forfeit="custom", forfeit_text="Sing")
TO_DAILY = ("Today’s table",)
TO_RECORD = ("More", "Your record")


def in_round_two():
    match = match_at(moves=[Bid(9, 2), Liar()])
    match.game.roll()
    return replace(match, phase="bidding")


def home(phone):
    phone.app.back(0)
    return phone


def record(won, *ids, days=()):
    games = [{"opponent": "classic", "rules": "pub", "won": won}]
    days = {day: [1, 2] for day in days}
    return document("record", games=games, calls=[0, 0], bluffs=[0, 0], days=days, days_won=[], counted=ids)


@pytest.mark.parametrize("mishap", scenarios.ALL)
def test_no_mishap_befalls_a_game_in_progress(mishap):
    for seed in range(3):
        mishap(MemoryStorage(stored(in_round_two())), random.Random(seed))


@pytest.mark.parametrize(
    "away",
    [
        lambda phone: phone.reloaded(),
        lambda phone: Phone(storage=phone.storage),
        lambda phone: tap_through(phone, "How to play", "Back"),
        lambda phone: tap_through(phone, "How to play", "Learn in a minute", "Skip"),
        lambda phone: tap_through(phone, "Game menu", "Back to the game"),
        lambda phone: tap_through(phone, "Hide my dice"),
        lambda phone: phone.app.page_hidden() or phone,
    ],
    ids=["reload", "second tab", "help", "lesson", "game menu", "by hand", "hidden tab"],
)
def test_the_cover_returns_whenever_the_table_has_been_off_screen(away):
    phone = tap_through(phone_with(match_at(people=2)), COVER, "One more")
    assert own_dice(phone)
    assert is_covered(away(phone))


def test_every_played_game_that_was_replaced_can_be_brought_back():
    phone = phone_with(first := in_round_two())
    tap_through(home(phone), ROLL)
    phone.tap(phone.wait_for("Bid", "Next round"))  # the computers may settle a round between them
    second = phone.saved.id
    tap_through(home(phone), ROLL)
    tap_through(home(phone), ROLL)
    tap_through(home(phone), "More", "Earlier games", "Wild Ones")
    assert phone.saved.id == first.id
    tap_through(home(phone), "More", "Earlier games", "Pub")
    assert phone.saved.id == second
    tap_through(home(phone), "More", "Earlier games", "Delete them", "Delete them")
    assert not any("replaced" in key for key in phone.storage.items)


def test_changing_a_preset_keeps_the_saved_house_rules():
    phone = phone_with(rules="pub", house=rules_document(HOUSE))
    tap_through(phone, "Skill", ("Dice for computer 1", "3"))
    assert next_game(phone).game.dice_left == (5, 3, 5)
    tap_through(phone, "Done", *TO_HOUSE, ("Dice each", "6"))
    assert next_game(phone).game.dice_left == (6, 3, 6)
    assert next_game(tap_through(phone.reloaded(), *TO_HOUSE, ("Start from", "0"))).game.rules == HOUSE


def test_replacing_the_house_rules_can_be_undone():
    phone = tap_through(phone_with(house=rules_document(HOUSE)), *TO_HOUSE, ("Dice each", "2"), "Undo")
    assert next_game(phone).game.rules == HOUSE


@pytest.mark.parametrize(
    "steps",
    [["Rules", ("Forfeit", "none")], ["Rules", ("Forfeit", "sip"), "Change a rule", ("Palifico", "0")]],
)
def test_a_typed_forfeit_comes_back(steps):
    phone = tap_through(phone_with(rules="house", house=rules_document(HOUSE)), *steps)
    phone = tap_through(phone.reloaded(), "Rules", ("Forfeit", "custom"))
    assert next_game(phone).game.rules.forfeit_text == "Sing"


def test_a_second_try_leads_to_another_or_to_its_review_and_outlives_the_lesson():
    phone = tap_through(phone_with(match := finished(), speed="instant"), *TO_REVIEW)
    phone.tap(phone.wait_for("Try again"))
    start = phone.saved.document
    tap_through(phone, "How to play", "Learn in a minute", "Skip")
    assert phone.saved.document == start
    play_to_result(phone := phone.reloaded())
    phone.tap("Play again")
    assert (phone.saved.document["game"], kept(phone, "game")["id"]) == (start["game"], match.id)
    assert "Game review" in tap_through(phone.reloaded(), "Back to the review").text


def test_a_dice_cup_is_found_as_it_was_left():
    link = (
        f"#cup={pack(document('rules', rules={'ones': 'ladder', 'exact_call': 'calza', 'palifico': True}))}"
    )
    phone = tap_through(home(Phone(link)), "With friends", "Dice cups")
    assert "Dudo" in phone.text
    tap_through(phone, "Shake and roll", *["Lose a die"] * 5)
    assert "You are out" in tap_through(home(phone), "With friends", "Dice cups").text
    phone.tap("Undo")
    assert kept(tap_through(Phone(link, phone.storage), "Carry on"), "cup")["left"] == 1
    assert kept(tap_through(Phone(link, phone.storage), "Start afresh"), "cup")["left"] == 5


def importing(now, exported, full=False):
    phone = tap_through(Phone(storage=MemoryStorage({"liarsdice:record": text(now)})), *TO_RECORD)
    phone.device.file, phone.storage.full = text(exported).encode(), full
    return tap_through(phone, "Import")


def test_an_import_merges_and_can_be_undone():
    assert totals(importing(record([3, 5], *"abcde"), record([1, 1], "a"))).all_games == (3, 5)
    phone = importing(record([3, 5], *"abcde"), record([1, 1], "z"))
    assert "record: 5. In the import: 1. Merged: 6." in phone.text
    assert totals(tap_through(phone, "Undo")).all_games == (3, 5)


def test_a_write_that_failed_is_owned_up_to_and_tried_again():
    phone = importing(record([0, 1], "a"), record([1, 1], "z"), full=True)
    assert ("cannot save it" in phone.text, "imported" in phone.text) == (True, False)
    phone.storage.full = False
    phone.tap("Back")
    assert totals(phone).all_games == (1, 2)


def test_what_was_set_aside_can_be_deleted():
    phone = Phone(storage=MemoryStorage({"liarsdice:game": "{", "liarsdice:aside:cup:1": "["}))
    phone.storage.full = True
    tap_through(phone, *TO_RECORD, "Delete what was set aside", "Delete them")
    assert not any("aside" in key for key in phone.storage.items)


def test_a_guest_sees_the_hosts_table_before_playing_at_it():
    host = tap_through(
        Phone("?humans=4&bots=0"), ("Dice for player 4", "3"), *TO_HOUSE, "Share these", "Send the link"
    )
    guest = Phone(host.device.shared[0])
    (chosen,) = (each for each in guest.control("Dice for player 4").element if "selected" in each.attributes)
    assert chosen.text == "3 dice"
    assert tap_through(guest, ROLL).saved.game.dice_left == (5, 5, 5, 3)


def test_a_daily_game_played_through_midnight():
    items = stored(speed="instant") | {"liarsdice:record": text(record([0, 1], "a", days=["2030-01-30"]))}
    phone = tap_through(Phone(storage=MemoryStorage(items)), *TO_DAILY, "Play today")
    phone.clock.date = "2030-02-01"
    assert "streak is 1 day" in tap_through(home(phone), *TO_DAILY).text
    play_to_result(tap_through(phone, "Continue"))
    assert ("tomorrow" in phone.text, "streak is 2 days" in phone.text) == (False, True)
    assert phone.control("Play again") is None
    assert tap_through(phone, "Today’s table", "Play today").saved.document["day"] == "2030-02-01"


def test_a_game_begun_under_a_wrong_clock_neither_blocks_today_nor_is_lost():
    phone = tap_through(Phone(date="2001-01-01"), *TO_DAILY, "Play today")
    phone.tap(phone.wait_for("Bid", "Next round"))
    phone.clock.date = "2030-01-31"
    assert tap_through(home(phone), *TO_DAILY, "Play today").saved.document["day"] == "2030-01-31"
    assert "1 January 2001" in tap_through(home(phone), "More", "Earlier games").text


@pytest.fixture
def no_tables(monkeypatch, tmp_path):
    monkeypatch.setattr(solved_tables, "CACHE", solved_tables.SolvedTableCache(tmp_path))


def test_the_home_screen_says_what_is_missing_until_it_is_kept(no_tables):
    phone = Phone("?skill=solver&bots=1")
    assert ("Bram stands in" in phone.text, "files-missing" in phone.display.flags) == (True, True)
    next(iter(phone.downloads.keeping.values()))(list(phone.downloads.keeping))
    assert ("Bram stands in" in phone.text, "files-missing" in phone.display.flags) == (False, False)


def test_no_turn_waits_three_seconds_for_a_file_and_the_stand_in_gets_the_game(no_tables):
    phone = phone_with(match_at("pub", hands=[(2,), (4,)], bot="solver", opener=1))
    phone.clock.advance(3000)
    assert len(bids(phone)) == 1
    play_to_result(phone.reloaded())
    assert [opponent for opponent, _ in totals(phone).games] == ["shark"]


def test_a_damaged_file_is_refused_without_the_parsers_words():
    phone = Phone()
    phone.device.file = json.dumps(finished().document()["game"] | {"events": [["liar"]]}).encode()
    assert tap_through(phone, "More", "Open a saved game").text.endswith("so nothing was loaded. OK")


def test_a_language_chosen_in_mid_game_leaves_nothing_in_the_old_one():
    items = stored(match_at("wild", [Bid(2, 3)], opener=1))
    phone = tap_through(Phone("?rules=cheese", MemoryStorage(items)), "hint")
    assert phone.control("notice-ok")
    tap_through(phone, "game-menu", "languages", ("language", "es"), "done", "resume")
    spanish = tap_through(Phone(storage=MemoryStorage(items), language="es"), "hint")
    assert phone.text == spanish.text
