"""What a phone keeps of the online tables that it has sat at: its seats, the messages and the results."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from liarsdice.engine import documents
from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.moves import Move
from liarsdice.engine.saves import move_from_event, move_to_event
from liarsdice.ports import Keys, Message
from liarsdice.stored.evening import Evening, GameSummary, Person
from liarsdice.stored.slots import ONLINE
from liarsdice.stored.store import Store

MOST_TABLES = 3
MAX_RESULTS = 200  # the latest games of a table
PAGE = 32  # messages under one name, so that saving one does not write them all again

# A big screen has no people. A watcher has people who want no seat.
Role: TypeAlias = Literal["player", "watcher", "screen", "gone"]


def _with_people(document: Document) -> Document:
    """In version 1 a phone held one person, whose id is now the start of its public key."""
    person = ["".join(items(document, "keys", str)[1:])[:8], field(document, "name", str), "", None]
    added = {"role": "player", "nonce": "", "accepted": "", "pending": [], "moves": 0, "held": 0}
    return document | added | {"people": [person], "guessed_at": "", "guesses": {}}


PLACE = Format("liarsdice-place", (_with_people,))
MESSAGES = Format("liarsdice-messages")
RESULTS = Format("liarsdice-results")


class SavedSeat(NamedTuple):
    """A device's place at one table."""

    code: str  # of the table's link
    keys: Keys
    people: tuple[Person, ...]
    role: Role = "player"
    ready: bool = True  # wants to play the next game
    nonce: str = ""  # of the chain that it offers for that game; emptied once a set-up is accepted
    accepted: str = ""  # the id of that set-up, until all have accepted it
    pending: tuple[str, Move] | None = None  # a move that could not be sent yet, with its head
    guessed_at: str = ""  # the head of the bid that `guesses` are about
    guesses: tuple[tuple[str, bool], ...] = ()  # each guesser's id, and whether they think that bid true
    moves: int = 0  # how often these keys have moved between browsers; -1 while they are moving here
    held: int = 0  # the number of a game that this host will start by hand
    seen: str = ""  # the head of the last verdict that was read
    day: str = ""  # when this device last came to the table; empty once it has left
    order: int = 0  # the table that was opened last has the highest

    @property
    def name(self) -> str:
        return self.people[0].name if self.people else ""

    def to_document(self) -> Document:
        pending = [self.pending[0], move_to_event(self.pending[1])] if self.pending else []
        return PLACE.stamp(**self._asdict() | {"pending": pending, "guesses": dict(self.guesses)})

    @classmethod
    def from_document(cls, document: Document) -> "SavedSeat":
        document = PLACE.upgrade(document)
        keys, pending = items(document, "keys", str), field(document, "pending", list)
        if len(keys) != 2 or not re.fullmatch("[0-9a-f]{128}", "".join(keys)):
            raise BadSave("the seat's keys are damaged")
        if document.get("role") not in get_args(Role) or [*map(type, pending)] not in ([], [str, list]):
            raise BadSave("the seat's role or its pending move is damaged")
        plain = {name: field(document, name, type(default)) for name, default in _PLAIN_FIELDS.items()}
        people = Evening.from_fields({"people": document.get("people"), "games": [], "ended": False}).people
        move = (pending[0], move_from_event(pending[1])) if pending else None
        guessed = field(document, "guesses", dict)
        guesses = tuple((id, field(guessed, id, bool)) for id in guessed)
        return cls(field(document, "code", str), Keys(*keys), people, pending=move, guesses=guesses, **plain)


_PLAIN_FIELDS = {
    name: value for name, value in SavedSeat._field_defaults.items() if name not in ("pending", "guesses")
}


class GameResult(NamedTuple):
    """A finished game, with its players and guessers."""

    number: int
    evening: int
    people: tuple[Person, ...]
    summary: GameSummary

    def to_row(self) -> list[Any]:
        return [self.number, self.evening, Evening(self.people, (self.summary,)).fields()]

    @classmethod
    def from_row(cls, row: object) -> "GameResult":
        """Reads what `to_row` wrote. Raises BadSave."""
        match row:
            case [int(number), int(evening), dict(fields)] if (
                len((one := Evening.from_fields(fields)).games) == 1
            ):
                return cls(number, evening, one.people, one.games[0])
        raise BadSave("a game's result has the wrong fields")


class SavedResults(NamedTuple):
    games: tuple[GameResult, ...]

    def to_document(self) -> Document:
        return RESULTS.stamp(games=[*map(GameResult.to_row, self.games)])

    @classmethod
    def from_document(cls, document: Document) -> "SavedResults":
        return cls(tuple(map(GameResult.from_row, field(RESULTS.upgrade(document), "games", list))))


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
        self._place, self._results = f"{ONLINE}-place:{table}", f"{ONLINE}-results:{table}"
        self._pages = f"{ONLINE}-log:{table}:"
        self._last: tuple[int, tuple[Message, ...]] = 0, ()

    @property
    def is_lost(self) -> bool:
        """Whether the seat is no longer stored, as when the browser's storage has been cleared."""
        return self._store.read(self._place) is None

    def arrive(self, saved_seat: SavedSeat) -> SavedSeat:
        """Makes this the latest table, and forgets the oldest."""
        others = [(name, other) for name, other in saved_seats(self._store).items() if name != self._table]
        for name, _ in others[MOST_TABLES - 1 :]:
            TableFile(self._store, name).forget()
        saved_seat = saved_seat._replace(order=others[0][1].order + 1 if others else 0)
        self.save(saved_seat)
        return saved_seat

    def save(self, saved_seat: SavedSeat) -> None:
        self._store.write(self._place, documents.write(saved_seat.to_document()))

    def read_results(self) -> tuple[GameResult, ...]:
        text = self._store.read(self._results)
        saved = self._store.parse(self._results, text, SavedResults.from_document) if text else None
        return saved.games if saved else ()

    def save_results(self, games: Iterable[GameResult]) -> None:
        self._store.write(self._results, documents.write(SavedResults(tuple(games)).to_document()))

    def forget(self) -> None:
        for name in (*self._store.with_prefix(self._pages), self._results, self._place):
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
