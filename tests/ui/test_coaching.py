import base64
import json
import re
import subprocess
import sys
import zlib

import pytest

from liarsdice import PRESETS, Bid, Liar
from tests.saved import (
    at_result,
    document,
    finished,
    match_at,
    pack,
    stored,
    unpack,
)
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import (
    ROLL,
    at_table,
    bids,
    game_on_disk,
    kept,
    phone_with,
    play_to_result,
    tap_through,
    totals,
)


def reviewing(match):
    phone = phone_with(match)
    for name in ["More", "Last game", "Review"]:
        phone.tap(name)
    phone.clock.advance(1000)
    return phone


def test_the_coach_and_the_strong_bots_are_not_loaded_until_asked_for():
    code = "import sys, tests.support.phone as p; t = p.Phone(); t.tap('Roll the dice'); "
    code += "assert t.saved; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not any(name in loaded for name in ("coach", "shark", "solver"))


def test_odds_are_off_by_default_and_exact_when_on():
    match = match_at("pub", [Bid(2, 4)], hands=[(4, 5), (2, 3)], opener=1)
    assert "%" not in phone_with(match).text
    phone = phone_with(match, odds=True)
    assert phone.text.count("31% true") == 2  # 11/36, for the standing bid and for two fives
    assert re.findall(r"\d+% true", tap_through(phone, "Sixes").text) == ["31% true", "3% true"]


@pytest.mark.parametrize("rules", PRESETS)
def test_a_hint_is_one_sentence_and_never_plays_the_move(rules):
    phone = phone_with(match_at(rules, [Bid(3, 4)], opener=1))
    phone.tap("Hint")
    hint = phone.display.said[-1]
    assert hint.startswith(("Bid ", "Call "))
    assert hint.count(".") == 1
    assert hint in phone.text
    assert len(bids(phone)) == 1


def test_the_review_steps_through_every_round_with_every_decision_graded():
    match = finished("wild")
    phone = reviewing(match)
    graded = 0
    for number, played in enumerate(match.game.rounds, start=1):
        assert f"Round {number} of" in phone.text
        assert phone.display.markup.partition("round-by-round")[2].count("1, wild") == sum(
            h.count(1) for h in played.hands
        )
        graded += phone.text.count("Estimated chance of losing")
        phone.touch("Later round")
    assert graded == sum([seat for seat, _ in r.bids].count(0) + (r.caller == 0) for r in match.game.rounds)


def test_the_review_shows_sound_play_tells_and_the_chance_of_winning_and_downloads_nothing():
    phone = reviewing(at_result(match_at("pub", [Bid(2, 2), Liar()], hands=[(3,), (4,)])))
    assert "A sound player’s main choices:" in phone.text
    assert "Your first bid was on your best face in 0 of 1 round." in phone.text
    assert phone.page.find("img", "Round by round: 50% and 0%.")
    assert phone.downloads.fetching == {}


def test_try_again_goes_back_to_that_position_and_is_not_counted():
    match = finished("wild")
    phone = reviewing(match)
    saved, retry = game_on_disk(phone), phone.control("Try again").name
    phone.tap(retry)
    index, step = (int(number) - 1 for number in re.findall(r"\d+", retry))
    view, played = phone.saved.game.view(0), match.game.rounds[index]
    assert (view.turn, view.hand, view.bids) == (0, played.hands[0], played.bids[:step])
    play_to_result(phone)
    assert (game_on_disk(phone), kept(phone, "record")) == (saved, None)


def test_a_second_try_leads_back_to_the_review_and_notices_stay_with_their_screens():
    phone = tap_through(reviewing(finished("wild")), "Share a link")
    assert "Copied." in phone.text
    phone.tap("Try again")
    assert ("Copied." in phone.text, "Same dice" in phone.text) == (False, True)
    phone.tap("Back to the review")
    assert ("Game review" in phone.text, "Same dice" in phone.text) == (True, False)


@pytest.mark.parametrize(
    "way_back", [lambda phone: phone.tap("Back to the review"), lambda phone: phone.app.back(1)]
)
def test_a_second_try_finds_its_round_of_the_review_in_a_new_tab(way_back):
    phone = reviewing(finished("wild"))
    retry = [control.name for control in phone.page.find("button") if control.name.startswith("Try again")][
        -1
    ]
    phone = Phone(storage=tap_through(phone, retry).storage)
    assert at_table(phone)
    way_back(phone)
    assert phone.wait_for(retry)
    assert f"Round {re.findall('[0-9]+', retry)[0]} of" in phone.text


@pytest.mark.parametrize("steps", [(), ("Last round",), ("Review",), ("Game menu",), ("Play again",)])
def test_a_finished_second_try_finds_the_review_in_a_new_tab(steps):
    match = finished("wild")
    phone = tap_through(reviewing(match), "Try again")
    play_to_result(phone)
    phone = Phone(storage=tap_through(phone, *steps).storage)
    phone = tap_through(Phone(storage=phone.storage), "Back to the review")
    assert "Game review" in phone.text
    assert f"of {len(match.game.rounds)}" in phone.text


def test_a_finished_second_try_that_was_left_stays_shut_after_a_reload():
    phone = tap_through(reviewing(finished("wild")), "Try again")
    play_to_result(phone)
    assert tap_through(phone, "Main menu").reloaded().control(ROLL)


