"""The odds of every total in every set of closed cups, worked out once for the simulator to look up."""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from liarsdice.engine.moves import FACES
from liarsdice.engine.numbering import HIGHEST_COUNT
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS, HandBonus, Rules
from liarsdice.engine.totals import rolls_by_worth

Tails: TypeAlias = NDArray[np.float32]

# Each set of cups is a sorted tuple of their sizes, and is known by its place in this list.
_CUP_SETS = [
    sizes
    for cups in range(MAX_SEATS + 1)
    for sizes in combinations_with_replacement(range(1, MAX_DICE + 1), cups)
]
_PLACES = {sizes: place for place, sizes in enumerate(_CUP_SETS)}
# WITH_CUP[place, size] is the set with one more cup of that size. A size of 0 leaves the set as it is.
WITH_CUP = np.array(
    [
        [_PLACES.get(tuple(sorted((*sizes, size))), place) for size in range(MAX_DICE + 1)]
        for place, sizes in enumerate(_CUP_SETS)
    ],
    np.int16,
)


@cache
def all_tails() -> Tails:
    """The chance of at least a total, with a column for each total.

    The rows go by hand bonus, reroll, wild face and set of cups, and `simulator.tail_of` finds one.
    The wild face is 0 where ones are not wild, and otherwise the face less one.
    """
    bonuses = get_args(HandBonus)
    shape = len(bonuses), 2, len(FACES)
    cup = np.zeros((MAX_DICE + 1, MAX_DICE + 2, *shape, 1))
    for bonus, reroll, face, size in product(*map(range, shape), range(1, MAX_DICE + 1)):
        rules = Rules(ones="wild", hand_bonus=bonuses[bonus], reroll=bool(reroll))
        rolls = rolls_by_worth(rules, size, face > 0, face + 1)
        cup[size, : len(rolls), bonus, reroll, face, 0] = np.divide(rolls, sum(rolls))

    length = HIGHEST_COUNT + 2
    exactly = np.zeros((len(_CUP_SETS), *shape, length))
    exactly[0, ..., 0] = 1
    for place, sizes in enumerate(_CUP_SETS[1:], 1):
        without_last = exactly[_PLACES[sizes[:-1]]]
        for worth, chance in enumerate(cup[sizes[-1]]):
            exactly[place, ..., worth:] += chance * without_last[..., : length - worth]
    at_least = exactly[..., ::-1].cumsum(-1)[..., ::-1]
    return np.ascontiguousarray(np.moveaxis(at_least, 0, -2), np.float32).reshape(-1, length)
