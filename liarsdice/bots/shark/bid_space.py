"""One round's bids in a compact form, `Claim`, which is far quicker to search than `Bid`."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import Bid, Exact
from liarsdice.engine.rules import Rules
from liarsdice.engine.totals import rolls_by_worth

BidKind: TypeAlias = tuple[int, bool]  # a face, and whether it is bid plain
Claim: TypeAlias = tuple[BidKind, int]  # a kind and a count


def claim_of(bid: Bid) -> Claim:
    return (bid.face, bid.plain), bid.count


def bid_of(claim: Claim) -> Bid:
    (face, plain), count = claim
    return Bid(count, face, plain)


class BidHistory(NamedTuple):
    """A summary of the round's bids so far: all that the features need to know of them."""

    named: tuple[frozenset[int], ...]  # the faces that each seat has bid
    standing: Claim | None = None
    length: int = 0
    rise: int = 0  # how much the standing bid raised the count
    face_use: int = 0  # its bidder had bid nothing before (0), only other faces (1) or this face (2)

    @classmethod
    def empty(cls, seats: int) -> "BidHistory":
        return cls((frozenset(),) * seats)

    def after(self, seat: int, claim: Claim) -> "BidHistory":
        (face, _), count = claim
        before = self.named[seat]
        named = (*self.named[:seat], before | {face}, *self.named[seat + 1 :])
        rise = count - (self.standing[1] if self.standing else 1)
        return BidHistory(named, claim, self.length + 1, rise, bool(before) + (face in before))


class BidSpace:
    """The claims that are legal in one round, worked out from the engine's `Bidding`."""

    def __init__(self, rules: Rules, dice_left: tuple[int, ...], palifico: bool) -> None:
        self.rules, self.dice_left, self.palifico = rules, dice_left, palifico
        self.bidding = Bidding(rules, dice_left, palifico)
        self.wild = wild_kinds(rules, palifico)
        most = {
            wild: sum(len(rolls_by_worth(rules, dice_left[seat], wild)) - 1 for seat in self.bidding.live)
            for wild in set(self.wild.values())
        }
        self.highest = {kind: most[wild] for kind, wild in self.wild.items()}
        self.has_exact_call = not self.bidding.after(Bid(1, 2)).refusal(Exact())
        self._raises: dict[Claim | None, list[Claim]] = {}

    def raises(self, standing: Claim | None) -> list[Claim]:
        """The lowest raise of each kind that has one, lowest first."""
        if standing not in self._raises:
            lowest = (
                _lowest_raises(self.rules, self.palifico, standing) if standing else _lowest(self.bidding)
            )
            self._raises[standing] = [claim for claim in lowest if claim[1] <= self.highest[claim[0]]]
        return self._raises[standing]


@lru_cache(maxsize=8)
def wild_kinds(rules: Rules, palifico: bool) -> dict[BidKind, bool]:
    """Every kind of bid, and whether ones count towards it."""
    bidding = Bidding(rules, (), palifico)
    return {
        (face, plain): bidding.is_wild(Bid(1, face, plain))
        for face in bidding.faces()
        for plain in bidding.kinds(face)
    }


@lru_cache(maxsize=512)
def _lowest_raises(rules: Rules, palifico: bool, standing: Claim) -> list[Claim]:
    # Where a raise starts does not depend on the dice, so one answer serves every round.
    return _lowest(Bidding(rules, (1, 1), palifico, bid_of(standing)))


def _lowest(bidding: Bidding) -> list[Claim]:
    counts = {kind: bidding.counts(*kind) for kind in wild_kinds(bidding.rules, bidding.palifico)}
    bids = (Bid(allowed.start, *kind) for kind, allowed in counts.items() if allowed.stop)
    return [claim_of(bid) for bid in sorted(bids, key=bidding.height)]
