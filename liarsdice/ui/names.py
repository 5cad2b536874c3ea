"""Players' names, made safe to show and distinct."""

import unicodedata
from collections.abc import Sequence
from itertools import chain, count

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
    line = " ".join(unicodedata.normalize("NFC", printable(text[: 10 * limit])).split())
    end = min(limit, len(line))
    # A cut must not part a letter from its marks, so it takes the whole letter.
    while 0 < end < len(line) and unicodedata.category(line[end]).startswith("M"):
        end -= 1
    line = line[:end].strip()
    visible = any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in line)
    return line if visible else ""


def seat_names(typed: Sequence[str], seats: Sequence[str | None]) -> list[str]:
    """A different name for each seat: what people typed, else a default, and the computers' own."""
    wanted = ["" if bot else tidy(name) for name, bot in zip(typed, seats, strict=False)]
    chosen = {name.casefold() for name in wanted}
    taken = {words.YOU.casefold()}  # "You wins!"
    names = []
    for seat, (name, bot) in enumerate(zip(wanted, seats, strict=True)):
        if name:
            copies = (f"{name[: MAX_NAME - 2].strip()} {copy}" for copy in count(2))
            free = (option for option in chain([name], copies) if option.casefold() not in taken)
        else:
            defaults = words.COMPUTERS if bot else (words.PLAYER.format(number=n) for n in count(seat + 1))
            free = (option for option in defaults if option.casefold() not in taken | chosen)
        names.append(next(free))
        taken.add(names[-1].casefold())
    return names
