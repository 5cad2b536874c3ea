"""The messages that phones send, and their strict parsing. Heads, ids, keys and links are 64 hex digits."""

import base64
import json
import re
import zlib
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from liarsdice.engine import documents
from liarsdice.engine.errors import BadSave
from liarsdice.engine.moves import Move
from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS, Rules
from liarsdice.engine.saves import move_from_event, move_to_event
from liarsdice.online.protocol.dice import digest
from liarsdice.ports import MAX_TEXT, Message
from liarsdice.stored.names import MAX_NAME, printable

VERSION = 1
MAX_UNPACKED = 8000
MAX_NUMBER = 1_000_000
MOST_REMOVED = 16
REMOVED_DIGITS = 8
REACTIONS = ("nice", "ouch", "hmm", "laugh", "hurry")

SeatNumbers: TypeAlias = tuple[int, ...]


class Member(NamedTuple):
    """Someone at the table, who may or may not be in a game."""

    key: str
    name: str
    wins: int


class Player(NamedTuple):
    """Someone in a game."""

    key: str
    name: str
    link: str  # the first of a chain made for this game


class Roster(NamedTuple):
    """The host says who is at the table, in order. Each new host begins a term."""

    term: int
    revision: int
    rules: Rules
    members: tuple[Member, ...]
    removed: tuple[str, ...] = ()  # the start of each key
    counted: int = 0  # the last game that is in the wins


class Sit(NamedTuple):
    """Asks for a seat in the game of this number. With no name, gives it up."""

    revision: int
    term: int  # a host that has been replaced must ask again
    number: int
    name: str
    link: str


class HostGone(NamedTuple):
    """The host of this roster has gone. Said by the host itself, or by most of the others."""

    term: int
    revision: int


class Start(NamedTuple):
    """The set-up of a game. Its id is the game's id, and the game's first head."""

    number: int
    rules: Rules
    players: tuple[Player, ...]


class Show(NamedTuple):
    """The sender's next link, which accepts a set-up or opens a cup."""

    at: str
    link: str


class Play(NamedTuple):
    at: str
    move: Move


class Propose(NamedTuple):
    """Suggests going on without these seats. It binds nobody."""

    at: str
    seats: SeatNumbers


class Drop(NamedTuple):
    """Commits to going on without these seats, with a fresh chain, unless another signer says `Keep`."""

    at: str
    seats: SeatNumbers
    attempt: int
    link: str


class Keep(NamedTuple):
    """Refuses that drop for good."""

    at: str
    seats: SeatNumbers
    attempt: int


class Resign(NamedTuple):
    at: str  # the game's id


class Ask(NamedTuple):
    """Asks one phone for the messages after this point. `game` and `at` are empty outside a game."""

    helper: str
    game: str
    at: str
    step: int


class React(NamedTuple):
    reaction: str
    nonce: int


LobbyBody: TypeAlias = Roster | Sit | HostGone
GameBody: TypeAlias = Show | Play | Propose | Drop | Keep | Resign
Body: TypeAlias = LobbyBody | Start | GameBody | Ask | React


class LogEntry(NamedTuple):
    """A signed message, parsed."""

    id: str  # the same text signed twice is one message
    sender: str
    body: Body
    message: Message


_HEX = re.compile("[0-9a-f]{64}")


def write(body: Body) -> str:
    fields: list[object] = [*body]
    if isinstance(body, Play):
        fields = [body.at, move_to_event(body.move)]
    elif isinstance(body, Roster | Start):
        # Eight names in any script fit only when packed.
        plain = [[*vars(each).values()] if isinstance(each, Rules) else each for each in body]
        text = json.dumps({"m": plain}, separators=(",", ":"), ensure_ascii=False)
        fields = [base64.b85encode(zlib.compress(text.encode(errors="replace"), 9)).decode()]
    return documents.write({"v": VERSION, "m": [type(body).__name__.lower(), *fields]})


