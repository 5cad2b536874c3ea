"""What a saved log needs for its envelopes to be verified. None of it leads back to the table's secret."""

import hmac
import re
from typing import NamedTuple

from liarsdice.engine.errors import BadSave


class LogKeys(NamedTuple):
    """Each is 64 hex digits."""

    topic: str  # every signature covers it
    key: str  # decrypts one game's envelopes


def log_keys(secret: str, game: int) -> LogKeys:
    """Derives them as site/online/envelope.js does. Raises BadSave."""
    if not re.fullmatch("[0-9a-f]{32}", secret):
        raise BadSave("the table's secret must be 32 hex digits")
    return LogKeys(_derive(secret, "topic"), _derive(secret, f"game {game}" if game else "key"))


def _derive(secret: str, use: str) -> str:
    """One block of HKDF-SHA-256 (RFC 5869). The browser has only the standard library, which lacks it."""
    extracted = hmac.digest(b"liarsdice", bytes.fromhex(secret), "sha256")
    return hmac.digest(extracted, use.encode() + b"\x01", "sha256").hex()
