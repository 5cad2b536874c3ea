"""Writes messages as text, and reads them strictly."""

import base64
import json
import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias, get_args

from liarsdice.bots.roster import ROSTER
from liarsdice.engine import documents
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS, MIN_SEATS, Rules
from liarsdice.engine.saves import changed_rules, move_from_event, move_to_event
from liarsdice.online.protocol import first_version
from liarsdice.online.protocol.dice import digest
from liarsdice.online.protocol.messages import (
    MAX_REMOVED,
    REACTIONS,
    VERSION,
    Ask,
    Body,
    Commitment,
    Countdown,
    Drop,
    GameBody,
    Guess,
    Here,
    Keep,
    LogEntry,
    Member,
    Obsolete,
    Play,
    React,
    Request,
    Resign,
    Results,
    Roster,
    Show,
    Sit,
    Start,
    Wish,
)
from liarsdice.ports import MAX_TEXT, Message, game_of
from liarsdice.stored.evening import Person
from liarsdice.stored.names import MAX_NAME, printable
from liarsdice.stored.online import MAX_RESULTS, GameResult, Role

MAX_UNPACKED = 16_000
MAX_NUMBER = 1_000_000
LONG_FIELD = 100  # characters

# These hold names. Eight names in any script fit in a message only when compressed.
_PACKED = ("roster", "sit", "start", "results")

Parser: TypeAlias = Callable[[Any], Any]


def write(body: Body) -> str:
    kind, fields = type(body).__name__.lower(), [*map(_plain, body)]
    if isinstance(body, Play):
        fields = [body.at, move_to_event(body.move)]
    elif isinstance(body, Results):
        fields = [[*map(GameResult.to_row, body.games)]]
    if kind in _PACKED:
        fields = [_pack(fields)]
    return documents.write({"v": VERSION, "m": [kind, *fields]})


def fits(body: Body) -> bool:
    """Whether other devices could read this message: it is not too long, and every field is in range."""
    text = write(body)
    try:
        _parse(text)
    except BadSave:
        return False
    return len(text) <= MAX_TEXT


def read(message: Message) -> LogEntry:
    """Parses a message. Raises BadSave, whose fault is "newer" for a later version of the game."""
    if len(message.text) > MAX_TEXT or not message.text.isascii():
        raise BadSave("the message is too long, or not ASCII", "too_big")
    version, body = _parse(message.text)
    # The log checks the key of a game's other messages, since only it knows which game they are in.
    key = body.number if isinstance(body, Start) else 0
    if version == VERSION and not isinstance(body, GameBody | Guess) and game_of(message.envelope) != key:
        raise BadSave("the message is sealed under another game's key")
    return LogEntry(digest(message.sender, message.text), message.sender, body, message, version)


def unpack(text: str) -> tuple[int, str, list[Any]]:
    """A message's version, kind and unchecked fields."""
    document = documents.read(text)
    version = documents.field(document, "v", int)
    if version not in (first_version.VERSION, VERSION):
        raise BadSave("the message is of another version", "newer")
    match document.get("m"):
        case [str(kind), str(packed)] if kind in _PACKED:
            try:
                plain = zlib.decompressobj().decompress(base64.b85decode(packed), MAX_UNPACKED)
            except (ValueError, zlib.error):
                raise BadSave("the message cannot be unpacked") from None
            return version, kind, documents.field(documents.read(plain), "m", list)
        case [str(kind), *fields]:
            return version, kind, fields
    raise BadSave("the message has no kind")


@lru_cache(maxsize=256)  # bundles bring the same messages again
def _parse(text: str) -> tuple[int, Body]:
    version, kind, fields = unpack(text)
    if version == first_version.VERSION:
        if kind in first_version.OBSOLETE:
            return version, Obsolete()
        fields = first_version.upgrade(kind, fields)
    if kind not in _KINDS:
        raise BadSave("the message is of no known kind")
    body = _KINDS[kind](fields)
    if isinstance(body, Roster | Start):
        _check_seats(body)
    return version, body


def _pack(fields: list[Any]) -> str:
    """Compresses the fields as JSON. A long one ends a block, since hex and names compress differently."""
    compressor, packed = zlib.compressobj(9), b""
    texts = [json.dumps(field, separators=(",", ":"), ensure_ascii=False) for field in fields]
    for before, text in zip(['{"m":[', *"," * (len(texts) - 1)], texts, strict=True):
        packed += compressor.compress((before + text).encode(errors="replace"))
        packed += compressor.flush(zlib.Z_BLOCK) if len(text) > LONG_FIELD else b""
    return base64.b85encode(packed + compressor.compress(b"]}") + compressor.flush()).decode()


