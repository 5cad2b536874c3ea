"""The features by which Shark predicts an opponent's move.

A turn is up to three choices: whether to call, which face to bid, and what count. Each option has a few
features, such as "a fair chance of being true" or "the face that I bid before". A style gives every feature a
weight, and picks an option in proportion to the product of its features' weights: a multinomial logit.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from liarsdice.bots.shark.bid_space import BidHistory, BidKind, BidSpace, Claim, claim_of
from liarsdice.bots.shark.vectors import TOLERANCE, TotalDistribution, prior_totals
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.hands import score
from liarsdice.engine.moves import FACES, Bid, Liar, Move
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules

Features: TypeAlias = tuple[int, ...]
Question: TypeAlias = Literal["call", "face", "count"]

# The edges of the buckets for a chance. Players use 1/3 and 1/2 as thresholds, so two sit just under those.
ODDS_EDGES = (0.02, 0.07, 0.14, 0.23, 0.3333, 0.42, 0.4999, 0.62, 0.75, 0.87, 0.96, 0.9999)
# A holding, the worth of one's own hand, is bucketed by the share of hands that it beats, at any hand size.
HOLDING_EDGES = (0.15, 0.35, 0.5, 0.75, 0.9, 0.96)
WEAK = HOLDING_EDGES.index(0.5)  # the highest bucket that is below average
# "Trusting" odds credit a bidder with a surplus of the face: TRUST dice times the square root of their hand's
# size, about what bidding one's best face reveals. Each face that they did not bid loses a quarter as much.
TRUST = 0.4
RANKS = 6  # buckets for a face's place among the raises, lowest first
JUMPS = 5  # buckets for how far a count is above the lowest legal one
SPAN = 3  # how many counts, from the expected total up, are separate options
FAIR_SPAN = 4  # buckets on each side of the expected ("fair") total

_ODDS_BUCKETS, _HOLDING_BUCKETS = len(ODDS_EDGES) + 1, len(HOLDING_EDGES) + 1
# The number of features in each group. Bluffs follow their own pattern, hence the "weak" groups.
_CALL_SIZES = {
    "liar odds": _ODDS_BUCKETS,
    "liar trusting odds": _ODDS_BUCKETS,
    "liar holding": _HOLDING_BUCKETS,
    "liar needs": 8,  # 0 to 3 more dice needed, with and without wilds
    "liar history": 6,  # 1 to 3 bids so far, and whether the seat has bid this face
    "liar last bid": 9,  # a rise of 0 to 2, by `BidHistory.face_use`
    "liar dice": 3,  # fewer dice than the largest other hand, as many, or more
    "exact odds": _ODDS_BUCKETS,
    "best raise": _ODDS_BUCKETS,
}
_BID_SIZES = {
    "face odds": _ODDS_BUCKETS,
    "face weak odds": _ODDS_BUCKETS,
    "face trusting odds": _ODDS_BUCKETS,
    "face weak trusting odds": _ODDS_BUCKETS,
    "face holding": 4 * _HOLDING_BUCKETS,  # by occasion
    "face rank": 2 * RANKS,  # at the same count, and at a higher one
    "opening rank": RANKS,
    "face history": 6,  # unbacked, bid by others or standing, and whether the seat has bid it
    "face wild": 2,
    "face height": 3,  # up to four, five, six
    "count odds": _ODDS_BUCKETS,
    "count weak odds": _ODDS_BUCKETS,
    "count trusting odds": _ODDS_BUCKETS,
    "count weak trusting odds": _ODDS_BUCKETS,
    "count jump": 4 * JUMPS,  # raising and opening, each strong and weak
    "count over fair": 2 * FAIR_SPAN + 1,
    "count weak over fair": 2 * FAIR_SPAN + 1,
}
SIZES = _CALL_SIZES | _BID_SIZES

# Features are numbered, for speed. Those of a call come first.
CALL_FEATURES, FEATURE_COUNT = sum(_CALL_SIZES.values()), sum(SIZES.values())
_START = dict(zip(SIZES, accumulate(SIZES.values(), initial=0), strict=False))
GROUPS = {name: slice(start, start + SIZES[name]) for name, start in _START.items()}
LIAR_ODDS = _START["liar odds"]
LIAR_TRUSTING = _START["liar trusting odds"]
LIAR_HOLDING = _START["liar holding"]
LIAR_NEEDS = _START["liar needs"]
LIAR_HISTORY = _START["liar history"]
LIAR_LAST_BID = _START["liar last bid"]
LIAR_DICE = _START["liar dice"]
EXACT_ODDS = _START["exact odds"]
BEST_RAISE = _START["best raise"]
FACE_ODDS = _START["face odds"]
WEAK_FACE_ODDS = _START["face weak odds"]
FACE_TRUSTING = _START["face trusting odds"]
WEAK_FACE_TRUSTING = _START["face weak trusting odds"]
FACE_HOLDING = _START["face holding"]
FACE_RANK = _START["face rank"]
OPENING_RANK = _START["opening rank"]
FACE_HISTORY = _START["face history"]
FACE_WILD = _START["face wild"]
FACE_HEIGHT = _START["face height"]
COUNT_ODDS = _START["count odds"]
WEAK_COUNT_ODDS = _START["count weak odds"]
COUNT_TRUSTING = _START["count trusting odds"]
WEAK_COUNT_TRUSTING = _START["count weak trusting odds"]
COUNT_JUMP = _START["count jump"]
COUNT_OVER_FAIR = _START["count over fair"]
WEAK_COUNT_OVER_FAIR = _START["count weak over fair"]

# Play differs between these situations, so a style has one set of weights for each.
SITUATIONS = ("endgame", "duel", "multiway")
ENDGAME_DICE = 4  # two players with at most this many dice between them


def situation_of(bidding: Bidding) -> str:
    if bidding.live_seats > 2:
        return "multiway"
    return "duel" if sum(bidding.dice_left) > ENDGAME_DICE else "endgame"


def jump_feature(jump: int, opening: bool, weak: bool) -> int:
    return COUNT_JUMP + JUMPS * (opening + 2 * weak) + min(jump, JUMPS - 1)


def option_weight(weights: Sequence[float], features: Features) -> float:
    product = 1.0
    for feature in features:  # In Pyodide this is twice as quick as `math.prod`.
        product *= weights[feature]
    return product


class Choice(NamedTuple):
    """One choice that a player was seen to make."""

    question: Question
    options: list[Features]
    taken: int


class FeatureExtractor:
    """Gives the features of one seat's options in a round, for any `worth` that its hand may have."""

    def __init__(self, space: BidSpace, seat: int) -> None:
        self.space, self.seat = space, seat
        rules, dice = space.rules, space.dice_left
        others = [other for other in space.bidding.live if other != seat]
        self._trust = [(other, TRUST * sqrt(dice[other])) for other in others]
        unseen = tuple(sorted((dice[other] for other in others), reverse=True))
        wilds = set(space.wild.values())
        self._unseen = {wild: _prior_total(rules, unseen, wild) for wild in wilds}
        self._fair = {wild: int(total.mean + 0.5 - TOLERANCE) for wild, total in self._unseen.items()}
        self.holdings = {wild: _holdings(rules, dice[seat], wild) for wild in wilds}
        self._dice_lead = (dice[seat] >= unseen[0]) + (dice[seat] > unseen[0])

    def surpluses(self, history: BidHistory) -> list[float]:
        """By face, the extra dice that the others' bids suggest, to the nearest quarter."""
        named_quarters, passed_over = [0.0] * (len(FACES) + 1), 0.0
        for other, trust in self._trust:
            if history.named[other]:
                # In quarters: every face loses 1, so a face that was bid gets 5 to gain 4.
                passed_over += trust
                for face in history.named[other]:
                    named_quarters[face] += 5 * trust
        return [round(quarters - passed_over) / 4 for quarters in named_quarters]

    def odds(self, wild: bool, needed: int) -> int:
        """The bucket of the chance that the other cups hold the dice needed."""
        return _odds_bucket(self._unseen[wild], needed, 0.0)

    def liar(self, wild: bool, count: int, surplus: float, worth: int) -> Features:
        """The features of calling Liar that depend on the hand."""
        return (
            LIAR_ODDS + self.odds(wild, count - worth),
            LIAR_TRUSTING + _odds_bucket(self._unseen[wild], count - worth, surplus),
            LIAR_HOLDING + self.holdings[wild][worth],
            LIAR_NEEDS + max(0, min(count - worth, 3)) + 4 * wild,
        )

    def liar_history(self, history: BidHistory, face: int) -> Features:
        """The features of calling Liar that do not depend on the hand."""
        return (
            LIAR_HISTORY + min(history.length - 1, 2) + 3 * (face in history.named[self.seat]),
            LIAR_LAST_BID + max(0, min(history.rise, 2)) + 3 * history.face_use,
            LIAR_DICE + self._dice_lead,
        )

    def exact(self, wild: bool, needed: int) -> int:
        return EXACT_ODDS + bisect(ODDS_EDGES, self._unseen[wild].exactly(needed))

    def is_weak(self, wild: bool, worth: int) -> bool:
        return self.holdings[wild][worth] <= WEAK

    def occasion(self, history: BidHistory, face: int) -> int:
        """Whether a bid on this face opens (0), is the seat's first (1), is new to it (2) or repeats (3)."""
        named = history.named[self.seat]
        return bool(history.standing) + bool(named) + (face in named)

    def face(self, wild: bool, lowest: int, surplus: float, occasion: int, worth: int) -> Features:
        """The features of a face that depend on the hand."""
        weak = self.is_weak(wild, worth)
        return (
            (WEAK_FACE_ODDS if weak else FACE_ODDS) + self.odds(wild, lowest - worth),
            (WEAK_FACE_TRUSTING if weak else FACE_TRUSTING)
            + _odds_bucket(self._unseen[wild], lowest - worth, surplus),
            FACE_HOLDING + _HOLDING_BUCKETS * occasion + self.holdings[wild][worth],
            FACE_WILD + wild,
        )

    def face_history(self, history: BidHistory, rank: int, lowest: Claim, surplus: float) -> Features:
        """The features of a face that do not depend on the hand. `rank` is its place among the raises."""
        rank = min(rank, RANKS - 1)
        if not history.standing:
            return (OPENING_RANK + rank,)
        (face, _), count = lowest
        backing = 2 if face == history.standing[0][0] else surplus > 0
        return (
            FACE_HEIGHT + max(0, face - 4),
            FACE_RANK + rank + RANKS * (count > history.standing[1]),
            FACE_HISTORY + backing + 3 * (face in history.named[self.seat]),
        )

    def spans(self, lowest: Claim) -> list[int]:
        """For each worth, the number of counts to choose from. The last also stands for all higher ones."""
        kind, count = lowest
        wild, legal = self.space.wild[kind], self.space.highest[kind] - count + 1
        short_of_fair = self._fair[wild] - count
        return [min(max(0, short_of_fair + worth) + SPAN, legal) for worth in range(len(self.holdings[wild]))]

    def count_odds(self, wild: bool, needed: int, surplus: float, weak: bool) -> Features:
        over_fair = max(-FAIR_SPAN, min(needed - self._fair[wild], FAIR_SPAN))
        return (
            (WEAK_COUNT_ODDS if weak else COUNT_ODDS) + self.odds(wild, needed),
            (WEAK_COUNT_TRUSTING if weak else COUNT_TRUSTING)
            + _odds_bucket(self._unseen[wild], needed, surplus),
            (WEAK_COUNT_OVER_FAIR if weak else COUNT_OVER_FAIR) + FAIR_SPAN + over_fair,
        )

    def choices(self, history: BidHistory, worths: dict[BidKind, int], move: Move) -> Iterator[Choice]:
        """The choices that made up a move, given what the hand was worth."""
        wild, raises, surpluses = (
            self.space.wild,
            self.space.raises(history.standing),
            self.surpluses(history),
        )
        if history.standing and raises:
            kind, count = history.standing
            best = max(self.odds(wild[other], lowest - worths[other]) for other, lowest in raises)
            liar = self.liar(wild[kind], count, surpluses[kind[0]], worths[kind])
            options = [(BEST_RAISE + best,), liar + self.liar_history(history, kind[0])]
            if self.space.has_exact_call:
                options.append((self.exact(wild[kind], count - worths[kind]),))
            yield Choice("call", options, 0 if isinstance(move, Bid) else 1 if move == Liar() else 2)
        if isinstance(move, Bid):
            options = [
                self.face(
                    wild[kind], lowest, surpluses[kind[0]], self.occasion(history, kind[0]), worths[kind]
                )
                + self.face_history(history, rank, (kind, lowest), surpluses[kind[0]])
                for rank, (kind, lowest) in enumerate(raises)
            ]
            kind = move.face, move.plain
            lowest = kind, dict(raises)[kind]
            yield Choice("face", options, raises.index(lowest))
            options = self._counts(lowest, surpluses[move.face], not history.standing, worths[kind])
            yield Choice("count", options, min(move.count - lowest[1], len(options) - 1))

    def _counts(self, lowest: Claim, surplus: float, opening: bool, worth: int) -> list[Features]:
        wild = self.space.wild[lowest[0]]
        weak = self.is_weak(wild, worth)
        return [
            (
                jump_feature(jump, opening, weak),
                *self.count_odds(wild, lowest[1] + jump - worth, surplus, weak),
            )
            for jump in range(self.spans(lowest)[worth])
        ]


