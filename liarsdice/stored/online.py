"""What a phone keeps of the online tables that it has sat at: its seat at each, and the messages."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from liarsdice.engine import documents
from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.ports import Keys, Message
from liarsdice.stored.slots import ONLINE
from liarsdice.stored.store import Store

PLACE = Format("liarsdice-place")
MESSAGES = Format("liarsdice-messages")

MOST_TABLES = 3
PAGE = 32  # messages under one name, so that saving one does not write them all again


class SavedSeat(NamedTuple):
    code: str  # of the table's link
    keys: Keys
    name: str
    ready: bool = True  # wants a seat in the next game
    seen: str = ""  # the head of the last verdict that was read
    day: str = ""  # when this phone last came to the table; empty once it has left
    order: int = 0  # the table that was opened last has the highest

    def to_document(self) -> Document:
        return PLACE.stamp(**self._asdict())

    @classmethod
    def from_document(cls, document: Document) -> "SavedSeat":
        document = PLACE.upgrade(document)
        keys = items(document, "keys", str)
        if len(keys) != 2 or not re.fullmatch("[0-9a-f]{128}", "".join(keys)):
            raise BadSave("the seat's keys are damaged")
        code, name, seen, day = (field(document, each, str) for each in ("code", "name", "seen", "day"))
        return cls(
            code, Keys(*keys), name, field(document, "ready", bool), seen, day, field(document, "order", int)
        )


class Page(NamedTuple):
    messages: tuple[Message, ...]

    def to_document(self) -> Document:
        return MESSAGES.stamp(messages=self.messages)

    @classmethod
    def from_document(cls, document: Document) -> "Page":
        return cls(read_messages(MESSAGES.upgrade(document)))


def read_messages(document: Document) -> tuple[Message, ...]:
    rows = items(document, "messages", list)
    if any(len(row) != 3 or any(not isinstance(each, str) for each in row) for row in rows):
        raise BadSave("each message is a sender, a text and an envelope")
    return tuple(Message(*row) for row in rows)


def saved_seats(store: Store) -> dict[str, SavedSeat]:
    """This phone's seats by the table's name, the latest first."""
    start = f"{ONLINE}-place:"
    found = {
        name: store.parse(name, text, SavedSeat.from_document)
        for name, text in store.with_prefix(start).items()
    }
    kept = [(name.removeprefix(start), saved_seat) for name, saved_seat in found.items() if saved_seat]
    return dict(sorted(kept, key=lambda each: -each[1].order))


class TableFile:
    """Stores one table's seat and messages. Only the tab that holds the seat may write to it."""

    def __init__(self, store: Store, table: str) -> None:
        self._store, self._table = store, table
        self._pages = f"{ONLINE}-log:{table}:"
        self._last: tuple[int, tuple[Message, ...]] = 0, ()

    def arrive(self, saved_seat: SavedSeat) -> SavedSeat:
        """Makes this the latest table, and forgets the oldest."""
        others = [(name, other) for name, other in saved_seats(self._store).items() if name != self._table]
        for name, _ in others[MOST_TABLES - 1 :]:
            TableFile(self._store, name).forget()
        saved_seat = saved_seat._replace(order=others[0][1].order + 1 if others else 0)
        self.save(saved_seat)
        return saved_seat

    def save(self, saved_seat: SavedSeat) -> None:
        self._store.write(f"{ONLINE}-place:{self._table}", documents.write(saved_seat.to_document()))

    def forget(self) -> None:
        for name in (*self._store.with_prefix(self._pages), f"{ONLINE}-place:{self._table}"):
            self._store.delete(name)

    def read(self) -> list[Message]:
        messages: list[Message] = []
        for name, text in self._store.with_prefix(self._pages).items():
            page, number = self._store.parse(name, text, Page.from_document), name.removeprefix(self._pages)
            if page and number.isdecimal():
                messages += page.messages
                self._last = int(number), page.messages
        return messages

    def append(self, messages: Iterable[Message]) -> None:
        number, page = self._last
        pages = {}
        for message in messages:
            number, page = (number + 1, (message,)) if len(page) >= PAGE else (number, (*page, message))
            pages[number] = page
        self._last = number, page
        for number, page in pages.items():
            self._store.write(f"{self._pages}{number:06}", documents.write(Page(page).to_document()))

    def replace(self, messages: Iterable[Message]) -> None:
        """Stores only these messages. The new pages are written before the old ones go."""
        old = self._store.with_prefix(self._pages)
        self._last = self._last[0] + 1, ()
        self.append(messages)
        for name in old:
            self._store.write(name, None)


def recent_seat(store: Store, today: str) -> SavedSeat | None:
    """The seat at the last table, if this phone was there today or yesterday and has not left."""
    saved_seat = next(iter(saved_seats(store).values()), None)
    yesterday = (date.fromisoformat(today) - timedelta(days=1)).isoformat()
    return saved_seat if saved_seat and saved_seat.day >= yesterday else None


def can_save(store: Store) -> bool:
    store.write(f"{ONLINE}-trial", "1")
    saved = store.all_saved
    store.delete(f"{ONLINE}-trial")
    return saved