@lru_cache(maxsize=256)  # bundles bring the same messages again
def read(message: Message) -> LogEntry:
    """Parses a message. Raises BadSave, whose fault is "newer" for any other version of the protocol."""
    if len(message.text) > MAX_TEXT or not message.text.isascii():
        raise BadSave("the message is too long, or not ASCII", "too_big")
    document = documents.read(message.text)
    if documents.field(document, "v", int) != VERSION:
        raise BadSave("the message is of another version", "newer")
    return LogEntry(digest(message.sender, message.text), message.sender, _body(document.get("m")), message)


def _body(fields: Any) -> Body:
    match fields:
        case ["show", at, link]:
            return Show(_hex(at), _hex(link))
        case ["play", at, move]:
            return Play(_hex(at), move_from_event(move))
        case ["propose", at, seats]:
            return Propose(_hex(at), _seats(seats))
        case ["drop", at, seats, attempt, link]:
            return Drop(_hex(at), _seats(seats), _number(attempt), _hex(link))
        case ["keep", at, seats, attempt]:
            return Keep(_hex(at), _seats(seats), _number(attempt))
        case ["resign", at]:
            return Resign(_hex(at))
        case ["sit", revision, term, number, name, link]:
            return Sit(_number(revision), _number(term), _number(number), _name(name), _hex(link))
        case ["hostgone", term, revision]:
            return HostGone(_number(term), _number(revision))
        case ["ask", helper, str(game), str(at), step]:
            return Ask(_hex(helper), game and _hex(game), at and _hex(at), _number(step))
        case ["react", reaction, nonce] if reaction in REACTIONS:
            return React(reaction, _number(nonce))
        case ["roster" | "start" as kind, str(packed)]:
            return _from_host([kind, *_unpack(packed)])
    raise BadSave("the message is of no known kind")


def _from_host(fields: list[Any]) -> Roster | Start:
    match fields:
        case ["roster", term, revision, list(rules), members, list(removed), counted] if len(
            removed
        ) <= MOST_REMOVED and all(isinstance(each, str) and len(each) == REMOVED_DIGITS for each in removed):
            seated = tuple(Member(key, name, _number(wins)) for key, name, wins in _people(members, 1))
            numbers = _number(term), _number(revision)
            return Roster(*numbers, _rules(rules), seated, tuple(removed), _number(counted))
        case ["start", number, list(rules), players]:
            playing = tuple(Player(key, name, _hex(link)) for key, name, link in _people(players, MIN_SEATS))
            return Start(_number(number), _rules(rules), playing)
    raise BadSave("the host's message has the wrong fields")


def _unpack(packed: str) -> list[Any]:
    try:
        text = zlib.decompressobj().decompress(base64.b85decode(packed), MAX_UNPACKED)
    except (ValueError, zlib.error):
        raise BadSave("the host's message cannot be unpacked") from None
    return documents.field(documents.read(text), "m", list)


def _rules(values: list[Any]) -> Rules:
    """Reads rules listed in the order of their fields. Unknown ones come from another version of the game."""
    try:
        return Rules(**dict(zip(vars(Rules()), values, strict=True)))
    except ValueError:
        raise BadSave("the rules are not known here", "newer") from None


def _people(people: object, fewest: int) -> list[tuple[str, str, object]]:
    if not isinstance(people, list) or not all(isinstance(each, list) and len(each) == 3 for each in people):
        raise BadSave("each person is a key, a name and one thing more")
    found = [(_hex(key), _name(name), more) for key, name, more in people]
    keys, names = {key for key, _, _ in found}, {name for _, name, _ in found if name}
    if not fewest <= len(keys) == len(names) == len(found) <= MAX_SEATS:
        raise BadSave(f"a table has {fewest} to {MAX_SEATS} people, each with a key and a name of their own")
    return found


def _hex(value: object) -> str:
    if not isinstance(value, str) or not _HEX.fullmatch(value):
        raise BadSave("a key or a hash is 64 hex digits")
    return value


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MAX_NUMBER:
        raise BadSave("a number is out of range")
    return value


def _name(value: object) -> str:
    if not isinstance(value, str) or len(value) > MAX_NAME or printable(value) != value:
        raise BadSave(f"a name is one line of at most {MAX_NAME} characters")
    return value


def _seats(value: object) -> SeatNumbers:
    if not isinstance(value, list) or not value or value != sorted(set(map(_number, value))):
        raise BadSave("seats are listed once each, in order")
    return tuple(value)
