"""The rules again, compiled with Numba, to play millions of moves a second. A test holds it to the engine.

A table is one record of a NumPy array, which the functions here change in place. Moves are numbered as in
`liarsdice.engine.numbering`. Faces count from 0 here, so a kind of bid is its face, plus 6 if it is plain.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Any, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from liarsdice.engine.habits import ANSWERS, BID_TALLY, CHANCE_STEPS, TALLY, USUAL_CHANCE
from liarsdice.engine.numbering import CALLS, EXACT, KINDS, LIAR
from liarsdice.engine.rules import MAX_SEATS, ExactCall, HandBonus, NextOpener, Ones, Penalty, Rules
from liarsdice.engine.state import FEWEST_FOR_PALIFICO
from liarsdice.rl.compiled import compiled, in_place
from liarsdice.rl.tails import WITH_CUP, Tails

# The choices of each rule, numbered in the engine's order.
ORDINARY, WILD, LADDER, WILD_OR_PLAIN = range(len(get_args(Ones)))
DIE, LIFE, OTHERS_SHED, MISS = range(len(get_args(Penalty)))
NO_EXACT_CALL, CALZA, SPOT_ON = range(len(get_args(ExactCall)))
NO_BONUS, FIVE_ALIKE, STAIR = range(len(get_args(HandBonus)))
LOSER, WINNER, NEXT_SEAT = range(len(get_args(NextOpener)))

FACES = 6
NOBODY = MAX_SEATS  # stands for a seat where odds are wanted with no dice seen

_RULES = ("ones", "penalty", "exact_call", "hand_bonus", "next_opener")
_SWITCHES = ("palifico", "reroll", "opening_minimum", "short")
TABLE_RECORD = np.dtype(
    [
        *((rule, np.int64) for rule in (*_RULES, "seats")),
        *((switch, bool) for switch in _SWITCHES),
        ("sound", bool),  # no habits are kept, as in `observe(view, sound=True)`
        # The game
        ("starting_dice", np.int64, MAX_SEATS),
        ("dice", np.int64, MAX_SEATS),
        ("lives", np.int64, MAX_SEATS),
        ("had_palifico", np.int8, MAX_SEATS),
        ("tally", np.float32, (MAX_SEATS, TALLY)),  # as in `liarsdice.engine.habits`
        ("over", bool),
        # The round
        ("in_palifico", bool),
        ("opener", np.int64),
        ("turn", np.int64),  # -1 between rounds
        ("live", np.int64),
        ("hands", np.int8, (MAX_SEATS, FACES)),  # how many dice show each face
        ("worth", np.int8, (MAX_SEATS, KINDS)),
        ("highest", np.int64, 2),  # the highest legal count, without and with wild ones
        ("counts", np.int16, (KINDS, 2)),  # as `counts` returns them
        ("closed", np.int16, MAX_SEATS + 1),  # the set of cups that each seat cannot see, and NOBODY's
        # The bids
        ("bids", np.int64),
        ("bidder", np.int64),
        ("count", np.int64),
        ("kind", np.int64),
        ("first_face", np.int8, MAX_SEATS),
        ("last_face", np.int8, MAX_SEATS),
        ("named", np.int8, (MAX_SEATS, FACES)),  # how often each seat has bid each face
        ("latest", np.float32, (MAX_SEATS, FACES, 3)),  # its latest such bid: surprise, jump and plain
        ("round_tally", np.float32, (MAX_SEATS, TALLY)),  # secret until the cups are opened
        # The last round's result
        ("lost", np.int8, MAX_SEATS),
        ("rewards", np.float32, MAX_SEATS),
    ],
    align=True,
)

Table: TypeAlias = Any  # one TABLE_RECORD
Tables: TypeAlias = NDArray[Any]


def new_table(rules: Rules, dice: Sequence[int], opener: int = 0, sound: bool = False) -> Tables:
    """An array of one table before its first roll. `dice` has a number for each seat."""
    table = np.zeros(1, TABLE_RECORD)
    for rule, choices in zip(_RULES, (Ones, Penalty, ExactCall, HandBonus, NextOpener), strict=True):
        table[rule] = get_args(choices).index(getattr(rules, rule))
    for switch in _SWITCHES:
        table[switch] = getattr(rules, switch)
    table["seats"] = table["live"] = seats = len(dice)
    table["starting_dice"][0, :seats] = table["dice"][0, :seats] = dice
    table["lives"][0, :seats] = rules.lives if rules.penalty == "life" else 0
    table["opener"], table["turn"], table["sound"] = opener, -1, sound
    return table


@compiled
def roll(table: Table, random: np.random.Generator) -> None:
    """Starts a round with fresh dice."""
    for seat in range(table.seats):
        again = True
        while again:
            for face in range(FACES):
                table.hands[seat, face] = 0
            for _ in range(table.dice[seat]):
                table.hands[seat, int(random.random() * FACES)] += 1
            again = table.reroll and table.dice[seat] == 5 and _most_alike(table, seat, 0) == 1
    deal(table)


@compiled
def _most_alike(table: Table, seat: int, from_face: int) -> int:
    most = 0
    for face in range(from_face, FACES):
        most = max(most, table.hands[seat, face])
    return most


@compiled
def deal(table: Table) -> None:
    """Starts a round with the dice that are in `table.hands`."""
    table.highest[0] = table.highest[1] = 0
    for viewer in range(NOBODY + 1):
        table.closed[viewer] = 0
    for seat in range(table.seats):
        size = table.dice[seat]
        for kind in range(KINDS):
            table.worth[seat, kind] = _worth(table, seat, kind)
        alike = 7 if table.hand_bonus == FIVE_ALIKE and size == 5 else size
        table.highest[0] += alike
        table.highest[1] += alike + (
            table.hand_bonus == STAIR and size > 0 and not (table.reroll and size == 5)
        )
        table.closed[NOBODY] = WITH_CUP[table.closed[NOBODY], size]
        for viewer in range(table.seats):
            if viewer != seat:
                table.closed[viewer] = WITH_CUP[table.closed[viewer], size]
    table.turn = table.opener
    _update_counts(table)


@compiled
def is_wild(table: Table, kind: int) -> bool:
    return bool(table.ones != ORDINARY and not table.in_palifico and 0 < kind < FACES)


@compiled
def _worth(table: Table, seat: int, kind: int) -> int:
    size: int = table.dice[seat]
    wilds: int = table.hands[seat, 0] if is_wild(table, kind) else 0
    worth: int = table.hands[seat, kind % FACES] + wilds
    if table.hand_bonus == FIVE_ALIKE and size == worth == 5:
        return 6 if wilds else 7
    if table.hand_bonus == STAIR and wilds:
        for face in range(size):
            if table.hands[seat, face] != 1:
                return worth
        return size + 1
    return worth


@compiled
def total(table: Table, kind: int) -> int:
    """What all the cups hold towards a kind of bid."""
    found = 0
    for seat in range(table.seats):
        found += table.worth[seat, kind]
    return found


@in_place
def chance(table: Table, tails: Tails, seat: int, kind: int, count: int) -> float:
    """The chance that a bid is true, from this seat's own dice, or with no dice seen if it is NOBODY."""
    needed = count if seat == NOBODY else max(0, count - table.worth[seat, kind])
    return float(tails[tail_of(table, seat, kind), needed])


