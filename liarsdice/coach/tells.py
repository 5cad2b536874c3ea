"""What a player's bids gave away over a game: patterns that tie the bids to the dice.

Each pattern is counted, and compared with how often a sound player would show it in the same positions.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

from liarsdice.coach.grading import Judgement
from liarsdice.engine.moves import Bid
from liarsdice.engine.view import View

Pattern = Literal["first_on_best", "jump_on_best", "face_held", "face_missing"]
Test: TypeAlias = Callable[[View, Bid], bool]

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


def tells(judgements: Sequence[Judgement]) -> list[Tell]:
    """The patterns that gave most away. If none did, the count of first bids alone, if there were any."""
    counted = {pattern: _count(pattern, judgements) for pattern in _PATTERNS}
    if telling := [tell for tell in counted.values() if tell.telling]:
        return telling[:MOST_TELLS]
    first = counted["first_on_best"]
    return [first] if first.bids else []


def _count(pattern: Pattern, judgements: Sequence[Judgement]) -> Tell:
    applies, shows = _PATTERNS[pattern]
    times, chances = 0, []
    for judgement in judgements:
        view, made = judgement.position.view, judgement.position.move
        if isinstance(made, Bid) and applies(view, made):
            alike = {
                bid: share
                for bid, share in judgement.policy.items()
                if isinstance(bid, Bid) and applies(view, bid)
            }
            times += shows(view, made)
            chances.append(
                sum(share for bid, share in alike.items() if shows(view, bid)) / sum(alike.values())
            )
    return Tell(pattern, times, len(chances), sum(chances), sqrt(sum(each * (1 - each) for each in chances)))


def _is_first(view: View, _: Bid) -> bool:
    return all(seat != view.seat for seat, _ in view.bids)


def _is_jump(view: View, bid: Bid) -> bool:
    return bool(view.bids) and bid.count > view.bidding.counts(bid.face, bid.plain).start


def _is_on_best_face(view: View, bid: Bid) -> bool:
    bidding = view.bidding
    worth = {face: bidding.score(view.hand, Bid(1, face)).worth for face in bidding.faces()}
    return worth[bid.face] == max(worth.values())


# For each pattern, the bids that it is about and whether one shows it. The easiest to exploit come first.
_PATTERNS: dict[Pattern, tuple[Test, Test]] = {
    "first_on_best": (_is_first, _is_on_best_face),
    "jump_on_best": (_is_jump, _is_on_best_face),
    "face_held": (lambda view, bid: True, lambda view, bid: bid.face in view.hand),
    "face_missing": (lambda view, bid: True, lambda view, bid: bid.face not in view.hand),
}
