import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given

from liarsdice import PRESETS, Bid, Game, Liar, bots
from liarsdice.bots import solved_tables
from liarsdice.bots.solved_table_file import MIXES, ROW, SHARE, pack
from liarsdice.bots.solver import solved_mix
from tests.bots.brute_force import most_won_by_brute_force
from tests.strategies import random_move, views
from tests.tables import dealt, next_round, view_to_act

SOLVER, SHARK = bots.create("solver"), bots.create("shark")

# The opener's value in a round scored ±1, from the linear programs of thomasahle/snyd.
EXACT_VALUES = {
    ("pub", 1, 1): -1 / 9,
    ("pub", 1, 2): -22 / 81,
    ("pub", 2, 1): 212027 / 771552,
    ("wild", 1, 1): -7 / 327,
    ("wild", 1, 2): -5 / 54,
    ("wild", 2, 1): 7 / 27,
}


@pytest.mark.parametrize(("preset", "opener_dice", "other_dice"), EXACT_VALUES)
def test_the_small_tables_hold_the_exact_value_as_they_are_played(preset, opener_dice, other_dice):
    rules, value = PRESETS[preset], EXACT_VALUES[preset, opener_dice, other_dice]
    at_least = 1 - 2 * most_won_by_brute_force(SOLVER, rules, opener_dice, other_dice, opens=True)
    at_most = 2 * most_won_by_brute_force(SOLVER, rules, other_dice, opener_dice, opens=False) - 1
    assert at_least - 1e-9 <= value <= at_most + 1e-9
    assert (at_most - at_least) / 2 <= 0.005


def assert_sound(view, policy):
    assert set(policy) <= set(view.legal_moves())
    assert min(policy.values()) > 0
    assert sum(policy.values()) == pytest.approx(1)
    standing = view.bidding.standing
    if standing and view.bidding.raises() and view.bidding.score(view.hand, standing).worth >= standing.count:
        assert Liar() not in policy


@pytest.mark.parametrize("preset", ["pub", "wild"])
def test_its_own_play_never_leaves_the_tables(preset):
    rng = random.Random(1)
    for dice, seed in product(product(range(1, 6), repeat=2), range(60)):
        game = Game(PRESETS[preset], ["Solver", "Other"], seed=seed, dice=dice)
        game.roll()
        while game.turn is not None:
            if game.turn:
                game.play(random_move(game, rng))
                continue
            mix = solved_mix(game.view(0))
            assert_sound(game.view(0), mix)
            game.play(rng.choice(list(mix)))


@pytest.mark.parametrize("preset", ["pub", "wild"])
def test_it_raises_any_opening_that_five_alike_prove(preset):
    for other, face, count in product(range(1, 6), range(2, 7), range(1, 6)):
        view = view_to_act(preset, f"{str(face) * 5} {'1' * other}", Bid(count, face))
        assert_sound(view, solved_mix(view))


@given(views(max_seats=3))
def test_it_answers_any_view_from_the_tables_or_as_shark(view):
    policy = SOLVER.policy(view)
    assert_sound(view, policy)
    assert policy == (solved_mix(view) or SHARK.policy(view))


def test_bids_that_it_would_not_have_made_leave_the_round_to_shark():
    view = view_to_act("wild", "23456 23456", Bid(1, 2), Bid(1, 3))
    assert solved_mix(view) is None
    assert SOLVER.policy(view) == SHARK.policy(view)


def test_the_last_two_seats_of_a_bigger_table_play_as_heads_up():
    game = dealt("wild", "22 3 44", Bid(1, 2), Bid(5, 6), Liar())
    next_round(game, "62  44", Bid(1, 4))
    assert SOLVER.policy(game.view(0)) == solved_mix(view_to_act("wild", "26 55", Bid(1, 4)))


def test_there_is_no_mix_out_of_turn():
    view = dealt("pub", "12 34").view(1)
    assert solved_mix(view) is None
    with pytest.raises(ValueError, match="not its turn"):
        SOLVER.policy(view)


def test_shark_plays_when_the_table_is_missing(monkeypatch):
    view = view_to_act("pub", "12 34")
    assert solved_mix(view)
    monkeypatch.setattr(solved_tables, "CACHE", solved_tables.SolvedTableCache())
    assert solved_mix(view) is None
    assert SOLVER.policy(view) == SHARK.policy(view)


@pytest.mark.parametrize(
    ("mix", "expected"),
    [
        ([SHARE + 64, 1, 12], {Bid(1, 1): 0.25, Bid(2, 6): 0.75}),
        ([0], None),
        ([13], None),
        ([SHARE + 150, 1, SHARE + 150, 2, 3], None),
        ([SHARE + 64, 1, 1], None),
    ],
    ids=["sound", "Liar to open", "above the highest bid", "chances over one", "a move twice"],
)
def test_only_a_sound_mix_is_played(monkeypatch, mix, expected):
    monkeypatch.setattr(solved_tables, "CACHE", solved_tables.SolvedTableCache())
    solved_tables.CACHE.add("pub-1v1.bin", pack("pub-1v1.bin", 3, [bytes([ROW, MIXES, *mix])] * 12))
    assert solved_mix(view_to_act("pub", "1 2")) == expected


def test_the_order_of_the_dice_makes_no_difference():
    view = view_to_act("pub", "12366 12345", Bid(2, 4))
    assert solved_mix(view)
    assert solved_mix(replace(view, hand=(6, 1, 3, 6, 2))) == solved_mix(view)
