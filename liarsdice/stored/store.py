"""Documents kept on the device. Nothing unreadable is overwritten, and the game plays on without storage."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Literal, Protocol, TypeVar
from zlib import crc32

from liarsdice.engine import documents
from liarsdice.engine.documents import Document
from liarsdice.engine.errors import BadSave
from liarsdice.ports import Storage, StorageError

PREFIX = "liarsdice:"
ASIDE = "aside:"

StorageProblem = Literal["cannot_save", "damaged", "newer"]


class Storable(Protocol):
    def to_document(self) -> Document: ...


T = TypeVar("T", bound=Storable)


class Store:
    """Reads and writes the device's storage. A refused write is held in memory and retried later.

    Writes are retried in order, so a game that was moved aside is stored before the one that replaces it.
    `report` is called with each problem and the name of its document.
    """

    def __init__(self, storage: Storage, report: Callable[[StorageProblem, str], None]) -> None:
        self.report = report
        self._storage = storage
        self._seen: dict[str, str | None] = {}  # what storage last held
        self._unsaved: dict[str, str | None] = {}
        self._warned = False

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def read(self, name: str) -> str | None:
        with suppress(StorageError):
            text = self._storage.get(PREFIX + name)
            if text is not None and text != self._seen.get(name):
                self._unsaved.pop(name, None)  # another tab has saved since
            self._seen[name] = text
        return self._unsaved.get(name, self._seen.get(name))

    def write(self, name: str, text: str | None) -> None:
        """Stores the text, or removes it for None."""
        self.read(name)
        self._unsaved.pop(name, None)
        if text != self._seen.get(name):
            self._unsaved[name] = text
        self.flush()

    def delete(self, name: str) -> None:
        """Removes it at once, ahead of any writes that are waiting, since the player may be making room."""
        with suppress(StorageError):
            self._storage.remove(PREFIX + name)
        self.write(name, None)

    def flush(self) -> None:
        """Writes what is waiting. Removals go last, so a moved document is never missing from both places."""
        for name, text in sorted(self._unsaved.items(), key=lambda item: item[1] is None):
            try:
                if text is None:
                    self._storage.remove(PREFIX + name)
                else:
                    self._storage.set(PREFIX + name, text)
            except StorageError:
                if not self._warned:
                    self._warned = True
                    self.report("cannot_save", name)
                return
            self._seen[name] = self._unsaved.pop(name)

    def with_prefix(self, start: str) -> dict[str, str]:
        """Returns every stored text whose name has this prefix, by name."""
        names = {*self._unsaved}
        with suppress(StorageError):
            names.update(key.removeprefix(PREFIX) for key in self._storage.names() if key.startswith(PREFIX))
        wanted = sorted(name for name in names if name.startswith(start))
        return {name: text for name in wanted if (text := self.read(name)) is not None}

    def parse(self, name: str, text: str, parse: Callable[[Document], T]) -> T | None:
        """Parses a stored text. If it cannot be read, it is reported and set aside, and None is returned."""
        try:
            return parse(documents.read(text))
        except BadSave as error:
            self.report("newer" if error.fault == "newer" else "damaged", name)
            self.write(f"{ASIDE}{name}:{crc32(text.encode(errors='replace')):08x}", text)
            self.write(name, None)
            return None


class SaveSlot(Generic[T]):
    """One stored document. It is read when first wanted, and notices when another tab changes it."""

    def __init__(self, store: Store, name: str, parse: Callable[[Document], T]) -> None:
        self.name = name
        self._store, self._parse = store, parse
        self._value: T | None = None
        self._text: str | None = None
        self._loaded = False

    @property
    def value(self) -> T | None:
        if not self._loaded:
            self._loaded = True
            if not self.catch_up():
                self._recover()
        return self._value

    def save(self, value: T) -> None:
        _ = self.value  # so that nothing is written over unread
        self._value, self._text = value, documents.write(value.to_document())
        self._store.write(self.name, self._text)

    def catch_up(self) -> bool:
        """Loads what another tab has saved. Returns whether there was anything new."""
        text = self._store.read(self.name) if self._loaded else None
        if text is None or text == self._text:
            return False
        value = self._store.parse(self.name, text, self._parse)
        if value is not None:
            self._value, self._text = value, text
        return value is not None

    def _recover(self) -> None:
        """Brings back what an older version of the game set aside as too new."""
        for name, text in self._store.with_prefix(f"{ASIDE}{self.name}:").items():
            with suppress(BadSave):
                self._value, self._text = self._parse(documents.read(text)), text
                self._store.write(self.name, text)
                self._store.write(name, None)
                return
