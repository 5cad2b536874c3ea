"""The daily table: the same game for everyone on a given date."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from random import Random

from liarsdice.engine.events import Hands
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.rules import PRESETS, with_sips
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State
from liarsdice.play.daily_table import table_for
from liarsdice.play.dice import faces_from
from liarsdice.play.mode import Mode
from liarsdice.stored.match import Match
from liarsdice.text import _


def start(day: str, names: Sequence[str], random: Random) -> Match:
    table = table_for(day)
    opener = next(face for face in _faces(day, "opener") if face <= len(table.bots)) - 1
    state = State.start(seat_players(with_sips(PRESETS[table.rules], False), names, None, opener))
    return Match.new("daily", state, table.bots, random)._replace(day=day)


def _hands(match: Match, random: Random) -> Hands:
    """Rolls the day's dice. Each round and seat has its own stream, so no move changes later dice."""
    number, rules = len(match.state.rounds), match.state.seating.rules
    return tuple(
        roll_hand(rules, size, _faces(match.day, f"round {number} seat {seat}").__next__)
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