def _plain(field: object) -> object:
    """Rules go by name, and only where they differ from the defaults, so that a new rule needs no change."""
    return changed_rules(field) if isinstance(field, Rules) else field


def _check_seats(body: Roster | Start) -> None:
    seats = body.members if isinstance(body, Roster) else body.players
    if not len(seats) == len({seat.id for seat in seats}) == len({seat.name for seat in seats if seat.name}):
        raise BadSave("each seat has an id and a name of its own")
    if any(seat.dice > body.rules.dice for seat in seats):
        raise BadSave("a seat has more dice than the rules give")
    if isinstance(body, Start):
        committed = sorted(commitment.key for commitment in body.commitments)
        if len(seats) < MIN_SEATS or committed != sorted({seat.key for seat in seats}):
            raise BadSave(f"a game has at least {MIN_SEATS} seats, and one chain for each device")


def _checked(is_valid: Callable[[Any], object], what: str) -> Parser:
    def parse(value: object) -> object:
        if not is_valid(value):
            raise BadSave(f"a field of the message is not {what}")
        return value

    return parse


def _text(pattern: str, what: str) -> Parser:
    matches = re.compile(pattern).fullmatch
    return _checked(lambda value: isinstance(value, str) and matches(value), what)


def _up_to(highest: int) -> Parser:
    return _checked(lambda value: type(value) is int and 0 <= value <= highest, f"from 0 to {highest}")


def _one_of(*choices: str | None) -> Parser:
    return _checked(lambda value: value in choices, "a known word")


def _list(item: Parser, longest: int = MAX_SEATS) -> Parser:
    whole = _checked(lambda value: isinstance(value, list) and len(value) <= longest, "a short list")
    return lambda value: tuple(map(item, whole(value)))


def _record(kind: Callable[..., object], *fields: Parser) -> Parser:
    whole = _checked(lambda value: isinstance(value, list) and len(value) == len(fields), "complete")
    return lambda value: kind(*(parse(each) for parse, each in zip(fields, whole(value), strict=True)))


def _rules(value: object) -> Rules:
    if not isinstance(value, dict):
        raise BadSave("the rules are not an object")
    try:
        return Rules(**value)
    except (TypeError, ValueError):
        raise BadSave("the rules are not known here", "newer") from None


def _result(value: object) -> GameResult:
    result = GameResult.from_row(value)
    for person in result.people:
        _id(person.id), _name(person.name), _word(person.face)
    return result


def _bot(value: object) -> object:
    if _word(value) and value not in ROSTER:
        raise BadSave("the bot is not known here", "newer")
    return value


def _devices(value: object) -> tuple[int, ...]:
    devices: tuple[int, ...] = _list(_up_to(MAX_SEATS - 1))(value)
    if not devices or list(devices) != sorted(set(devices)):
        raise BadSave("devices are listed once each, in order")
    return devices


_hash = _text("[0-9a-f]{64}", "64 hex digits")
_any_hash = _text("([0-9a-f]{64})?", "empty or 64 hex digits")
_id = _text("[0-9a-f]{0,12}", "an id")
_word = _text("[a-z0-9_-]{0,12}", "a short word")
_number = _up_to(MAX_NUMBER)
_flag = _checked(lambda value: type(value) is bool, "true or false")
_name = _checked(
    lambda value: isinstance(value, str) and len(value) <= MAX_NAME and printable(value) == value,
    f"one line of at most {MAX_NAME} characters",
)
_members = _list(_record(Member, _id, _any_hash, _name, _word, _up_to(MAX_DICE), _bot))
_people = _list(_record(Person, _id, _name, _word, _one_of(None)))
_commitments = _list(_record(Commitment, _hash, _hash, _id))

_KINDS: dict[str, Parser] = {
    "roster": _record(Roster, _number, _number, _rules, _members, _list(_id, MAX_REMOVED), _flag, _number),
    "sit": _record(Sit, _number, _one_of(*get_args(Role)), _people, *[_number] * 4, _any_hash, _id),
    "start": _record(Start, _number, _rules, _commitments, _members, _flag, _number),
    "show": _record(Show, _hash, _hash),
    "play": _record(Play, _hash, move_from_event),
    "drop": _record(Drop, _hash, _devices, _number, _hash),
    "keep": _record(Keep, _hash, _devices, _number),
    "resign": _record(Resign, _hash),
    "guess": _record(Guess, _hash, _list(_id), _list(_id)),
    "countdown": _record(Countdown, _hash, _devices),
    "ask": _record(Ask, _hash, _any_hash, _any_hash, _number),
    "request": _record(Request, _one_of(*get_args(Wish)), _number, _id),
    "here": _record(Here, _id),
    "results": _record(Results, _list(_result, MAX_RESULTS)),
    "react": _record(React, _one_of(*REACTIONS), _id, _id),
}
