"""A turn as a player might see it.

A turn is up to three choices: whether to call, which face to bid, and what count. Each option has a few cues,
such as "a fair chance of being true" or "the face that I bid before". A style gives every cue a weight, and
picks an option in proportion to the product of its cues' weights.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from liarsdice.bots.shark.cups import Total, fresh_totals
from liarsdice.bots.shark.ladder import Claim, Kind, Ladder, Talk, claim_of
from liarsdice.engine.hands import score
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules

Cues: TypeAlias = tuple[int, ...]
Stage: TypeAlias = Literal["call", "face", "count"]

# Chances are graded. Players use 1/3 and 1/2 as thresholds, so two edges sit just under them.
GRADES = (0.02, 0.07, 0.14, 0.23, 0.3333, 0.42, 0.4999, 0.62, 0.75, 0.87, 0.96, 0.9999)
# A holding is graded by the share of hands that it beats, so that one scale fits every hand size.
HOLDINGS = (0.15, 0.35, 0.5, 0.75, 0.9, 0.96)
# A trusting player credits a bidder with this many extra dice of the face, times the root of the dice held:
# about what naming one's best face gives away. The faces that the bidder passed over lose a quarter as much.
TRUST = 0.4
RANKS = 6
JUMPS = 5
FAIR_SPAN = 4  # how far from the expected total a count is still told apart

_GRADED, _HELD = len(GRADES) + 1, len(HOLDINGS) + 1
# Where a size is doubled, the second half is for the opening bid or, for a rank, a bid that lifts the count.
SIZES = {
    "liar odds": _GRADED,
    "liar trusting odds": _GRADED,
    "liar holding": _HELD,
    "liar needs": 8,
    "liar history": 6,
    "liar manner": 9,
    "liar dice": 3,
    "exact odds": _GRADED,
    "best raise": _GRADED,
    "face odds": _GRADED,
    "face trusting odds": _GRADED,
    "face holding": 2 * _HELD,
    "face rank": 2 * RANKS,
    "opening rank": RANKS,
    "face history": 6,
    "face wild": 2,
    "face height": 3,
    "count odds": _GRADED,
    "count trusting odds": _GRADED,
    "count jump": 2 * JUMPS,
    "count over fair": 2 * FAIR_SPAN + 1,
}
(
    LIAR_ODDS,
    LIAR_TRUSTING,
    LIAR_HOLDING,
    LIAR_NEEDS,
    LIAR_HISTORY,
    LIAR_MANNER,
    LIAR_DICE,
    EXACT_ODDS,
    BEST_RAISE,
    FACE_ODDS,
    FACE_TRUSTING,
    FACE_HOLDING,
    FACE_RANK,
    OPENING_RANK,
    FACE_HISTORY,
    FACE_WILD,
    FACE_HEIGHT,
    COUNT_ODDS,
    COUNT_TRUSTING,
    COUNT_JUMP,
    COUNT_OVER_FAIR,
    CUE_COUNT,
) = accumulate(SIZES.values(), initial=0)

# People and programs play differently at these tables, so a style has one set of weights for each.
SETTINGS = ("endgame", "duel", "crowd")
ENDGAME_DICE = 4


def setting_of(dice_left: tuple[int, ...]) -> int:
    if len(dice_left) - dice_left.count(0) > 2:
        return SETTINGS.index("crowd")
    return SETTINGS.index("duel" if sum(dice_left) > ENDGAME_DICE else "endgame")


class Choice(NamedTuple):
    """One choice that a player was seen to make."""

    stage: Stage
    options: list[Cues]
    taken: int


class Outlook:
    """One seat's place in a round. It gives an option's cues for any `worth` that the seat may hold."""

    def __init__(self, ladder: Ladder, seat: int) -> None:
        self.ladder, self.seat = ladder, seat
        rules, dice = ladder.rules, ladder.dice_left
        self._trust = [(other, TRUST * sqrt(size)) for other, size in enumerate(dice) if other != seat]
        unseen = tuple(sorted((dice[other] for other, _ in self._trust if dice[other]), reverse=True))
        wilds = set(ladder.wild.values())
        self._unseen = {wild: Total(fresh_totals(rules, unseen, wild)) for wild in wilds}
        self.holdings = {wild: _holdings(rules, dice[seat], wild) for wild in wilds}
        self._dice_lead = (dice[seat] >= unseen[0]) + (dice[seat] > unseen[0])
        self.may_call_exact = not ladder.bidding.after(Bid(1, 2)).refusal(Exact())

    def lift(self, talk: Talk, face: int) -> float:
        """The extra dice of a face that the others' bids suggest, to the nearest quarter."""
        quarters = 0.0
        for other, trust in self._trust:
            if named := talk.named[other]:
                quarters += 4 * trust if face in named else -trust
        return round(quarters) / 4

    def odds(self, wild: bool, needed: int) -> int:
        """The graded chance that the other cups hold the dice needed."""
        return bisect(GRADES, self._unseen[wild].at_least(needed))

    def _trusting_odds(self, wild: bool, needed: int, lift: float) -> int:
        return bisect(GRADES, self._unseen[wild].at_least_with(needed, lift))

    def liar(self, wild: bool, count: int, lift: float, worth: int) -> Cues:
        return (
            LIAR_ODDS + self.odds(wild, count - worth),
            LIAR_TRUSTING + self._trusting_odds(wild, count - worth, lift),
            LIAR_HOLDING + self.holdings[wild][worth],
            LIAR_NEEDS + max(0, min(count - worth, 3)) + 4 * wild,
        )

    def liar_history(self, talk: Talk, face: int) -> Cues:
        """The cues of a call that do not depend on the hand."""
        return (
            LIAR_HISTORY + min(talk.length - 1, 2) + 3 * (face in talk.named[self.seat]),
            LIAR_MANNER + max(0, min(talk.rise, 2)) + 3 * talk.manner,
            LIAR_DICE + self._dice_lead,
        )

    def exact(self, wild: bool, needed: int) -> int:
        return EXACT_ODDS + bisect(GRADES, self._unseen[wild].exactly(needed))

    def face(self, wild: bool, lowest: int, lift: float, opening: bool, worth: int) -> Cues:
        return (
            FACE_ODDS + self.odds(wild, lowest - worth),
            FACE_TRUSTING + self._trusting_odds(wild, lowest - worth, lift),
            FACE_HOLDING + self.holdings[wild][worth] + _HELD * opening,
            FACE_WILD + wild,
        )

    def face_history(self, talk: Talk, rank: int, lowest: Claim, lift: float) -> Cues:
        """The cues of a face that do not depend on the hand. `rank` is its place among the raises."""
        rank = min(rank, RANKS - 1)
        if not talk.standing:
            return (OPENING_RANK + rank,)
        (face, _), count = lowest
        backing = 2 if face == talk.standing[0][0] else lift > 0
        return (
            FACE_HEIGHT + max(0, face - 4),
            FACE_RANK + rank + RANKS * (count > talk.standing[1]),
            FACE_HISTORY + backing + 3 * (face in talk.named[self.seat]),
        )

    def counts(self, kind: Kind, lowest: int, lift: float, opening: bool, worth: int) -> list[Cues]:
        """One option for each count from the lowest up. The last stands for anything higher too."""
        wild = self.ladder.wild[kind]
        fair = worth + round(self._unseen[wild].mean)
        highest = min(max(lowest, fair) + 2, self.ladder.highest[kind])
        return [
            (
                COUNT_ODDS + self.odds(wild, count - worth),
                COUNT_TRUSTING + self._trusting_odds(wild, count - worth, lift),
                COUNT_JUMP + min(count - lowest, JUMPS - 1) + JUMPS * opening,
                COUNT_OVER_FAIR + FAIR_SPAN + max(-FAIR_SPAN, min(count - fair, FAIR_SPAN)),
            )
            for count in range(lowest, highest + 1)
        ]

    def choices(self, talk: Talk, worths: dict[Kind, int], move: Move) -> Iterator[Choice]:
        """The choices that made up a move, given what the hand was worth."""
        wild, raises, opening = self.ladder.wild, self.ladder.raises(talk.standing), not talk.standing
        if talk.standing and raises:
            kind, count = talk.standing
            best = max(self.odds(wild[other], lowest - worths[other]) for other, lowest in raises)
            liar = self.liar(wild[kind], count, self.lift(talk, kind[0]), worths[kind])
            options = [(BEST_RAISE + best,), liar + self.liar_history(talk, kind[0])]
            if self.may_call_exact:
                options.append((self.exact(wild[kind], count - worths[kind]),))
            yield Choice("call", options, 0 if isinstance(move, Bid) else 1 if move == Liar() else 2)
        if isinstance(move, Bid):
            options = []
            for rank, (kind, lowest) in enumerate(raises):
                lift = self.lift(talk, kind[0])
                cues = self.face(wild[kind], lowest, lift, opening, worths[kind])
                options.append(cues + self.face_history(talk, rank, (kind, lowest), lift))
                if kind == (move.face, move.plain):
                    taken, counts = rank, self.counts(kind, lowest, lift, opening, worths[kind])
                    yield Choice("count", counts, min(move.count - lowest, len(counts) - 1))
            yield Choice("face", options, taken)


def choices_shown(rules: Rules, finished: Round, seat: int, most_turns: int) -> Iterator[Choice]:
    """The choices that a seat made in its last turns of a finished round."""
    ladder = Ladder(rules, tuple(map(len, finished.hands)), finished.palifico)
    outlook = Outlook(ladder, seat)
    hand = finished.hands[seat]
    worths = {kind: score(rules, hand, kind[0], wild).worth for kind, wild in ladder.wild.items()}
    talk = Talk.silence(len(finished.hands))
    turns: list[tuple[Talk, Move]] = []
    for bidder, bid in finished.bids:
        if bidder == seat:
            turns.append((talk, bid))
        talk = talk.after(bidder, claim_of(bid))
    if finished.caller == seat:
        turns.append((talk, finished.call))
    for talk, move in turns[-most_turns:]:
        yield from outlook.choices(talk, worths, move)


@lru_cache(maxsize=32)
def _holdings(rules: Rules, size: int, wild: bool) -> list[int]:
    """The grade of each worth. Equal hands count as half beaten."""
    total = Total(chances := fresh_totals(rules, (size,), wild))
    return [bisect(HOLDINGS, 1 - total.at_least(worth) + tie / 2) for worth, tie in enumerate(chances)]
