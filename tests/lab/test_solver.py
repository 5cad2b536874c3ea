from collections import defaultdict
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from lab.solver import __main__ as command
from lab.solver import making
from lab.solver.best_response import most_won
from lab.solver.measuring import exploitability, measure_table, most_games_won
from lab.solver.recipes import Recipe, allowed_exploitability, recipe_for
from lab.solver.round_graph import Limits, RoundSeat
from liarsdice import PRESETS, bots
from liarsdice.arena.exploit.command import measure
from liarsdice.bots import solved_tables
from liarsdice.bots.solved_table_file import SolvedTable, pack, table_name
from tests.bots.brute_force import most_won_by_brute_force
from tests.bots.test_solver import EXACT_VALUES

SHIPPED = Path(solved_tables.FOLDER)
QUICK = Recipe(Limits(memory=2, floor=1, cap=2), iterations=3, precision=1e4)


def unpacked(seat, data):
    return SolvedTable(table_name(*seat[:3]), seat.dice, data)


@pytest.mark.parametrize(("preset", "opener_dice", "other_dice"), EXACT_VALUES)
def test_solving_closes_in_on_the_exact_value(preset, opener_dice, other_dice, tmp_path):
    recipe = Recipe(Limits(memory=4, floor=1, cap=opener_dice + other_dice), iterations=500, precision=1e6)
    opener = RoundSeat(preset == "wild", opener_dice, other_dice, True)
    other = RoundSeat(preset == "wild", other_dice, opener_dice, False)
    against_opener, against_other = (
        most_won(unpacked(seat, making.make_table(seat, recipe, tmp_path)), seat, 0)
        for seat in (opener, other)
    )
    value = EXACT_VALUES[preset, opener_dice, other_dice]
    assert value - 0.02 < 1 - 2 * against_opener <= value + 1e-9
    assert value + 0.02 > 2 * against_other - 1 >= value - 1e-9


@pytest.mark.parametrize("opens", [False, True])
@pytest.mark.parametrize(
    ("preset", "dice", "limits"),
    [
        ("pub", (1, 1), Limits(memory=2, floor=1, cap=2)),
        ("wild", (1, 1), Limits(memory=4, floor=1, cap=2)),
        ("wild", (2, 1), Limits(memory=3, floor=2, cap=3)),
        ("wild", (1, 3), Limits(memory=3, floor=2, cap=3)),
    ],
    ids=["short memory", "long memory", "bids below the floor", "bids above the cap"],
)
def test_the_best_response_agrees_with_brute_force(preset, dice, limits, opens, monkeypatch, tmp_path):
    seat = RoundSeat(preset == "wild", *dice, opens)
    # Barely trained, so that it mixes widely and has many weaknesses to find.
    data = making.make_table(seat, Recipe(limits, iterations=10, precision=1e4), tmp_path)
    monkeypatch.setattr(solved_tables, "CACHE", solved_tables.SolvedTableCache())
    solved_tables.CACHE.add(table_name(*seat[:3]), data)
    exact = most_won_by_brute_force(bots.create("solver"), PRESETS[preset], *dice, opens)
    assert most_won(unpacked(seat, data), seat, cut=0) == pytest.approx(exact, abs=1e-12)
    assert most_won(unpacked(seat, data), seat, cut=0.03) > exact + 1e-6


@pytest.mark.parametrize("opens", [False, True])
def test_a_decision_that_the_table_lacks_counts_as_lost(opens):
    seat = RoundSeat(False, 1, 1, opens)
    assert most_won(unpacked(seat, pack("pub-1v1.bin", 3, [b""] * 12)), seat, 0) == pytest.approx(1)


@pytest.mark.parametrize("wild", [False, True])
def test_the_shipped_tables_meet_their_targets_up_to_six_dice(wild):
    openers = [RoundSeat(wild, *dice, True) for dice in product(range(1, 6), repeat=2) if sum(dice) <= 6]
    bounds = {side: bound for seat in openers for side, bound in measure_table(seat, SHIPPED).items()}
    for seat in openers:
        assert -1e-9 <= exploitability(bounds, seat) <= allowed_exploitability(seat.dice + seat.other_dice)


def test_the_exploit_command_finds_the_same_best_response():
    seats = RoundSeat(True, 1, 2, opens=True), RoundSeat(True, 2, 1, opens=False)
    files = [(Path(solved_tables.FOLDER) / table_name(*seat[:3])).read_bytes() for seat in seats]
    expected = [most_won(unpacked(seat, data), seat, cut=0) for seat, data in zip(seats, files, strict=True)]
    assert [seat.won for seat in measure("solver", PRESETS["wild"], (1, 2))] == pytest.approx(
        expected, abs=1e-9
    )


def test_every_recipe_leaves_a_raise_for_a_hand_that_proves_the_bid():
    for wild, dice, other_dice in product([False, True], range(1, 6), range(1, 6)):
        assert dice < recipe_for(RoundSeat(wild, dice, other_dice, True)).limits.cap <= dice + other_dice


def test_even_an_untrained_table_never_calls_a_bid_that_it_proves(tmp_path):
    seat = RoundSeat(False, 1, 1, False)
    table = unpacked(seat, making.make_table(seat, QUICK._replace(iterations=0), tmp_path))
    assert [face for face in range(1, 7) if 0 not in table.mix([face], [4])] == [4]


def test_round_bounds_add_up_to_a_bound_on_games():
    assert most_games_won(defaultdict(lambda: 0.5), False, 5) == pytest.approx(0.5)
    # From two dice each, a game is the best of three rounds.
    assert most_games_won(defaultdict(lambda: 0.6), False, 2) == pytest.approx(0.6**2 * (1 + 2 * 0.4))
    # If the opener always loses, it opens again, and the first draw settles the game.
    opener_loses = {RoundSeat(True, *dice, opens): opens for *dice, opens in product([1, 2], [1, 2], [0, 1])}
    assert most_games_won(opener_loses, True, 2) == 0.5
    assert most_games_won(opener_loses | {RoundSeat(True, 1, 2, True): 0.5}, True, 2) == 0.25


def test_a_checkpoint_is_used_only_for_the_same_training(tmp_path, monkeypatch):
    seat = RoundSeat(False, 1, 1, True)
    first = making.train(seat, QUICK, tmp_path)
    assert not np.array_equal(making.train(seat, QUICK._replace(iterations=4), tmp_path)[0], first[0])
    monkeypatch.delattr(making, "Training")
    assert np.array_equal(making.train(seat, QUICK, tmp_path).strategy, first.strategy)


def run(tmp_path, *arguments):
    folders = ["--folder", str(tmp_path / "tables"), "--checkpoints", str(tmp_path / "checkpoints")]
    return command.main([*arguments, "--rules", "wild", "--dice", "1", "--jobs", "1", *folders])


def test_the_command_makes_tables_and_measures_them(tmp_path, capsys):
    assert run(tmp_path, "make") == 0
    made = capsys.readouterr().out
    assert "| 1v1 | 0.00" in made
    assert "No strategy wins more than 50." in made
    assert run(tmp_path, "measure") == 0
    assert capsys.readouterr().out == made


def test_the_command_fails_on_a_missing_or_weak_table(tmp_path, capsys, monkeypatch):
    assert run(tmp_path, "measure") == 1
    assert "wild-1v1.bin" in capsys.readouterr().err
    monkeypatch.setattr(command, "recipe_for", lambda seat: QUICK)
    assert run(tmp_path, "make") == 1
    assert "is above 0.005" in capsys.readouterr().err
