"""Which hands can be rolled, and what one is worth towards a bid."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from liarsdice.engine.moves import Bid, Hand
from liarsdice.engine.rules import Rules

Bonus = Literal["five_alike", "stair"]


class HandScore(NamedTuple):
    """One hand's share of the total. Without a bonus, `worth` is `matching + wilds`."""

    worth: int
    matching: int
    wilds: int
    bonus: Bonus | None


def must_reroll(rules: Rules, hand: Hand) -> bool:
    return rules.reroll and len(hand) == len(set(hand)) == 5


def roll_hand(rules: Rules, size: int, roll_die: Callable[[], int]) -> Hand:
    while True:
        hand = tuple([roll_die() for _ in range(size)])
        if not must_reroll(rules, hand):
            return hand


def ones_are_wild(rules: Rules, bid: Bid, palifico: bool = False) -> bool:
    """Whether ones stand in for this bid's face."""
    return rules.ones != "ordinary" and not palifico and not bid.plain and bid.face != 1


def score(rules: Rules, hand: Hand, face: int, wild: bool) -> HandScore:
    """What a hand adds to the total for `face`. `wild` comes from `ones_are_wild`."""
    matching = hand.count(face)
    wilds = hand.count(1) if wild else 0
    size = len(hand)
    if rules.hand_bonus == "five_alike" and size == matching + wilds == 5:
        return HandScore(6 if wilds else 7, matching, wilds, "five_alike")
    if rules.hand_bonus == "stair" and wilds and sorted(hand) == list(range(1, size + 1)):
        return HandScore(size + 1, matching, wilds, "stair")
    return HandScore(matching + wilds, matching, wilds, None)


def highest_worth(rules: Rules, size: int, wild: bool) -> int:
    """The most that any hand of this size can be worth: all alike, or a stair if one can be rolled."""
    candidates = ((6,) * size, tuple(range(1, size + 1)))
    return max(score(rules, hand, 6, wild).worth for hand in candidates if not must_reroll(rules, hand))
