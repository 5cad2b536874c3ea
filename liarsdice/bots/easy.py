"""A casual player: it favours the faces that it holds, and calls by a rough feel for the odds."""

from math import exp

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.odds import Odds
from liarsdice.bots.tactics import boldest
from liarsdice.engine.moves import Bid, Exact, Liar
from liarsdice.engine.view import View

# Its chance of calling is a logistic curve in the bid's chance of being true, with this midpoint and scale.
CALL_MIDPOINT = 0.22
CALL_SOFTNESS = 0.2
# Each die that it holds of a face multiplies that face's weight by this.
HELD_FACE_WEIGHT = 1.4
# It opens at about the highest count that has this chance on its best face.
SAFE_OPENING = 0.85
# How often it bids one more than it needs to.
JUMP_RATE = 0.4
# The share of its calls that are exact ones, when the chance of an exact count is at least EXACT_ODDS.
EXACT_SHARE = 0.25
EXACT_ODDS = 0.2


class Easy(Bot):
    """Favours the faces it holds without working out whether the raise is safe."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        odds, standing = Odds(view), view.bidding.standing
        raises = _weighted_raises(view, odds)
        if standing is None:
            return raises
        if raises and odds.proves(standing):
            return raises
        if not odds.at_least(standing) or not any(map(odds.at_least, view.bidding.raises())):
            return {Liar(): 1.0}
        call_chance = 1 / (1 + exp((odds.at_least(standing) - CALL_MIDPOINT) / CALL_SOFTNESS))
        policy: Policy = {bid: chance * (1 - call_chance) for bid, chance in raises.items()}
        policy[Liar()] = call_chance
        if not view.bidding.refusal(Exact()) and odds.exactly(standing) >= EXACT_ODDS:
            policy[Liar()], policy[Exact()] = call_chance * (1 - EXACT_SHARE), call_chance * EXACT_SHARE
        return policy


def _weighted_raises(view: View, odds: Odds) -> Policy:
    """The chance of each raise: the two lowest on each face, weighted by dice held and by their odds."""
    bidding = view.bidding
    least = 1 if bidding.standing else boldest(odds, bidding.raises(), SAFE_OPENING).count
    weights: dict[Bid, float] = {}
    for face in bidding.faces():
        for plain in bidding.kinds(face):
            counts = (count for count in bidding.counts(face, plain) if count >= least)
            for count, share in zip(counts, (1 - JUMP_RATE, JUMP_RATE), strict=False):
                bid = Bid(count, face, plain)
                held_weight = HELD_FACE_WEIGHT ** bidding.score(view.hand, bid).worth
                weights[bid] = share * held_weight * odds.at_least(bid) ** 0.5
    total = sum(weights.values())
    if not total:
        return dict.fromkeys(bidding.raises()[:1], 1.0)
    return {bid: weight / total for bid, weight in weights.items() if weight}
