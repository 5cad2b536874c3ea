"""One figure for how well a game was played, whatever the dice did."""

from collections.abc import Iterable

from liarsdice.coach.grading import Judgement

# Accuracy halves for every this many points of gap in the average round. The lab's `coach` checks the scale.
HALVING_GAP = 7


def accuracy(judgements: Iterable[Judgement]) -> int | None:
    """From 0 to 100, or None if every move was forced.

    Gaps are averaged over rounds, not moves, so that a string of harmless low bids cannot hide a blunder.
    """
    choices = [each for each in judgements if len(each.position.view.legal_moves()) > 1]
    if not choices:
        return None
    gap_a_round = sum(each.gap for each in choices) / len({each.position.round for each in choices})
    figure: float = 100 * 0.5 ** (gap_a_round / HALVING_GAP)
    return round(figure)
