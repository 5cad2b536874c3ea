"""The count at a showdown, one die at a time."""

from typing import NamedTuple

from liarsdice.engine.hands import Score, ones_are_wild, score
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.ui.parts.dice import counting_dice


class Beat(NamedTuple):
    seat: int
    place: int | None  # a die in the sorted hand, or None for the hand's bonus
    adds: int


class Count:
    def __init__(self, rules: Rules, finished: Round, order: list[int]) -> None:
        self.finished = finished
        self.order = [seat for seat in order if finished.hands[seat]]
        face = finished.bid.face
        self.wild = ones_are_wild(rules, finished.bid, finished.palifico)
        self.scores: dict[int, Score] = {}
        self.beats: list[Beat] = []
        for seat in self.order:
            hand = finished.hands[seat]
            self.scores[seat] = worth = score(rules, hand, face, self.wild)
            self.beats += [Beat(seat, place, 1) for place in counting_dice(hand, face, worth)]
            if worth.bonus:
                self.beats.append(Beat(seat, None, worth.worth - len(hand)))


def seats_ending_with(seat: int | None, seats: int) -> list[int]:
    """Turn order, with this seat last: the player sits at the bottom of the screen."""
    first = 0 if seat is None else seat + 1
    return [(first + step) % seats for step in range(seats)]
