"""Estimates each move's risk of losing the round, and chooses among the safest."""

from math import exp

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.odds import Odds
from liarsdice.bots.shark.beliefs import Beliefs
from liarsdice.bots.shark.bid_space import Claim, bid_of
from liarsdice.bots.shark.duel_lookahead import DuelLookahead
from liarsdice.bots.shark.multiway_lookahead import MultiwayLookahead
from liarsdice.bots.shark.parameters import TUNED, Parameters
from liarsdice.engine.moves import Exact, Liar, Move
from liarsdice.engine.view import View

# A move with less than this share of the best move's weight is dropped as a blunder.
RAREST_MOVE = 0.02


class Shark(Bot):
    """Infers hands from bids, learns each player's habits, and mixes the moves least likely to lose."""

    parameters = TUNED

    def policy(self, view: View) -> Policy:
        costs = risks(view, self.parameters)
        bidding = view.bidding
        if bidding.standing and Odds(view).proves(bidding.standing) and bidding.raises():
            del costs[Liar()]
        if Exact() in costs:
            costs[Exact()] -= (1 - costs[Exact()]) * _exact_prize(view)
        temperature = (
            self.parameters.duel_temperature
            if bidding.live_seats == 2
            else self.parameters.multiway_temperature
        )
        least = min(costs.values())
        weights = {move: exp((least - cost) / temperature) for move, cost in costs.items()}
        kept = {move: weight for move, weight in weights.items() if weight >= RAREST_MOVE}
        total = sum(kept.values())
        return {move: weight / total for move, weight in kept.items()}


def risks(view: View, parameters: Parameters = TUNED) -> dict[Move, float]:
    """The estimated chance that this seat loses the round, for each move that the shark considers.

    Legal calls are always included. Raises ValueError if it is not the seat's turn.
    """
    require_turn(view)
    beliefs = Beliefs(view, parameters)
    search = DuelLookahead(beliefs) if view.bidding.live_seats == 2 else MultiwayLookahead(beliefs)
    estimates: dict[Move, float] = {
        bid_of(claim): _bid_risk(beliefs, claim, search.risk_if_raised(claim), parameters)
        for claim in search.shortlist
    }
    if standing := beliefs.history.standing:
        estimates[Liar()] = _call_risk(beliefs, standing, parameters)
        if beliefs.space.has_exact_call:
            estimates[Exact()] = 1 - beliefs.totals[standing[0]].exactly(standing[1])
    return {move: min(1.0, max(0.0, risk)) for move, risk in estimates.items()}


def _bid_risk(beliefs: Beliefs, claim: Claim, if_raised: float, parameters: Parameters) -> float:
    """The chance of losing with this bid, whether the next seat calls it or raises."""
    opponent = beliefs.opponents[0]
    beaten, raised = beliefs.beaten_and_raised(opponent, claim, beliefs.call_chances(opponent, claim))
    upheld = 1 - raised - beaten
    beaten += opponent.strategic * parameters.called_caution * upheld / len(beliefs.opponents)
    if_raised += opponent.strategic * parameters.raised_caution * (1 - if_raised)
    return beaten + raised * if_raised


def _call_risk(beliefs: Beliefs, standing: Claim, parameters: Parameters) -> float:
    """The chance of losing by calling Liar."""
    true = beliefs.chance(standing)
    extra = true * beliefs.opponents[-1].strategic * parameters.calling_caution / len(beliefs.opponents)
    return (true + extra) / (1 + extra)


def _exact_prize(view: View) -> float:
    """The gain from a right exact call over one opponent's losing, in units of Shark's own losing.

    One's own die is worth one from each opponent, so spot on equals a calza that wins a die back. A calza
    with a full cup wins nothing, so its prize is negative.
    """
    seats = view.bidding.live_seats
    if view.rules.exact_call == "calza" and view.dice_left[view.seat] == view.starting_dice[view.seat]:
        return -1 / seats
    return (seats - 2) / seats
