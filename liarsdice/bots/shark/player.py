"""Pricing each move, and choosing among the cheap ones."""

from collections.abc import Iterable
from math import exp

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.odds import Odds
from liarsdice.bots.shark.crowd import Crowd
from liarsdice.bots.shark.duel import Duel
from liarsdice.bots.shark.ladder import Claim, bid_of, claim_of
from liarsdice.bots.shark.reading import Reading
from liarsdice.bots.shark.temperament import TUNED, Temperament
from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.view import View

# Moves less likely than this, beside the best, are dropped: they would only be blunders.
RAREST_MOVE = 0.02


class Shark(Bot):
    """Infers hands from bids, learns each player's habits, and mixes the moves least likely to lose."""

    temperament = TUNED

    def policy(self, view: View) -> Policy:
        costs = _risks(view, (), self.temperament)
        bidding = view.bidding
        if bidding.standing and Odds(view).proves(bidding.standing) and bidding.raises():
            del costs[Liar()]
        if Exact() in costs:
            costs[Exact()] -= (1 - costs[Exact()]) * _exact_prize(view)
        mixing = self.temperament.duel_mixing if bidding.live_seats == 2 else self.temperament.crowd_mixing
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
    return _risks(view, also, TUNED)


def _risks(view: View, also: Iterable[Move], temperament: Temperament) -> dict[Move, float]:
    require_turn(view)
    bidding, extra = view.bidding, list(also)
    for move in extra:
        if reason := bidding.refusal(move):
            raise IllegalMove(reason)
    reading = Reading(view, temperament)
    search = Duel(reading) if bidding.live_seats == 2 else Crowd(reading)
    claims = dict.fromkeys(search.shortlist + [claim_of(move) for move in extra if isinstance(move, Bid)])
    estimates: dict[Move, float] = {
        bid_of(claim): _bid_risk(reading, claim, search.risk_if_raised(claim), temperament)
        for claim in claims
    }
    if standing := reading.talk.standing:
        estimates[Liar()] = _call_risk(reading, standing, temperament)
        if reading.ladder.has_exact_call:
            estimates[Exact()] = 1 - reading.totals[standing[0]].exactly(standing[1])
    return {move: min(1.0, max(0.0, risk)) for move, risk in estimates.items()}


def _bid_risk(reading: Reading, claim: Claim, if_raised: float, temperament: Temperament) -> float:
    opponent = reading.opponents[0]
    beaten, raised = reading.challenge(opponent, claim, reading.reaction(opponent, claim))
    upheld = 1 - raised - beaten
    beaten += opponent.guile * temperament.called_caution * upheld / len(reading.opponents)
    if_raised += opponent.guile * temperament.raised_caution * (1 - if_raised)
    return beaten + raised * if_raised


def _call_risk(reading: Reading, standing: Claim, temperament: Temperament) -> float:
    true = reading.chance(standing)
    extra = true * reading.opponents[-1].guile * temperament.respect / len(reading.opponents)
    return (true + extra) / (1 + extra)


def _exact_prize(view: View) -> float:
    """How much better a right exact call is than one opponent's losing, where one's own losing costs 1.

    A die is worth as much as one from each opponent, so spot on and a calza that wins a die back are equal.
    """
    seats = view.bidding.live_seats
    if view.rules.exact_call == "calza" and view.dice_left[view.seat] == view.starting_dice[view.seat]:
        return -1 / seats
    return (seats - 2) / seats
