"""One opponent: the hands they may hold, and what they would do with each."""

from collections.abc import Iterator
from copy import copy
from functools import cache
from itertools import zip_longest
from math import prod
from typing import NamedTuple

from liarsdice.bots.shark.cues import BEST_RAISE, Cues, Outlook
from liarsdice.bots.shark.cups import PerHand, PerWorth, fresh_cup, normalised, times
from liarsdice.bots.shark.habits import SLIP, Style
from liarsdice.bots.shark.ladder import Claim, Kind, Ladder, Talk


class Reaction(NamedTuple):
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


class Opponent:
    """`belief` is the chance of each hand in `cup`."""

    def __init__(self, ladder: Ladder, seat: int, style: Style) -> None:
        self.seat, self.guile = seat, style.guile
        self.cup, self.belief = fresh_cup(ladder.rules, ladder.dice_left[seat], ladder.palifico)
        self._ladder, self._style, self._outlook = ladder, style, Outlook(ladder, seat)
        # A search meets the same few counts again and again, on different faces.
        self._odds = cache(self._odds_by_worth)
        self._liar = cache(self._liar_by_worth)
        self._face = cache(self._face_by_worth)
        self._counts: dict[tuple[bool, int, float, bool], list[PerWorth]] = {}

    def sketch(self, size: int) -> "Opponent":
        """The same player with a few typical hands in place of all of them: quicker, and rougher."""
        sketch = copy(self)
        sketch.cup, sketch.belief = self.cup.sample(self.belief, size)
        return sketch

    def observe(self, talk: Talk, claim: Claim) -> None:
        """Updates the belief by Bayes' rule, for a bid made after this talk."""
        kind, count = claim
        lowest = dict(self._ladder.raises(talk.standing))[kind]
        counts = self._count_chances(talk, kind, lowest)
        raises = self.reaction(talk).raises if talk.standing else [1.0] * len(self.belief)
        (face,) = self._face_chances(talk, raises, only=kind)
        spread = self.cup.spread[kind](counts[min(count - lowest, len(counts) - 1)])
        # A count beyond those that a hand would consider is a slip.
        chances = [chance * (share or SLIP / len(counts)) for chance, share in zip(face, spread, strict=True)]
        self.belief = normalised(times(self.belief, chances))

    def reaction(self, talk: Talk) -> Reaction:
        """Whether each hand would call the standing bid."""
        assert talk.standing
        (kind, count), outlook = talk.standing, self._outlook
        wild, spread, weights = self._ladder.wild, self.cup.spread, self._style.weights
        raises = self._ladder.raises(talk.standing)
        if not raises:
            return Reaction([0.0] * len(self.belief), [1.0] * len(self.belief), ())
        grades = [spread[other](self._odds(wild[other], lowest)) for other, lowest in raises]
        best = map(max, *grades) if len(grades) > 1 else grades[0]
        raising = [weights[BEST_RAISE + grade] for grade in best]
        public = self._appeal(outlook.liar_history(talk, kind[0]))
        private = self._liar(wild[kind], count, outlook.lift(talk, kind[0]))
        liar = spread[kind]([public * appeal for appeal in private])
        if not outlook.may_call_exact:
            calls = [(1 - SLIP) * a / (a + b) + SLIP / 2 for a, b in zip(liar, raising, strict=True)]
            return Reaction([1 - chance for chance in calls], calls, ())
        exact = spread[kind](
            [weights[outlook.exact(wild[kind], count - worth)] for worth in self._worths(wild[kind])]
        )
        scales = [(1 - SLIP) / (a + b + c) for a, b, c in zip(raising, liar, exact, strict=True)]
        return Reaction(
            *([share + SLIP / 3 for share in times(appeal, scales)] for appeal in (raising, liar, exact))
        )

    def replies(self, talk: Talk, reaction: Reaction, rarest: float) -> Iterator[Reply]:
        """The raises over the standing bid that are likelier than `rarest`."""
        lowest_raises = self._ladder.raises(talk.standing)
        for (kind, lowest), face in zip(
            lowest_raises, self._face_chances(talk, reaction.raises), strict=True
        ):
            held = self.cup.tally(kind, times(self.belief, face))
            left = sum(held)
            if left < rarest:
                continue
            for count, shares in enumerate(self._count_chances(talk, kind, lowest), lowest):
                chance = sum(times(held, shares))
                if chance >= rarest:
                    yield Reply((kind, count), chance, face, shares, held)
                left -= chance
                if left < rarest:
                    break

    def _face_chances(self, talk: Talk, raises: PerHand, only: Kind | None = None) -> list[PerHand]:
        """For each kind that can be bid, or `only` one, the chance that each hand bids it."""
        outlook, whim = self._outlook, self._style.whim
        appeals = {}
        for rank, claim in enumerate(self._ladder.raises(talk.standing)):
            kind, lowest = claim
            lift = outlook.lift(talk, kind[0])
            public = self._appeal(outlook.face_history(talk, rank, claim, lift))
            private = self._face(self._ladder.wild[kind], lowest, lift, not talk.standing)
            appeals[kind] = self.cup.spread[kind]([public * appeal for appeal in private])
        if not appeals:
            return []
        totals = map(sum, zip(*appeals.values(), strict=True))
        scales = [(1 - whim) * chance / total for chance, total in zip(raises, totals, strict=True)]
        floors = [chance * whim / len(appeals) for chance in raises]
        return [
            [
                appeal * scale + floor
                for appeal, scale, floor in zip(appeals[kind], scales, floors, strict=True)
            ]
            for kind in ([only] if only else appeals)
        ]

    def _count_chances(self, talk: Talk, kind: Kind, lowest: int) -> list[PerWorth]:
        """For each count from the lowest up, its chance given the face and each worth."""
        wild, lift, opening = self._ladder.wild[kind], self._outlook.lift(talk, kind[0]), not talk.standing
        key = wild, lowest, lift, opening
        if key not in self._counts:
            rows = []
            for worth in self._worths(wild):
                appeals = list(map(self._appeal, self._outlook.counts(kind, lowest, lift, opening, worth)))
                scale, floor = (1 - SLIP) / sum(appeals), SLIP / len(appeals)
                rows.append([appeal * scale + floor for appeal in appeals])
            self._counts[key] = list(zip_longest(*rows, fillvalue=0.0))
        return self._counts[key]

    def _odds_by_worth(self, wild: bool, count: int) -> list[int]:
        return [self._outlook.odds(wild, count - worth) for worth in self._worths(wild)]

    def _liar_by_worth(self, wild: bool, count: int, lift: float) -> PerWorth:
        return [self._appeal(self._outlook.liar(wild, count, lift, worth)) for worth in self._worths(wild)]

    def _face_by_worth(self, wild: bool, lowest: int, lift: float, opening: bool) -> PerWorth:
        return [
            self._appeal(self._outlook.face(wild, lowest, lift, opening, worth))
            for worth in self._worths(wild)
        ]

    def _worths(self, wild: bool) -> range:
        return range(len(self._outlook.holdings[wild]))

    def _appeal(self, cues: Cues) -> float:
        return prod(map(self._style.weights.__getitem__, cues))
