"""One figure for how well a game was played, whatever the dice did."""

from collections.abc import Iterable

from liarsdice.coach.grading import MISTAKE, Judgement

# The gap at which a move scores zero. A move on the line between sound and a mistake scores half.
WORTHLESS = 2 * MISTAKE


def accuracy(judgements: Iterable[Judgement]) -> int | None:
    """The mean score of the moves, from 0 to 100. Forced moves are left out: None if all were forced."""
    scores = [_score(each) for each in judgements if len(each.position.view.legal_moves()) > 1]
    return round(100 * sum(scores) / len(scores)) if scores else None


def _score(judgement: Judgement) -> float:
    gap = MISTAKE if judgement.excused else judgement.gap
    return max(0.0, 1 - gap / WORTHLESS)
