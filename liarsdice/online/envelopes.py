"""Verifies the envelopes that site/online/envelope.js seals. See "On the wire" in docs/protocol.md.

This module needs installed packages. The browser never loads it, and uses that script instead.
"""

import json
import re
from base64 import b64decode
from collections.abc import Iterable
from hashlib import sha256

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from nostr_sdk import Event, NostrSdkError

from liarsdice.engine.errors import BadSave
from liarsdice.online.log_keys import LogKeys
from liarsdice.ports import Message

KIND = 3719
NONCE_BYTES = 12
TEXT_MARK = "t"  # begins the plain text of a message, as opposed to a bundle

_ENVELOPE = re.compile(
    r"([0-9a-f]{64})\.([0-9a-f]{128})\.([1-9][0-9]{0,11})\.([1-9][0-9]{0,11})"
    r"\.((?:[1-9][0-9]{0,14}:)?([A-Za-z0-9+/=]{40,4096}))"
)


def verify_messages(keys: LogKeys, messages: Iterable[Message]) -> None:
    """Raises BadSave at the first message that its sender did not seal, word for word, for this game."""
    if not all(re.fullmatch("[0-9a-f]{64}", each) for each in keys):
        raise BadSave("the log's topic and key must each be 64 hex digits")
    topic, cipher = keys.topic, AESGCM(bytes.fromhex(keys.key))
    for number, message in enumerate(messages, start=1):
        if fault := _fault(message, topic, cipher):
            raise BadSave(f"message {number} is forged or damaged: {fault}")


def _fault(message: Message, topic: str, cipher: AESGCM) -> str | None:
    """Why the envelope does not prove this message, or None if it does."""
    parts = _ENVELOPE.fullmatch(message.envelope)
    if not parts:
        return "it has no signed envelope"
    sender, signature, time, expiry, content, base64 = parts.groups()
    if sender != message.sender:
        return "its envelope is from another sender"
    try:
        sealed = b64decode(base64 + "==")  # phones accept content without its padding
        plain = cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], sender.encode())
    except (ValueError, InvalidTag):
        return "its envelope does not open with the log's key"
    if not _is_signed(sender, signature, int(time), [["x", topic], ["expiration", expiry]], content):
        return "its signature is not its sender's"
    # Decoded as a phone's TextDecoder does it.
    if plain.decode("utf-8-sig", "replace") != TEXT_MARK + message.text:
        return "its text is not the one that was signed"
    return None


def _is_signed(sender: str, signature: str, time: int, tags: list[list[str]], content: str) -> bool:
    """Rebuilds the Nostr event, with its id as NIP-01 defines it, and verifies its BIP-340 signature."""
    fields = {"pubkey": sender, "created_at": time, "kind": KIND, "tags": tags, "content": content}
    id = sha256(json.dumps([0, *fields.values()], separators=(",", ":")).encode()).hexdigest()
    try:
        return Event.from_json(json.dumps({**fields, "id": id, "sig": signature})).verify() is True
    except NostrSdkError:
        return False
