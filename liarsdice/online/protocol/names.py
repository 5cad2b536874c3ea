"""Names for an online table, where each phone may show them in a different language."""

import re
from collections.abc import Iterable
from itertools import islice

from liarsdice.engine.rules import MAX_SEATS
from liarsdice.stored.names import MAX_NAME, Characters, reading, tidy

# How each catalogue words "You" and "Player {number}". A page loads only its own, so a test checks these.
YOU = ("you", "tú", "toi", "du", "你")
NUMBERED = re.compile("(?:player |jugador |joueur |spieler |玩家)(?=[0-9]+$)")


def unique_name(name: str, others: Iterable[str], characters: Characters) -> str:
    """The name, with a number after it if in any language it would read like another seat's."""
    taken = {*YOU, *map(_reading, others)}
    return next(copy for copy in _copies(name, characters) if copy and _reading(copy) not in taken)


def is_copy_of(given: str, name: str, characters: Characters) -> bool:
    """Whether `unique_name` could have given this for that name."""
    return bool(given) and (given == name or given in islice(_copies(name, characters), MAX_SEATS + 1))


def _copies(name: str, characters: Characters) -> Iterable[str]:
    yield tidy(name, characters)
    for number in range(2, MAX_SEATS + 2):
        yield f"{tidy(name, characters, MAX_NAME - 2)} {number}".strip()


def _reading(name: str) -> str:
    return NUMBERED.sub("player ", reading(name))
