"""Sparring bots that learn what a player's bids give away. They punish a shark that is too honest."""

from functools import cache, lru_cache, reduce
from math import exp

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.odds import Odds
from liarsdice.bots.shark.vectors import TotalDistribution, convolve, dot, normalised, prior_totals
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import Bid, Liar, Move
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.engine.view import View


class Tells(Bot):
    """Learns how many more dice than average each player holds of the faces they bid, and relies on it."""

    prior_tell = 0.8  # for an unknown player: each die held adds this to the log chance of bidding its face
    prior_weight = 3.0  # the variance that must be seen before evidence outweighs that prior
    called_share = 0.75  # the share of its false bids that it expects to be called
    jump_bonus = 0.06  # how much it likes a bid one count higher
    temperature = 0.04

    def policy(self, view: View) -> Policy:
        require_turn(view)
        bidding = view.bidding
        raises, standing = bidding.raises(), bidding.standing
        tells = {seat: self._tell(view, seat) for seat in bidding.live if seat != view.seat}
        total = cache(lambda face, plain: _total(view, tells, Bid(1, face, plain)))
        costs: dict[Move, float] = {}
        for bid in raises:
            chance = total(bid.face, bid.plain).at_least(bid.count)
            if chance > 0.3 or not costs:
                # A timid bid comes back round, the more surely the fewer the seats.
                comes_back = max(0.1, 0.5 - self.jump_bonus * (bid.count - raises[0].count)) / len(tells)
                costs[bid] = (1 - chance) * self.called_share + chance * comes_back * 0.7
        if standing and not (raises and Odds(view).proves(standing)):
            costs[Liar()] = total(standing.face, standing.plain).at_least(standing.count)
        return dict(
            zip(costs, normalised([exp(-cost / self.temperature) for cost in costs.values()]), strict=True)
        )

    def _tell(self, view: View, seat: int) -> float:
        seen = [_surplus(view.rules, finished, seat) for finished in view.rounds]
        surplus, variance = sum(pair[0] for pair in seen), sum(pair[1] for pair in seen)
        return (surplus + self.prior_tell * self.prior_weight) / (variance + self.prior_weight)


class Watcher(Tells):
    """Assumes little, learns quickly, and takes fewer chances with its own bids."""

    prior_tell = 0.4
    prior_weight = 1.5
    called_share = 0.9
    jump_bonus = 0.12
    temperature = 0.025


@lru_cache(maxsize=256)
def _surplus(rules: Rules, finished: Round, seat: int) -> tuple[float, float]:
    """Over the faces that a seat named in a round: the dice held above average, and their variance."""
    bidding, hand = Bidding(rules, (), finished.palifico), finished.hands[seat]
    surplus = variance = 0.0
    for bid in {bid.face: bid for bidder, bid in finished.bids if bidder == seat}.values():
        chances = prior_totals(rules, (finished.dice[seat],), bidding.is_wild(bid))
        mean = TotalDistribution(chances).mean
        surplus += bidding.score(hand, bid).worth - mean
        variance += dot(chances, ((worth - mean) ** 2 for worth in range(len(chances))))
    return surplus, variance


def _total(view: View, tells: dict[int, float], bid: Bid) -> TotalDistribution:
    """The table's total for this bid's face, with each opponent's cup tilted by what they have bid."""
    cups = [[0.0] * view.bidding.score(view.hand, bid).worth + [1.0]]
    for seat, tell in tells.items():
        named = {made.face for bidder, made in view.bids if bidder == seat}
        tilt = tell if bid.face in named else -tell / 4 if named else 0
        chances = prior_totals(view.rules, (view.dice_left[seat],), view.bidding.is_wild(bid))
        cups.append(normalised([chance * exp(tilt * worth) for worth, chance in enumerate(chances)]))
    return TotalDistribution(reduce(convolve, cups))
