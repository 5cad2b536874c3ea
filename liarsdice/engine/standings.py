"""Ranks the seats: who has won, who is still playing and who is out."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from liarsdice.engine.costs import Cost
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules

# From best to worst. Where the aim is to shed dice, an empty cup is "safe" and the loser is left "holding".
# So is a seat that still has dice at the end of a short game, unless it has won.
Fate = Literal["safe", "winner", "playing", "holding", "out", "left"]
_ORDER: tuple[Fate, ...] = ("safe", "winner", "playing", "holding", "out", "left")


class Standing(NamedTuple):
    seat: int
    fate: Fate
    rounds: int  # finished rounds that it played in
    rounds_lost: int

    @property
    def won(self) -> bool:
        """Whether it has won. A safe seat has, even while the others play on."""
        return self.fate in ("safe", "winner")


def is_over(rules: Rules, dice_left: Sequence[int], costs: Sequence[Cost]) -> bool:
    """Whether one seat is left holding dice, or a round of a short game has emptied a cup."""
    return sum(map(bool, dice_left)) < 2 or (rules.short and bool(costs and costs[-1].emptied))


def rank(
    rules: Rules,
    dice_left: Sequence[int],
    lives: Sequence[int],
    rounds: Sequence[Round],
    costs: Sequence[Cost],
    left: Mapping[int, int],
) -> list[tuple[int, Standing]]:
    """Gives each seat's place and standing, best first. Seats that tie share a place.

    `left` maps each seat that left to the rounds finished by then.
    """
    sheds = rules.penalty == "others_shed"
    over = is_over(rules, dice_left, costs)
    walkover = len(rounds) in left.values()
    emptied = {seat: number for number, cost in enumerate(costs, 1) for seat in cost.emptied}
    held = lives or dice_left

    def fate(seat: int) -> Fate:
        if seat in left:
            return "left"
        if not dice_left[seat]:
            return "safe" if sheds else "out"
        if not over:
            return "playing"
        won = walkover if sheds else held[seat] == max(held)
        return "winner" if won else "holding"

    def standing(seat: int) -> Standing:
        played = left.get(seat, emptied.get(seat, len(rounds)))
        return Standing(seat, fate(seat), played, sum(seat in finished.losers for finished in rounds))

    def order(standing: Standing) -> tuple[int, int]:
        if standing.fate == "holding":
            within_fate = held[standing.seat] * (1 if sheds else -1)
        else:
            within_fate = standing.rounds * (1 if standing.won else -1)
        return _ORDER.index(standing.fate), within_fate

    standings = sorted(map(standing, range(len(dice_left))), key=order)
    orders = [*map(order, standings)]
    return [(orders.index(order(each)) + 1, each) for each in standings]
