"""What a player's bids gave away over a game: patterns that tie the bids to the dice.

Each pattern is counted, and compared with how often a sound player would show it in the same positions.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Literal, NamedTuple, get_args

from liarsdice.coach.grading import Judgement
from liarsdice.engine.moves import Bid

# The easiest to exploit come first.
Pattern = Literal["first_on_best", "jump_on_best", "face_held", "face_missing"]

# A pattern gives something away if it shows in most of at least this many bids,
FEWEST_BIDS = 4
# and this many standard deviations more often than in sound play.
TELLING = 1.7
MOST_TELLS = 2


class Tell(NamedTuple):
    pattern: Pattern
    times: int
    bids: int  # in which it could have shown
    expected: float  # times, for a sound player
    spread: float  # the standard deviation of that

    @property
    def telling(self) -> bool:
        often = self.bids >= FEWEST_BIDS and 2 * self.times > self.bids
        return often and self.times - self.expected >= max(1, TELLING * self.spread)


class _Sighting(NamedTuple):
    """A bid in which a pattern could have shown."""

    pattern: Pattern
    shown: bool
    chance: float  # that a sound player's bid would have shown it


def tells(judgements: Sequence[Judgement]) -> list[Tell]:
    """The patterns that gave most away. If none did, the count of first bids alone, if there were any."""
    sightings = [sighting for judgement in judgements for sighting in _sightings(judgement)]
    counted = {pattern: _count(pattern, sightings) for pattern in get_args(Pattern)}
    if telling := [tell for tell in counted.values() if tell.telling]:
        return telling[:MOST_TELLS]
    first = counted["first_on_best"]
    return [first] if first.bids else []


def _count(pattern: Pattern, sightings: Sequence[_Sighting]) -> Tell:
    own = [each for each in sightings if each.pattern == pattern]
    spread = sqrt(sum(each.chance * (1 - each.chance) for each in own))
    return Tell(pattern, sum(each.shown for each in own), len(own), sum(each.chance for each in own), spread)


def _sightings(judgement: Judgement) -> Iterator[_Sighting]:
    view, made = judgement.position.view, judgement.position.move
    if not isinstance(made, Bid):
        return
    bidding = view.bidding
    worth = {face: bidding.score(view.hand, Bid(1, face)).worth for face in bidding.faces()}
    best_faces = {face for face in worth if worth[face] == max(worth.values())}
    bids = [(bid, share) for bid, share in judgement.policy.items() if isinstance(bid, Bid)]

    def sighting(pattern: Pattern, faces: set[int], among: list[tuple[Bid, float]]) -> _Sighting:
        on_faces = sum(share for bid, share in among if bid.face in faces)
        return _Sighting(pattern, made.face in faces, on_faces / sum(share for _, share in among))

    def is_jump(bid: Bid) -> bool:
        return bid.count > bidding.counts(bid.face, bid.plain).start

    if all(seat != view.seat for seat, _ in view.bids):
        yield sighting("first_on_best", best_faces, bids)
    if view.bids and is_jump(made):
        yield sighting("jump_on_best", best_faces, [(bid, share) for bid, share in bids if is_jump(bid)])
    yield sighting("face_held", {*view.hand}, bids)
    yield sighting("face_missing", {*worth} - {*view.hand}, bids)
