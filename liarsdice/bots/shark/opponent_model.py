"""A model of one opponent: the hands that they may hold, and what they would do with each."""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from itertools import zip_longest
from operator import add, mul
from typing import NamedTuple

from liarsdice.bots.shark.bid_space import BidHistory, BidKind, BidSpace, Claim
from liarsdice.bots.shark.features import BEST_RAISE, FeatureExtractor, Features, jump_feature, option_weight
from liarsdice.bots.shark.memo import Memo, memoised
from liarsdice.bots.shark.styles import NOISE, Style
from liarsdice.bots.shark.vectors import HandList, PerHand, PerWorth, dot, normalised, prior_hands, times
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.rules import MAX_SEATS


class CallChances(NamedTuple):
    """For each hand, the chance of each answer to a bid. `exact` is empty where that call is illegal."""

    raises: PerHand
    liar: PerHand
    exact: PerHand


class Reply(NamedTuple):
    """A raise. Its chance from a hand is `face` for that hand times `share` for that hand's worth."""

    claim: Claim
    chance: float
    face: PerHand
    share: PerWorth
    held: PerWorth  # the chance of bidding this face and holding each worth of it


class OpponentModel(Memo):
    """Predicts one opponent's moves from their style. `belief` is the chance of each hand in `hands`.

    Copies share their memoised results, but each has its own `hands` and `belief`.
    """

    def __init__(self, space: BidSpace, seat: int, style: Style) -> None:
        super().__init__()
        self.seat, self.strategic = seat, style.strategic
        self.hands, self.belief = prior_hands(space.rules, space.dice_left[seat], space.palifico)
        self._space, self._style, self._extractor = space, style, FeatureExtractor(space, seat)

    def sampled(self, size: int) -> "OpponentModel":
        """A quicker, rougher copy, with at most `size` typical hands in place of all of them."""
        sampled = copy(self)
        sampled.hands, sampled.belief = self.hands.sample(self.belief, size)
        return sampled

    def observe(self, history: BidHistory, claim: Claim, bid_discount: float) -> None:
        """Updates the belief by Bayes' rule for a bid made after `history`."""
        self.belief = normalised(
            times(self.belief, self._likelihoods(self.hands, history, claim, bid_discount))
        )

    def chances_of(self, history: BidHistory, claim: Claim) -> PerHand:
        """The chance that each hand makes this bid."""
        kind, count = claim
        surpluses, lowest = (
            self._extractor.surpluses(history),
            dict(self._space.raises(history.standing))[kind],
        )
        raises = self.call_chances(history).raises if history.standing else [1.0] * len(self.belief)
        faces = self._face_chances(history, surpluses, raises, only=kind)
        counts = self._count_chances((kind, lowest), surpluses[kind[0]], not history.standing)
        shares = self.hands.per_hand[kind]([row[min(count - lowest, len(row) - 1)] for row in counts])
        return times(faces[kind], shares)

    def call_chances(self, history: BidHistory) -> CallChances:
        """The chance that each hand raises or calls the standing bid."""
        assert history.standing
        (kind, count), extractor = history.standing, self._extractor
        wild, weights = self._space.wild[kind], self._style.weights
        raises = self._space.raises(history.standing)
        if not raises:
            return CallChances([0.0] * len(self.belief), [1.0] * len(self.belief), ())
        # Only a hand's likeliest raise and its worth matter, so each such pair is worked out once.
        buckets = {other: self._odds(self._space.wild[other], lowest) for other, lowest in raises}
        cases, per_hand = self.hands.cases(buckets, kind)
        raising = [weights[BEST_RAISE + bucket] for bucket, _ in cases]
        public = self._option_weight(extractor.liar_history(history, kind[0]))
        private = self._liar(wild, count, extractor.surpluses(history)[kind[0]])
        liar = [public * private[worth] for _, worth in cases]
        if not self._space.has_exact_call:
            calls = [(1 - NOISE) * a / (a + b) + NOISE / 2 for a, b in zip(liar, raising, strict=True)]
            return CallChances(per_hand([1 - chance for chance in calls]), per_hand(calls), ())
        by_worth = self._exact(wild, count)
        exact = [by_worth[worth] for _, worth in cases]
        scales = [(1 - NOISE) / (a + b + c) for a, b, c in zip(raising, liar, exact, strict=True)]
        shares = (times(each, scales) for each in (raising, liar, exact))
        return CallChances(*(per_hand([share + NOISE / 3 for share in each]) for each in shares))

    def replies(self, history: BidHistory, call_chances: CallChances, rarest: float) -> Iterator[Reply]:
        """The raises over the standing bid that are likelier than `rarest`."""
        surpluses = self._extractor.surpluses(history)
        faces = self._face_chances(history, surpluses, call_chances.raises)
        for kind, lowest in self._space.raises(history.standing):
            weights = times(self.belief, faces[kind])
            left = sum(weights)
            if left < rarest:
                continue
            held = self.hands.sum_by_worth(kind, weights)
            counts = self._count_chances((kind, lowest), surpluses[kind[0]], False)
            for count, shares in enumerate(zip_longest(*counts, fillvalue=0.0), lowest):
                chance = dot(held, shares)
                if chance >= rarest:
                    yield Reply((kind, count), chance, faces[kind], shares, held)
                left -= chance
                if left < rarest:
                    break

    def _face_chances(
        self, history: BidHistory, surpluses: list[float], raises: PerHand, only: BidKind | None = None
    ) -> dict[BidKind, PerHand]:
        """For each kind that can be bid, or `only` one, the chance that each hand bids it."""
        option_weights = {}
        for rank, claim in enumerate(self._space.raises(history.standing)):
            kind, lowest = claim
            public = self._option_weight(
                self._extractor.face_history(history, rank, claim, surpluses[kind[0]])
            )
            occasion = self._extractor.occasion(history, kind[0])
            private = self._face(self._space.wild[kind], lowest, surpluses[kind[0]], occasion)
            option_weights[kind] = self.hands.per_hand[kind]([public * each for each in private])
        if not option_weights:
            return {}
        meant, face_noise = 1 - self._style.face_noise, self._style.face_noise / len(option_weights)
        totals = map(sum, zip(*option_weights.values(), strict=True))
        scales = [meant * chance / total for chance, total in zip(raises, totals, strict=True)]
        floors = [face_noise * chance for chance in raises]
        return {
            kind: list(map(add, map(mul, option_weights[kind], scales), floors))
            for kind in ([only] if only else option_weights)
        }

    @memoised
    def _likelihoods(
        self, _hands: HandList, history: BidHistory, claim: Claim, bid_discount: float
    ) -> PerHand:
        """The bid's discounted likelihood for each hand. `_hands` only keys the memo, as samples differ."""
        exponent = 1 - bid_discount * self.strategic
        return [chance**exponent for chance in self.chances_of(history, claim)]

    @memoised
    def _count_chances(self, lowest: Claim, surplus: float, opening: bool) -> list[list[float]]:
        """For each worth, the chance of each count from the lowest up, given the face."""
        kind, count = lowest
        wild, spans = self._space.wild[kind], self._extractor.spans(lowest)
        return [
            self._jumps(wild, count - worth, surplus, opening, self._extractor.is_weak(wild, worth), span)
            for worth, span in enumerate(spans)
        ]

    @memoised
    def _jumps(
        self, wild: bool, needed: int, surplus: float, opening: bool, weak: bool, span: int
    ) -> list[float]:
        """The chance of each of the `span` lowest counts."""
        option_weights = [
            self._style.weights[jump_feature(jump, opening, weak)]
            * self._count_odds(wild, needed + jump, surplus, weak)
            for jump in range(span)
        ]
        scale, floor = (1 - NOISE) / sum(option_weights), NOISE / span
        return [each * scale + floor for each in option_weights]

    @memoised
    def _odds(self, wild: bool, count: int) -> bytes:
        return bytes(self._extractor.odds(wild, count - worth) for worth in self._worths(wild))

    @memoised
    def _exact(self, wild: bool, count: int) -> PerWorth:
        return [
            self._style.weights[self._extractor.exact(wild, count - worth)] for worth in self._worths(wild)
        ]

    @memoised
    def _liar(self, wild: bool, count: int, surplus: float) -> PerWorth:
        return [
            self._option_weight(self._extractor.liar(wild, count, surplus, worth))
            for worth in self._worths(wild)
        ]

    @memoised
    def _face(self, wild: bool, lowest: int, surplus: float, occasion: int) -> PerWorth:
        return [
            self._option_weight(self._extractor.face(wild, lowest, surplus, occasion, worth))
            for worth in self._worths(wild)
        ]

    @memoised
    def _count_odds(self, wild: bool, needed: int, surplus: float, weak: bool) -> float:
        return self._option_weight(self._extractor.count_odds(wild, needed, surplus, weak))

    def _worths(self, wild: bool) -> range:
        return range(len(self._extractor.holdings[wild]))

    def _option_weight(self, features: Features) -> float:
        return option_weight(self._style.weights, features)


def prior_model(bidding: Bidding, seat: int, style: Style) -> OpponentModel:
    """The opponent's model before any bid of the round. It shares memoised results with earlier turns."""
    return copy(_prior_model(bidding._replace(standing=None), seat, style))


@lru_cache(maxsize=MAX_SEATS)
def _prior_model(bidding: Bidding, seat: int, style: Style) -> OpponentModel:
    return OpponentModel(BidSpace(bidding.rules, bidding.dice_left, bidding.palifico), seat, style)
