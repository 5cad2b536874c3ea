"""The most that anyone can win against a table: a best response with perfect recall and every legal bid.

It reads the table's bytes, and shares nothing with training but the list of hands. It walks the tree of
whole bidding histories, carrying the chance that the table's player holds each hand and has bid so.
Branches rarer than `cut`, and decisions missing from the table, count as wins for the responder, so the
result is an upper bound.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from lab.solver.round_graph import Doubles, Ints, RoundSeat, hands_of
from liarsdice.bots.solved_table_file import LIAR, MIXES, ROW, SHARE, WHOLE, SolvedTable

Longs = NDArray[np.int64]

_MISSING, _PAST_THE_ROW = -1, 0  # in place of an offset; no mix starts at 0, where a row marker is
_BASE = 64  # a run of bids is one number, with a digit for each bid


class _Index(NamedTuple):
    """Where each mix starts in the table's bytes."""

    codes: NDArray[np.uint8]
    rows: Longs  # sorted runs of earlier bids
    start: Ints  # [row, standing bid, hand]; one extra row stands for all that are missing
    last: Ints  # [row]: above this standing bid, every hand that has the row calls
    row_limit: int  # runs are remembered modulo this


class _Walk(NamedTuple):
    """The round, and scratch space for each depth of the walk."""

    bids: int
    cut: float
    counts: Ints  # [face, hand] for the table's player
    own_counts: Ints  # the same for the responder
    held: Ints  # [depth, move, i]: the hands that make each move
    mass: Doubles  # [depth, move, i]: the chance of holding that hand and having bid so
    size: Ints  # [depth, move]: how many hands those are
    total: Doubles  # [depth, move]: their summed mass
    own: Ints  # [depth, i]: the responder's hands for which this branch could still be the best
    best: Doubles  # [depth, own hand]: the most that the hand is known to win
    hope: Doubles  # [depth, own hand]: the most that it could win by the raise in question
    tail: Doubles


@njit(cache=True)
def _scan(codes: NDArray[np.uint8], hand: int, offset: int, stop: int, opens: bool, found: Longs) -> int:
    """List a section's rows and mixes as (row, standing bid, hand, offset). Returns how many."""
    count = 0
    while offset < stop:
        row, standing = 0, 0 if opens else 1
        offset += 1
        while codes[offset] != MIXES:
            row, standing = row * _BASE + codes[offset], codes[offset] + 1
            offset += 1
        offset += 1
        found[count] = row, -1, hand, 0
        count += 1
        while offset < stop and codes[offset] != ROW:
            found[count] = row, standing, hand, offset
            count += 1
            standing += 1
            while codes[offset] > SHARE:
                offset += 2
            offset += 1
    return count


def _index(table: SolvedTable, seat: RoundSeat, bids: int) -> _Index:
    hands = len(table.sections) // 2
    sections = table.sections[hands:] if seat.opens else table.sections[:hands]
    codes = np.frombuffer(b"".join(sections) + bytes([LIAR]), np.uint8)
    found = np.empty((len(codes), 4), np.int64)
    count = offset = 0
    for hand, section in enumerate(sections):
        count += _scan(codes, hand, offset, offset + len(section), seat.opens, found[count:])
        offset += len(section)
    runs, standing, holder, offsets = found[:count].T
    rows, row = np.unique(runs, return_inverse=True)
    start = np.full((len(rows) + 1, bids + 1, hands), _MISSING, np.int32)
    mixes = standing >= 0
    start[row[~mixes], :, holder[~mixes]] = _PAST_THE_ROW
    start[row[mixes], standing[mixes], holder[mixes]] = offsets[mixes]
    last = np.zeros(len(rows) + 1, np.int32)
    np.maximum.at(last, row, standing.astype(np.int32))
    return _Index(codes, rows, start, last, _BASE ** (table.memory - 1))


@njit(inline="always")
def _split(index: _Index, walk: _Walk, depth: int, source: int, row: int, standing: int) -> float:
    """Share out the hands at [depth, source] among their answers. Returns the mass that has none."""
    walk.size[depth + 1] = 0
    walk.total[depth + 1] = 0
    unanswered = 0.0
    for i in range(walk.size[depth, source]):
        hand, mass = walk.held[depth, source, i], walk.mass[depth, source, i]
        offset, left = index.start[row, standing, hand], WHOLE
        if offset == _MISSING:
            unanswered += mass
            continue
        while left:
            share, move = left, LIAR if offset == _PAST_THE_ROW else index.codes[offset]
            if move > SHARE:
                share, move = move - SHARE, index.codes[offset + 1]
                offset += 2
            left -= share
            slot = walk.size[depth + 1, move]
            walk.held[depth + 1, move, slot], walk.mass[depth + 1, move, slot] = hand, mass * share / WHOLE
            walk.size[depth + 1, move] += 1
            walk.total[depth + 1, move] += mass * share / WHOLE
    return unanswered


