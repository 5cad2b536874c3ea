"""Bounds a table's exploitability, and the share of whole games that anyone can win against the tables."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from lab.solver.best_response import most_won
from lab.solver.round_graph import RoundSeat
from liarsdice.bots.solved_table_file import SolvedTable, table_name

# Branches rarer than this count as wins for the responder. Ten times more loosens a bound by about 0.0002.
CUT = 1e-6

Bounds = Mapping[RoundSeat, float]  # the most rounds that anyone wins against each seat


def measure_table(seat: RoundSeat, folder: Path) -> dict[RoundSeat, float]:
    """The bounds for the file of `seat`'s dice counts, whichever player opens."""
    name = table_name(*seat[:3])
    table = SolvedTable(name, seat.dice, (folder / name).read_bytes())
    sides = seat._replace(opens=False), seat._replace(opens=True)
    return {side: most_won(table, side, CUT) for side in sides}


def exploitability(bounds: Bounds, opener: RoundSeat) -> float:
    """The mean, over the two seats of a round scored ±1, of what a best response wins."""
    return bounds[opener] + bounds[RoundSeat(opener.wild, opener.other_dice, opener.dice, opens=False)] - 1


def most_games_won(bounds: Bounds, wild: bool, dice: int) -> float:
    """The most whole games that any strategy wins, from `dice` each and a fair draw for the first opener.

    The tables remember nothing between rounds, so each round's bound holds whatever came before it.
    """

    @cache
    def from_here(solver_dice: int, other_dice: int, solver_opens: bool) -> float:
        if not solver_dice or not other_dice:
            return float(not solver_dice)
        won = from_here(solver_dice - 1, other_dice, True)
        lost = from_here(solver_dice, other_dice - 1, False)
        # If losing a round were ever better than winning it, the challenger could throw it.
        return lost + bounds[RoundSeat(wild, solver_dice, other_dice, solver_opens)] * max(won - lost, 0)

    return (from_here(dice, dice, True) + from_here(dice, dice, False)) / 2
