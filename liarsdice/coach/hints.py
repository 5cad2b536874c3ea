"""A suggested move, and the reason to give for it."""

from typing import Literal, NamedTuple

from liarsdice.bots.odds import Odds
from liarsdice.bots.shark.beliefs import Beliefs
from liarsdice.bots.shark.bid_space import claim_of
from liarsdice.coach.estimates import estimates
from liarsdice.engine.moves import Bid, Exact, Move
from liarsdice.engine.view import View

BidReason = Literal["proved", "likely", "read", "bluff", "bare_bluff"]
Reason = BidReason | Literal["impossible", "unlikely", "cornered", "lost", "no_raise", "exact"]

# These reasons claim that no other move is safer, so they are given only after weighing every legal move.
COMPARING = ("bluff", "bare_bluff", "cornered", "lost", "exact")
# With more legal moves than this, Shark's shortlist is tried first: weighing hundreds is slow.
QUICKLY_WEIGHED = 100


class Hint(NamedTuple):
    """A suggested move, with its reason and a chance worked out from the seat's own dice alone.

    That is the chance that the suggested bid is true; for Liar, that the standing bid is true; and for the
    exact call, that the standing bid is exactly right.
    """

    move: Move
    reason: Reason
    chance: float


def hint(view: View) -> Hint:
    """The move least likely to lose the round. Raises ValueError if it is not the seat's turn."""
    legal = view.legal_moves()
    if len(legal) > QUICKLY_WEIGHED:
        quick = _explained(view, next(iter(estimates(view))))
        if quick.reason not in COMPARING:
            return quick
    return _explained(view, next(iter(estimates(view, legal))))


def _explained(view: View, move: Move) -> Hint:
    odds = Odds(view)
    if isinstance(move, Bid):
        return Hint(move, _reason_to_bid(view, odds, move), odds.at_least(move))
    standing = view.bids[-1][1]
    if isinstance(move, Exact):
        return Hint(move, "exact", odds.exactly(standing))
    chance = odds.at_least(standing)
    if chance == 0:
        return Hint(move, "impossible", chance)
    if not view.bidding.raises():
        return Hint(move, "no_raise", chance)
    return Hint(move, "unlikely" if chance < 0.5 else "cornered" if chance < 1 else "lost", chance)


def _reason_to_bid(view: View, odds: Odds, bid: Bid) -> BidReason:
    if odds.proves(bid):
        return "proved"
    if (chance := odds.at_least(bid)) >= 0.5:
        return "likely"
    if chance == 0:
        return "bare_bluff"
    named = any(seat != view.seat and earlier.face == bid.face for seat, earlier in view.bids)
    return "read" if named and Beliefs(view).chance(claim_of(bid)) >= 0.5 else "bluff"
