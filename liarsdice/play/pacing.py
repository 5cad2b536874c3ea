"""How long the table pauses. Pauses depend only on public events, so none gives a hand away."""

from zlib import crc32

from liarsdice.engine.rounds import Bids
from liarsdice.play.timer import FRAMES_MS

PACES = {"normal": 1.0, "fast": 0.45, "instant": 0.0}

THINK_MS = 1100
THINK_SPREAD_MS = 700
LIFT_MS = 1300
STEP_MS = 420
LONGEST_COUNT_MS = 3400  # for all the steps of a showdown, so a big table's are quicker
SUSPENSE_MS = 700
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


def before_step(counted: int, steps: int) -> int:
    """The pause before the next die lights up or, once all have, before the verdict."""
    if counted == steps:
        return SUSPENSE_MS + LIFT_MS * (not counted)
    return min(STEP_MS, LONGEST_COUNT_MS // steps) if counted else LIFT_MS
