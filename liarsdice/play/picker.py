"""The logic of the bid picker. Each step returns another legal draft, or None if there is none."""

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import Bid
from liarsdice.engine.view import View
from liarsdice.stored.match import DraftBid


def first_draft(view: View) -> DraftBid | None:
    """The bid that the picker starts on: the lowest ordinary raise. None if only calls are left."""
    bidding = view.bidding
    if bidding.standing is None:
        return DraftBid(opening(view), prefers_plain=False)
    raises, plain = bidding.raises(), bidding.standing.plain
    ones_are_special = bidding.faces()[0] != 1
    ordinary = (bid for bid in raises if bid.plain == plain and not (bid.face == 1 and ones_are_special))
    return DraftBid(next(ordinary, raises[0]), plain) if raises else None


def opening(view: View) -> Bid:
    """The lowest bid on the face that the player has most of."""
    bidding = view.bidding
    lowest = (
        Bid(counts[0], face, plain)
        for face in bidding.faces()
        for plain in bidding.kinds(face)[:1]
        if (counts := bidding.counts(face, plain))
    )
    return max(lowest, key=lambda bid: bidding.score(view.hand, bid).worth)


def stepped(draft: DraftBid, bidding: Bidding, step: int) -> DraftBid | None:
    bid = Bid(draft.bid.count + step, draft.bid.face, draft.bid.plain)
    return None if bidding.refusal(bid) else draft._replace(bid=bid, asked=bid.count)


def on_face(draft: DraftBid, bidding: Bidding, face: int) -> DraftBid | None:
    """Changes the face. The count is the legal one nearest to what the player last set."""
    for plain in (draft.prefers_plain, not draft.prefers_plain):
        if counts := bidding.counts(face, plain):
            return draft._replace(bid=Bid(_nearest(draft, counts), face, plain))
    return None


def switched(draft: DraftBid, bidding: Bidding) -> DraftBid | None:
    """Switches between a wild and a plain bid, keeping the face if that is legal."""
    plain = not draft.bid.plain
    for face in (draft.bid.face, *bidding.faces()):
        if counts := bidding.counts(face, plain):
            return DraftBid(Bid(_nearest(draft, counts), face, plain), plain, draft.asked)
    return None


def _nearest(draft: DraftBid, counts: range) -> int:
    return min(max(draft.asked, counts[0]), counts[-1])