@compiled
def tail_of(table: Table, seat: int, kind: int) -> int:
    """The row of the tails for a kind of bid, in the cups that this seat cannot see."""
    wild_face = kind if is_wild(table, kind) else 0
    return int(
        ((table.hand_bonus * 2 + table.reroll) * FACES + wild_face) * len(WITH_CUP) + table.closed[seat]
    )


@compiled
def rank(table: Table, face: int) -> int:
    """A face's place from the lowest. Ones are highest under the rules that let them be bid while wild."""
    if table.ones < LADDER:
        return face
    return face - 1 if face else FACES - 1


@compiled
def counts(table: Table, kind: int) -> tuple[int, int]:
    """The lowest and highest counts at which a kind can be bid now. If it cannot, they are crossed."""
    return table.counts[kind, 0], table.counts[kind, 1]


@compiled
def _update_counts(table: Table) -> None:
    for face in range(FACES):
        table.counts[face, 0], table.counts[face, 1] = _find_counts(table, face, False)
        table.counts[FACES + face, 0], table.counts[FACES + face, 1] = _find_counts(table, face, True)


@compiled
def _find_counts(table: Table, face: int, plain: bool) -> tuple[int, int]:
    wild = not plain and is_wild(table, face)
    if not _can_name(table, face, plain):
        return 1, 0
    highest: int = table.highest[int(wild)]
    if not table.bids:
        return min(table.live + wild if table.opening_minimum else 1, highest), highest
    standing_face = table.kind % FACES
    if plain != (table.kind >= FACES):
        return (table.count if plain else 2 * table.count), highest
    if table.ones == LADDER and (face == 0) != (standing_face == 0):
        return ((table.count + 1) // 2 if face == 0 else 2 * table.count + 1), highest
    return table.count + (rank(table, face) <= rank(table, standing_face)), highest


@compiled
def _can_name(table: Table, face: int, plain: bool) -> bool:
    if plain and table.ones != WILD_OR_PLAIN:
        return False
    if not plain and table.ones == WILD_OR_PLAIN and (face == 0 or table.in_palifico):
        return False
    if table.in_palifico:
        return bool(not table.bids or face == table.kind % FACES)
    return face > 0 or not (table.ones == WILD or (table.ones == LADDER and not table.bids))


@compiled
def can_call_exact(table: Table) -> bool:
    calza = table.exact_call == CALZA and not table.in_palifico and table.live != 2
    return bool(table.bids > 0 and (calza or table.exact_call == SPOT_ON))


@compiled
def bid_number(kind: int, count: int) -> int:
    return CALLS + (count - 1) * KINDS + kind


@compiled
def is_legal(table: Table, move: int) -> bool:
    if table.turn < 0 or move < 0:
        return False
    if move < CALLS:
        return can_call_exact(table) if move == EXACT else bool(table.bids > 0)
    lowest, highest = counts(table, (move - CALLS) % KINDS)
    return lowest <= (move - CALLS) // KINDS + 1 <= highest


@compiled
def live_from(table: Table, seat: int) -> int:
    """Returns this seat if it has dice, or else the next in turn order that has."""
    while seat >= table.seats or not table.dice[seat]:
        seat = 0 if seat >= table.seats else seat + 1
    return seat


@compiled
def has_bid(table: Table, seat: int) -> bool:
    """Whether a seat has bid in this round."""
    return bool(table.round_tally[seat, 0])


@in_place
def play(table: Table, tails: Tails, move: int) -> None:
    """Plays a legal move for the seat whose turn it is. A call settles the round."""
    seat = table.turn
    if table.bids:
        _tally_answer(table, chance(table, tails, seat, table.kind, table.count), move < CALLS)
    if move < CALLS:
        _settle(table, move)
        return
    kind, count = (move - CALLS) % KINDS, (move - CALLS) // KINDS + 1
    face, jump = kind % FACES, count > counts(table, kind)[0]
    if not has_bid(table, seat):
        table.first_face[seat] = face
    _tally_bid(table, kind, chance(table, tails, seat, kind, count), jump)
    table.last_face[seat] = face
    table.named[seat, face] += 1
    table.latest[seat, face, 0] = 1 - chance(table, tails, NOBODY, kind, count)
    table.latest[seat, face, 1] = jump
    table.latest[seat, face, 2] = kind >= FACES
    table.bids += 1
    table.bidder, table.kind, table.count = seat, kind, count
    table.turn = live_from(table, seat + 1)
    _update_counts(table)


@compiled
def _tally_answer(table: Table, true: float, called: bool) -> None:
    group = ANSWERS
    for step in CHANCE_STEPS:
        group += 2 * (true >= step)
    table.round_tally[table.turn, group] += 1
    table.round_tally[table.turn, group + 1] += 1 if called else -1


@compiled
def _tally_bid(table: Table, kind: int, true: float, jump: bool) -> None:
    seat, wild = table.turn, int(is_wild(table, kind))
    size, matching, tally = table.dice[seat], table.hands[seat, kind % FACES], table.round_tally[seat]
    start = BID_TALLY if tally[0] else 0
    tally[start] += 1
    tally[start + 1] += 2 * (table.worth[seat, kind] - size * (1 + wild) / FACES) / sqrt(size)
    tally[start + 2] += 1 if matching >= _most_alike(table, seat, wild) else -1
    tally[start + 3] += matching == 0
    tally[start + 4] += 2 * (true - USUAL_CHANCE)
    tally[start + 5] += 1 if jump else -1


@compiled
def _settle(table: Table, call: int) -> None:
    caller, found = table.turn, total(table, table.kind)
    right = found < table.count if call == LIAR else found == table.count
    loser = table.bidder if right else caller
    for seat in range(table.seats):
        if call == EXACT and right:
            table.lost[seat] = table.exact_call == SPOT_ON and seat != caller and table.dice[seat] > 0
        else:
            table.lost[seat] = seat == loser
    live_before = table.live
    _pay(table, max(1, abs(found - table.count)), call == EXACT and right and table.exact_call == CALZA)
    table.over = table.live < 2 or (table.short and table.live < live_before)

    if call == EXACT:
        opener = caller
    elif table.next_opener == NEXT_SEAT:
        opener = table.opener + 1
    else:
        opener = loser if table.next_opener == LOSER else caller + table.bidder - loser
    table.in_palifico = False
    for seat in range(table.seats):
        if table.lost[seat] and table.dice[seat] == 1 and not table.had_palifico[seat]:
            table.had_palifico[seat] = True
            if table.palifico and table.live >= FEWEST_FOR_PALIFICO:
                table.in_palifico, opener = True, seat
    table.opener = live_from(table, opener)

    for seat in range(table.seats):
        for place in range(TALLY):
            table.tally[seat, place] += 0 if table.sound else table.round_tally[seat, place]
            table.round_tally[seat, place] = 0
        for face in range(FACES):
            table.named[seat, face] = 0
    table.bids, table.turn = 0, -1


@compiled
def _pay(table: Table, miss: int, calza: bool) -> None:
    """Takes the dice or lives that a round costs, and sets the rewards.

    A seat's cost is the dice that it loses, or 1 for losing a round that costs it none. The other seats share
    that as their gain, so the rewards add up to zero.
    """
    others, all_costs = table.live - 1, 0
    for seat in range(table.seats):
        cost = int(table.lost[seat])
        if table.penalty == MISS:
            cost = min(cost * miss, table.dice[seat])
        if calza and seat == table.turn and table.dice[seat] < table.starting_dice[seat]:
            cost = -1
        table.rewards[seat] = cost
        all_costs += cost
    for seat in range(table.seats):
        if not table.dice[seat]:
            continue
        cost = int(table.rewards[seat])
        table.rewards[seat] = (all_costs - cost) / others - cost
        if table.penalty == LIFE:
            table.lives[seat] -= cost
            table.dice[seat] *= table.lives[seat] > 0
        else:
            table.dice[seat] -= 1 - cost if table.penalty == OTHERS_SHED else cost
        table.live -= table.dice[seat] == 0
