"""Chooses each seat's expression from what is public at that moment, so no face gives a result away."""

from typing import Literal

from liarsdice.engine.view import PublicView
from liarsdice.play.showdown import RunningCount

Mood = Literal["neutral", "thinking", "pleased", "worried", "shocked", "out"]

# How far a bid is above the average roll, in dice, when it worries the next player and shocks the rest.
HIGH, OUTRAGEOUS = 1, 3


def without_dice(public: PublicView, seat: int) -> Mood:
    return "pleased" if public.standing(seat).won else "out"


def while_bidding(public: PublicView, seat: int) -> Mood:
    if not public.dice_left[seat]:
        return without_dice(public, seat)
    if not public.bids:
        return "thinking" if seat == public.turn else "neutral"
    bidder, bid = public.bids[-1]
    excess = bid.count - sum(public.dice_left) / (3 if public.bidding.is_wild(bid) else 6)
    if seat == bidder:
        return "worried" if public.call else "pleased"
    if seat == public.turn:
        return "worried" if excess >= HIGH else "thinking"
    return "shocked" if excess >= OUTRAGEOUS else "neutral"


def while_counting(tally: RunningCount, seat: int) -> Mood:
    """The mood of a seat that has dice. The bidder and the caller follow the count, and the rest watch."""
    if seat not in (tally.bidder, tally.caller):
        close_finish = not tally.closed and tally.needed in (0, 1)
        return "shocked" if close_finish or tally.deciding is not None else "neutral"
    if tally.call_is_right is not None:
        return "pleased" if tally.call_is_right == (seat == tally.caller) else "shocked"
    if tally.deciding is not None:
        return "worried"
    # The bid is on course while it needs no more than a third of what the closed cups could add.
    on_course = 3 * tally.needed <= tally.most
    if seat == tally.bidder:
        return "neutral" if on_course else "worried"
    return "thinking" if on_course else "pleased"


def at_verdict(public: PublicView, seat: int) -> Mood:
    finished = public.rounds[-1]
    if not public.dice_left[seat]:
        return without_dice(public, seat)
    if seat in finished.losers:
        return "shocked" if seat == finished.caller else "worried"
    return "pleased" if seat in (finished.bidder, finished.caller) else "neutral"
