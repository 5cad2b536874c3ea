"""A game with who played it, to pass on as a link or a file."""

from typing import NamedTuple, TypeAlias

from liarsdice.engine import saves
from liarsdice.engine.documents import Document, Format, field, unchanged
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import with_sips
from liarsdice.engine.state import State
from liarsdice.stored.lineup import is_bot

# Version 2 can seat more bots.
FORMAT = Format("liarsdice-replay", (unchanged,))

Bots: TypeAlias = tuple[str | None, ...]  # each seat's bot, or None for a person


class Replay(NamedTuple):
    state: State
    bots: Bots

    @property
    def finished(self) -> bool:
        return self.state.over

    def to_document(self) -> Document:
        # Sips are left out, so a shared game does not say who drank.
        seating = self.state.seating
        sober = self.state._replace(seating=seating._replace(rules=with_sips(seating.rules, False)))
        return FORMAT.stamp(FORMAT.version, **self._replace(state=sober).fields())

    @classmethod
    def from_document(cls, document: Document) -> "Replay":
        """Reads a replay, or a bare save from `Game.to_json`. The game may be unfinished."""
        if document.get("format") == saves.FORMAT.name:
            state = saves.from_document(document)
            return cls(state, (None,) * len(state.dice_left))
        return cls.from_fields(FORMAT.upgrade(document))

    def fields(self) -> Document:
        """The fields that hold it inside another document."""
        return {"seats": list(self.bots), "game": saves.to_document(self.state)}

    @classmethod
    def from_fields(cls, document: Document) -> "Replay":
        state = saves.from_document(field(document, "game", dict))
        bots = tuple(field(document, "seats", list))
        known = all(bot is None or is_bot(bot) for bot in bots)
        if len(bots) != len(state.dice_left) or None not in bots or not known:
            raise BadSave("the seats do not fit the game")
        return cls(state, bots)
