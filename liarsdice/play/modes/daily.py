"""The daily table: the same dice for everyone on a given date."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from random import Random

from liarsdice.engine.events import Hands
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.rules import PRESETS
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State
from liarsdice.play.dice import faces_from
from liarsdice.play.mode import Mode
from liarsdice.stored.match import Match
from liarsdice.text import _

RULES = PRESETS["wild"]
BOTS = (None, "shark")


def start(day: str, names: Sequence[str], random: Random) -> Match:
    opener = next(_faces(day, "opener")) % len(BOTS)
    state = State.start(seat_players(RULES, names, None, opener))
    return Match.new("daily", state, BOTS, random)._replace(day=day)


def _hands(match: Match, random: Random) -> Hands:
    """Rolls the day's dice. Each round and seat has its own stream, so no move changes later dice."""
    number = len(match.state.rounds)
    return tuple(
        roll_hand(RULES, size, _faces(match.day, f"round {number} seat {seat}").__next__)
        for seat, size in enumerate(match.state.dice_left)
    )


def _bot_seed(match: Match, random: Random) -> int:
    """Seeds the bot from the day and the turn, so the same bids get the same replies, even after a reload."""
    state = match.state
    return int.from_bytes(_digest(match.day, f"bot round {len(state.rounds)} bid {len(state.bids)}"))


def _faces(day: str, stream: str) -> Iterator[int]:
    return faces_from(lambda block: _digest(day, f"{stream} block {block}"))


def _digest(day: str, label: str) -> bytes:
    # SHA-256 and not `random`, whose methods may change between Python versions.
    return sha256(f"liarsdice daily {day} {label}".encode()).digest()


MODE = Mode("daily", lambda: _("Daily table"), dice=_hands, bot_seed=_bot_seed, recorded=True)
