"""Pricing each move, and choosing among the cheap ones."""

from collections.abc import Iterable
from math import exp

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.odds import Odds
from liarsdice.bots.shark.crowd import Crowd
from liarsdice.bots.shark.duel import Duel
from liarsdice.bots.shark.ladder import bid_of, claim_of
from liarsdice.bots.shark.reading import Reading
from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.view import View

BIDS_CONSIDERED = 14
# A move this much riskier than the best is played 1/e times as often.
DUEL_MIXING = 0.03
CROWD_MIXING = 0.01
RAREST_MOVE = 0.02


class Shark(Bot):
    """Infers hands from bids, learns each player's habits, and mixes the moves least likely to lose."""

    def policy(self, view: View) -> Policy:
        costs = risks(view)
        bidding = view.bidding
        if bidding.standing and Odds(view).proves(bidding.standing) and bidding.raises():
            del costs[Liar()]
        if Exact() in costs:
            costs[Exact()] -= (1 - costs[Exact()]) * _exact_prize(view)
        mixing = DUEL_MIXING if bidding.live_seats == 2 else CROWD_MIXING
        least = min(costs.values())
        weights = {move: exp((least - cost) / mixing) for move, cost in costs.items()}
        kept = {move: weight for move, weight in weights.items() if weight >= RAREST_MOVE}
        total = sum(kept.values())
        return {move: weight / total for move, weight in kept.items()}


def risks(view: View, also: Iterable[Move] = ()) -> dict[Move, float]:
    """The estimated chance that this seat loses the round, for each move that the shark considers.

    Legal calls are always included, and so are the moves in `also`, which change no other estimate.
    Raises ValueError if it is not the seat's turn, and IllegalMove if a move in `also` is illegal.
    """
    require_turn(view)
    bidding, extra = view.bidding, list(also)
    for move in extra:
        if reason := bidding.refusal(move):
            raise IllegalMove(reason)
    reading = Reading(view)
    standing = reading.talk.standing
    considered = reading.sensible_raises(standing)
    considered = sorted(considered, key=lambda claim: abs(reading.chance(claim) - 0.7))[:BIDS_CONSIDERED]
    search = Duel(reading, considered) if bidding.live_seats == 2 else Crowd(reading, considered)
    claims = considered + [claim_of(move) for move in extra if isinstance(move, Bid)]
    estimates: dict[Move, float] = {bid_of(claim): search.risk(claim) for claim in claims}
    if standing:
        estimates[Liar()] = reading.chance(standing)
        if not bidding.refusal(Exact()):
            estimates[Exact()] = 1 - reading.totals[standing[0]].exactly(standing[1])
    return {move: min(1.0, max(0.0, risk)) for move, risk in estimates.items()}


def _exact_prize(view: View) -> float:
    """How much better a right exact call is than one opponent's losing, where one's own losing costs 1.

    A die is worth as much as one from each opponent, so spot on and a calza that wins a die back are equal.
    """
    seats = view.bidding.live_seats
    if view.rules.exact_call == "calza" and view.dice_left[view.seat] == view.starting_dice[view.seat]:
        return -1 / seats
    return (seats - 2) / seats