@pytest.mark.parametrize("to_the_end", [False, True])
def test_a_lesson_leaves_a_second_try_over_its_review(to_the_end):
    phone = tap_through(reviewing(finished("wild")), "Try again")
    if to_the_end:
        play_to_result(phone)
    depth = tap_through(phone, "How to play", "Learn in a minute", "Skip").display.depth
    phone.app.back(depth - 1)
    assert "Game review" in phone.text


def test_the_review_marks_palifico_rounds_and_draws_no_wild_one_in_them():
    matches = (finished("dudo", 3, seed=seed) for seed in range(9))
    match = next(each for each in matches if any(map(has_palifico_one, each.game.rounds)))
    phone = reviewing(match)
    for played in match.game.rounds:
        shown = phone.display.markup.partition("round-by-round")[2]
        assert ("Palifico" in shown) == played.palifico
        wild = not played.palifico and played.bid.face != 1 and any(1 in hand for hand in played.hands)
        assert ("1, wild" in shown) == wild
        phone.touch("Later round")


def has_palifico_one(played):
    return played.palifico and any(1 in hand for hand in played.hands)


def test_a_replay_link_opens_over_the_game_in_progress_and_holds_no_sips():
    sender = reviewing(finished("pub"))
    sender.tap("Share")
    (link,) = sender.device.shared
    assert sender.saved.game.rules.forfeit == "sip"
    assert unpack(link)["game"]["rules"]["forfeit"] == "none"
    phone = phone_with(match := match_at(), link + ").")
    assert "Mara wins!" in phone.text
    phone.tap("Back")
    assert (at_table(phone), phone.saved.id) == (True, match.id)


def test_sharing_falls_back_to_text_to_select():
    phone = reviewing(finished())
    phone.device.sharing = "failed"
    phone.tap("Share")
    assert [box.text for box in phone.page.find("textarea")] == phone.device.shared


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (pack({"format": "liarsdice-replay", "version": 1})[:-6], "cut off"),
        (pack({"format": "liarsdice-replay", "version": 99}), "newer version"),
        (pack({"format": "other"}), "does not hold"),
        (base64.urlsafe_b64encode(zlib.compress(b" " * 5 * 10**7)).decode(), "too large"),
        ("A" * 10**6, "too large"),
        ("é%", "cut off"),
    ],
    ids=range(6),
)
def test_a_bad_replay_link_gets_a_clear_message(code, message):
    assert message in Phone(f"#replay={code}").text


@pytest.mark.parametrize(
    ("resave", "outcome"),
    [
        (str.encode, "Mara wins!"),
        (
            lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
            "Mara wins!",
        ),
        (lambda text: text.encode("utf-16"), "Mara wins!"),
        (lambda text: json.dumps(json.loads(text)["game"]).encode(), "Mara wins!"),
        (lambda text: text[:200].encode(), "damaged or cut off"),
        (lambda text: b"\x89PNG\r\n", "not a saved game"),
        (lambda text: b"", "not a saved game"),
        (lambda text: b" " * 9 * 10**6, "too large"),
        (lambda text: match_at().game.to_json().encode(), "not finished"),
    ],
)
def test_a_saved_file_loads_the_same_or_says_what_is_wrong(resave, outcome):
    sender, phone = reviewing(finished()), Phone()
    sender.tap("Save to a file")
    phone.device.file = resave(sender.device.downloads["liarsdice-game.json"])
    phone.tap("More")
    phone.tap("Open a saved game")
    assert outcome in phone.text


def test_the_record_counts_games_calls_and_bluffs_once():
    match = match_at("pub", [Bid(1, 5), Bid(1, 6), Bid(2, 3), Bid(2, 6), Liar()], hands=[(3,), (4,)])
    phone = phone_with(match)
    for _ in range(2):  # the second time, as a tab that was still counting would
        phone.storage.items |= stored(match)
        phone = phone.reloaded()
        play_to_result(phone)
        # The whole of it, so nothing about sips can be added unnoticed.
        assert totals(phone) == ({("classic", "pub"): (1, 1)}, {}, (1, 1), (2, 2), {}, set())
        assert kept(phone, "record") | {"games": ""} == document(
            "record",
            version=2,
            outcomes=[{"opponent": "classic", "rules": "pub", "won": True, "rival": "", "daily": [0, 0]}],
            games="",
            old=[],
            skipped=[],
            erasures=0,
        )


def test_a_game_among_friends_is_not_recorded():
    phone = phone_with(match_at("pub", [Bid(2, 6), Liar()], hands=[(3,), (4,)], people=2))
    play_to_result(phone)
    assert kept(phone, "record") is None


def test_the_record_is_exported_reset_and_imported():
    phone = Phone(storage=MemoryStorage())
    phone.tap(ROLL)
    play_to_result(phone)
    for name in ["Main menu", "More", "Your record", "Export", "Reset", "Cancel"]:
        phone.tap(name)
    figures = phone.text
    assert "of 1" in figures
    phone.tap("Reset")
    phone.tap("Erase my record")
    assert totals(phone).games == {}
    phone.device.file = phone.device.downloads["liarsdice-record.json"].encode()
    phone.tap("Import")
    assert phone.text.startswith(figures)
