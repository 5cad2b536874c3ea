"""Breaks a showdown into steps, so that the screen can lift its cups one at a time."""

from typing import NamedTuple

from liarsdice.engine.hands import HandScore, highest_worth, ones_are_wild, score
from liarsdice.engine.moves import Bid, Exact, Hand
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.engine.state import State
from liarsdice.play.seats import Seats, turn_order_ending_with


class CountStep(NamedTuple):
    seat: int
    place: int | None  # a die in the sorted hand, or None for the hand's bonus
    adds: int


class RunningCount(NamedTuple):
    """What everyone knows part of the way through a showdown. It holds nothing from a closed cup."""

    bid: Bid
    bidder: int
    caller: int
    exact: bool  # the call was that the bid is exactly right
    lifted: tuple[int, ...]  # seats, in the order that their cups were lifted
    closed: tuple[int, ...]
    steps: tuple[CountStep, ...]
    most: int  # that the closed cups could add

    @property
    def total(self) -> int:
        return sum(step.adds for step in self.steps)

    @property
    def needed(self) -> int:
        """How many more dice the bid needs. It is negative once there are dice to spare."""
        return self.bid.count - self.total

    @property
    def call_is_right(self) -> bool | None:
        """Whether the caller wins, or None while that depends on a closed cup."""
        if self.needed > self.most:
            return not self.exact
        if not self.exact:
            return False if self.needed <= 0 else None
        if self.needed < 0:
            return False
        return None if self.closed else True

    @property
    def deciding(self) -> int | None:
        """The seat of the last closed cup, if the result depends on it."""
        return self.closed[0] if len(self.closed) == 1 and self.call_is_right is None else None


class Showdown:
    """A finished round, with each hand's score and the steps that add up to the total."""

    def __init__(self, rules: Rules, finished: Round, order: list[int]) -> None:
        self.finished, self._rules = finished, rules
        self.order = [seat for seat in order if finished.hands[seat]]
        face = finished.bid.face
        self.wild = ones_are_wild(rules, finished.bid, finished.palifico)
        self.scores: dict[int, HandScore] = {}
        self.steps: list[CountStep] = []
        for seat in self.order:
            hand = finished.hands[seat]
            self.scores[seat] = worth = score(rules, hand, face, self.wild)
            self.steps += [CountStep(seat, place, 1) for place in counting_dice(hand, face, worth)]
            if worth.bonus:
                self.steps.append(CountStep(seat, None, worth.worth - len(hand)))

    def tally(self, cups: int) -> RunningCount:
        """The count once this many cups have been lifted."""
        finished, lifted, closed = self.finished, tuple(self.order[:cups]), tuple(self.order[cups:])
        return RunningCount(
            finished.bid,
            finished.bidder,
            finished.caller,
            isinstance(finished.call, Exact),
            lifted,
            closed,
            tuple(step for step in self.steps if step.seat in lifted),
            sum(highest_worth(self._rules, len(finished.hands[seat]), self.wild) for seat in closed),
        )


def counting_dice(hand: Hand, face: int, score: HandScore) -> list[int]:
    """The places, in the sorted hand, of the dice that count."""
    return [
        place
        for place, shown in enumerate(sorted(hand))
        if shown == face or score.bonus or (shown == 1 and score.wilds)
    ]


def last_showdown(state: State, seats: Seats) -> Showdown | None:
    """The showdown of the last finished round, if there is one. The bidder's cup is lifted last."""
    if not state.rounds:
        return None
    finished = state.rounds[-1]
    return Showdown(state.seating.rules, finished, turn_order_ending_with(finished.bidder, len(seats)))
