"""How labels and sentences name the players."""

from collections.abc import Sequence
from typing import NamedTuple

from liarsdice.engine.seating import player_number
from liarsdice.text import _, pgettext
from liarsdice.text.faces import person_face

# Unicode's isolates. They keep a right-to-left name from reordering its sentence, and mark it for the page.
OPEN, CLOSE = "\u2068", "\u2069"


def quoted(text: str) -> str:
    """Wraps what a player typed in isolates, ready to go in a sentence."""
    return OPEN + unquoted(text) + CLOSE


def unquoted(text: str) -> str:
    return text.replace(OPEN, "").replace(CLOSE, "")


def player_name(saved: str) -> str:
    number = player_number(saved)
    return quoted(saved if number is None else _("Player {number}", number=number))


def you() -> str:
    return pgettext("the player’s own seat, in place of a name", "You")


class Players(NamedTuple):
    names: Sequence[str]  # as saved
    characters: Sequence[str | None]  # each computer's id
    you: int | None
    faces: Sequence[str] = ()  # the face that each person chose, or ""

    def face(self, seat: int) -> str:
        """The id of the face to draw for a seat, whether a computer or a person has it."""
        return self.characters[seat] or person_face(self.faces, seat)

    def name(self, seat: int) -> str:
        """A seat's name for a label, which is "You" for the player. Use `say` for a sentence."""
        return you() if seat == self.you else player_name(self.names[seat])

    def say(self, seat: int, to_you: str, of_name: str, /, **fields: object) -> str:
        """Fills in `to_you` if the seat is the player's, or else `of_name`, which has a {name}."""
        return (to_you if seat == self.you else of_name).format(name=self.name(seat), **fields)
