"""The chance of winning a game between equal players, from the dice or lives that each has left.

Each round is taken to have one loser, and to cost one die or life. Exact calls are left out.
"""

from functools import lru_cache

from liarsdice.engine.rules import Penalty
from liarsdice.engine.view import PublicView

# A seat that sees more of the dice loses fewer rounds: its chance of losing goes as its dice to this power.
# The lab's `coach` checks the result against games.
EDGE = -0.7


def winning_chances(game: PublicView, seat: int) -> list[float]:
    """The seat's chance at the start of each finished round, and after the last."""
    won = float(game.standing(seat).won)

    def chance(held: tuple[int, ...]) -> float:
        others = sorted(number for other, number in enumerate(held) if number and other != seat)
        return _chance(game.rules.penalty, game.rules.short, held[seat], tuple(others)) if held[seat] else won

    starts = (cost.lives_before or each.dice for each, cost in zip(game.rounds, game.costs, strict=True))
    return [*map(chance, starts), won if game.over else chance(game.lives or game.dice_left)]


@lru_cache(maxsize=16384)  # every position of eight seats with six dice
def _chance(penalty: Penalty, short: bool, own: int, others: tuple[int, ...]) -> float:
    sheds, held = penalty == "others_shed", (own, *others)

    def after(loser: int) -> float:
        left, *theirs = (number - ((seat == loser) != sheds) for seat, number in enumerate(held))
        if not left:
            return float(sheds)
        if not any(theirs) or (short and not all(theirs)):
            return float(not sheds and left >= max(theirs))
        return _chance(penalty, short, left, tuple(sorted(filter(None, theirs))))

    weights: list[float] = [1 if penalty == "life" else number**EDGE for number in held]
    return sum(weight * after(loser) for loser, weight in enumerate(weights)) / sum(weights)
