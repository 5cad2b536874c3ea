"""What kind of mistake a move was, and which kind costs a player most."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from liarsdice.coach.grading import Judgement
from liarsdice.engine.moves import Bid, Exact, Liar

Habit = Literal["early_call", "late_call", "exact_call", "overbid", "underbid", "wrong_face"]

# One mistake of a kind is not yet a habit.
FEWEST_FOR_A_HABIT = 2


class CostliestHabit(NamedTuple):
    """The kind of mistake that cost a player most, and how often they made it."""

    habit: Habit
    times: int
    mistakes: int  # of every kind
    mean_gap: int


def habit_of(mistake: Judgement) -> Habit:
    """How the move made differs from the best one."""
    made, best, bidding = mistake.position.move, mistake.best, mistake.position.view.bidding
    if isinstance(made, Exact) or (isinstance(made, Liar) and isinstance(best, Exact)):
        return "exact_call"
    if not isinstance(made, Bid):
        return "early_call"
    if not isinstance(best, Bid):
        return "late_call"
    if made.plain != best.plain:
        # Plain follows wild at the same count, and wild follows plain at double.
        could_follow = best.count >= made.count * (2 if made.plain else 1)
        return "underbid" if could_follow else "overbid"
    # Compare heights, since a count of wild ones ranks as twice as many of another face.
    count, best_count = bidding.height(made)[0], bidding.height(best)[0]
    return "overbid" if count > best_count else "underbid" if count < best_count else "wrong_face"


def costliest(mistakes: Sequence[tuple[Habit, int]]) -> CostliestHabit | None:
    """Of the kinds of mistake that recur, the one whose gaps add up to most."""
    gaps: dict[Habit, list[int]] = {}
    for habit, gap in mistakes:
        gaps.setdefault(habit, []).append(gap)
    recurring = [habit for habit in gaps if len(gaps[habit]) >= FEWEST_FOR_A_HABIT]
    if not recurring:
        return None
    worst = max(recurring, key=lambda habit: sum(gaps[habit]))
    return CostliestHabit(worst, len(gaps[worst]), len(mistakes), round(sum(gaps[worst]) / len(gaps[worst])))