def choices_shown(rules: Rules, finished: Round, seat: int, most_turns: int) -> Iterator[Choice]:
    """The choices that a seat made in its last turns of a finished round."""
    space, turns = _replay(rules, finished)
    extractor, hand = FeatureExtractor(space, seat), finished.hands[seat]
    worths = {kind: score(rules, hand, kind[0], wild).worth for kind, wild in space.wild.items()}
    for _, history, move in [turn for turn in turns if turn[0] == seat][-most_turns:]:
        yield from extractor.choices(history, worths, move)


@lru_cache(maxsize=32)
def _replay(rules: Rules, finished: Round) -> tuple[BidSpace, list[tuple[int, BidHistory, Move]]]:
    """The round's bid space, and for each turn its seat, the history before it and its move."""
    history = BidHistory.empty(len(finished.hands))
    turns: list[tuple[int, BidHistory, Move]] = []
    for bidder, bid in finished.bids:
        turns.append((bidder, history, bid))
        history = history.after(bidder, claim_of(bid))
    turns.append((finished.caller, history, finished.call))
    return BidSpace(rules, finished.dice, finished.palifico), turns


@lru_cache(maxsize=32)
def _prior_total(rules: Rules, sizes: tuple[int, ...], wild: bool) -> TotalDistribution:
    """The total in these cups. Equal arguments give one object, which `_odds_bucket` uses as a key."""
    return TotalDistribution(prior_totals(rules, sizes, wild))


@lru_cache(maxsize=4096)
def _odds_bucket(unseen: TotalDistribution, needed: int, surplus: float) -> int:
    return bisect(ODDS_EDGES, unseen.at_least_with(needed, surplus))


@lru_cache(maxsize=32)
def _holdings(rules: Rules, size: int, wild: bool) -> list[int]:
    """The holding bucket of each worth. Equal hands count as half beaten."""
    total = TotalDistribution(chances := prior_totals(rules, (size,), wild))
    return [bisect(HOLDING_EDGES, 1 - total.at_least(worth) + tie / 2) for worth, tie in enumerate(chances)]
