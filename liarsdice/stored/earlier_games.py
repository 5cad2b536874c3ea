"""Unfinished games that newer ones replaced. Nothing is cached, as any tab may change them."""

from contextlib import suppress

from liarsdice.engine import documents
from liarsdice.engine.errors import BadSave
from liarsdice.stored.match import Match
from liarsdice.stored.store import ASIDE, Store

# The oldest has this name, and each later one a number after it.
FIRST = "replaced"


class EarlierGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def keys(self) -> list[str]:
        """The games' keys, newest first."""
        return sorted(self._store.with_prefix(FIRST), key=_number, reverse=True)

    def read(self, key: str) -> Match | None:
        text = self._store.read(key)
        return None if text is None else self._store.parse(key, text, Match.from_document)

    def add(self, match: Match, key: str | None = None) -> str:
        """Stores it as the newest, or under `key` if that is free."""
        keys = self.keys()
        if key is None or key in keys:
            key = f"{FIRST}-{_number(keys[0]) + 1}" if keys else FIRST
        self._store.write(key, documents.write(match.to_document()))
        return key

    def remove(self, key: str) -> None:
        """Removes a game that has been saved elsewhere, once that save has reached storage."""
        self._store.write(key, None)

    def delete(self, key: str) -> None:
        """Removes it at once, even while storage is full."""
        self._store.delete(key)

    def empty(self) -> None:
        for key in self.keys():
            self.delete(key)

    def recover(self) -> None:
        """Brings back what an older version of the game set aside as too new."""
        for name, text in self._store.with_prefix(ASIDE + FIRST).items():
            with suppress(BadSave):
                self.add(Match.from_document(documents.read(text)))
                self._store.write(name, None)


def _number(key: str) -> int:
    number = key.removeprefix(f"{FIRST}-")
    return int(number) if number.isdecimal() and len(number) < 10 else 1
