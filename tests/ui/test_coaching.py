import base64
import json
import subprocess
import sys
import zlib

import pytest

from liarsdice import PRESETS, Bid, Liar
from liarsdice.coach.positions import positions
from liarsdice.lab.soak.phone import MemoryStorage, Phone
from liarsdice.ui import daily, lesson
from liarsdice.ui.scorekeeper import add_to_record
from liarsdice.ui.stored import links
from liarsdice.ui.stored.record import Record, Tally
from tests.saved import finished, match_at
from tests.ui.playing import bids, game_on_disk, phone_with, play_to_result

DAILY_HANDS = [(2, 2, 4, 1, 6), (5, 5, 1, 6, 5)]
LESSON_TAPS = "more bid face-4 bid liar advance advance face-5 more bid advance advance"


def reviewing(match):
    phone = phone_with(match)
    for id in ["more", "last-game", "review"]:
        phone.tap(id)
    phone.clock.advance(1000)
    return phone


def daily_phone(date, storage=None):
    phone = Phone(storage=storage, date=date)
    for id in ["more", "daily", "play"]:
        phone.tap(id)
    return phone


def test_the_coach_and_the_strong_bots_are_not_loaded_until_asked_for():
    code = "import sys, liarsdice.lab.soak.phone as p; p.Phone().tap('roll'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "liarsdice.ui.dealer" in loaded
    assert not any(name in loaded for name in ("coach", "shark", "solver"))


def test_the_lesson_plays_through_as_its_words_say():
    phone = Phone()
    phone.tap("learn")
    assert "bid" not in phone.live
    for id in LESSON_TAPS.split():
        phone.tap(phone.wait_for(id))
    assert phone.display.scene == "MenuScreen"
    assert all(
        any(text in said for said in phone.display.said) for s in lesson.SCRIPT for _, text in s.moves[:-1]
    )
    assert phone.app.session.record.value is None


def test_the_lesson_from_the_help_leaves_the_game_as_it_was():
    phone = phone_with(match_at())
    saved = game_on_disk(phone)
    for id in ["help", "learn", "skip-lesson"]:
        phone.tap(id)
    assert (phone.display.scene, phone.match.kind, game_on_disk(phone)) == ("table", "game", saved)


def test_odds_are_off_by_default_and_exact_when_on():
    match = match_at("pub", [Bid(2, 4)], hands=[(4, 5), (2, 3)], opener=1)
    assert "%" not in phone_with(match).text
    assert "The bid is true: 31% Yours: 31%" in phone_with(match, odds=True).text  # 11/36


@pytest.mark.parametrize("rules", PRESETS)
def test_a_hint_is_one_sentence_and_never_plays_the_move(rules):
    phone = phone_with(match_at(rules, [Bid(3, 4)], opener=1))
    phone.tap("hint")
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
        assert phone.display.markup.count('role="img" aria-label="1, wild"') == sum(
            h.count(1) for h in played.hands
        )
        graded += phone.text.count("Estimated chance of losing")
        phone.app.tap("later")
    assert graded == len(positions(match.game, 0))


def test_the_review_shows_the_solvers_mix_where_the_tables_hold_it():
    match = match_at("pub", [Bid(2, 2), Liar()], hands=[(3,), (4,)])
    match.phase = "result"
    assert "The solver, which ignores habits, plays:" in reviewing(match).text


def test_try_again_goes_back_to_that_position_and_is_not_counted():
    match = finished("wild")
    phone = reviewing(match)
    saved, retry = game_on_disk(phone), next(id for id in phone.live if id.startswith("retry"))
    phone.tap(retry)
    index, step = map(int, retry.split("-")[1:])
    view, played = phone.match.game.view(0), match.game.rounds[index]
    assert (view.turn, view.hand, view.bids) == (0, played.hands[0], played.bids[:step])
    play_to_result(phone)
    assert (game_on_disk(phone), phone.app.session.record.value) == (saved, None)


def test_a_second_try_leads_back_to_the_review_and_notices_stay_with_their_screens():
    phone = reviewing(finished("wild"))
    phone.app.stage.run(lambda: phone.app.stage.mention("Copied."))
    assert "Copied." in phone.text
    phone.tap(next(id for id in phone.live if id.startswith("retry")))
    assert ("Copied." in phone.text, "Same dice" in phone.text) == (False, True)
    phone.tap("to-review")
    assert (phone.display.scene, "Same dice" in phone.text) == ("ReviewScreen", False)


