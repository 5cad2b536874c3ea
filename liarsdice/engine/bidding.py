"""Which moves are legal. The engine, the buttons and the bots all ask a `Bidding`."""

from functools import lru_cache
from typing import NamedTuple

from liarsdice.engine.hands import HandScore, highest_worth, ones_are_wild, score
from liarsdice.engine.moves import FACES, Bid, Exact, Hand, Liar, Move
from liarsdice.engine.rules import Rules

_LIAR_ONLY = (Liar(),)
_BOTH_CALLS = (Liar(), Exact())


class Bidding(NamedTuple):
    """Everything that decides which moves are legal. All of it is public."""

    rules: Rules
    dice_left: tuple[int, ...]
    palifico: bool = False
    standing: Bid | None = None

    @property
    def live(self) -> tuple[int, ...]:
        """The seats that hold dice."""
        return tuple(seat for seat, held in enumerate(self.dice_left) if held)

    @property
    def live_seats(self) -> int:
        return len(self.dice_left) - self.dice_left.count(0)

    def after(self, bid: Bid) -> "Bidding":
        return Bidding(self.rules, self.dice_left, self.palifico, bid)

    def is_wild(self, bid: Bid) -> bool:
        return ones_are_wild(self.rules, bid, self.palifico)

    def score(self, hand: Hand, bid: Bid) -> HandScore:
        return score(self.rules, hand, bid.face, self.is_wild(bid))

    def faces(self) -> tuple[int, ...]:
        """The faces that can be named at some point in this round, lowest first."""
        if self.rules.ones == "wild" and not self.palifico:
            return FACES[1:]
        if self.rules.ones in ("ladder", "wild_or_plain"):
            return (*FACES[1:], 1)
        return FACES

    def kinds(self, face: int) -> tuple[bool, ...]:
        """The values of `Bid.plain` that go with this face."""
        if self.rules.ones != "wild_or_plain":
            return (False,)
        return (True,) if face == 1 or self.palifico else (False, True)

    def counts(self, face: int, plain: bool = False) -> range:
        """Every count at which this face can be bid now."""
        if self._face_refusal(face, plain):
            return range(0)
        wild = self.is_wild(Bid(1, face, plain))
        highest = _highest_total(self.rules, self.dice_left, wild)
        if self.standing:
            return range(self._lowest_raise(self.standing, face, plain), highest + 1)
        opening = self.live_seats + wild if self.rules.opening_minimum else 1
        return range(min(opening, highest), highest + 1)

    def raises(self) -> tuple[Bid, ...]:
        """Every legal bid, lowest first."""
        return _raises(self)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.standing is None:
            return self.raises()
        return self.raises() + (_LIAR_ONLY if self._exact_refusal() else _BOTH_CALLS)

    def refusal(self, move: object) -> str | None:
        """Why this move is illegal, or None if it is legal."""
        if isinstance(move, Bid):
            return self._bid_refusal(move)
        if not isinstance(move, Liar | Exact):
            return f"a move is a Bid, Liar() or Exact(), not {move!r:.40}"
        if self.standing is None:
            return "the opener must bid: there is nothing to call yet"
        return self._exact_refusal() if isinstance(move, Exact) else None

    def height(self, bid: Bid) -> tuple[int, int, bool]:
        """A key that sorts bids from low to high.

        Where there are plain bids, it is only an order to list them in: a later bid may not be a raise.
        """
        counts_double = self.rules.ones == "ladder" and bid.face == 1 and not self.palifico
        return bid.count * (2 if counts_double else 1), self.faces().index(bid.face), bid.plain

    def _lowest_raise(self, standing: Bid, face: int, plain: bool) -> int:
        if plain != standing.plain:
            return standing.count if plain else 2 * standing.count
        if self.rules.ones == "ladder" and (face == 1) != (standing.face == 1):
            return (standing.count + 1) // 2 if face == 1 else 2 * standing.count + 1
        faces = self.faces()
        return standing.count + (faces.index(face) <= faces.index(standing.face))

    def _face_refusal(self, face: int, plain: bool) -> str | None:
        if face not in self.faces():
            return "ones are wild and cannot be bid" if face == 1 else "a face is a number from 1 to 6"
        if plain not in self.kinds(face):
            return (
                "these rules have no plain bids" if plain else "ones are not wild here: the bid must be plain"
            )
        if self.palifico and self.standing and face != self.standing.face:
            return f"in palifico the face is locked to {self.standing.face}"
        if self.rules.ones == "ladder" and face == 1 and not self.standing and not self.palifico:
            return "a round cannot open on ones"
        return None

    def _bid_refusal(self, bid: Bid) -> str | None:
        if (type(bid.count), type(bid.face), type(bid.plain)) != (int, int, bool):
            return "a bid's count and face are whole numbers, and plain is True or False"
        counts = self.counts(bid.face, bid.plain)
        if bid.count in counts:
            return None
        if reason := self._face_refusal(bid.face, bid.plain):
            return reason
        if bid.count < 1:
            return "a count is at least 1"
        if bid.count >= counts.stop:
            return f"no roll can give more than {counts.stop - 1}"
        if not counts:
            return f"{bid} does not raise {self.standing}, and no count is high enough to"
        if self.standing:
            return f"{bid} does not raise {self.standing}: that takes a count of at least {counts.start}"
        return f"the opening count must be at least {counts.start}"

    def _exact_refusal(self) -> str | None:
        if self.rules.exact_call == "none":
            return "these rules have no exact call"
        if self.rules.exact_call == "calza" and self.palifico:
            return "calza is not allowed in palifico"
        if self.rules.exact_call == "calza" and self.live_seats == 2:
            return "calza is not allowed with two live seats"
        return None


# Cached, since bots that look ahead call these thousands of times a move.
@lru_cache(maxsize=64)
def _highest_total(rules: Rules, dice_left: tuple[int, ...], wild: bool) -> int:
    return sum(highest_worth(rules, size, wild) for size in dice_left)


@lru_cache(maxsize=1024)  # every position of a two-player Pub game
def _raises(bidding: Bidding) -> tuple[Bid, ...]:
    open_counts = {
        (face, plain): bidding.counts(face, plain)
        for face in bidding.faces()
        for plain in bidding.kinds(face)
    }
    highest = _highest_total(bidding.rules, bidding.dice_left, True)
    in_order = _all_bids(bidding.rules, bidding.palifico, highest)
    return tuple([bid for bid in in_order if bid.count in open_counts[bid.face, bid.plain]])


@lru_cache(maxsize=64)
def _all_bids(rules: Rules, palifico: bool, highest: int) -> list[Bid]:
    """Every bid with a count of up to `highest`, lowest first. Who holds the dice makes no difference."""
    bidding = Bidding(rules, (), palifico)
    bids = (
        Bid(count, face, plain)
        for face in bidding.faces()
        for plain in bidding.kinds(face)
        for count in range(1, highest + 1)
    )
    return sorted(bids, key=bidding.height)
