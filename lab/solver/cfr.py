"""Discounted counterfactual regret minimisation (CFR) on a round's graph.

Each side learns against one opposing hand at a time, visiting only the positions that this hand's current
strategy reaches. It updates a block of `WIDTH` of its own hands at once, which fits in the processor's cache.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from lab.solver.round_graph import Floats, Graph, Hands, Ints, Limits, RoundSeat, build_graph, hands_of
from lab.solver.simd import WIDTH, broadcast, if_above, load, store

# Histories that merge into one position are weighted by the side's average strategy. This is added to every
# move's chance, so that positions after an unused move are still trained.
EXPLORATION = 1e-3
# An opposing move rarer than this is not followed.
RARE = 1e-4
# Smaller numbers become zero before they can turn denormal, which is a hundred times slower.
TINY = 1e-18


class Trained(NamedTuple):
    strategy: Floats  # the seat's chance of each [move, hand]
    popularity: Floats  # how often the sparring partner makes each of its moves, over all its hands


class Learner(NamedTuple):
    """One side's state. Arrays are [block of hands, move or position, hand in the block]."""

    regret: Floats
    current: Floats
    average: Floats
    weight: Floats  # how much play the average stands for, at each position


class Routes(NamedTuple):
    """The positions that each opposing hand reaches, and its moves there, as runs in flat arrays."""

    first_visit: Ints
    position: Ints
    first_step: Ints
    child: Ints
    chance: Floats


def _zeros(*shape: int) -> Floats:
    """Zeros that start on a cache line, so that no vector straddles two."""
    size = int(np.prod(shape))
    spare = np.zeros(size + 16, np.float32)
    skip = -spare.ctypes.data % 64 // 4
    return spare[skip : skip + size].reshape(shape)


