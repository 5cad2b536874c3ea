"""How good one decision was, given only what its player could see."""

from dataclasses import replace
from typing import Literal, NamedTuple

from liarsdice.bots.odds import Odds
from liarsdice.bots.solver import solved_mix
from liarsdice.coach.estimates import estimates
from liarsdice.coach.positions import Position
from liarsdice.engine.moves import Bid, Move
from liarsdice.engine.view import View

Grade = Literal["best", "sound", "mistake"]

# A gap is a move's risk less the best move's, in whole percentage points. Up to this, it is only noise.
AS_GOOD = 2
# A larger gap than this is a mistake. A much lower line would count the solver's bluffs as mistakes.
MISTAKE = 22
# The solver counts as playing a move from this chance up. A rarer one may be a rounding error.
SOLVER_PLAYS = 0.02


class Judgement(NamedTuple):
    """A graded move. The odds are exact, from the player's own dice. The estimated risks give the grade."""

    position: Position
    standing_odds: float | None  # that the standing bid is true; None for the opener
    bid_odds: float | None  # that the player's bid is true; None for a call
    risk: float  # of losing the round with the move made
    best: Move  # the move made, if none is clearly safer
    best_risk: float
    among_strangers: bool = False  # the risks leave out the opponents' habits
    excused: bool = False  # the gap is a mistake's, but the solver plays this move too

    @property
    def gap(self) -> int:
        return _gap(self.risk, self.best_risk)

    @property
    def grade(self) -> Grade:
        if self.gap <= AS_GOOD:
            return "best"
        return "sound" if self.gap <= MISTAKE or self.excused else "mistake"


def judge(position: Position, *, thorough: bool = False) -> Judgement:
    """Grades a decision against the moves worth considering, or if `thorough` against every legal one."""
    return with_solver(judge_without_solver(position, thorough=thorough))


def judge_without_solver(position: Position, *, thorough: bool = False) -> Judgement:
    """Grades a decision by Shark's estimates alone, so that no solved table need be loaded."""
    view, move = position.view, position.move
    also = [move, *view.legal_moves()] if thorough else [move]
    odds = Odds(view)

    def weighed(seen: View) -> Judgement:
        chances = estimates(seen, also)
        best = next(iter(chances))
        if _gap(chances[move], chances[best]) <= AS_GOOD:
            best = move
        return Judgement(
            position,
            standing_odds=odds.at_least(view.bids[-1][1]) if view.bids else None,
            bid_odds=odds.at_least(move) if isinstance(move, Bid) else None,
            risk=chances[move],
            best=best,
            best_risk=chances[best],
        )

    judgement = weighed(view)
    if judgement.grade == "mistake" and view.rounds:
        # Failing to exploit an opponent's habits is no mistake, so grade the move again without them.
        second = weighed(replace(view, rounds=()))
        if second.grade != "mistake":
            return second._replace(among_strangers=True)
    return judgement


def with_solver(judgement: Judgement) -> Judgement:
    """Excuses a mistake if the solver plays that move too."""
    if judgement.grade != "mistake":
        return judgement
    mix = solved_mix(judgement.position.view) or {}
    return judgement._replace(excused=mix.get(judgement.position.move, 0) >= SOLVER_PLAYS)


def _gap(risk: float, best_risk: float) -> int:
    return round(100 * risk) - round(100 * best_risk)
