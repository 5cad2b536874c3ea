"""Settling a round: the total, who lost, and who opens next."""

from dataclasses import dataclass
from typing import TypeAlias

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import Bid, Call, Exact, Hand, Liar
from liarsdice.engine.rules import Rules

Bids: TypeAlias = tuple[tuple[int, Bid], ...]


@dataclass(frozen=True, kw_only=True)
class Round:
    """A finished round, with every cup open."""

    hands: tuple[Hand, ...]
    bids: Bids
    caller: int
    call: Call
    total: int
    losers: tuple[int, ...]
    palifico: bool

    @property
    def bidder(self) -> int:
        return self.bids[-1][0]

    @property
    def bid(self) -> Bid:
        return self.bids[-1][1]

    @property
    def dice(self) -> tuple[int, ...]:
        """How many each seat held."""
        return tuple(map(len, self.hands))

    @property
    def miss(self) -> int:
        """How far the total was from the bid's count, either way."""
        return abs(self.total - self.bid.count)

    @property
    def call_was_right(self) -> bool:
        return self.caller not in self.losers


def standing_bid(bids: Bids) -> Bid | None:
    return bids[-1][1] if bids else None


def is_right(call: Call, bid: Bid, total: int) -> bool:
    """Whether a call on this bid is right, given what all the dice count towards it."""
    return total < bid.count if isinstance(call, Liar) else total == bid.count


def show_down(bidding: Bidding, hands: tuple[Hand, ...], bids: Bids, caller: int, call: Call) -> Round:
    bidder, bid = bids[-1]
    total = sum(bidding.score(hand, bid).worth for hand in hands)
    losers: tuple[int, ...]
    if not is_right(call, bid, total):
        losers = (caller,)
    elif isinstance(call, Liar):
        losers = (bidder,)
    elif bidding.rules.exact_call == "spot_on":
        losers = tuple(seat for seat, hand in enumerate(hands) if hand and seat != caller)
    else:
        losers = ()
    return Round(
        hands=hands,
        bids=bids,
        caller=caller,
        call=call,
        total=total,
        losers=losers,
        palifico=bidding.palifico,
    )


def due_to_open(rules: Rules, finished: Round) -> int:
    """The seat due to open the next round, palifico aside. It may be out."""
    if isinstance(finished.call, Exact):
        return finished.caller
    match rules.next_opener:
        case "loser":
            return finished.losers[0]
        case "winner":
            return finished.caller if finished.call_was_right else finished.bidder
        case "next_seat":
            return (finished.bids[0][0] + 1) % len(finished.hands)
