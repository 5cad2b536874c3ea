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

# Moves whose chances of losing differ by less than this cannot be told apart.
AS_GOOD = 0.02
# A mistake adds more than this to the chance of losing. Much less would catch the solver's bluffs.
MISTAKE = 0.18
# A rarer move in a solved mix may be no more than rounding.
SOLVER_PLAYS = 0.02


class Judgement(NamedTuple):
    """The odds are exact, from the player's own dice alone. The risks are estimates."""

    position: Position
    standing_odds: float | None  # that the standing bid is true; None for the opener
    bid_odds: float | None  # that the player's bid is true; None for a call
    risk: float  # of losing the round with the move made
    best: Move
    best_risk: float
    grade: Grade


def judge(position: Position) -> Judgement:
    """Grades a decision. Where the grade is "best", `best` is the move that was made."""
    return with_tables(judge_without_tables(position))


def judge_without_tables(position: Position) -> Judgement:
    view, move = position.view, position.move
    chances = estimates(view, [move])
    best = next(iter(chances))
    regret = chances[move] - chances[best]
    grade: Grade = "sound"
    if regret <= AS_GOOD:
        grade, best = "best", move
    elif regret > MISTAKE and _regret_among_strangers(view, move) > MISTAKE:
        grade = "mistake"
    odds = Odds(view)
    return Judgement(
        position,
        standing_odds=odds.at_least(view.bids[-1][1]) if view.bids else None,
        bid_odds=odds.at_least(move) if isinstance(move, Bid) else None,
        risk=chances[move],
        best=best,
        best_risk=chances[best],
        grade=grade,
    )


def with_tables(judgement: Judgement) -> Judgement:
    """What the solver itself plays is no mistake."""
    if judgement.grade != "mistake":
        return judgement
    mix = solved_mix(judgement.position.view) or {}
    excused = mix.get(judgement.position.move, 0) >= SOLVER_PLAYS
    return judgement._replace(grade="sound") if excused else judgement


def _regret_among_strangers(view: View, move: Move) -> float:
    """Failing to exploit an opponent's habits is no mistake, so the move gets a hearing without them."""
    chances = estimates(replace(view, rounds=()), [move])
    return chances[move] - min(chances.values())
