"""How each seat has played so far, as numbers. They come from finished rounds, whose cups are open."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import FACES, Bid, Hand
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.engine.totals import chance_of, chances

# A seat's tally has three parts: its first bids of a round, its later bids, and its answers to bids.
# A part for bids holds their number, then the sum of each trait that `_traits` lists.
BID_TALLY = 6
ANSWERS = 2 * BID_TALLY
# Answers are grouped by the chance that the bid was true, from the seat's own dice. A group holds their
# number, then calls less raises.
CHANCE_STEPS = (0.1, 0.22, 0.33, 0.45, 0.6, 0.8)
TALLY = ANSWERS + 2 * (len(CHANCE_STEPS) + 1)

HABITS = ANSWERS + len(CHANCE_STEPS) + 1
# Where a seat's habits say how well its first bids match its dice.
HONESTY = 1
# After this many bids, the number that says how much has been seen is one half.
HALF_KNOWN = 3
# About the mean chance of a bid. It is taken off, so that a seat never seen has habits of zero.
USUAL_CHANCE = 0.6


def habits(rules: Rules, rounds: Sequence[Round], seats: int) -> list[list[float]]:
    """Each seat's HABITS numbers. They are means, drawn towards zero while little has been seen."""
    tallies = [_tallies(rules, finished) for finished in rounds]
    return [
        _means([*map(sum, zip([0.0] * TALLY, *(tally[seat] for tally in tallies), strict=True))])
        for seat in range(seats)
    ]


def _means(tally: list[float]) -> list[float]:
    means = []
    for start in (0, BID_TALLY):
        seen, *sums = tally[start : start + BID_TALLY]
        means += [seen / (seen + HALF_KNOWN), *(total / (seen + 1) for total in sums)]
    return means + [tally[start + 1] / (tally[start] + 1) for start in range(ANSWERS, TALLY, 2)]


@lru_cache(maxsize=256)
def _tallies(rules: Rules, finished: Round) -> list[list[float]]:
    """What one round adds to each seat's tally."""
    tallies = [[0.0] * TALLY for _ in finished.hands]
    bidding = Bidding(rules, finished.dice, finished.palifico)
    for seat, move in (*finished.bids, (finished.caller, finished.call)):
        tally, hand = tallies[seat], finished.hands[seat]
        if bidding.standing:
            group = ANSWERS + 2 * bisect(CHANCE_STEPS, _chance(bidding, seat, hand, bidding.standing))
            tally[group] += 1
            tally[group + 1] += -1 if isinstance(move, Bid) else 1
        if isinstance(move, Bid):
            start = BID_TALLY if tally[0] else 0
            for place, trait in enumerate((1, *_traits(bidding, seat, hand, move)), start):
                tally[place] += trait
            bidding = bidding.after(move)
    return tallies


def _traits(bidding: Bidding, seat: int, hand: Hand, bid: Bid) -> tuple[float, ...]:
    wild, matching = bidding.is_wild(bid), hand.count(bid.face)
    expected = len(hand) * (1 + wild) / len(FACES)
    return (
        2 * (bidding.score(hand, bid).worth - expected) / sqrt(len(hand)),  # dice held above the average
        1 if matching >= max(map(hand.count, FACES[wild:])) else -1,  # on its best face
        not matching,
        2 * (_chance(bidding, seat, hand, bid) - USUAL_CHANCE),
        1 if bid.count > bidding.counts(bid.face, bid.plain).start else -1,  # higher than it had to be
    )


def _chance(bidding: Bidding, seat: int, hand: Hand, bid: Bid) -> float:
    return chance_of(chances(bidding, bid.face, bid.plain, seat, hand), bid.count)
