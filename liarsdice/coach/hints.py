"""A suggested move, and the reason to give for it."""

from typing import Literal, NamedTuple

from liarsdice.bots.odds import Odds
from liarsdice.coach.grading import MISTAKE, gap_between
from liarsdice.coach.judge import Judge
from liarsdice.engine.moves import Bid, Exact, Move
from liarsdice.engine.view import View

BidReason = Literal["proved", "likely", "read", "bluff"]
Reason = BidReason | Literal["impossible", "unlikely", "cornered", "no_raise", "exact"]


class Hint(NamedTuple):
    """A suggested move, with its reason and a chance worked out from the seat's own dice alone.

    That is the chance that the suggested bid is true; for Liar, that the standing bid is true; and for the
    exact call, that the standing bid is exactly right.
    """

    move: Move
    reason: Reason
    chance: float


def hint(view: View) -> Hint:
    """The best move against these opponents, of those that the review would not call a mistake.

    It is never one that the seat's own dice rule out. Raises ValueError if it is not the seat's turn.
    """
    sound, reading = Judge(view), Judge(view, habits=True)
    best_risk = sound.estimate(sound.favourites()[0]).risk
    move = next(
        move for move in reading.candidates() if gap_between(sound.estimate(move).risk, best_risk) <= MISTAKE
    )
    return explained(view, move, reading.estimate(move).belief)


def explained(view: View, move: Move, belief: float) -> Hint:
    """Gives the reason for a move. `belief` is the chance that it is right, after reading the bids."""
    odds = Odds(view)
    if isinstance(move, Bid):
        return Hint(move, _reason_to_bid(view, odds, move, belief), odds.at_least(move))
    standing = view.bids[-1][1]
    if isinstance(move, Exact):
        return Hint(move, "exact", odds.exactly(standing))
    chance = odds.at_least(standing)
    if chance == 0:
        return Hint(move, "impossible", chance)
    if not view.bidding.raises():
        return Hint(move, "no_raise", chance)
    return Hint(move, "unlikely" if chance < 0.5 else "cornered", chance)


def _reason_to_bid(view: View, odds: Odds, bid: Bid, belief: float) -> BidReason:
    if odds.proves(bid):
        return "proved"
    if odds.at_least(bid) >= 0.5:
        return "likely"
    named = any(seat != view.seat and earlier.face == bid.face for seat, earlier in view.bids)
    return "read" if named and belief >= 0.5 else "bluff"
