"""The stored record. What another tab has saved is merged with this tab's, so neither loses a game."""

from contextlib import suppress
from typing import NamedTuple

from liarsdice.engine import documents
from liarsdice.engine.documents import Document
from liarsdice.engine.errors import BadSave
from liarsdice.stored.record import FORMAT, Record
from liarsdice.stored.store import ASIDE, SaveSlot, Store

NAME = "record"
OLD_RIVALS = "rivals"  # where version 1 kept a part of the record

_EMPTY_VERSION_1 = FORMAT.stamp(
    version=1, games=[], calls=[0, 0], bluffs=[0, 0], days={}, days_won=[], counted=[]
)


class RecordSlot(SaveSlot[Record]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, NAME, self._read)

    @property
    def current(self) -> Record:
        return self.value or Record()

    def save(self, value: Record) -> None:
        super().save(value)
        self._store.write(OLD_RIVALS, None)

    def erase_to(self, record: Record) -> None:
        """Saves a record with fewer games, which other tabs then take in place of their own."""
        self.save(record._replace(erasures=self.current.erasures + 1))

    def catch_up(self) -> bool:
        mine = self._value
        if not super().catch_up():
            return False
        theirs = self.current
        if mine and mine.erasures >= theirs.erasures and not _continues(theirs, mine):
            self.save(mine.merged(theirs))
        self._take_back_set_aside()
        return True

    def _recover(self) -> None:
        """With no record stored, loads version 1's rivals and any record that was set aside."""
        if self._store.read(OLD_RIVALS) is not None:
            self._value = self._read(_EMPTY_VERSION_1)
        self._take_back_set_aside()

    def _take_back_set_aside(self) -> None:
        """Merges in what an older release set aside as too new, even if it has stored a record since."""
        for name, text in self._store.with_prefix(f"{ASIDE}{NAME}:").items():
            with suppress(BadSave):
                self.save(self.current.merged(Record.from_document(documents.read(text))))
                self._store.write(name, None)

    def _read(self, document: Document) -> Record:
        text = self._store.read(OLD_RIVALS) if document.get("version") == 1 else None
        rivals = None if text is None else self._store.parse(OLD_RIVALS, text, _Rivals.from_document)
        return Record.from_document(document | {"rivals": rivals.to_document()} if rivals else document)


class _Rivals(NamedTuple):
    """The rivals' document. It is checked alone, so that damage to it does not set the whole record aside."""

    document: Document

    def to_document(self) -> Document:
        return self.document

    @classmethod
    def from_document(cls, document: Document) -> "_Rivals":
        Record.from_document(_EMPTY_VERSION_1 | {"rivals": document})
        return cls(document)


def _continues(later: Record, earlier: Record) -> bool:
    """Whether it is the earlier record with games added at the end. This is far quicker than a merge."""
    outcomes, rows = earlier.history
    return (
        later.history.rows.startswith(rows)
        and later.history.outcomes[: len(outcomes)] == outcomes
        and later.old >= earlier.old
        and later.skipped >= earlier.skipped
        and later.erasures == earlier.erasures
    )
