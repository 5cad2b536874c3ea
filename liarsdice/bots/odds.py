"""Exact odds under any rules, from one seat's own dice alone. Bonuses and rerolls are included."""

from dataclasses import fields, replace

from liarsdice.engine.moves import Bid
from liarsdice.engine.rounds import Round
from liarsdice.engine.totals import rolls_reaching
from liarsdice.engine.view import PublicView, View


class Odds:
    """The chances as one seat sees them. Rolls are counted in integers, so equal chances compare equal."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._bidding = view.bidding
        # Between rounds the seat's own dice are as unknown as the rest.
        seen = view.seat if view.hand else None
        self._unseen = {seat: size for seat, size in enumerate(view.dice_left) if seat != seen}
        self._tails: dict[tuple[int, bool], tuple[int, tuple[float, ...]]] = {}

    def at_least(self, bid: Bid) -> float:
        """The chance that the bid is true."""
        return self._rolls_reaching(bid.count, bid) / self._rolls_reaching(0, bid)

    def fewer(self, bid: Bid) -> float:
        """The chance that the bid is false."""
        rolls = self._rolls_reaching(0, bid)
        return (rolls - self._rolls_reaching(bid.count, bid)) / rolls

    def exactly(self, bid: Bid) -> float:
        """The chance that the total is exactly the bid's count."""
        hits = self._rolls_reaching(bid.count, bid) - self._rolls_reaching(bid.count + 1, bid)
        return hits / self._rolls_reaching(0, bid)

    def proves(self, bid: Bid) -> bool:
        """Whether the seat's own dice make the bid true."""
        return self._bidding.score(self._view.hand, bid).worth >= bid.count

    def _likelihood_ratio(self, seat: int, face: int) -> float:
        """How many times as likely a hand of this seat becomes for each die of `face` in it."""
        return 1

    def _rolls_reaching(self, total: int, bid: Bid) -> float:
        """The weighted number of unseen rolls that bring the bid's face to at least `total`."""
        kind = bid.face, bid.plain
        if kind not in self._tails:
            held = self._bidding.score(self._view.hand, bid).worth
            wild = self._bidding.is_wild(bid)
            cups = sorted(
                (size, self._likelihood_ratio(seat, bid.face)) for seat, size in self._unseen.items()
            )
            self._tails[kind] = held, rolls_reaching(self._view.rules, tuple(cups), wild, bid.face)
        held, tail = self._tails[kind]
        needed = max(0, total - held)
        return tail[needed] if needed < len(tail) else 0


class TrustingOdds(Odds):
    """Odds that read the bids: each die of a face makes a player `trust` times as likely to have bid it."""

    def __init__(self, view: View, trust: float) -> None:
        super().__init__(view)
        self._trust = trust
        self._named = {(seat, bid.face) for seat, bid in view.bids}

    def _likelihood_ratio(self, seat: int, face: int) -> float:
        return self._trust if (seat, face) in self._named else 1


def was_bluff(game: PublicView, finished: Round, seat: int, bid: Bid) -> bool:
    """Whether a bid in a finished round was more likely false than true, from its bidder's own dice."""
    then = replace(game, dice_left=finished.dice, palifico=finished.palifico)
    public = {each.name: getattr(then, each.name) for each in fields(PublicView)}
    return Odds(View(**public, seat=seat, hand=finished.hands[seat])).at_least(bid) < 0.5
