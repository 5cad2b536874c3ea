"""How long the table pauses. Pauses depend only on public events, so none gives a hand away."""

from zlib import crc32

from liarsdice.engine.rounds import Bids
from liarsdice.play.showdown import RunningCount
from liarsdice.play.timer import FRAMES_MS

PACES = {"normal": 1.0, "fast": 0.45, "instant": 0.0}

THINK_MS = 1100
THINK_SPREAD_MS = 700
# A showdown's pauses add up to at most 5 s at four seats, and 7.8 s at eight.
CALL_MS = 1000  # from the call to the first cup
CUP_MS = 700
DECIDING_CUP_MS = 1600
SETTLED_CUP_MS = 300  # once no closed cup can change the result
LAST_DICE_MS = 1000  # for the last cup's dice to reach their slots
LAST_VERDICT_MS = 8000
SHORTEST_LAST_VERDICT_MS = 900
# A tab that is following another waits this much longer, so that the two never both move for a computer.
FOLLOWER_MS = 2500
POLL_FILES_MS = 100  # between checks on whether a bot's file has arrived


def paced(speed: str, normal_ms: float) -> float:
    return max(FRAMES_MS, normal_ms * PACES[speed])


def thinking_time(round_number: int, bids: Bids) -> int:
    made = [(seat, str(bid)) for seat, bid in bids]
    return THINK_MS + crc32(f"think {round_number} {made}".encode()) % THINK_SPREAD_MS


def after(tally: RunningCount) -> int:
    """The pause before the next cup lifts or, once all have, before the verdict."""
    if not tally.lifted:
        return CALL_MS
    if not tally.closed:
        return LAST_DICE_MS
    if tally.call_is_right is not None:
        return SETTLED_CUP_MS
    return CUP_MS if tally.deciding is None else DECIDING_CUP_MS
