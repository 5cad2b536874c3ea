"""Rolls dice, from a random generator or from a hash."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from liarsdice.engine.events import Hands
from liarsdice.engine.hands import roll_hand
from liarsdice.stored.match import Match


def fair_dice(match: Match, random: Random) -> Hands:
    rules = match.state.seating.rules
    return tuple(roll_hand(rules, size, lambda: random.randint(1, 6)) for size in match.state.dice_left)


def faces_from(digest: Callable[[int], bytes]) -> Iterator[int]:
    """Yields faces without end from `digest(0)`, `digest(1)` and so on.

    Daily and online games rely on every phone and every release getting the same faces.
    """
    for block in count():
        # 252 is the largest multiple of six in a byte: dropping the rest keeps the faces equally likely.
        yield from (byte % 6 + 1 for byte in digest(block) if byte < 252)
