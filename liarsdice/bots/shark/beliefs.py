"""What Shark believes about the hidden dice, given the bids so far."""

from functools import reduce

from liarsdice.bots.shark.bid_space import BidHistory, BidSpace, Claim, claim_of
from liarsdice.bots.shark.opponent_model import CallChances, OpponentModel, prior_model
from liarsdice.bots.shark.parameters import TUNED, Parameters
from liarsdice.bots.shark.styles import style_of
from liarsdice.bots.shark.vectors import TotalDistribution, convolve, dot, times
from liarsdice.engine.hands import score
from liarsdice.engine.view import View

# Only the last bids count as evidence. A longer round is all tiny raises, and its first bids say little.
BIDS_READ = 20


class Beliefs:
    """A model of each opponent, in playing order, and the distribution of each face's total."""

    def __init__(self, view: View, parameters: Parameters = TUNED) -> None:
        self.seat = view.seat
        self.space = BidSpace(view.rules, view.dice_left, view.palifico)
        seats = len(view.dice_left)
        live = (seat for seat in view.bidding.live if seat != view.seat)
        opponents = {
            seat: prior_model(view.bidding, seat, style_of(view, seat, parameters.excluded_styles))
            for seat in sorted(live, key=lambda seat: (seat - view.seat) % seats)
        }
        self.history = BidHistory.empty(seats)
        for age, (seat, bid) in enumerate(view.bids, -len(view.bids)):
            if seat in opponents and age >= -BIDS_READ:
                opponents[seat].observe(self.history, claim_of(bid), parameters.bid_discount)
            self.history = self.history.after(seat, claim_of(bid))
        self.opponents = list(opponents.values())
        self.held = {
            kind: score(view.rules, view.hand, kind[0], wild).worth for kind, wild in self.space.wild.items()
        }
        self.totals = {}  # over the whole table
        self._beyond_next = {}  # without the cup of the next seat
        for kind, held in self.held.items():
            first, *others = (
                opponent.hands.sum_by_worth(kind, opponent.belief) for opponent in self.opponents
            )
            beyond = reduce(convolve, others, [0.0] * held + [1.0])
            self._beyond_next[kind], self.totals[kind] = (
                TotalDistribution(beyond),
                TotalDistribution(convolve(beyond, first)),
            )

    def chance(self, claim: Claim) -> float:
        """The chance that a bid is true."""
        return self.totals[claim[0]].at_least(claim[1])

    def boldest_raises(self, odds: float, depth: int) -> list[Claim]:
        """On each face, the `depth` highest raises that have these odds of being true, or else the lowest."""
        claims = []
        for kind, lowest in self.space.raises(self.history.standing):
            top = lowest
            while self.chance((kind, top + 1)) >= odds:
                top += 1
            claims += [(kind, count) for count in range(max(lowest, top - depth + 1), top + 1)]
        return claims

    def call_chances(self, opponent: OpponentModel, claim: Claim) -> CallChances:
        """How the next seat's model, whole or sampled, would answer this bid."""
        return opponent.call_chances(self.history.after(self.seat, claim))

    def beaten_and_raised(
        self, opponent: OpponentModel, claim: Claim, call_chances: CallChances
    ) -> tuple[float, float]:
        """The chances that the next seat beats this bid with a call, and that it raises."""
        kind, count = claim
        beyond = self._beyond_next[kind]
        liar = opponent.hands.sum_by_worth(kind, times(opponent.belief, call_chances.liar))
        beaten = sum(chance * (1 - beyond.at_least(count - worth)) for worth, chance in enumerate(liar))
        if call_chances.exact and self.space.rules.exact_call == "spot_on":
            exact = opponent.hands.sum_by_worth(kind, times(opponent.belief, call_chances.exact))
            beaten += sum(chance * beyond.exactly(count - worth) for worth, chance in enumerate(exact))
        return beaten, dot(opponent.belief, call_chances.raises)
