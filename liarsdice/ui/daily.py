"""The daily table: the same dice for everyone on a given date."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from liarsdice.engine.game import Game
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import Hand
from liarsdice.engine.rules import PRESETS
from liarsdice.ui.stored.match import Match

RULES = PRESETS["wild"]
SEATS = (None, "shark")


def start(day: str, names: list[str]) -> Match:
    opener = next(_dice(day, "opener")) % len(SEATS)
    return Match(Game(RULES, names, opener=opener), SEATS, "daily", day)


def hands(match: Match) -> list[Hand]:
    """Each round and seat has a stream of its own, so no choice shifts any later dice."""
    number = len(match.game.rounds)
    return [
        roll_hand(RULES, size, _dice(match.day, f"round {number} seat {seat}").__next__)
        for seat, size in enumerate(match.game.dice_left)
    ]


def bot_seed(match: Match, bids_made: int) -> int:
    """So that the same play meets the same replies, and a reload does not get a second one."""
    return int.from_bytes(_digest(match.day, f"bot round {len(match.game.rounds)} bid {bids_made}"))


def _dice(day: str, stream: str) -> Iterator[int]:
    # SHA-256 and not `random`, whose methods may change between Python versions.
    for block in count():
        # 252 is the largest multiple of six in a byte: dropping the rest keeps the faces equally likely.
        yield from (byte % 6 + 1 for byte in _digest(day, f"{stream} block {block}") if byte < 252)


def _digest(day: str, label: str) -> bytes:
    return sha256(f"liarsdice daily {day} {label}".encode()).digest()
