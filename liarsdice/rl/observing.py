"""The simulator's observations. `liarsdice.engine.observation` defines them, and says what each number is."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from liarsdice.engine.habits import ANSWERS, BID_TALLY, HABITS, HALF_KNOWN, HONESTY
from liarsdice.engine.numbering import CALLS, EXACT, KINDS, LIAR
from liarsdice.engine.observation import (
    COUNTS,
    FACE,
    HELD,
    NAMED,
    RAISES,
    RULES,
    SAFE,
    SEATS,
    SHORTLIST,
    SIZE,
    STANDING,
    TABLE,
)
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS
from liarsdice.rl.compiled import in_place
from liarsdice.rl.simulator import (
    FACES,
    NOBODY,
    Table,
    bid_number,
    can_call_exact,
    chance,
    counts,
    has_bid,
    live_from,
    rank,
    tail_of,
)
from liarsdice.rl.tails import Tails

Floats: TypeAlias = NDArray[np.float32]
Moves: TypeAlias = NDArray[np.int16]
Mask: TypeAlias = NDArray[np.int8]

ILLEGAL = -1  # in a shortlist


@in_place
def observe(table: Table, tails: Tails, seat: int, numbers: Floats, shortlist: Moves, odds: Floats) -> None:
    """Fills the three arrays with what a seat sees during a round."""
    for place in range(SIZE):
        numbers[place] = 0
    for place in range(SHORTLIST):
        shortlist[place], odds[place] = ILLEGAL, 0
    following, before = live_from(table, seat + 1), _seats(table, seat, numbers)
    _rules(table, numbers)
    if table.bids:
        _standing(table, tails, seat, numbers, shortlist, odds)
    neighbours = seat, following, before
    for place, other in enumerate(neighbours):
        _habits(table, other, numbers, RULES + SEATS + STANDING + place * HABITS)
    for face in range(FACES):
        at = TABLE + face * FACE
        _held(table, seat, face, numbers, at)
        at += HELD
        for plain in range(2):
            listed = CALLS + (2 * face + plain) * COUNTS
            _raises(table, tails, seat, face + plain * FACES, numbers, at, shortlist, odds, listed)
            at += RAISES
        for other in neighbours:
            _named(table, other, face, numbers, at)
            at += NAMED
        for other in range(table.seats):
            if table.named[other, face] and other != seat and other != following and other != before:
                numbers[at] += 1 / 2
                numbers[at + 1] += table.dice[other] / 10
                numbers[at + 2] += table.tally[other, HONESTY] / (table.tally[other, 0] + 1) / 2
                numbers[at + 3] += table.latest[other, face, 0]


@in_place
def mark_legal(table: Table, mask: Mask) -> None:
    """Sets each legal move's place to 1, in a mask of zeros."""
    mask[LIAR], mask[EXACT] = table.bids > 0, can_call_exact(table)
    for kind in range(KINDS):
        lowest, highest = counts(table, kind)
        for count in range(lowest, highest + 1):
            mask[np.uint32(bid_number(kind, count))] = 1


@in_place
def _rules(table: Table, numbers: Floats) -> None:
    at = 0
    for choice, choices in (
        (table.ones, 3),
        (table.penalty, 3),
        (table.exact_call, 2),
        (table.hand_bonus, 2),
    ):
        if choice:
            numbers[at + choice - 1] = 1
        at += choices
    for place, switch in enumerate((table.reroll, table.opening_minimum, table.in_palifico, table.sound)):
        numbers[at + place] = switch


@in_place
def _seats(table: Table, seat: int, numbers: Floats) -> int:
    """Writes the numbers about the seats, and returns the live seat before this one."""
    dice_at = RULES + 4
    sizes_at = dice_at + 2 * MAX_SEATS
    playing, all_dice, last = 0, 0, seat
    for step in range(table.seats):
        other = seat + step - (table.seats if seat + step >= table.seats else 0)
        size = table.dice[other]
        if size:
            numbers[dice_at + playing] = size / MAX_DICE
            numbers[dice_at + MAX_SEATS + playing] = table.lives[other] / MAX_DICE
            if playing < 2:
                numbers[sizes_at + playing * MAX_DICE + size - 1] = 1
            all_dice, last = all_dice + size, other
        playing += size > 0 or step == 0
    if 2 <= playing <= 4:
        numbers[RULES + playing - 2] = 1
    numbers[RULES + 3] = playing / MAX_SEATS
    at = sizes_at + 2 * MAX_DICE
    numbers[at] = table.dice[last] / MAX_DICE
    numbers[at + 1] = all_dice / 20
    numbers[at + 2] = table.dice[seat] < table.starting_dice[seat]
    return last


