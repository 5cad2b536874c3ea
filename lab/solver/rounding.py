"""Rounds a trained strategy and writes it as the sections of a table file."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from lab.solver.cfr import Trained
from lab.solver.round_graph import Doubles, Graph, Hands, Ints, Limits, RoundSeat, build_graph, hands_of
from liarsdice.bots.solved_table_file import LIAR, MIXES, ROW, SHARE, WHOLE

Shares = NDArray[np.int16]

# A move whose chance is under this fraction of one rounding step is dropped as training noise.
NOISE = 0.05
# A responder may make bids that the sparring partner never does, so each counts as at least this likely.
UNLIKELY = 0.003


@njit(cache=True)
def _round_mix(mix: Doubles, steps: int, debt: Doubles, stake: float) -> Shares:
    """Rounds a mix to whole steps. Spare steps go to the moves that similar hands rounded down (`debt`)."""
    kept = np.where(mix >= min(NOISE / steps, mix.max()), mix, 0)
    exact = kept / kept.sum() * steps
    whole = np.floor(exact + 1e-9)
    claim = np.where(kept > 0, debt + stake * (exact - whole) / steps, -np.inf)
    for _ in range(steps - int(whole.sum())):
        move = claim.argmax()
        whole[move] += 1
        claim[move] = -np.inf
    shares: Shares = (whole * (WHOLE // steps)).astype(np.int16)
    return shares


@njit(cache=True)
def _round_all(graph: Graph, standing: Shares, hands: Hands, trained: Trained, precision: float) -> Shares:
    """Rounds the chance of each [move, hand] to 256ths. It is zero where the hand never arrives.

    Likelier decisions are rounded more finely. A responder cares only how many of each face lie behind a
    move, so rounding errors are carried over between hands that hold as many of a face.
    """
    faces, hand_count = hands.counts.shape
    shares = np.zeros(trained.strategy.shape, np.int16)
    stakes = np.zeros((len(graph.side) + 2 * graph.bids, hand_count))
    stakes[0] = hands.chance
    for position in range(len(graph.side)):
        first, stop, here = graph.first[position], graph.stop[position], stakes[position]
        if graph.side[position]:
            for move in range(first, stop):
                child = stakes[graph.child[1][move]]
                child[:] = np.maximum(child, here * np.sqrt(trained.popularity[move] + UNLIKELY))
            continue
        owed = np.zeros((faces, hands.counts.max() + 1, stop - first))
        count, face = divmod(standing[position] - 1, faces)
        for hand in np.argsort(-here, kind="mergesort")[: np.count_nonzero(here)]:
            mix = trained.strategy[first:stop, hand].astype(np.float64)
            if standing[position] and hands.counts[face, hand] > count:
                mix[0] = 0  # never Liar on a bid that the hand proves
                mix[1] += 1e-9
            mix /= mix.sum()
            debt = np.zeros(stop - first)
            for each in range(faces):
                debt += owed[each, hands.counts[each, hand]] / faces
            steps = 2 ** int(min(max(np.log2(here[hand] * precision), 0), np.log2(WHOLE)))
            rounded = _round_mix(mix, steps, debt, here[hand])
            shares[first:stop, hand] = rounded
            for each in range(faces):
                owed[each, hands.counts[each, hand]] += here[hand] * (mix - rounded / WHOLE)
            for move in range(first, stop):
                child = stakes[graph.child[0][move]]
                child[hand] = max(child[hand], here[hand] * rounded[move - first] / WHOLE)
    return shares


@njit(cache=True)
def _write_mixes(graph: Graph, shares: Shares, positions: Ints, out: NDArray[np.uint8]) -> int:
    """Write one hand's mixes at `positions`. Returns their length without the closing run of Liar."""
    length = needed = 0
    for position in positions:
        first, stop = graph.first[position], graph.stop[position]
        likeliest = first + shares[first:stop].argmax()
        for move in range(first, stop):
            if shares[move] and move != likeliest:
                out[length], out[length + 1] = SHARE + shares[move], graph.move[0][move]
                length += 2
        out[length] = graph.move[0][likeliest]
        length += 1
        if graph.move[0][likeliest] != LIAR or shares[likeliest] < WHOLE:
            needed = length
    return needed


def _rows_at_the_cap(
    graph: Graph, recalled: list[tuple[int, ...]], shares: Shares, memory: int
) -> list[tuple[tuple[int, ...], int]]:
    """The (row, hand) pairs that follow the highest bid of training. An empty row calls any raise of it."""
    return sorted(
        {
            (recalled[graph.child[0][move]][1 - memory :], int(hand))
            for move in np.flatnonzero(graph.move[0] == graph.bids)
            for hand in np.flatnonzero(shares[move])
        }
    )


def sections(seat: RoundSeat, limits: Limits, trained: Trained, precision: float) -> list[bytes]:
    """One section for each hand. A decision met at most once in `precision` rounds gets a single move."""
    graph, recalled = build_graph(seat, limits)
    standing = np.array([bids[-1] if bids else 0 for bids in recalled], np.int16)
    shares = _round_all(graph, standing, hands_of(seat.dice, seat.wild), trained, precision)
    rows: dict[tuple[int, ...], list[int]] = {}
    for position in np.flatnonzero(graph.side == 0):
        rows.setdefault(recalled[position][:-1], []).append(int(position))
    by_hand = np.ascontiguousarray(shares.T)
    written = [bytearray() for _ in by_hand]
    out = np.empty(2 * graph.bids**2, np.uint8)
    # Rows that end in the same bid are alike, and zlib finds that best when they are neighbours.
    for earlier in sorted(rows, key=lambda bids: bids[::-1]):
        positions = np.array(rows[earlier], np.int32)
        reached = shares[graph.first[positions[0]] : graph.stop[positions[0]]].any(axis=0)
        for hand in map(int, np.flatnonzero(reached)):
            length = _write_mixes(graph, by_hand[hand], positions, out)
            written[hand] += bytes([ROW, *earlier, MIXES]) + out[:length].tobytes()
    if limits.cap < seat.dice + seat.other_dice:
        for earlier, hand in _rows_at_the_cap(graph, recalled, shares, limits.memory):
            written[hand] += bytes([ROW, *earlier, MIXES])
    return [bytes(section) for section in written]
