"""Settling a round: the total, who lost, and what it costs them."""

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
    def call_was_right(self) -> bool:
        return self.caller not in self.losers


def show_down(bidding: Bidding, hands: tuple[Hand, ...], bids: Bids, caller: int, call: Call) -> Round:
    bidder, bid = bids[-1]
    total = sum(bidding.score(hand, bid).worth for hand in hands)
    losers: tuple[int, ...]
    if isinstance(call, Liar):
        losers = (caller if total >= bid.count else bidder,)
    elif total != bid.count:
        losers = (caller,)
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


def lives_after(finished: Round, lives: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(left - (seat in finished.losers) for seat, left in enumerate(lives))


def dice_after(
    rules: Rules, finished: Round, starting_dice: tuple[int, ...], lives: tuple[int, ...]
) -> tuple[int, ...]:
    """The dice that each seat holds once the round is paid for. `lives` are those left after it."""
    dice = [len(hand) for hand in finished.hands]
    if not finished.losers:  # a right calza
        dice[finished.caller] = min(dice[finished.caller] + 1, starting_dice[finished.caller])
    for seat, held in enumerate(dice):
        lost = seat in finished.losers
        match rules.penalty:
            case "die":
                cost = int(lost)
            case "miss":
                cost = lost * max(1, abs(finished.total - finished.bid.count))
            case "others_shed":
                cost = int(not lost)
            case "life":
                cost = 0 if lives[seat] else held
        dice[seat] = max(0, held - cost)
    return tuple(dice)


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
