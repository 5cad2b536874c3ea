"""Who sits at the table, with how many dice, and in which order they play."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS, Rules

MAX_NAME_LENGTH = 200


class Seating(NamedTuple):
    """All that is fixed before the first roll."""

    rules: Rules
    names: tuple[str, ...]
    dice: tuple[int, ...]
    opener: int


def seat_players(rules: Rules, names: Sequence[str], dice: Sequence[int] | None, opener: int) -> Seating:
    """Checks the arguments for a new table and returns its seating. Raises ValueError with the cause."""
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, such as PRESETS['pub'], not {rules!r:.40}")
    if (
        isinstance(names, str)
        or not isinstance(names, Collection)
        or not MIN_SEATS <= len(names) <= MAX_SEATS
    ):
        raise ValueError(f"a table takes a list of {MIN_SEATS} to {MAX_SEATS} names")
    if any(not isinstance(name, str) or len(name) > MAX_NAME_LENGTH for name in names):
        raise ValueError(f"a name is text of at most {MAX_NAME_LENGTH} characters")
    if dice is None:
        dice = (rules.dice,) * len(names)
    held = tuple(dice) if isinstance(dice, Iterable) else ()
    if len(held) != len(names) or any(type(size) is not int or not 1 <= size <= rules.dice for size in held):
        raise ValueError(f"dice must give each of the {len(names)} seats a number from 1 to {rules.dice}")
    check_seat(opener, len(names), "the opener")
    return Seating(rules, tuple(names), held, opener)


def check_seat(seat: int, seats: int, role: str) -> None:
    if type(seat) is not int or not 0 <= seat < seats:
        raise ValueError(f"{role} must be a seat from 0 to {seats - 1}, not {seat!r:.40}")


def live_from(dice_left: Sequence[int], seat: int) -> int:
    """Returns this seat if it has dice, or else the next in turn order that has."""
    while not dice_left[seat % len(dice_left)]:
        seat += 1
    return seat % len(dice_left)


def numbered_player(number: int) -> str:
    """The name of a person who gave none. Saves hold it as written here, in every language."""
    return f"Player {number}"


def player_number(name: str) -> int | None:
    """Returns the number in a name made by `numbered_player`, or None for any other name."""
    found = re.fullmatch(r"Player ([1-9][0-9]?)", name)
    return int(found[1]) if found else None
