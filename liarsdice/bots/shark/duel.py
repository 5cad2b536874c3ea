"""Looking ahead against one opponent: the best answer to their style, worked out for every hand at once."""

from collections.abc import Collection
from functools import cache

from liarsdice.bots.shark.cups import PerHand, dot, times
from liarsdice.bots.shark.ladder import Claim
from liarsdice.bots.shark.opponent import Reaction
from liarsdice.bots.shark.reading import Reading

RAREST_REPLY = 0.015
# The risk where the search stops. Being raised is a little worse than an even chance.
UNEXPLORED = 0.55
# After a reply, only this many of the likeliest raises are tried, and one more on the opponent's face.
FOLLOW_UPS = 3


class Duel:
    """Prices bids. Those `considered` are followed to the end of the round; others one move deep."""

    def __init__(self, reading: Reading, considered: Collection[Claim]) -> None:
        self._reading, self._considered = reading, considered
        (self._opponent,) = reading.opponents
        self._truth = cache(self._truth_by_hand)
        self._called = cache(self._losses_if_called)
        self._shallow = cache(self._shallow_losses)
        self._deep = cache(self._deep_losses)
        self._follow_ups = cache(self._likeliest_raises)

    def risk(self, claim: Claim) -> float:
        return dot(self._opponent.belief, self._deep(claim))

    def _deep_losses(self, claim: Claim) -> PerHand:
        """The chance of losing with this bid against each hand."""
        opponent = self._opponent
        talk = self._reading.talk.after(self._reading.seat, claim)
        losses = self._shallow(claim)
        for reply in opponent.replies(talk, self._called(claim)[0], RAREST_REPLY):
            chances = times(reply.face, opponent.cup.spread[reply.claim[0]](reply.share))
            belief = times(opponent.belief, chances)
            answers = [self._truth(reply.claim)]  # calling loses where the reply is true
            for answer in self._follow_ups(reply.claim):
                answers.append(self._deep(answer) if answer in self._considered else self._shallow(answer))
            best = min(answers, key=lambda answer: dot(belief, answer))
            losses = [
                loss + chance * (then - UNEXPLORED)
                for loss, chance, then in zip(losses, chances, best, strict=True)
            ]
        return losses

    def _shallow_losses(self, claim: Claim) -> PerHand:
        reaction, losses = self._called(claim)
        return [loss + chance * UNEXPLORED for loss, chance in zip(losses, reaction.raises, strict=True)]

    def _losses_if_called(self, claim: Claim) -> tuple[Reaction, PerHand]:
        reaction = self._opponent.reaction(self._reading.talk.after(self._reading.seat, claim))
        true = self._truth(claim)
        losses = [0.0 if holds else chance for holds, chance in zip(true, reaction.liar, strict=True)]
        if reaction.exact:
            over = self._truth((claim[0], claim[1] + 1))
            losses = [
                loss + chance * (holds - exceeds)
                for loss, chance, holds, exceeds in zip(losses, reaction.exact, true, over, strict=True)
            ]
        return reaction, losses

    def _truth_by_hand(self, claim: Claim) -> PerHand:
        kind, count = claim
        needed = count - self._reading.held[kind]
        worths = range(self._reading.ladder.highest[kind] + 1)
        return self._opponent.cup.spread[kind]([float(worth >= needed) for worth in worths])

    def _likeliest_raises(self, standing: Claim) -> list[Claim]:
        raises = sorted(self._reading.ladder.raises(standing), key=self._reading.chance, reverse=True)
        return raises[:FOLLOW_UPS] + [claim for claim in raises[FOLLOW_UPS:] if claim[0] == standing[0]]
