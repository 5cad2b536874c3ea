"""What a set-up screen shows and changes. The build draws from one that changes nothing."""

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.play.seats import characters, on_this_phone, sole_person
from liarsdice.stored.names import Characters, seat_names
from liarsdice.stored.replay import Bots
from liarsdice.stored.settings import LINEUPS, Settings
from liarsdice.text.players import Players, you
from liarsdice.ui.services.changes import Changes, Path


def _nothing(_: Changes) -> None:
    pass


class Choices(NamedTuple):
    """The settings that a set-up screen shows, and the function that changes them.

    The build draws the first paint from one whose `apply` does nothing.
    """

    settings: Settings
    hidden: frozenset[str] = frozenset()
    letters: Characters = list
    apply: Callable[[Changes], None] = _nothing

    def playing(self, mode: str) -> "Choices":
        """The same, for the solo table ("computer") or the friends' ("friends")."""
        return self._replace(settings=self.settings._replace(mode=mode))

    def players(self, bots: Bots) -> Players:
        """Who would sit in these seats."""
        typed = (*self.settings.names, *[""] * len(bots))
        names = tuple(seat_names(typed, bots, self.letters, you()))
        seats = on_this_phone(names, bots)
        return Players(names, characters(seats), sole_person(seats))

    def setter(self, *path: str | int) -> Callable[[object], None]:
        """A function that sets one value in this table's `Lineup`, such as ("people", 2, "name")."""
        whole: Path = (LINEUPS[self.settings.mode], *path)
        return lambda value: self.apply({whole: value})
