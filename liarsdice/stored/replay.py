"""A game with who played it, to pass on as a link or a file."""

from typing import NamedTuple, TypeAlias

from liarsdice.engine import saves
from liarsdice.engine.documents import Document, Format, field, items, unchanged
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import with_sips
from liarsdice.engine.state import State
from liarsdice.stored.lineup import MAX_FACE, is_bot

# Version 2 can seat more bots.
FORMAT = Format("liarsdice-replay", (unchanged,))

Bots: TypeAlias = tuple[str | None, ...]  # each seat's bot, or None for a person
# The face that each person chose, by seat, or "". It may stop short of the last seats.
Faces: TypeAlias = tuple[str, ...]


class Replay(NamedTuple):
    state: State
    bots: Bots
    faces: Faces = ()

    @property
    def finished(self) -> bool:
        return self.state.over

    def to_document(self) -> Document:
        # Sips are left out, so a shared game does not say who drank.
        seating = self.state.seating
        sober = self.state._replace(seating=seating._replace(rules=with_sips(seating.rules, False)))
        return FORMAT.stamp(**self._replace(state=sober).fields())

    @classmethod
    def from_document(cls, document: Document) -> "Replay":
        """Reads a replay, or a bare save from `Game.to_json`. The game may be unfinished."""
        if document.get("format") == saves.FORMAT.name:
            state = saves.from_document(document)
            return cls(state, (None,) * len(state.dice_left))
        return cls.from_fields(FORMAT.upgrade(document))

    def fields(self) -> Document:
        """The fields that hold it inside another document."""
        faces = {"faces": list(self.faces)} if any(self.faces) else {}
        return {"seats": list(self.bots), **faces, "game": saves.to_document(self.state)}

    @classmethod
    def from_fields(cls, document: Document) -> "Replay":
        state = saves.from_document(field(document, "game", dict))
        bots = tuple(field(document, "seats", list))
        known = all(bot is None or is_bot(bot) for bot in bots)
        if len(bots) != len(state.dice_left) or None not in bots or not known:
            raise BadSave("the seats do not fit the game")
        faces = items(document, "faces", str) if "faces" in document else []
        if len(faces) > len(bots):
            raise BadSave("there are more faces than seats")
        return cls(state, bots, tuple(face[:MAX_FACE] for face in faces))