def test_a_replay_link_opens_over_the_game_in_progress_and_holds_no_sips():
    sender = reviewing(finished("pub"))
    sender.tap("share")
    (link,) = sender.device.shared
    assert "sip" not in json.dumps(links.unpack(link.partition("=")[2]))
    phone = phone_with(match := match_at(), link + ").")
    assert "Mara wins!" in phone.text
    phone.tap("back")
    assert (phone.display.scene, phone.match.id) == ("table", match.id)


def test_sharing_falls_back_to_text_to_select():
    phone = reviewing(finished())
    phone.device.sharing = "failed"
    phone.tap("share")
    assert f">{phone.device.shared[0]}</textarea>" in phone.display.markup


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (links.pack({"format": "liarsdice-replay", "version": 1})[:-6], "cut off"),
        (links.pack({"format": "liarsdice-replay", "version": 2}), "newer version"),
        (links.pack({"format": "other"}), "does not hold"),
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
        (lambda text: b" " * 2 * 10**6, "over 1 MB"),
        (lambda text: match_at().game.to_json().encode(), "not finished"),
    ],
)
def test_a_saved_file_loads_the_same_or_says_what_is_wrong(resave, outcome):
    sender, phone = reviewing(finished()), Phone()
    sender.tap("save")
    phone.device.file = resave(sender.device.downloads["liarsdice-game.json"])
    phone.tap("more")
    phone.tap("open-file")
    assert outcome in phone.text


def test_the_daily_dice_are_fixed_for_good():
    match = daily.start("2030-01-31", ["Ann", "Mara"])
    assert daily.hands(match) == DAILY_HANDS
    assert daily.hands(daily.start("2030-02-01", ["Ann", "Mara"])) != DAILY_HANDS


def test_different_choices_do_not_shift_later_daily_dice():
    def second_round(first_bid):
        match = daily.start("2030-01-31", ["Ann", "Mara"])
        match.roll(daily.hands(match))
        match.play(first_bid)
        match.play(Liar())
        return daily.hands(match)

    one, other = second_round(Bid(1, 2)), second_round(Bid(10, 6))
    assert [len(hand) for hand in one] == [len(hand) for hand in other][::-1]
    assert [hand[:4] for hand in one] == [hand[:4] for hand in other]


def test_a_daily_game_counts_for_the_day_it_began_and_only_once():
    phone = daily_phone("2030-01-31")
    phone.clock.date = "2030-02-01"
    play_to_result(phone)
    phone = daily_phone("2030-02-01", phone.storage)
    play_to_result(phone)
    for id in ["home", "more", "daily", "share"]:
        phone.tap(id)
    assert "play" not in phone.live
    assert phone.device.shared[0].startswith("Liar’s Dice, 1 February 2030: ")
    assert "Streak: 2 days." in phone.device.shared[0]
    record = phone.app.session.record.value
    assert [record.streak(day) for day in ("2030-02-02", "2030-02-03")] == [2, 0]


def test_the_daily_table_does_not_replace_the_game_in_progress():
    phone = phone_with(match_at())
    saved = game_on_disk(phone)
    for id in ["game-menu", "home", "more", "daily", "play"]:
        phone.tap(id)
    assert (phone.reloaded().match.kind, game_on_disk(phone)) == ("daily", saved)


def test_the_record_counts_games_calls_and_bluffs_once():
    match = match_at("pub", [Bid(1, 5), Bid(1, 6), Bid(2, 3), Bid(2, 6), Liar()], hands=[(3,), (4,)])
    record = Record()
    assert [add_to_record(record, match), add_to_record(record, match)] == [True, False]
    assert (record.games, record.calls, record.bluffs) == ({("classic", "pub"): (1, 1)}, (1, 1), (2, 2))
    assert not add_to_record(record, finished(people=2))
    assert "sip" not in json.dumps(record.to_document())


def test_the_record_is_exported_reset_and_imported():
    phone = Phone(storage=MemoryStorage())
    phone.tap("roll")
    play_to_result(phone)
    for id in ["home", "more", "record", "export", "reset", "cancel"]:
        phone.tap(id)
    figures = phone.text
    assert "of 1" in figures
    phone.tap("reset")
    phone.tap("confirm")
    assert phone.app.session.record.value.calls == Tally()
    phone.device.file = phone.device.downloads["liarsdice-record.json"].encode()
    phone.tap("import")
    assert phone.text.startswith(figures)
