"""The daily table changes by the date, and is the same for everyone."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from itertools import pairwise

from liarsdice import PRESETS, Bid, Game, Liar, bots
from liarsdice.bots import roster
from liarsdice.engine.rules import preset_of
from liarsdice.play.daily_table import RIVALS, table_for
from tests.saved import at_verdict, document, match_at, stored, text
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import (
    TO_MENU,
    game_on_disk,
    phone_with,
    play_to_result,
    tap_through,
    totals,
)

DAY = "2030-01-31"
TO_DAILY = ("Today’s table",)
FEBRUARY = [  # each day's rules, rivals and opener
    ("pub", "gambler shark", 1),
    ("dudo", "master", 0),
    ("bar", "master gambler", 0),
    ("saloon", "gambler", 0),
    ("snyd", "easy master fox", 1),
    ("wild", "master classic", 0),
]
FIRST_ROUNDS = [
    [(2, 2, 4, 1, 6), (5, 5, 1, 6, 5)],
    [(5, 6, 1, 5, 2), (4, 3, 5, 2, 4)],
    [(3, 6, 4, 4, 4), (4, 3, 6, 4, 3)],
    [(3, 4, 4, 1, 4), (4, 5, 6, 6, 2)],
]


def daily_phone(date, storage=None):
    return tap_through(Phone(storage=storage, date=date), *TO_DAILY, "Play today")


def daily_save(match):
    return replace(match, kind="daily", day=DAY)


def hands(game):
    return [game.view(seat).hand for seat in range(2)]


def released_seed(round, bids_made):
    return int.from_bytes(
        sha256(f"liarsdice daily {DAY} bot round {round} bid {bids_made}".encode()).digest()
    )


def test_the_table_its_first_dice_and_its_opener_are_fixed_for_good():
    assert hands(daily_phone(DAY).saved.game) == FIRST_ROUNDS[0]
    saves = [daily_phone(f"2030-02-{day:02}").saved for day in range(1, len(FEBRUARY) + 1)]
    found = [(preset_of(each.game.rules), " ".join(each.seats[1:]), each.game.turn) for each in saves]
    assert found == FEBRUARY
    assert len({tuple(hands(each.game)) for each in saves}) == len(saves)


def test_rules_and_seats_change_every_day_and_no_rival_needs_a_download():
    first = date(2030, 1, 1).toordinal()
    tables = [table_for(date.fromordinal(first + day).isoformat()) for day in range(90)]
    assert all(a.rules != b.rules and len(a.rivals) != len(b.rivals) for a, b in pairwise(tables))
    assert {(each.rules, len(each.bots)) for each in tables} == {(id, n) for id in PRESETS for n in (2, 3, 4)}
    assert {bot for each in tables for bot in each.rivals} == set(RIVALS)
    assert not any(roster.files_for_game(bot, rules) for bot in RIVALS for rules in PRESETS.values())


def test_the_home_screen_names_the_table_and_it_has_no_hint():
    phone = Phone(date="2030-02-03")
    assert "Chinese Bar for 3" in phone.control("daily").name
    assert "Chinese Bar, against Sable and Finch" in tap_through(phone, "daily").text
    tap_through(phone, "play").wait_for("Liar", "Bid")
    assert phone.control("Hint") is None


def test_a_day_played_in_an_earlier_release_is_shared_with_the_table_that_it_had():
    day, nothing = "2030-02-01", [0, 0]
    old = document("record", games=[], calls=nothing, bluffs=nothing, days_won=[day], counted=[])
    record = {"liarsdice:record": text(old | {"days": {DAY: [2, 7], day: [5, 8]}})}
    phone = tap_through(Phone(storage=MemoryStorage(record), date=day), "daily", "share")
    assert "Wild Ones, against Bram. I won, taking 5 of 8 rounds. Streak: 2 days." in phone.device.shared[0]


def test_a_game_saved_by_an_earlier_release_keeps_its_table():
    match = replace(match_at("wild", bot="shark"), kind="daily", day="2030-02-05")
    phone = Phone(storage=MemoryStorage(stored(match)), date=match.day)
    phone.app.back(0)
    assert "Wild Ones, against Bram" in tap_through(phone, "daily").text
    saved = tap_through(phone, "continue").saved
    assert (saved.game.rules, saved.seats) == (PRESETS["wild"], (None, "shark"))


def test_later_dice_are_fixed_whoever_lost_the_earlier_rounds():
    for opener in (0, 1):
        match = match_at("wild", [Bid(10, 6), Liar()], hands=FIRST_ROUNDS[0], opener=opener)
        for dice in FIRST_ROUNDS[1:]:
            dealt = hands(tap_through(phone_with(daily_save(at_verdict(match))), "Next round").saved.game)
            assert dealt == [hand[:left] for hand, left in zip(dice, match.game.dice_left, strict=True)]
            match.game.roll(dealt)
            match.game.play(Bid(sum(match.game.dice_left), 6))
            match.game.play(Liar())


def test_each_move_of_the_computers_has_the_seed_that_was_released():
    # Random shows its seed in nearly every move, where Shark would often play the same on another.
    match = match_at("wild", bot="random", opener=1)
    for moves in [[], [Bid(1, 2), Bid(1, 3)], [Bid(10, 6), Liar()]]:
        for move in moves:
            match.game.play(move)
        if match.game.turn is None:
            match.game.roll()
        view = match.game.view(1)
        expected = Game.from_json(match.game.to_json())
        expected.play(bots.create("random", released_seed(len(view.rounds), len(view.bids))).choose(view))
        phone = phone_with(daily_save(match))
        while phone.saved.game.turn == 1:
            assert phone.clock.tick()
        assert phone.saved.game.to_json() == expected.to_json()


def test_the_same_play_meets_the_same_dice_and_replies_whatever_the_settings():
    def game(phone):
        tap_through(phone, "daily", "play")
        for _ in range(6):
            phone.tap(phone.wait_for("bid", "liar", "advance"))
        phone.wait_for("bid", "liar", "advance")
        document = phone.saved.document["game"]
        assert phone.saved.game.rounds
        return document | {"names": None}

    unusual = stored(rules="snyd", handicaps=[2] * 6, skills=["easy"] * 5, sips=True, names=["Mara"] * 6)
    other = Phone("?hide=sips&bots=5", MemoryStorage(unusual), date="2030-02-01", language="zh")
    assert game(Phone(date="2030-02-01")) == game(other)


def test_a_daily_game_counts_for_the_day_it_began_and_only_once():
    phone = daily_phone(DAY)
    phone.clock.date = "2030-02-01"
    play_to_result(phone)
    phone = daily_phone("2030-02-01", phone.storage)
    play_to_result(phone)
    tap_through(phone, "Main menu", *TO_DAILY, "Share your result")
    assert not phone.control("Play today")
    assert phone.device.shared[0].startswith("Liar’s Dice, 1 February 2030: Pub, against Finch and Bram. I ")
    assert "Streak: 2 days." in phone.device.shared[0]
    assert list(totals(phone).days) == [DAY, "2030-02-01"]
    next_day, day_after = (
        tap_through(Phone(storage=phone.storage, date=f"2030-02-0{day}"), *TO_DAILY) for day in (2, 3)
    )
    assert "Your streak is 2 days." in next_day.text
    assert "streak" not in day_after.text


def test_the_daily_table_does_not_replace_the_game_in_progress():
    phone = phone_with(match_at())
    saved = game_on_disk(phone)
    tap_through(phone, *TO_MENU, *TO_DAILY, "Play today")
    assert "Daily table" in phone.reloaded().text
    assert (phone.saved.document["kind"], game_on_disk(phone)) == ("daily", saved)


def test_an_unfinished_table_goes_by_its_date_only_on_another_day():
    phone = Phone()
    for id in ("daily", "play", "game-menu", "home", "daily"):
        phone.tap(id)
    assert phone.control("continue").name == "Continue your game"
    phone.clock.date = "2030-02-01"
    phone.app.refresh()
    assert phone.control("continue").name == "Continue 31 January 2030"
