"""Documents packed into a URL's fragment, which browsers never send to a server."""

import base64
import re
import zlib
from typing import NamedTuple
from urllib.parse import unquote

from liarsdice.engine import documents
from liarsdice.engine.documents import MAX_BYTES, Document
from liarsdice.engine.errors import BadSave

MAX_LINK = 100_000


class Link(NamedTuple):
    kind: str  # in lower case
    code: str  # URL-safe base64, perhaps with the letters of whatever followed the link


def read_fragment(fragment: str) -> Link:
    """Reads `kind=code` as it arrives from a chat or a mail: escaped, wrapped, or with words after it.

    Letters that followed the link stay on the code, so its reader must find where it ends.
    """
    # Unquoted twice, as a redirect may escape it again. The slice is long enough for `unpack` to refuse.
    kind, _, code = unquote(unquote(fragment[: 2 * MAX_LINK])).partition("=")
    return Link(re.sub("[^a-z]", "", kind.lower()), re.sub("[^A-Za-z0-9_-]", "", code))


def fragment_in(text: str) -> str:
    """The fragment of the first of the game's links in some text, with whatever follows it. Empty if none."""
    found = re.search("#((?:replay|house|cup|table)(?:=|%3D).*)", text, re.IGNORECASE | re.DOTALL)
    return found[1] if found else ""


def pack(document: Document) -> str:
    return base64.urlsafe_b64encode(zlib.compress(documents.write(document).encode(), 9)).decode().rstrip("=")


def fits(document: Document) -> bool:
    """Whether `unpack` would accept a link of this size."""
    return len(documents.write(document)) <= MAX_BYTES and len(pack(document)) <= MAX_LINK


def unpack(code: str) -> Document:
    """Reads a `Link.code`, or raises BadSave. zlib finds its end, and shows if it was cut off or altered."""
    if len(code) > MAX_LINK:
        raise BadSave("the link is too long", "too_big")
    unzip = zlib.decompressobj()
    # One character beyond a group of four holds no whole byte, and the decoder would refuse it.
    packed = base64.urlsafe_b64decode((code[:-1] if len(code) % 4 == 1 else code) + "==")
    try:
        text = unzip.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise BadSave("the link is cut off or altered") from None
    if len(text) <= MAX_BYTES and not unzip.eof:
        raise BadSave("the link is cut off")
    return documents.read(text)
