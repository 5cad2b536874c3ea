"""Looks ahead against one opponent: a best response to their style, worked out for all hands at once."""

from functools import partial
from operator import add, sub

from liarsdice.bots.shark.beliefs import Beliefs
from liarsdice.bots.shark.bid_space import Claim
from liarsdice.bots.shark.memo import Memo, memoised
from liarsdice.bots.shark.opponent_model import CallChances
from liarsdice.bots.shark.vectors import PerHand, dot, rounded, times

# To fit a move's 100 ms, the search samples HANDS hands, follows BIDS bids, and skips rarer replies.
HANDS = 72
BIDS = 10
RAREST_REPLY = 0.025
# After a reply, only this many of the likeliest raises are tried, and one more on the opponent's face.
FOLLOW_UPS = 2
# The risk assumed where the search stops. Being raised is a little worse than an even chance.
LEAF_RISK = 0.55
# The shortlist assumes this lower risk of being raised, so that it includes low bids.
OPTIMISTIC_RISK = 0.35
# Its candidates are the JUMP_DEPTH highest counts of each face that have this chance of being true.
JUMP_ODDS = 0.15
JUMP_DEPTH = 4


class DuelLookahead(Memo):
    """Follows the bids on its `shortlist` to the end of the round, and others one move deep."""

    def __init__(self, beliefs: Beliefs) -> None:
        super().__init__()
        self._beliefs = beliefs
        self._opponent = beliefs.opponents[0].sampled(HANDS)
        bold = beliefs.boldest_raises(JUMP_ODDS, JUMP_DEPTH)
        self.shortlist = sorted(bold, key=rounded(self._first_guess))[:BIDS]

    def risk_if_raised(self, claim: Claim) -> float:
        """The chance of losing the round if the opponent raises this bid."""
        belief = self._opponent.belief
        raised = dot(belief, self._call_chances(claim).raises)
        change = dot(belief, self._deep(claim)) - dot(belief, self._shallow(claim))
        return LEAF_RISK + change / raised if raised else LEAF_RISK

    def _first_guess(self, claim: Claim) -> float:
        beaten, raised = self._beliefs.beaten_and_raised(self._opponent, claim, self._call_chances(claim))
        return beaten + raised * OPTIMISTIC_RISK

    @memoised
    def _deep(self, claim: Claim) -> PerHand:
        """The chance of losing with this bid against each hand, with the best answer to each likely reply."""
        opponent = self._opponent
        history = self._beliefs.history.after(self._beliefs.seat, claim)
        losses = self._shallow(claim)
        for reply in opponent.replies(history, self._call_chances(claim), RAREST_REPLY):
            chances = times(reply.face, opponent.hands.per_hand[reply.claim[0]](reply.share))
            belief = times(opponent.belief, chances)
            answers = [self._truth(reply.claim)]  # calling loses where the reply is true
            for answer in self._follow_ups(reply.claim):
                answers.append(self._deep(answer) if answer in self.shortlist else self._shallow(answer))
            best = min(answers, key=rounded(partial(dot, belief)))
            losses = [
                loss + chance * (then - LEAF_RISK)
                for loss, chance, then in zip(losses, chances, best, strict=True)
            ]
        return losses

    @memoised
    def _shallow(self, claim: Claim) -> PerHand:
        """The chance of losing with this bid against each hand, counting any raise as LEAF_RISK."""
        raises, liar, exact = self._call_chances(claim)
        true = self._truth(claim)
        losses = [
            chance * LEAF_RISK + (0.0 if holds else call)
            for chance, call, holds in zip(raises, liar, true, strict=True)
        ]
        if not exact:
            return losses
        spot_on = map(sub, true, self._truth((claim[0], claim[1] + 1)))
        return list(map(add, losses, times(exact, spot_on)))

    @memoised
    def _call_chances(self, claim: Claim) -> CallChances:
        return self._beliefs.call_chances(self._opponent, claim)

    @memoised
    def _truth(self, claim: Claim) -> PerHand:
        """1 for each opposing hand that makes the bid true, and 0 for the rest."""
        kind, count = claim
        needed = count - self._beliefs.held[kind]
        worths = range(self._beliefs.space.highest[kind] + 1)
        return self._opponent.hands.per_hand[kind]([float(worth >= needed) for worth in worths])

    @memoised
    def _follow_ups(self, standing: Claim) -> list[Claim]:
        raises = sorted(self._beliefs.space.raises(standing), key=rounded(self._beliefs.chance), reverse=True)
        return raises[:FOLLOW_UPS] + [claim for claim in raises[FOLLOW_UPS:] if claim[0] == standing[0]]
