"""The computers' table talk and thinking time. Both come from public events, so neither is a tell."""

from zlib import crc32

from liarsdice.engine.rounds import Bids, Round
from liarsdice.ui.words import players as words

THINK_MS = 1100
THINK_SPREAD_MS = 700
SPEAKS_ONE_IN = 4


def thinking_time(round_number: int, bids: Bids) -> int:
    return THINK_MS + _draw("think", round_number, bids) % THINK_SPREAD_MS


def on_bid(round_number: int, bids: Bids) -> str:
    """What the last bidder says, which is usually nothing."""
    draw = _draw("talk", round_number, bids)
    if draw % SPEAKS_ONE_IN:
        return ""
    lines: tuple[str, ...] = words.ON_OPENING
    if len(bids) > 1:
        lines = words.ON_JUMP if bids[-1][1].count > bids[-2][1].count + 1 else words.ON_RAISE
    return lines[draw // SPEAKS_ONE_IN % len(lines)]


def on_verdict(round_number: int, finished: Round, seat: int) -> str:
    lines = words.ON_LOSING if seat in finished.losers else words.ON_WINNING
    return lines[_draw("verdict", round_number, finished.bids) % len(lines)]


def _draw(purpose: str, round_number: int, bids: Bids) -> int:
    return crc32(f"{purpose} {round_number} {[(seat, str(bid)) for seat, bid in bids]}".encode())
