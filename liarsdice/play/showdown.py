"""Breaks a showdown into steps, so that the screen can count its dice one at a time."""

from typing import NamedTuple

from liarsdice.engine.hands import Score, ones_are_wild, score
from liarsdice.engine.moves import Hand
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.engine.state import State
from liarsdice.play.seats import Seats, sole_person, turn_order_ending_with


class CountStep(NamedTuple):
    seat: int
    place: int | None  # a die in the sorted hand, or None for the hand's bonus
    adds: int


class Showdown:
    """A finished round, with each hand's score and the steps that add up to the total."""

    def __init__(self, rules: Rules, finished: Round, order: list[int]) -> None:
        self.finished = finished
        self.order = [seat for seat in order if finished.hands[seat]]
        face = finished.bid.face
        self.wild = ones_are_wild(rules, finished.bid, finished.palifico)
        self.scores: dict[int, Score] = {}
        self.steps: list[CountStep] = []
        for seat in self.order:
            hand = finished.hands[seat]
            self.scores[seat] = worth = score(rules, hand, face, self.wild)
            self.steps += [CountStep(seat, place, 1) for place in counting_dice(hand, face, worth)]
            if worth.bonus:
                self.steps.append(CountStep(seat, None, worth.worth - len(hand)))


def counting_dice(hand: Hand, face: int, score: Score) -> list[int]:
    """The places, in the sorted hand, of the dice that count."""
    return [
        place
        for place, shown in enumerate(sorted(hand))
        if shown == face or score.bonus or (shown == 1 and score.wilds)
    ]


def last_showdown(state: State, seats: Seats) -> Showdown | None:
    """The showdown of the last finished round, if there is one. The player's own dice are counted last."""
    if not state.rounds:
        return None
    return Showdown(
        state.seating.rules, state.rounds[-1], turn_order_ending_with(sole_person(seats), len(seats))
    )
