from dataclasses import replace

import pytest
from hypothesis import given, settings

from liarsdice import PRESETS, Bid, Game, Liar
from liarsdice.coach.winning import EDGE, winning_chances
from liarsdice.engine.game import state_of
from tests.strategies import random_turns, tables
from tests.tables import dealt


def at_start(preset, dice, **changes):
    game = Game(replace(PRESETS[preset], **changes), list("ABCDEFGH"[: len(dice)]), dice=dice)
    return [winning_chances(game.view(seat), seat)[0] for seat in range(len(dice))]


@pytest.mark.parametrize(
    ("preset", "dice", "changes", "expected"),
    [
        ("pub", [3] * 8, {}, [1 / 8] * 8),
        ("snyd", [4] * 4, {}, [3 / 4] * 4),
        ("bar", [5, 1], {}, [1 / 2] * 2),
        ("pub", [1] * 3, {"short": True}, [2 / 3] * 3),
        ("snyd", [4, 1, 1], {"short": True}, [0, *[1 - 1 / (2 + 4**EDGE)] * 2]),
    ],
)
def test_chances_at_the_start(preset, dice, changes, expected):
    assert at_start(preset, dice, **changes) == pytest.approx(expected)


def test_more_dice_help_unless_the_aim_is_to_shed_them():
    assert at_start("pub", [4, 2])[0] > 0.8
    assert at_start("snyd", [4, 2])[0] < 0.3


def test_a_lost_life_is_a_fair_coin_fewer():
    game = dealt("bar", "22334 55566", Bid(9, 2), Liar())
    assert winning_chances(game.view(0), 0) == [1 / 2, 5 / 16]


def test_a_seat_that_leaves_has_no_chance():
    game = state_of(dealt("pub", "12 34", Bid(1, 6), Liar())).without(1).public_view()
    assert winning_chances(game, 0) + winning_chances(game, 1) == pytest.approx([0.5, 1, 0.5, 0])


@settings(max_examples=25)
@given(tables(max_seats=4))
def test_in_any_game_the_chances_add_up_and_end_at_the_result(table):
    game = table.start()
    for _ in random_turns(game, table.seed):
        pass
    seats = range(len(game.names))
    *rounds, end = zip(*(winning_chances(game.view(0), seat) for seat in seats), strict=True)
    assert (len(rounds), end) == (len(game.rounds), tuple(seat in game.winners for seat in seats))
    winners = len(seats) - 1 if game.rules.penalty == "others_shed" else 1
    assert all(
        sum(each) == pytest.approx(winners) or (game.rules.short and sum(each) > 0.99) for each in rounds
    )
