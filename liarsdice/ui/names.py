"""Players' names, made safe to show and distinct."""

import unicodedata
from collections.abc import Sequence

from liarsdice.ui.words import players as words

MAX_NAME = 20

# Controls, lone surrogates and line breaks. Joiners stay, since Persian, Hindi and emoji need them.
_UNPRINTABLE = frozenset({"Cc", "Cs", "Zl", "Zp"})
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def printable(text: str) -> str:
    return "".join(
        " " if unicodedata.category(character) in _UNPRINTABLE else character
        for character in text
        if character not in _DIRECTION_OVERRIDES
    )


def tidy(text: str, limit: int = MAX_NAME) -> str:
    """One line of at most `limit` characters, or "" if nothing in it can be seen."""
    line = " ".join(unicodedata.normalize("NFC", printable(text[: 10 * limit])).split())[:limit].strip()
    visible = any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in line)
    return line if visible else ""


def seat_names(typed: Sequence[str], seats: Sequence[str | None]) -> list[str]:
    """A different name for each seat: what people typed, else a default, and the computers' own."""
    names: list[str] = []
    for seat, bot in enumerate(seats):
        taken = {name.casefold() for name in names}
        if bot:
            wanted = next(name for name in words.COMPUTERS if name.casefold() not in taken)
        else:
            wanted = tidy(typed[seat]) or words.PLAYER.format(number=seat + 1)
        name, copy = wanted, 1
        while name.casefold() in taken:
            copy += 1
            name = f"{wanted[: MAX_NAME - 2].strip()} {copy}"
        names.append(name)
    return names
