"""How good one decision was against sound players, given only what its player could see."""

from typing import Literal, NamedTuple

from liarsdice.bots.odds import Odds
from liarsdice.coach.judge import Judge
from liarsdice.coach.positions import Position
from liarsdice.engine.moves import Bid, Move

Grade = Literal["best", "sound", "mistake"]

# A gap is a move's risk less the best move's, in whole percentage points. Up to this, it is only noise.
AS_GOOD = 2
# A larger gap than this is a mistake. Sound play hardly ever has one: the lab's `coach` checks that.
MISTAKE = 15


class Judgement(NamedTuple):
    """A graded move. The odds are exact, from the player's own dice. The risks are estimates."""

    position: Position
    standing_odds: float | None  # that the standing bid is true; None for the opener
    bid_odds: float | None  # that the player's bid is true; None for a call
    risk: float  # of losing the round with the move made
    best: Move  # the move made, if none is clearly better
    best_risk: float
    policy: dict[Move, float]  # how often a sound player makes each move

    @property
    def gap(self) -> int:
        return gap_between(self.risk, self.best_risk)

    @property
    def grade(self) -> Grade:
        if self.best == self.position.move:
            return "best"
        return "sound" if self.gap <= MISTAKE else "mistake"


def grade(position: Position) -> Judgement:
    """Grades a decision. A move that the player's own dice rule out is never the best."""
    view, move = position.view, position.move
    judge, odds = Judge(view), Odds(view)
    made, favourites = judge.estimate(move), judge.favourites()
    as_good = made.odds > 0 and gap_between(made.risk, judge.estimate(favourites[0]).risk) <= AS_GOOD
    best = move if as_good or move in favourites else favourites[0]
    return Judgement(
        position,
        standing_odds=odds.at_least(view.bids[-1][1]) if view.bids else None,
        bid_odds=odds.at_least(move) if isinstance(move, Bid) else None,
        risk=made.risk,
        best=best,
        best_risk=judge.estimate(best).risk,
        policy=judge.policy,
    )


def gap_between(risk: float, best_risk: float) -> int:
    """How much higher the first risk is, from the whole percentages that a player is shown."""
    return max(0, round(100 * risk) - round(100 * best_risk))
