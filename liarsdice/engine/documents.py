"""Reads and writes versioned JSON documents, and checks their size, format and version."""

import json
import re
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple, TypeAlias, TypeVar

from liarsdice.engine.errors import BadSave

# Holds the longest online game (6.2 MB), and anything that fits in a browser's 5 MB of storage.
MAX_BYTES = 8_000_000
MAX_DEPTH = 16  # our own documents go five deep

Document: TypeAlias = dict[str, Any]
T = TypeVar("T")

# The quantifiers are possessive and the closing quote optional, so hostile text cannot cause backtracking.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|([\[{])|([\]}])', re.DOTALL)
_KIND_NAMES = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "an object"}


class Format(NamedTuple):
    """A kind of document. Each migration takes one to the next version, starting from version 1."""

    name: str
    migrations: tuple[Callable[[Document], Document], ...] = ()

    @property
    def version(self) -> int:
        """The newest version that this code knows."""
        return 1 + len(self.migrations)

    def stamp(self, /, **fields: object) -> Document:
        """A document of this format in its newest version, with these fields."""
        return {"format": self.name, "version": self.version, **fields}

    def upgrade(self, document: Document) -> Document:
        """Migrates a document to the newest version. Raises BadSave."""
        if document.get("format") != self.name:
            raise BadSave(f"this is not a {self.name} document", "foreign")
        version = field(document, "version", int)
        if version > self.version:
            raise BadSave(f"it is from a newer version of the game (format version {version!s:.20})", "newer")
        if version < 1:
            raise BadSave("the format version must be 1 or more")
        for migrate in self.migrations[version - 1 :]:
            document = migrate(document)
        return document


def unchanged(document: Document) -> Document:
    """The migration to use when every document of the old version is also valid in the new one."""
    return document


def write(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))


def check_size(text: str | bytes, max_bytes: int = MAX_BYTES) -> None:
    # A character is at least a byte, so the first test refuses a huge text without encoding it.
    if len(text) > max_bytes or (isinstance(text, str) and len(text.encode(errors="replace")) > max_bytes):
        raise BadSave(f"it is larger than {max_bytes // 1_000_000} MB", "too_big")


def read(text: str | bytes, max_bytes: int = MAX_BYTES) -> Document:
    """Parses one JSON object. Raises only BadSave."""
    if not isinstance(text, str | bytes | bytearray):
        raise BadSave(f"a save is JSON text, not {type(text).__name__}", "foreign")
    check_size(text, max_bytes)
    try:
        decoded = (
            text.removeprefix("\ufeff") if isinstance(text, str) else text.decode(json.detect_encoding(text))
        )
    except UnicodeDecodeError:
        raise BadSave("it is not UTF-8 or UTF-16 text", "foreign") from None
    _check_depth(decoded)
    try:
        document = json.loads(decoded)
    except ValueError as error:
        begins_like_ours = decoded.lstrip().startswith("{")
        raise BadSave(
            f"it is not valid JSON: {error}", "damaged" if begins_like_ours else "foreign"
        ) from None
    if not isinstance(document, dict):
        raise BadSave("it is JSON, but not an object", "foreign")
    return document


def field(document: Document, name: str, kind: type[T]) -> T:
    value = document.get(name)
    if type(value) is not kind:
        raise BadSave(f'"{name}" must be {_KIND_NAMES[kind]}')
    return value


def items(document: Document, name: str, kind: type[T]) -> list[T]:
    values = field(document, name, list)
    if any(type(value) is not kind for value in values):
        raise BadSave(f'each item of "{name}" must be {_KIND_NAMES[kind]}')
    return values


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token.lastindex:
            depth += 1 if token.lastindex == 1 else -1
            if depth > MAX_DEPTH:
                raise BadSave(f"it is nested more than {MAX_DEPTH} levels deep")
            if depth < 0:
                return  # the parser stops here too, with a better message


def check_day(day: object) -> str:
    """Returns `day` if it is a date written YYYY-MM-DD. Raises BadSave."""
    try:
        if isinstance(day, str) and date.fromisoformat(day).isoformat() == day:
            return day
    except ValueError:
        pass
    raise BadSave(f"{day!r:.20} is not a date")
