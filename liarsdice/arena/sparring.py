"""Opponents with one marked habit each, to fit the shark to and to test it on.

The shark's styles are fitted to those in TUNING. Those in HELD_OUT take no part in fitting or tuning.
"""

from abc import abstractmethod
from math import exp

from liarsdice.arena.tells import Tells, Watcher
from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.classic import Classic
from liarsdice.bots.odds import Odds
from liarsdice.bots.shark import Shark
from liarsdice.bots.shark.parameters import Parameters
from liarsdice.bots.shark.styles import STRATEGIC
from liarsdice.engine.moves import Bid, Liar
from liarsdice.engine.view import View


class Sparring(Bot):
    """Calls when the standing bid's chance is below about `call_below`, and otherwise bids."""

    call_below = 0.35
    call_softness = 0.04

    @abstractmethod
    def weighted_bid(self, view: View, odds: Odds, lowest: Bid) -> tuple[Bid, float]:
        """Given the lowest raise on a face, what it would bid on that face and how much it wants to."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        odds, standing = Odds(view), view.bidding.standing
        lowest = {(bid.face, bid.plain): bid for bid in reversed(view.bidding.raises())}
        if not lowest:
            return {Liar(): 1.0}
        call_chance = 0.0
        if standing and not odds.proves(standing):
            call_chance = 1 / (1 + exp((odds.at_least(standing) - self.call_below) / self.call_softness))
        weights = dict(self.weighted_bid(view, odds, bid) for bid in lowest.values())
        scale = (1 - call_chance) / sum(weights.values())
        policy: Policy = {bid: weight * scale for bid, weight in weights.items()}
        return policy | {Liar(): call_chance} if call_chance else policy


class Honest(Sparring):
    """Names the face that it holds most of, at the lowest count."""

    call_below = 0.45

    def weighted_bid(self, view: View, odds: Odds, lowest: Bid) -> tuple[Bid, float]:
        return lowest, exp(3 * _held(view, lowest) + 12 * odds.at_least(lowest))


class Bluffer(Sparring):
    """Prefers the faces that it lacks, and pushes the count while the bid is not hopeless."""

    def weighted_bid(self, view: View, odds: Odds, lowest: Bid) -> tuple[Bid, float]:
        return _highest(view, odds, lowest, 0.4), exp(2 * odds.at_least(lowest) - _held(view, lowest))


class Jumper(Sparring):
    """Goes straight to the highest count that is more likely true than not."""

    call_below = 0.4

    def weighted_bid(self, view: View, odds: Odds, lowest: Bid) -> tuple[Bid, float]:
        return _highest(view, odds, lowest, 0.5), exp(2 * _held(view, lowest) + 8 * odds.at_least(lowest))


class TriggerHappy(Sparring):
    """Calls any bid that is not clearly likely."""

    call_below = 0.62
    call_softness = 0.08

    def weighted_bid(self, view: View, odds: Odds, lowest: Bid) -> tuple[Bid, float]:
        return lowest, exp(8 * odds.at_least(lowest))


class Timid(Sparring):
    """Hates to call, and bids only what is safe."""

    call_below = 0.17

    def weighted_bid(self, view: View, odds: Odds, lowest: Bid) -> tuple[Bid, float]:
        return _highest(view, odds, lowest, 0.85), exp(15 * odds.at_least(lowest))


class Echo(Sparring):
    """Goes along with the face that was bid last, whatever it holds."""

    call_below = 0.3

    def weighted_bid(self, view: View, odds: Odds, lowest: Bid) -> tuple[Bid, float]:
        follows = bool(view.bids) and view.bids[-1][1].face == lowest.face
        return lowest, exp(4 * follows + 6 * odds.at_least(lowest))


class Trapper(Sparring):
    """Bluffs with its first bid of a round, then jumps on its real face."""

    call_below = 0.42

    def weighted_bid(self, view: View, odds: Odds, lowest: Bid) -> tuple[Bid, float]:
        if all(seat != view.seat for seat, _ in view.bids) and odds.at_least(lowest) > 0.55:
            return lowest, exp(20 - 2 * _held(view, lowest))
        return _highest(view, odds, lowest, 0.58), exp(_held(view, lowest) + 10 * odds.at_least(lowest))


class Crawler(Classic):
    """A `classic` that opens with the lowest likely bid."""

    def openings(self, view: View, odds: Odds) -> tuple[Bid, ...]:
        return view.bidding.raises()


class HandReader(Shark):
    """A Shark that assumes no opponent is strategic, as a simple Bayesian bot would."""

    parameters = Parameters(duel_temperature=0.015, multiway_temperature=0.01, excluded_styles=STRATEGIC)


TUNING: dict[str, type[Bot]] = {
    "crawler": Crawler,
    "honest": Honest,
    "bluffer": Bluffer,
    "jumper": Jumper,
    "trigger": TriggerHappy,
    "tells": Tells,
    "reader": HandReader,
}
HELD_OUT: dict[str, type[Bot]] = {"timid": Timid, "echo": Echo, "trapper": Trapper, "watcher": Watcher}


def _held(view: View, bid: Bid) -> int:
    return view.bidding.score(view.hand, bid).worth


def _highest(view: View, odds: Odds, lowest: Bid, chance: float) -> Bid:
    """The highest bid on this face that has the given chance, or else the lowest."""
    bids = (Bid(count, lowest.face, lowest.plain) for count in view.bidding.counts(lowest.face, lowest.plain))
    return max(
        (bid for bid in bids if odds.at_least(bid) >= chance), key=lambda bid: bid.count, default=lowest
    )
