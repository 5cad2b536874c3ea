"""A number for each move, the same under all rules, for programs that learn.

Liar is 0 and Exact is 1. The bids follow, twelve to a count: ones to sixes, then plain ones to plain sixes.
So 1×1 is 2, 1×6 is 7 and 2×1 is 14.
"""

from liarsdice.engine.moves import FACES, Bid, Exact, Liar, Move
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS

LIAR, EXACT = 0, 1
CALLS = 2
# A bid's kind is its face and whether it is plain.
KINDS = 2 * len(FACES)
# Every seat holds a stair of six dice, which counts as seven.
HIGHEST_COUNT = MAX_SEATS * (MAX_DICE + 1)
MOVES = CALLS + HIGHEST_COUNT * KINDS


def number_of(move: Move) -> int:
    if isinstance(move, Bid):
        return CALLS + (move.count - 1) * KINDS + move.plain * len(FACES) + move.face - 1
    return EXACT if isinstance(move, Exact) else LIAR


def move_of(number: int) -> Move:
    """The move with this number. Raises ValueError if there is none."""
    if not 0 <= number < MOVES:
        raise ValueError(f"a move's number is from 0 to {MOVES - 1}, not {number}")
    if number < CALLS:
        return Exact() if number == EXACT else Liar()
    count, kind = divmod(int(number) - CALLS, KINDS)
    return Bid(count + 1, kind % len(FACES) + 1, kind >= len(FACES))
