"""Players' names, made safe to show and distinct."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, count
from typing import TypeAlias

from liarsdice.bots import own
from liarsdice.engine.seating import numbered_player
from liarsdice.stored.characters import CHARACTERS, REGULARS, usual_name

MAX_NAME = 20  # code points

# Splits text into characters as a reader sees them: `Language.characters`.
Characters: TypeAlias = Callable[[str], list[str]]

# Controls, lone surrogates and line breaks. Joiners stay, since Persian, Hindi and emoji need them.
_UNPRINTABLE = frozenset({"Cc", "Cs", "Zl", "Zp"})
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# What Unicode says to draw as nothing, beyond the format characters: mostly variation selectors.
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]")


def printable(text: str) -> str:
    return "".join(
        " " if unicodedata.category(character) in _UNPRINTABLE else character
        for character in text
        if character not in _DIRECTION_OVERRIDES
    )


def box_length(limit: int) -> int:
    """The `maxlength` for a text box. It is generous: browsers count UTF-16 units, and `tidy` cuts later."""
    return 2 * (limit + 1)


def tidy(text: str, characters: Characters, limit: int = MAX_NAME) -> str:
    """Cleans text into one line of at most `limit` code points, or "" if nothing in it is visible."""
    line = " ".join(unicodedata.normalize("NFC", printable(text[: 10 * limit])).split())
    line = _cut(line, characters, limit)
    visible = any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in line)
    return line if visible else ""


def reading(name: str) -> str:
    """A key for comparing names, which ignores case, width, spacing and invisible characters."""
    seen = "".join(
        " " if character in _BLANK_LETTERS else character
        for character in _UNSEEN.sub("", name)
        if unicodedata.category(character) != "Cf"
    )
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())


def seat_names(
    typed: Sequence[str], seats: Sequence[str | None], characters: Characters, you: str
) -> list[str]:
    """Gives each seat a different name: what a person typed or a default, and a character's for a bot.

    No seat is named `you`, the word for the player, which would give "You wins!". The first seat of each bot
    gets its rival's name, and further seats get names from `REGULARS`.
    """
    wanted = ["" if bot else tidy(name, characters) for name, bot in zip(typed, seats, strict=False)]
    chosen = set(map(reading, wanted))
    taken = {reading(you)}
    names = []
    for seat, (name, bot) in enumerate(zip(wanted, seats, strict=True)):
        options: Iterable[str]
        if not bot:
            options = _copies(name, characters) if name else map(numbered_player, count(seat + 1))
        elif (usual := usual_name(bot)) and (own.is_own(bot) or bot not in seats[:seat]):
            options = _copies(_cut(usual, characters, MAX_NAME), characters)
        else:
            options = (CHARACTERS[id] for id in REGULARS)
        barred = taken if name else taken | chosen
        names.append(next(option for option in options if reading(option) not in barred))
        taken.add(reading(names[-1]))
    return names


def _copies(name: str, characters: Characters) -> Iterator[str]:
    yield name
    for copy in count(2):
        yield f"{_cut(name, characters, MAX_NAME - 2)} {copy}".strip()


def _cut(line: str, characters: Characters, limit: int) -> str:
    """As many whole characters as fit in `limit` code points."""
    if len(line) <= limit:
        return line
    ends = accumulate(map(len, characters(line)), initial=0)
    return line[: max(end for end in ends if end <= limit)].strip()
