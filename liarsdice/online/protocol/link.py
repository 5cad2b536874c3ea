"""The link to a table: its secret, its first host's key, and its relays."""

import base64
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Literal, NamedTuple

from liarsdice.online.protocol.messages import VERSION

KIND = "table"
MOST_RELAYS = 5
SECRET_BYTES, KEY_BYTES, MARK_BYTES, CHECK_BYTES = 16, 32, 2, 3
_FIXED = 2 + SECRET_BYTES + KEY_BYTES  # after the version and the number of relays

LinkFault = Literal["cut", "version"]


class BadLink(ValueError):
    def __init__(self, fault: LinkFault) -> None:
        super().__init__(
            "the link is cut off or altered" if fault == "cut" else "the link is of another version"
        )
        self.fault = fault


class TableLink(NamedTuple):
    secret: str
    founder: str
    marks: tuple[bytes, ...]  # short hashes of relays, so a link can only pick among the site's own

    @classmethod
    def new(cls, secret: str, founder: str, relays: Sequence[str]) -> "TableLink":
        return cls(secret, founder, tuple(map(_mark, relays[:MOST_RELAYS])))

    @classmethod
    def read(cls, code: str) -> "TableLink":
        """Parses a link's URL-safe base64, and ignores whatever follows it. Raises BadLink."""
        # Where text is made into a link, a last "_" or "-" can be left out as punctuation.
        for mark in "_-":
            with suppress(BadLink):
                return cls._read(code + mark)
        return cls._read(code)

    @classmethod
    def _read(cls, code: str) -> "TableLink":
        whole = code[: min(200, len(code) - (len(code) % 4 == 1))]
        data = base64.urlsafe_b64decode(whole + "==")
        if len(data) < 2:
            raise BadLink("cut")
        if data[0] != VERSION:
            raise BadLink("version")
        end = _FIXED + MARK_BYTES * data[1]
        if data[end : end + CHECK_BYTES] != _check(data[:end]):
            raise BadLink("cut")
        marks = tuple(data[at : at + MARK_BYTES] for at in range(_FIXED, end, MARK_BYTES))
        return cls(data[2 : 2 + SECRET_BYTES].hex(), data[2 + SECRET_BYTES : _FIXED].hex(), marks)

    @property
    def code(self) -> str:
        data = bytes([VERSION, len(self.marks)]) + bytes.fromhex(self.secret + self.founder)
        data += b"".join(self.marks)
        return base64.urlsafe_b64encode(data + _check(data)).decode().rstrip("=")

    @property
    def name(self) -> str:
        """The name that this table is stored and locked under."""
        return sha256(f"name {self.secret} {self.founder}".encode()).hexdigest()[:12]

    def relays(self, built_in: Sequence[str]) -> list[str]:
        return [relay for relay in built_in if _mark(relay) in self.marks]


def _mark(relay: str) -> bytes:
    return sha256(relay.encode()).digest()[:MARK_BYTES]


def _check(data: bytes) -> bytes:
    return sha256(data).digest()[:CHECK_BYTES]


def fragment_of(code: str) -> str:
    """The part of a table's address after the "#". It is empty if the code is."""
    return code and f"{KIND}={code}"
