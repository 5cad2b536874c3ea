"""The daily table is the same for everyone, in every release."""

from dataclasses import replace
from hashlib import sha256

from liarsdice import PRESETS, Bid, Game, Liar, bots
from tests.saved import at_verdict, match_at
from tests.support.phone import Phone
from tests.ui.playing import (
    TO_MENU,
    bids,
    game_on_disk,
    phone_with,
    play_to_result,
    tap_through,
    totals,
)

DAY = "2030-01-31"
TO_DAILY = ("Today’s table",)
FEBRUARY_OPENERS = [0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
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
    saved = daily_phone(DAY).saved
    assert (saved.game.rules, saved.seats, hands(saved.game)) == (
        PRESETS["wild"],
        (None, "shark"),
        FIRST_ROUNDS[0],
    )
    games = [daily_phone(f"2030-02-{day:02}").saved.game for day in range(1, len(FEBRUARY_OPENERS) + 1)]
    assert [game.turn for game in games] == FEBRUARY_OPENERS
    assert len({tuple(hands(game)) for game in games}) == len(games)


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


def test_the_same_play_meets_the_same_replies():
    def replies():
        phone = daily_phone(DAY)
        phone.wait_for("Bid")
        for _ in range(2):
            phone.tap("Bid")
            if phone.wait_for("Bid", "Skip the count") != "Bid":
                break
        assert bids(phone) or phone.saved.game.rounds
        return phone.saved.game.to_json()

    assert replies() == replies()


def test_a_daily_game_counts_for_the_day_it_began_and_only_once():
    phone = daily_phone(DAY)
    phone.clock.date = "2030-02-01"
    play_to_result(phone)
    phone = daily_phone("2030-02-01", phone.storage)
    play_to_result(phone)
    tap_through(phone, "Main menu", *TO_DAILY, "Share your result")
    assert not phone.control("Play today")
    assert phone.device.shared[0].startswith("Liar’s Dice, 1 February 2030: ")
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