@njit(inline="always")
def _tally(walk: _Walk, depth: int, move: int, bid: int) -> int:
    """Set `tail[n]` to the mass at [depth, move] that makes `bid` false if the responder adds n dice."""
    faces = len(walk.counts)
    count, face = (bid - 1) // faces + 1, (bid - 1) % faces
    walk.tail[:] = 0
    for i in range(walk.size[depth, move]):
        spare = count - 1 - walk.counts[face, walk.held[depth, move, i]]
        if spare >= 0:
            walk.tail[spare] += walk.mass[depth, move, i]
    for added in range(count - 2, -1, -1):
        walk.tail[added] += walk.tail[added + 1]
    return face


# Not cached: numba cannot reload a recursive function. It allocates nothing, so needs no reference counts.
@njit(_nrt=False)  # type: ignore[call-overload, untyped-decorator]
def _respond(index: _Index, walk: _Walk, depth: int, standing: int, run: int, live: int) -> None:
    """Raise `best[depth]` to what the first `live` hands of `own[depth]` win from here.

    The table's player has just bid `standing` with the hands at [depth, standing]. `best` arrives holding
    what each hand must win here to change anything higher up, so that hopeless raises are dropped early.
    """
    own, best, hope = walk.own[depth], walk.best[depth], walk.hope[depth]
    if standing:
        face = _tally(walk, depth, standing, standing)
        for i in range(live):
            best[own[i]] = max(best[own[i]], walk.tail[walk.own_counts[face, own[i]]])
    row = int(np.searchsorted(index.rows, run))
    if row < len(index.rows) and index.rows[row] != run:
        row = len(index.rows)
    # Among bids that are sure to be called, only the lowest of each face can be best.
    highest = min(walk.bids, max(standing, index.last[row]) + len(walk.counts))
    for bid in range(standing + 1, highest + 1):
        _split(index, walk, depth, standing, row, bid)
        face = _tally(walk, depth + 1, LIAR, bid)
        hopeful, still = walk.own[depth + 1], 0
        for i in range(live):
            hand = own[i]
            hope[hand] = walk.total[depth, standing] - walk.tail[walk.own_counts[face, hand]]
            hopeful[still] = hand
            still += hope[hand] > best[hand]
        for answer in range(bid + 1, walk.bids + 1):
            mass = walk.total[depth + 1, answer]
            if mass <= walk.cut or not still:
                continue
            below = walk.best[depth + 1]
            for i in range(still):
                below[hopeful[i]] = best[hopeful[i]] - (hope[hopeful[i]] - mass)
            onward = ((run * _BASE + bid) % index.row_limit * _BASE + answer) % index.row_limit
            _respond(index, walk, depth + 1, answer, onward, still)
            before, still = still, 0
            for i in range(before):
                hand = hopeful[i]
                hope[hand] -= mass - below[hand]
                hopeful[still] = hand
                still += hope[hand] > best[hand] + 1e-15
        for i in range(still):
            best[hopeful[i]] = hope[hopeful[i]]


def most_won(table: SolvedTable, seat: RoundSeat, cut: float) -> float:
    """An upper bound on the share of rounds that anyone wins against `seat`. It is exact if `cut` is 0."""
    hands, own = hands_of(seat.dice, seat.wild), hands_of(seat.other_dice, seat.wild)
    bids = (seat.dice + seat.other_dice) * seat.faces
    index = _index(table, seat, bids)
    moves, mine = (bids // 2 + 3, bids + 1), (bids // 2 + 3, len(own.chance))
    walk = _Walk(
        bids,
        float(cut),
        hands.counts,
        own.counts,
        held=np.zeros((*moves, len(hands.chance)), np.int32),
        mass=np.zeros((*moves, len(hands.chance))),
        size=np.zeros(moves, np.int32),
        total=np.zeros(moves),
        own=np.tile(np.arange(len(own.chance), dtype=np.int32), (mine[0], 1)),
        best=np.zeros(mine),
        hope=np.zeros(mine),
        tail=np.zeros(bids),
    )
    walk.held[0, 0], walk.mass[0, 0] = range(len(hands.chance)), hands.chance
    walk.size[0, 0], walk.total[0, 0] = len(hands.chance), 1
    if not seat.opens:
        _respond(index, walk, 0, 0, 0, len(own.chance))
        return float(walk.best[0] @ own.chance)
    won = float(_split(index, walk, 0, 0, 0, 0))
    for opening in np.flatnonzero(walk.size[1]).tolist():
        walk.best[1] = 0
        _respond(index, walk, 1, opening, opening, len(own.chance))
        won += float(walk.best[1] @ own.chance)
    return won