@njit(cache=True)
def _trace(graph: Graph, side: int, current: Floats, hands: int, routes: Routes) -> None:
    """Fill in the routes of `side`'s hands, against every move of the other side."""
    own_child, other_child = graph.child[side], graph.child[1 - side]
    reached = np.zeros(len(graph.side) + 2 * graph.bids, np.bool_)
    visits = steps = 0
    for hand in range(hands):
        routes.first_visit[hand] = visits
        reached[:] = False
        reached[0] = True
        for position in range(len(graph.side)):
            if not reached[position]:
                continue
            routes.position[visits] = position
            routes.first_step[visits] = steps
            visits += 1
            if graph.side[position] != side:
                for move in range(graph.first[position], graph.stop[position]):
                    reached[other_child[move]] = True
                continue
            for move in range(graph.first[position], graph.stop[position]):
                chance = current[hand // WIDTH, move, hand % WIDTH]
                if chance > RARE:
                    reached[own_child[move]] = True
                    routes.child[steps] = own_child[move]
                    routes.chance[steps] = chance
                    steps += 1
    routes.first_visit[hands] = visits
    routes.first_step[visits] = steps


@njit(cache=True)
def _add_regrets(
    graph: Graph,
    side: int,
    block: Learner,
    counts: Floats,
    other: Hands,
    routes: Routes,
    reach: Floats,
    value: Floats,
) -> None:
    """Add one iteration's regrets for a block of hands, whose dice for each face are `counts`."""
    regret, current, average, _ = block
    sides, first, stop, child = graph.side, graph.first, graph.stop, graph.child[side]
    first_visit, positions, first_step, step_child, step_chance = routes
    endings, faces = len(sides), len(counts)
    zero, win, loss = broadcast(0), broadcast(1), broadcast(-1)
    for hand in range(len(other.chance)):
        for bid in range(graph.bids):
            short = broadcast(bid // faces - other.counts[bid % faces, hand])
            held = load(counts, bid % faces)
            store(value, endings + side * graph.bids + bid, if_above(held, short, loss, win))
            store(value, endings + (1 - side) * graph.bids + bid, if_above(held, short, win, loss))

        store(reach, 0, broadcast(other.chance[hand]))
        for visit in range(first_visit[hand], first_visit[hand + 1]):
            position = positions[visit]
            here = load(reach, position)
            if sides[position] == side:
                for move in range(first[position], stop[position]):
                    onward = here * (load(average, move) + broadcast(EXPLORATION))
                    store(reach, child[move], load(reach, child[move]) + onward)
            else:
                here = if_above(here, broadcast(TINY), here, zero)
                for step in range(np.uint32(first_step[visit]), np.uint32(first_step[visit + 1])):
                    onward = here * broadcast(step_chance[step])
                    store(reach, step_child[step], load(reach, step_child[step]) + onward)

        for visit in range(first_visit[hand + 1] - 1, first_visit[hand] - 1, -1):
            position = positions[visit]
            worth = zero
            if sides[position] == side:
                here = load(reach, position)
                for move in range(first[position], stop[position]):
                    worth = worth + load(current, move) * load(value, child[move])
                for move in range(first[position], stop[position]):
                    store(regret, move, load(regret, move) + here * (load(value, child[move]) - worth))
            else:
                for step in range(np.uint32(first_step[visit]), np.uint32(first_step[visit + 1])):
                    worth = worth + broadcast(step_chance[step]) * load(value, step_child[step])
            store(value, position, worth)
            store(reach, position, zero)


@njit(cache=True)
def _match_regrets(graph: Graph, side: int, block: Learner, iteration: int, reach: Floats) -> None:
    """Set a block's current strategy from its regrets, fold it into the average, and discount."""
    regret, current, average, weight = block
    child = graph.child[side]
    zero, one, tiny = broadcast(0), broadcast(1), broadcast(TINY)
    # Discounted CFR's α = 1.5, β = 0 and γ = 2 (Brown and Sandholm, 2019).
    keep_gain, keep_loss = broadcast(iteration**1.5 / (iteration**1.5 + 1)), broadcast(0.5)
    keep_average = broadcast((iteration / (iteration + 1)) ** 2)
    store(reach, 0, one)
    for position in range(len(graph.side)):
        here = load(reach, position)
        here = if_above(here, broadcast(1e-9), here, zero)
        store(reach, position, zero)
        first, stop = graph.first[position], graph.stop[position]
        if graph.side[position] != side:
            for after in graph.child[1 - side][first:stop]:
                store(reach, after, load(reach, after) + here)
            continue
        gains = zero
        for move in range(first, stop):
            gain = load(regret, move)
            gains = gains + if_above(gain, tiny, gain, zero)
        scale = one / if_above(gains, zero, gains, one)
        even = if_above(gains, zero, zero, broadcast(1 / (stop - first)))
        played = load(weight, position) * keep_average + here + tiny
        store(weight, position, played)
        share = (here + tiny) / played
        for move in range(first, stop):
            gain = load(regret, move)
            chance = if_above(gain, tiny, gain * scale, even)
            store(current, move, chance)
            mean = load(average, move) + share * (chance - load(average, move))
            store(average, move, if_above(mean, tiny, mean, zero))
            store(reach, child[move], load(reach, child[move]) + here * chance)
            lost = if_above(zero - tiny, gain, gain * keep_loss, zero)
            store(regret, move, if_above(gain, tiny, gain * keep_gain, lost))


class Training:
    """A seat and its sparring partner, learning against each other."""

    def __init__(self, seat: RoundSeat, limits: Limits) -> None:
        self.graph, _ = build_graph(seat, limits)
        self.hands = hands_of(seat.dice, seat.wild), hands_of(seat.other_dice, seat.wild)
        self.iterations = 0
        positions = len(self.graph.side)
        self._reach, self._value = (_zeros(positions + 2 * self.graph.bids, WIDTH) for _ in range(2))
        self.learners: list[Learner] = []
        self._counts: list[Floats] = []
        for hands, moves in zip(self.hands, self.graph.move, strict=True):
            blocks = -(-len(hands.chance) // WIDTH)
            regret, current, average = (_zeros(blocks, len(moves), WIDTH) for _ in range(3))
            self.learners.append(Learner(regret, current, average, _zeros(blocks, positions, WIDTH)))
            counts = np.pad(hands.counts, ((0, 0), (0, -len(hands.chance) % WIDTH)))
            self._counts.append(counts.reshape(-1, blocks, WIDTH).swapaxes(0, 1).astype(np.float32, "C"))
        most_hands = max(len(hands.chance) for hands in self.hands)
        visits, steps = most_hands * positions + 1, most_hands * max(map(len, self.graph.move))
        self._routes = Routes(
            first_visit=np.empty(most_hands + 1, np.int32),
            position=np.empty(visits, np.int32),
            first_step=np.empty(visits, np.int32),
            child=np.empty(steps, np.int32),
            chance=np.empty(steps, np.float32),
        )
        for side in (0, 1):
            for block in self._blocks(side):
                _match_regrets(self.graph, side, block, 0, self._reach)

    def _blocks(self, side: int) -> list[Learner]:
        return [Learner(*arrays) for arrays in zip(*self.learners[side], strict=True)]

    def iterate(self) -> None:
        self.iterations += 1
        for side in (0, 1):
            other = self.hands[1 - side]
            _trace(self.graph, 1 - side, self.learners[1 - side].current, len(other.chance), self._routes)
            for block, counts in zip(self._blocks(side), self._counts[side], strict=True):
                _add_regrets(self.graph, side, block, counts, other, self._routes, self._reach, self._value)
                _match_regrets(self.graph, side, block, self.iterations, self._reach)

    def _by_hand(self, side: int, blocks: Floats) -> Floats:
        return np.ascontiguousarray(np.hstack(list(blocks))[:, : len(self.hands[side].chance)])

    def result(self) -> Trained:
        seat, partner = self.learners
        theirs = self.graph.side == 1
        present = self._by_hand(1, partner.weight)[theirs] * self.hands[1].chance.astype(np.float32)
        present /= present.sum(axis=1, keepdims=True)
        by_move = np.repeat(present, (self.graph.stop - self.graph.first)[theirs], axis=0)
        popularity = (by_move * self._by_hand(1, partner.average)).sum(axis=1)
        return Trained(self._by_hand(0, seat.average), popularity)
