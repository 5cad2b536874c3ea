"""Ranks the seats: who has won, who is still playing and who is out."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from liarsdice.engine.costs import Cost
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules

# From best to worst. Where the aim is to shed dice, an empty cup is "safe" and the loser is left "holding".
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


def standings(
    rules: Rules,
    dice_left: Sequence[int],
    rounds: Sequence[Round],
    costs: Sequence[Cost],
    left: Mapping[int, int],
) -> tuple[Standing, ...]:
    """Ranks every seat, best first. `left` maps each seat that left to the rounds finished by then."""
    sheds = rules.penalty == "others_shed"
    over = sum(map(bool, dice_left)) < 2
    walkover = len(rounds) in left.values()
    emptied = {seat: number for number, cost in enumerate(costs, 1) for seat in cost.emptied}

    def fate(seat: int) -> Fate:
        if seat in left:
            return "left"
        if not dice_left[seat]:
            return "safe" if sheds else "out"
        if not over:
            return "playing"
        return "holding" if sheds and not walkover else "winner"

    def standing(seat: int) -> Standing:
        played = left.get(seat, emptied.get(seat, len(rounds)))
        return Standing(seat, fate(seat), played, sum(seat in finished.losers for finished in rounds))

    def place(standing: Standing) -> tuple[int, int]:
        return _ORDER.index(standing.fate), standing.rounds * (1 if standing.won else -1)

    return tuple(sorted(map(standing, range(len(dice_left))), key=place))
