"""A two-player round as arrays: its hands, and a graph of positions that remember only the last few bids."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Ints = NDArray[np.int32]


class Hands(NamedTuple):
    """Every sorted hand of some number of dice."""

    chance: Doubles
    counts: Ints  # [face, hand]: the dice that count for each biddable face


def hands_of(dice: int, wild: bool) -> Hands:
    hands = list(combinations_with_replacement(range(1, 7), dice))
    orders = [factorial(dice) / prod(map(factorial, Counter(hand).values())) for hand in hands]
    counts = [[hand.count(face) + wild * hand.count(1) for hand in hands] for face in range(1 + wild, 7)]
    return Hands(np.array(orders) / 6**dice, np.array(counts, np.int32))


class RoundSeat(NamedTuple):
    """One side of one round: the side that a table is solved for."""

    wild: bool
    dice: int
    other_dice: int
    opens: bool

    @property
    def faces(self) -> int:
        return 5 if self.wild else 6


class Limits(NamedTuple):
    """What keeps a round small enough to solve."""

    memory: int  # bids remembered
    floor: int  # the lowest count that the seat bids; its sparring partner may go lower
    cap: int  # the highest count that either bids in training


class Graph(NamedTuple):
    """Positions, each before all that it leads to, and the moves between them.

    Bids are numbered from 1 in rising order, and move 0 is Liar. Side 0 is the seat and side 1 its
    sparring partner. Each side's moves are numbered apart, and each position's are consecutive.
    After the positions come the endings: side 0 calling each bid in turn, then side 1.
    """

    side: Ints
    first: Ints
    stop: Ints
    move: tuple[Ints, Ints]
    child: tuple[Ints, Ints]
    bids: int


def _raises(seat: RoundSeat, limits: Limits, side: int, standing: int) -> range:
    top = limits.cap * seat.faces
    if side:
        return range(standing + 1, top + 1)
    below_floor = (limits.floor - 1) * seat.faces
    # Jumps of more than two counts, or three from the floor, are almost never played.
    highest = max(standing + 2 * seat.faces, below_floor + 3 * seat.faces)
    return range(max(standing, below_floor) + 1, min(highest, top) + 1)


def build_graph(seat: RoundSeat, limits: Limits) -> tuple[Graph, list[tuple[int, ...]]]:
    """The round's graph, and the bids remembered at each position."""
    bids = limits.cap * seat.faces
    by_standing: list[set[tuple[int, tuple[int, ...]]]] = [set() for _ in range(bids + 1)]
    by_standing[0].add((int(not seat.opens), ()))
    number: dict[tuple[int, tuple[int, ...]], int] = {}
    for standing, positions in enumerate(by_standing):
        for side, recalled in sorted(positions):
            number[side, recalled] = len(number)
            for bid in _raises(seat, limits, side, standing):
                by_standing[bid].add((1 - side, (*recalled, bid)[-limits.memory :]))

    moves: tuple[list[int], list[int]] = [], []
    children: tuple[list[int], list[int]] = [], []
    spans = []
    for side, recalled in number:
        first, standing = len(moves[side]), recalled[-1] if recalled else 0
        if standing:
            moves[side].append(0)
            children[side].append(len(number) + side * bids + standing - 1)
        for bid in _raises(seat, limits, side, standing):
            moves[side].append(bid)
            children[side].append(number[1 - side, (*recalled, bid)[-limits.memory :]])
        spans.append((side, first, len(moves[side])))

    def ints(values: object) -> Ints:
        return np.array(values, np.int32, order="C")

    sides, firsts, stops = map(ints, zip(*spans, strict=True))
    graph = Graph(
        sides, firsts, stops, (ints(moves[0]), ints(moves[1])), (ints(children[0]), ints(children[1])), bids
    )
    return graph, [recalled for _, recalled in number]
