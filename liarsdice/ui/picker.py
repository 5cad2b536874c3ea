"""The bid being put together. Every step leads from one legal bid to another."""

from typing import NamedTuple

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import Bid
from liarsdice.engine.view import View


class Picker(NamedTuple):
    bid: Bid
    # Kept apart from the bid, so that a look at ones, which are always plain, does not flip the switch.
    prefers_plain: bool

    @classmethod
    def start(cls, view: View) -> "Picker | None":
        """The lowest raise of the standing bid's kind. None when only calls are left."""
        bidding = view.bidding
        if bidding.standing is None:
            return cls.opening(view)
        raises, plain = bidding.raises(), bidding.standing.plain
        ones_are_special = bidding.faces()[0] != 1
        ordinary = (bid for bid in raises if bid.plain == plain and not (bid.face == 1 and ones_are_special))
        return cls(next(ordinary, raises[0]), plain) if raises else None

    @classmethod
    def opening(cls, view: View) -> "Picker":
        """The lowest bid on the face that the player has most of."""
        bidding = view.bidding
        lowest = (
            Bid(counts[0], face, plain)
            for face in bidding.faces()
            for plain in bidding.kinds(face)[:1]
            if (counts := bidding.counts(face, plain))
        )
        bid = max(lowest, key=lambda bid: bidding.score(view.hand, bid).worth)
        return cls(bid, prefers_plain=False)

    def stepped(self, bidding: Bidding, step: int) -> "Picker | None":
        bid = Bid(self.bid.count + step, self.bid.face, self.bid.plain)
        return None if bidding.refusal(bid) else Picker(bid, self.prefers_plain)

    def on_face(self, bidding: Bidding, face: int) -> "Picker | None":
        """That face at its lowest legal count."""
        for plain in (self.prefers_plain, not self.prefers_plain):
            if counts := bidding.counts(face, plain):
                return Picker(Bid(counts[0], face, plain), self.prefers_plain)
        return None

    def switched(self, bidding: Bidding) -> "Picker | None":
        """From wild to plain or back, on the same face if that can be."""
        plain = not self.bid.plain
        for face in (self.bid.face, *bidding.faces()):
            if counts := bidding.counts(face, plain):
                return Picker(Bid(counts[0], face, plain), plain)
        return None
