"""Documents kept on the device. Nothing unreadable is overwritten, and the game plays on without storage."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar
from zlib import crc32

from liarsdice.engine import documents
from liarsdice.engine.documents import Document
from liarsdice.engine.errors import BadSave
from liarsdice.ui.ports import Storage, StorageError
from liarsdice.ui.words import storage as words

PREFIX = "liarsdice:"
ASIDE = f"{PREFIX}aside:"


class Storable(Protocol):
    def to_document(self) -> Document: ...


T = TypeVar("T", bound=Storable)


class Memory:
    """The device's storage, with its failures turned into one notice."""

    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self.notify = notify
        self._storage = storage
        self._warned = False

    def read(self, key: str) -> str | None:
        try:
            return self._storage.get(key)
        except StorageError:
            return None

    def write(self, key: str, text: str | None) -> bool:
        """Stores the text, or removes the key for None. Returns whether that worked."""
        try:
            if text is None:
                self._storage.remove(key)
            else:
                self._storage.set(key, text)
        except StorageError:
            self.warn_cannot_save()
            return False
        return True

    def warn_cannot_save(self) -> None:
        if not self._warned:
            self._warned = True
            self.notify(words.CANNOT_SAVE)

    def set_aside(self, name: str = "") -> dict[str, str]:
        """Whatever could not be read and was kept, by key."""
        try:
            keys = sorted(key for key in self._storage.names() if key.startswith(ASIDE + name))
        except StorageError:
            return {}
        return {key: text for key in keys if (text := self.read(key)) is not None}


class Slot(Generic[T]):
    """One stored document. It is read when first wanted, and notices when another tab changes it."""

    def __init__(self, memory: Memory, name: str, parse: Callable[[Document], T]) -> None:
        self.name = name
        self._memory, self._parse, self._key = memory, parse, PREFIX + name
        self._value: T | None = None
        self._loaded = False
        self._stored: str | None = None  # what this tab last saw in storage
        self._latest: str | None = None  # the last save, also where storage refused it
        self._unreadable = False  # storage holds something that could be neither read nor moved

    @property
    def value(self) -> T | None:
        if not self._loaded:
            self._loaded = True
            self._adopt(self._memory.read(self._key))
            if self._value is None and not self._unreadable:
                self._recover()
        return self._value

    def save(self, value: T) -> None:
        _ = self.value  # so that nothing is written over unread
        self._value, self._latest = value, documents.write(value.to_document())
        if self._unreadable:
            self._memory.warn_cannot_save()
        elif self._latest != self._stored and self._memory.write(self._key, self._latest):
            self._stored = self._latest

    def clear(self) -> None:
        if self.value is not None and not self._unreadable and self._memory.write(self._key, None):
            self._stored = None
        self._value = self._latest = None

    def catch_up(self) -> bool:
        """Takes over what another tab has saved. Returns whether there was anything."""
        if not self._loaded or (text := self._memory.read(self._key)) in (None, self._stored):
            return False
        return self._adopt(text)

    def roll_back(self) -> None:
        """Forgets whatever happened since the last save."""
        if self._latest is not None:
            self._value = self._parse(documents.read(self._latest))

    def _adopt(self, text: str | None) -> bool:
        self._stored, self._unreadable = text, False
        if text is None:
            return False
        try:
            self._value, self._latest = self._parse(documents.read(text)), text
        except BadSave as error:
            self._put_aside(text, error)
            return False
        return True

    def _put_aside(self, text: str, error: BadSave) -> None:
        sentences = words.NEWER_SET_ASIDE if error.fault == "newer" else words.DAMAGED_SET_ASIDE
        self._memory.notify(sentences.get(self.name, sentences["game"]))
        key = f"{ASIDE}{self.name}:{crc32(text.encode(errors='replace')):08x}"
        if self._memory.write(key, text) and self._memory.write(self._key, None):
            self._stored = None
        else:
            self._unreadable = True

    def _recover(self) -> None:
        """Brings back what an older version of the game set aside as too new."""
        for key, text in self._memory.set_aside(f"{self.name}:").items():
            try:
                self._parse(documents.read(text))
            except BadSave:
                continue
            if self._memory.write(self._key, text):
                self._memory.write(key, None)
                self._adopt(text)
            return