@in_place
def _standing(table: Table, tails: Tails, seat: int, numbers: Floats, shortlist: Moves, odds: Floats) -> None:
    true = chance(table, tails, seat, table.kind, table.count)
    exact = true - chance(table, tails, seat, table.kind, table.count + 1)
    shortlist[LIAR], odds[LIAR] = LIAR, 1 - true
    if can_call_exact(table):
        shortlist[EXACT], odds[EXACT] = EXACT, exact
    at, all_dice = RULES + SEATS, 0
    for other in range(table.seats):
        all_dice += table.dice[other]
    numbers[at] = 1
    numbers[at + 1] = table.kind >= FACES
    numbers[at + 2] = table.kind % FACES == 0
    numbers[at + 3] = table.count / 10
    numbers[at + 4] = min(2.0, table.count / all_dice)
    numbers[at + 5] = true
    numbers[at + 6] = exact
    numbers[at + 7] = chance(table, tails, NOBODY, table.kind, table.count)
    numbers[at + 8] = can_call_exact(table)
    numbers[at + 9] = table.bids == 1
    numbers[at + 10] = min(table.bids / table.live, 4) / 2
    numbers[at + 11] = has_bid(table, seat)


@in_place
def _habits(table: Table, seat: int, numbers: Floats, at: int) -> None:
    for start in (0, BID_TALLY):
        seen = table.tally[seat, start]
        if seen:
            numbers[at + start] = seen / (seen + HALF_KNOWN)
            for place in range(1, BID_TALLY):
                numbers[at + start + place] = table.tally[seat, start + place] / (seen + 1)
    for group in range(HABITS - ANSWERS):
        start = ANSWERS + 2 * group
        if table.tally[seat, start]:
            numbers[at + ANSWERS + group] = table.tally[seat, start + 1] / (table.tally[seat, start] + 1)


@in_place
def _held(table: Table, seat: int, face: int, numbers: Floats, at: int) -> None:
    numbers[at] = table.hands[seat, face] / 2
    numbers[at + 1] = table.worth[seat, face] / 2
    numbers[at + 2] = table.hands[seat, face] == 0
    numbers[at + 3] = face == 0
    numbers[at + 4] = rank(table, face) / 5
    if table.bids:
        numbers[at + 5] = table.kind % FACES == face
        numbers[at + 6] = rank(table, face) > rank(table, table.kind % FACES)


@in_place
def _raises(
    table: Table,
    tails: Tails,
    seat: int,
    kind: int,
    numbers: Floats,
    at: int,
    shortlist: Moves,
    odds: Floats,
    listed: int,
) -> None:
    lowest, highest = counts(table, kind)
    if lowest > highest:
        return
    # Most of an observation's time goes here, so the rows are found once. Numba checks a signed index for a
    # negative value at every use, and an unsigned one never.
    own, public = np.uint32(tail_of(table, seat, kind)), np.uint32(tail_of(table, NOBODY, kind))
    worth, second = table.worth[seat, kind], lowest + 1
    while second < highest and tails[public, np.uint32(second + 1)] >= SAFE:
        second += 1
    numbers[at] = 1
    numbers[at + 1] = (second - lowest - 1) / 4
    for place in range(min(COUNTS, highest - second + 2)):
        count = second + place - 1 if place else lowest
        true = tails[own, np.uint32(max(0, count - worth))]
        shortlist[np.uint32(listed + place)] = bid_number(kind, count)
        odds[np.uint32(listed + place)] = numbers[np.uint32(at + 2 + 2 * place)] = true
        numbers[np.uint32(at + 3 + 2 * place)] = tails[public, np.uint32(count)]


@in_place
def _named(table: Table, seat: int, face: int, numbers: Floats, at: int) -> None:
    if table.named[seat, face]:
        numbers[at] = min(table.named[seat, face], 3) / 2
        numbers[at + 1] = table.first_face[seat] == face
        numbers[at + 2] = table.last_face[seat] == face
        for place in range(3):
            numbers[at + 3 + place] = table.latest[seat, face, place]
