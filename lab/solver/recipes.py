"""The training settings for each table, and the exploitability that it must stay under."""

from typing import NamedTuple

from lab.solver.round_graph import Limits, RoundSeat


class Recipe(NamedTuple):
    limits: Limits
    iterations: int
    precision: float  # see `rounding.sections`


# By dice on the table. Each floor is the one that measured best: leaving out bids that are almost always
# true halves the exploitability of the large rounds. A cap is above the most that one hand can hold, so
# that a hand which proves a bid has a raise. Longer memories are used where they are cheap.
_PUB = {
    2: Recipe(Limits(memory=6, floor=1, cap=2), 4000, 1e7),
    3: Recipe(Limits(memory=6, floor=1, cap=3), 3000, 1e6),
    4: Recipe(Limits(memory=4, floor=1, cap=4), 400, 3e5),
    5: Recipe(Limits(memory=3, floor=1, cap=5), 400, 3e5),
    6: Recipe(Limits(memory=3, floor=1, cap=6), 200, 3e5),
    7: Recipe(Limits(memory=3, floor=1, cap=6), 200, 2e5),
    8: Recipe(Limits(memory=3, floor=2, cap=6), 120, 2e5),
    9: Recipe(Limits(memory=3, floor=2, cap=6), 120, 2e5),
    10: Recipe(Limits(memory=3, floor=2, cap=6), 120, 2e5),
}
_WILD = {
    2: Recipe(Limits(memory=6, floor=1, cap=2), 4000, 1e7),
    3: Recipe(Limits(memory=7, floor=1, cap=3), 4000, 1e6),
    4: Recipe(Limits(memory=4, floor=1, cap=4), 400, 3e5),
    5: Recipe(Limits(memory=4, floor=2, cap=5), 400, 3e5),
    6: Recipe(Limits(memory=3, floor=2, cap=6), 400, 3e5),
    7: Recipe(Limits(memory=3, floor=3, cap=7), 300, 2e5),
    8: Recipe(Limits(memory=3, floor=3, cap=8), 130, 2e5),
    9: Recipe(Limits(memory=3, floor=3, cap=8), 130, 2e5),
    10: Recipe(Limits(memory=3, floor=3, cap=8), 130, 2e5),
}
# Lopsided rounds, by (wild, dice, other dice). Given long enough, the larger hand overfits to what
# its partner forgets, and gets easier to exploit. The smaller hand needs its low bids.
_LOPSIDED = {
    (False, 5, 2): Recipe(Limits(memory=3, floor=1, cap=6), 80, 3e5),
    (True, 4, 2): Recipe(Limits(memory=3, floor=2, cap=6), 80, 4e5),
    (True, 5, 1): Recipe(Limits(memory=3, floor=2, cap=6), 50, 4e5),
    (True, 2, 5): Recipe(Limits(memory=3, floor=2, cap=7), 160, 3e5),
    (True, 5, 2): Recipe(Limits(memory=3, floor=3, cap=7), 60, 3e5),
    (True, 3, 5): Recipe(Limits(memory=3, floor=3, cap=8), 250, 2e5),
    (True, 5, 3): Recipe(Limits(memory=3, floor=3, cap=7), 80, 2e5),
}

MAX_TOTAL_BYTES = 10_000_000


def recipe_for(seat: RoundSeat) -> Recipe:
    return _LOPSIDED.get(seat[:3]) or (_WILD if seat.wild else _PUB)[seat.dice + seat.other_dice]


def allowed_exploitability(dice_on_table: int) -> float:
    return 0.005 if dice_on_table <= 3 else 0.035 if dice_on_table <= 6 else 0.06
