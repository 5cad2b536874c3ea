"""The link to a table: its secret, its first host's key, and its relays."""

import base64
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Literal, NamedTuple

from liarsdice.online.protocol.messages import VERSION
from liarsdice.ports import Keys

KIND = "table"
SEAT_MARK = "-seat-"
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
    version: int = VERSION  # of the protocol that the table was opened with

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
        if not 1 <= data[0] <= VERSION:
            raise BadLink("version")
        end = _FIXED + MARK_BYTES * data[1]
        if data[end : end + CHECK_BYTES] != _check(data[:end]):
            raise BadLink("cut")
        marks = tuple(data[at : at + MARK_BYTES] for at in range(_FIXED, end, MARK_BYTES))
        return cls(data[2 : 2 + SECRET_BYTES].hex(), data[2 + SECRET_BYTES : _FIXED].hex(), marks, data[0])

    @property
    def code(self) -> str:
        data = bytes([self.version, len(self.marks)]) + bytes.fromhex(self.secret + self.founder)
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


def seat_code(link: TableLink, keys: Keys) -> str:
    """The code of a private link, which moves a device's seats to another browser. It holds their keys."""
    data = bytes.fromhex(keys.private + keys.public)
    return link.code + SEAT_MARK + (data + _check(data)).hex()


def keys_in(code: str) -> Keys | None:
    """The keys in a private link's code, or None for an ordinary link. Raises BadLink."""
    if SEAT_MARK not in code:
        return None
    digits = code.rpartition(SEAT_MARK)[2][: 2 * (2 * KEY_BYTES + CHECK_BYTES)]
    with suppress(ValueError):
        data = bytes.fromhex(digits)
        if data[2 * KEY_BYTES :] == _check(data[: 2 * KEY_BYTES]):
            return Keys(digits[: 2 * KEY_BYTES], digits[2 * KEY_BYTES : 4 * KEY_BYTES])
    raise BadLink("cut")
