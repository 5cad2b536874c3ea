"""Counts the rolls that give each total in closed cups. Bonuses and rerolls are included."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.hands import must_reroll, score
from liarsdice.engine.moves import FACES, Bid, Hand
from liarsdice.engine.rules import Rules


@lru_cache(maxsize=32)
def possible_hands(rules: Rules, size: int) -> tuple[tuple[Hand, int], ...]:
    """Every sorted hand that need not be rerolled, with the number of rolls that give it."""
    return tuple(
        (hand, factorial(size) // prod(map(factorial, map(hand.count, FACES))))
        for hand in combinations_with_replacement(FACES, size)
        if not must_reroll(rules, hand)
    )


@lru_cache(maxsize=128)
def rolls_by_worth(rules: Rules, size: int, wild: bool, face: int = 6) -> tuple[int, ...]:
    """For an unseen hand, the number of rolls that are worth 0, 1, 2...

    The face matters only with the stair, which adds more to a face that it does not show.
    """
    rolls: Counter[int] = Counter()
    for hand, ways in possible_hands(rules, size):
        rolls[score(rules, hand, face, wild).worth] += ways
    return tuple(rolls[worth] for worth in range(max(rolls) + 1))


@lru_cache(maxsize=256)
def rolls_reaching(
    rules: Rules, cups: tuple[tuple[int, float], ...], wild: bool, face: int
) -> tuple[float, ...]:
    """The weighted rolls that total at least 0, 1, 2... in `cups`, each a size and a likelihood ratio."""
    totals: list[float] = [1]
    for size, ratio in cups:
        hand = [ways * ratio**worth for worth, ways in enumerate(rolls_by_worth(rules, size, wild, face))]
        combined: list[float] = [0] * (len(totals) + len(hand) - 1)
        for total, rolls in enumerate(totals):
            for worth, ways in enumerate(hand):
                combined[total + worth] += rolls * ways
        totals = combined
    return tuple(accumulate(reversed(totals)))[::-1]


def chances(
    bidding: Bidding, face: int, plain: bool, seat: int | None = None, hand: Hand = ()
) -> tuple[float, ...]:
    """The chance that the total for a face is at least 0, 1, 2... It ends with the first chance of zero.

    It is as seen by the seat that holds `hand`, or without a hand by somebody who has seen no dice.
    """
    rules, wild = bidding.rules, bidding.is_wild(Bid(1, face, plain))
    closed = sorted(size for other, size in enumerate(bidding.dice_left) if other != seat or not hand)
    unseen = _chances(rules, tuple(closed), wild, face if wild and rules.hand_bonus == "stair" else 6)
    return (1.0,) * score(rules, hand, face, wild).worth + unseen


def chance_of(tail: tuple[float, ...], count: int) -> float:
    """Looks a count up in the result of `chances`."""
    return tail[count] if count < len(tail) else 0.0


@lru_cache(maxsize=256)
def _chances(rules: Rules, sizes: tuple[int, ...], wild: bool, face: int) -> tuple[float, ...]:
    rolls = rolls_reaching(rules, tuple((size, 1) for size in sizes if size), wild, face)
    return (*(reaching / rolls[0] for reaching in rolls), 0.0)
