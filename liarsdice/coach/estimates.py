"""The chance of losing the round with each move: Shark's estimates, calibrated against real games."""

from collections.abc import Iterable
from math import exp

from liarsdice.bots.odds import Odds
from liarsdice.bots.shark import risks
from liarsdice.engine.moves import Bid, Exact, Move
from liarsdice.engine.view import View

# Platt scaling: this line in log-odds corrects Shark's overconfidence and keeps its order of the moves. The
# lab's `grading` prints the best fit.
INTERCEPT, SLOPE = 0.05, 0.65


def estimates(view: View, also: Iterable[Move] = ()) -> dict[Move, float]:
    """The moves worth considering and those in `also`, each with its chance of losing, the best first."""
    raw, odds = risks(view, also), Odds(view)
    ranked = sorted(raw, key=lambda move: (raw[move], -_chance_of_being_right(view, odds, move)))
    return {move: _corrected(raw[move]) for move in ranked}


def _chance_of_being_right(view: View, odds: Odds, move: Move) -> float:
    """The exact chance, from the seat's own dice alone, that what the move claims is so."""
    if isinstance(move, Bid):
        return odds.at_least(move)
    standing = view.bids[-1][1]
    return odds.exactly(standing) if isinstance(move, Exact) else odds.fewer(standing)


def _corrected(risk: float) -> float:
    risk = round(risk, 12)  # or the float error in a sum would show a certainty as ">99%"
    losing: float = exp(INTERCEPT) * risk**SLOPE
    surviving: float = (1 - risk) ** SLOPE
    return losing / (losing + surviving)
