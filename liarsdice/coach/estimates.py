"""The chance of losing the round with each move: the shark's estimates, corrected by what really happens."""

from collections.abc import Iterable
from math import exp

from liarsdice.bots.odds import Odds
from liarsdice.bots.shark import risks
from liarsdice.engine.moves import Bid, Exact, Move
from liarsdice.engine.view import View

# The shark's price for a call is already true to life. Its price for a bid is too bold, because it trusts its
# picture of the opponents and its own later play. These lines, as (intercept, slope) in log-odds, correct it.
# `python -m liarsdice.lab.grading` prints the ones that fit best.
DUEL_LINE = (0.2, 0.65)
CROWD_LINE = (-0.2, 0.65)


def estimates(view: View, also: Iterable[Move] = ()) -> dict[Move, float]:
    """The moves worth considering and those in `also`, each with its chance of losing, the best first."""
    line = DUEL_LINE if view.bidding.live_seats == 2 else CROWD_LINE
    chances = {
        move: _corrected(risk, *line) if isinstance(move, Bid) else risk
        for move, risk in risks(view, also).items()
    }
    odds = Odds(view)
    ranked = sorted(chances, key=lambda move: (chances[move], -chance_of_being_right(view, odds, move)))
    return {move: chances[move] for move in ranked}


def chance_of_being_right(view: View, odds: Odds, move: Move) -> float:
    """The exact chance, from the seat's own dice alone, that what the move claims is so."""
    if isinstance(move, Bid):
        return odds.at_least(move)
    standing = view.bids[-1][1]
    return odds.exactly(standing) if isinstance(move, Exact) else odds.fewer(standing)


def _corrected(risk: float, intercept: float, slope: float) -> float:
    losing: float = exp(intercept) * risk**slope
    surviving: float = (1 - risk) ** slope
    return losing / (losing + surviving)
