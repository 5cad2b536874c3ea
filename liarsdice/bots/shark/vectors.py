"""Arithmetic on vectors that hold one number for each possible hand, or for each worth.

A hand's worth is what it adds to a bid's total. The loops run inside `map`, `sum` and `itemgetter`, which
makes exact inference fast enough in Python.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import accumulate, pairwise
from operator import itemgetter, mul
from typing import Any, TypeAlias

from liarsdice.bots.shark.bid_space import BidKind, wild_kinds
from liarsdice.engine.hands import score
from liarsdice.engine.rules import Rules
from liarsdice.engine.totals import possible_hands, rolls_by_worth

PerHand: TypeAlias = Sequence[float]
PerWorth: TypeAlias = Sequence[float]  # indexed by the worth of one hand, or of several together
Selector: TypeAlias = Callable[[Sequence[Any]], Sequence[Any]]


# Smaller differences are rounding error, which varies between Python versions. No choice may depend on
# one, since the daily table needs the same moves from every version.
TOLERANCE = 1e-9

# A table for `bytes.translate`: the larger of the two numbers that `_paired` put in a byte.
_LARGER = bytes(max(divmod(pair, 16)) for pair in range(256))


class HandList:
    """A list of hands, stored as the worth of each towards each kind of bid."""

    def __init__(self, worths: dict[BidKind, bytes]) -> None:
        self._worths = worths
        # per_hand[kind] turns a vector by worth into a vector by hand.
        self.per_hand = {kind: _selector(column) for kind, column in worths.items()}
        self._groups: dict[BidKind, tuple[Selector, list[slice]]] = {}

    def cases(self, buckets: dict[BidKind, bytes], kind: BidKind) -> tuple[list[tuple[int, int]], Selector]:
        """Groups the hands by their best bucket and their worth for `kind`.

        `buckets` gives, for each kind of raise, the odds bucket of each worth. Returns the distinct (bucket,
        worth) pairs, and a function that turns a vector by pair into a vector by hand.
        """
        bucketed = (self._worths[other].translate(by_worth.ljust(256)) for other, by_worth in buckets.items())
        best = reduce(lambda first, second: _paired(first, second).translate(_LARGER), bucketed)
        pairs = _paired(best, self._worths[kind])
        found = bytes(set(pairs))
        places = pairs.translate(bytes.maketrans(found, bytes(range(len(found)))))
        return [divmod(pair, 16) for pair in found], _selector(places)

    def sum_by_worth(self, kind: BidKind, weights: PerHand) -> list[float]:
        """Adds up a vector by hand into a vector by worth."""
        if kind not in self._groups:
            column = self._worths[kind]
            ends = accumulate(map(column.count, range(max(column) + 1)), initial=0)
            by_worth = sorted(range(len(column)), key=column.__getitem__)
            self._groups[kind] = _selector(by_worth), [slice(*span) for span in pairwise(ends)]
        sort, groups = self._groups[kind]
        ordered = sort(weights)
        return [sum(ordered[group]) for group in groups]

    def sample(self, belief: PerHand, size: int) -> tuple["HandList", PerHand]:
        """A systematic sample of at most `size` hands from the belief, and their chances."""
        if len(belief) <= size:
            return self, belief
        steps = (int(reached * size + 0.5) for reached in accumulate(belief, initial=0.0))
        drawn = {
            hand: (end - start) / size for hand, (start, end) in enumerate(pairwise(steps)) if end > start
        }
        pick = _selector(list(drawn))
        worths = {kind: bytes(pick(column)) for kind, column in self._worths.items()}
        return HandList(worths), list(drawn.values())


@lru_cache(maxsize=16)
def prior_hands(rules: Rules, size: int, palifico: bool) -> tuple[HandList, PerHand]:
    """Every hand of this size, and the chance of rolling it."""
    hands, rolls = zip(*possible_hands(rules, size), strict=True)
    worths = {
        kind: bytes(score(rules, hand, kind[0], wild).worth for hand in hands)
        for kind, wild in wild_kinds(rules, palifico).items()
    }
    return HandList(worths), normalised(rolls)


@lru_cache(maxsize=512)
def prior_totals(rules: Rules, sizes: tuple[int, ...], wild: bool) -> PerWorth:
    """The chance of each total in cups of these sizes, knowing nothing of them."""
    if len(sizes) == 1:
        return normalised(rolls_by_worth(rules, sizes[0], wild))
    return convolve(prior_totals(rules, sizes[:-1], wild), prior_totals(rules, sizes[-1:], wild))


def convolve(first: PerWorth, second: PerWorth) -> list[float]:
    """The chances for the sum of two independent totals."""
    sums = [0.0] * (len(first) + len(second) - 1)
    for start, weight in enumerate(second):
        for total, chance in enumerate(first, start):
            sums[total] += weight * chance
    return sums


class TotalDistribution:
    """The probability distribution of a number of matching dice."""

    def __init__(self, chances: PerWorth) -> None:
        self._tail = [*accumulate(reversed(chances), initial=0.0)][::-1]
        self.mean = sum(self._tail) - 1

    def at_least(self, count: int) -> float:
        if count <= 0:
            return 1.0
        return self._tail[count] if count < len(self._tail) else 0.0

    def exactly(self, count: int) -> float:
        return self.at_least(count) - self.at_least(count + 1)

    def at_least_with(self, count: int, surplus: float) -> float:
        """`at_least`, with the distribution shifted up by `surplus` dice, which may be a fraction."""
        if count <= 0:
            return 1.0
        whole, part = divmod(count - surplus, 1)
        return self.at_least(int(whole)) * (1 - part) + self.at_least(int(whole) + 1) * part


def times(first: Iterable[float], second: Iterable[float]) -> list[float]:
    return list(map(mul, first, second))


def dot(first: Iterable[float], second: Iterable[float]) -> float:
    total: float = sum(map(mul, first, second))
    return total


def rounded(key: Callable[[Any], float]) -> Callable[[Any], float]:
    """Rounds a sort key, so that values that differ only by rounding error tie and keep their order."""
    return lambda item: round(key(item) / TOLERANCE)


def mean_worth(chances: PerWorth) -> float:
    return dot(range(len(chances)), chances)


def normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def _paired(first: bytes, second: bytes) -> bytes:
    """Packs two numbers under 16 into one byte for each hand, all at once by big-integer arithmetic."""
    return (int.from_bytes(first) * 16 + int.from_bytes(second)).to_bytes(len(first))


def _selector(indices: Sequence[int]) -> Selector:
    # Given one index, itemgetter would return an item and not a sequence.
    return itemgetter(*indices) if len(indices) > 1 else itemgetter(slice(indices[0], indices[0] + 1))
