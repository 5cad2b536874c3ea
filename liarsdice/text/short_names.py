"""Shortens names to fit a seat, keeping them distinct."""

from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile

from liarsdice.engine.seating import player_number
from liarsdice.text import language
from liarsdice.text.players import Players, unquoted

NEVER_CUT = 8  # letters
MAX_WIDTH = 6.4  # ems, on the smallest seat in its smaller type
ELLIPSIS = "…"

Letters = list[str]


@lru_cache(maxsize=64)
def width(text: str) -> float:
    """Estimates the width of text, in ems of a broad typeface.

    It is not measured in the browser, so that every phone shortens a name alike, before its fonts have
    loaded.
    """
    return sum(map(_letter_width, language().characters(unquoted(text))))


def with_short_names(players: Players) -> Players:
    return players._replace(names=short_names(tuple(players.names)))


@lru_cache(maxsize=4)
def short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    short = list(names)
    long = {seat: language().characters(name) for seat, name in enumerate(names) if _needs_cutting(name)}
    for seat, letters in long.items():
        short[seat] = _start(letters, MAX_WIDTH - 1) + ELLIPSIS
    for label in dict.fromkeys(short):
        alike = {seat: letters for seat, letters in long.items() if short[seat] == label}
        if alike and short.count(label) > 1:
            others = {name for seat, name in enumerate(short) if seat not in alike}
            for seat, name in zip(alike, _told_apart(alike, others), strict=True):
                short[seat] = name
    return tuple(short)


def _needs_cutting(name: str) -> bool:
    if len(name) <= NEVER_CUT or player_number(name) is not None:
        return False
    return len(language().characters(name)) > NEVER_CUT and width(name) > MAX_WIDTH


def _told_apart(alike: dict[int, Letters], taken: set[str]) -> list[str]:
    """Distinct labels for names that begin alike.

    Each is the beginning, then the last word, the end or the part that differs; failing those, the seat's
    number.
    """
    shared = len([*takewhile(lambda column: len(set(column)) == 1, zip(*alike.values(), strict=False))])
    head = _start(next(iter(alike.values())), 2) + ELLIPSIS
    room = MAX_WIDTH - width(head)
    tails: tuple[Callable[[Letters], str], ...] = (
        lambda letters: _start(_last_word(letters), room),
        lambda letters: "".join(_fitting(letters[::-1], room)[::-1]),
        lambda letters: _start(letters[shared:], room),
    )
    for tail in tails:
        names = [head + tail(letters) for letters in alike.values()]
        if len({*names} - taken - {head}) == len(names):
            return names
    return [f"{_start(letters, MAX_WIDTH - 2)}{ELLIPSIS}{seat + 1}" for seat, letters in alike.items()]


def _last_word(letters: Letters) -> Letters:
    return letters[len(letters) - letters[::-1].index(" ") :] if " " in letters else []


def _start(letters: Letters, room: float) -> str:
    return "".join(_fitting(letters, room)).strip()


def _fitting(letters: Letters, room: float) -> Letters:
    for count, letter in enumerate(letters):
        room -= _letter_width(letter)
        if room < 0:
            return letters[:count]
    return letters


def _letter_width(letter: str) -> float:
    if letter[0] >= "\u2000":  # the ellipsis, East Asian scripts and emoji
        return 1.25 if letter[0] > "\uffff" else 1.0
    if letter[0] in "mwMWжшщюЖШЩЮ":
        return 0.98
    if letter[0] in "iljtfrIJ .'-":
        return 0.36
    return 0.75 if letter.isupper() else 0.63
