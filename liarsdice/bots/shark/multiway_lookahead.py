"""Looks ahead against several opponents: a beam search once round the table, to Shark's next turn."""

from collections import defaultdict
from typing import NamedTuple

from liarsdice.bots.shark.beliefs import Beliefs
from liarsdice.bots.shark.bid_space import Claim
from liarsdice.bots.shark.memo import Memo, memoised
from liarsdice.bots.shark.vectors import TOLERANCE, dot, mean_worth, rounded, times

# To stay quick, the search samples HANDS hands for each opponent, shares BEAM_WIDTH bids among the seats
# after the next one, and skips rarer replies.
HANDS = 18
BEAM_WIDTH = 20
RAREST_REPLY = 0.03
# The chance of losing later in the round with a second bid that is not called.
THIRD_TURN = 0.06
# The shortlist has the BIDS bids whose chance is nearest BEST_ODDS, where a bid is seldom called yet seldom
# comes back, and the QUIET_BIDS likeliest raises. JUMP_ODDS and JUMP_DEPTH go to `Beliefs.boldest_raises`.
BIDS = 8
BEST_ODDS = 0.75
JUMP_ODDS = 0.4
JUMP_DEPTH = 4
QUIET_BIDS = 2


class Arrival(NamedTuple):
    """The chance that a bid reaches a seat, and the extra dice of its face that the bids on the way imply."""

    chance: float
    surplus: float


class Response(NamedTuple):
    """What one seat does with one bid: the chance of each raise, and of a spot on that costs Shark."""

    raises: dict[Claim, float]
    risk: float


class MultiwayLookahead(Memo):
    """Follows all the bids on its `shortlist` together, since they soon lead to the same raises."""

    def __init__(self, beliefs: Beliefs) -> None:
        super().__init__()
        self._beliefs = beliefs
        bold = beliefs.boldest_raises(JUMP_ODDS, JUMP_DEPTH)
        bold.sort(key=rounded(lambda claim: abs(beliefs.chance(claim) - BEST_ODDS)))
        raises = beliefs.space.raises(beliefs.history.standing)
        quiet = sorted(raises, key=rounded(beliefs.chance), reverse=True)
        self.shortlist = list(dict.fromkeys(bold[:BIDS] + quiet[:QUIET_BIDS]))
        self._samples = [opponent.sampled(HANDS) for opponent in beliefs.opponents]
        self._spot_on = beliefs.space.rules.exact_call == "spot_on"
        self._means = [
            {kind: mean_worth(model.hands.sum_by_worth(kind, model.belief)) for kind in beliefs.held}
            for model in self._samples
        ]
        self._arrivals = [dict.fromkeys(self.shortlist, Arrival(1.0, 0.0))]
        self._steps: list[dict[Claim, Response]] = []
        for place in range(len(self._samples)):
            self._advance(place)

    def risk_if_raised(self, claim: Claim) -> float:
        """The chance of losing the round if the next seat raises this bid."""
        step = self._steps[0].get(claim) or self._step(0, claim)[0]
        risk = sum(chance * self._onward(1, reply) for reply, chance in step.raises.items())
        return risk / (sum(step.raises.values()) or 1)

    def _advance(self, place: int) -> None:
        """Lets one seat answer the bids that most often reach it."""
        arrivals = self._arrivals[place]
        likeliest = sorted(arrivals, key=rounded(lambda claim: arrivals[claim].chance), reverse=True)
        steps = {}
        chances: dict[Claim, float] = defaultdict(float)
        surpluses: dict[Claim, float] = defaultdict(float)
        width = BEAM_WIDTH // max(2, len(self._samples) - 1) if place else len(likeliest)
        for claim in likeliest[:width]:
            steps[claim], shown = self._step(place, claim)
            for reply, chance in steps[claim].raises.items():
                flow = arrivals[claim].chance * chance
                chances[reply] += flow
                surpluses[reply] += flow * (shown[reply] + arrivals[claim].surplus * (reply[0] == claim[0]))
        self._steps.append(steps)
        self._arrivals.append(
            {reply: Arrival(flow, surpluses[reply] / flow) for reply, flow in chances.items()}
        )

    def _step(self, place: int, claim: Claim) -> tuple[Response, dict[Claim, float]]:
        """One seat's answers to a bid, and for each raise the extra dice of its face that it implies."""
        beliefs, model = self._beliefs, self._samples[place]
        history = beliefs.history.after(self._samples[place - 1].seat if place else beliefs.seat, claim)
        call_chances = model.call_chances(history)
        replies = list(model.replies(history, call_chances, RAREST_REPLY))
        # The rare replies' share goes to the others.
        scale = dot(model.belief, call_chances.raises) / (sum(reply.chance for reply in replies) or 1)
        shown = {
            reply.claim: mean_worth(times(reply.held, reply.share)) / reply.chance
            - self._means[place][reply.claim[0]]
            for reply in replies
        }
        risk = 0.0
        if self._spot_on:
            risk = dot(model.belief, call_chances.exact) * beliefs.totals[claim[0]].exactly(claim[1])
        return Response({reply.claim: reply.chance * scale for reply in replies}, risk), shown

    @memoised
    def _onward(self, place: int, claim: Claim) -> float:
        """The chance of losing once another player's bid has reached the opponent at `place`."""
        if place == len(self._samples):
            return self._next_turn(claim)
        steps, chance = self._steps[place], self._beliefs.chance
        if not steps:
            return 0.0
        # A bid that was too rare to follow is taken to fare like the one nearest to it in odds.
        distance = rounded(lambda other: abs(chance(other) - chance(claim)))
        step = steps.get(claim) or steps[min(steps, key=distance)]
        return step.risk + sum(p * self._onward(place + 1, reply) for reply, p in step.raises.items())

    def _next_turn(self, standing: Claim) -> float:
        """The risk of the best move when this bid comes back."""
        kind, count = standing
        surplus = self._arrivals[-1].get(standing, Arrival(0.0, 0.0)).surplus
        total = self._beliefs.totals[kind]
        risks = [total.at_least_with(count, surplus)]
        for claim in self._beliefs.space.raises(standing):
            called, raised = self._later_bid(claim)
            if claim[0] == kind and called > TOLERANCE:
                false = 1 - total.at_least(claim[1])
                called *= (1 - total.at_least_with(claim[1], surplus)) / max(false, called)
            risks.append(called + raised * THIRD_TURN)
        return min(risks)

    @memoised
    def _later_bid(self, claim: Claim) -> tuple[float, float]:
        model = self._samples[0]
        return self._beliefs.beaten_and_raised(model, claim, self._beliefs.call_chances(model, claim))
