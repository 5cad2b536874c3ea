"""Fair dice from hash chains.

Each device commits to a chain before the game. Its next hash and a shared salt give its hand, which stays
hidden until it shows that hash.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from hashlib import sha256

from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import Hand
from liarsdice.engine.rules import Rules
from liarsdice.play.dice import faces_from
from liarsdice.ports import Keys

CHAIN_LENGTH = 256  # hash 0 commits, 1 accepts, 2 makes the first salt, and each later one holds a hand


def digest(*parts: object) -> str:
    """The SHA-256 of the parts, joined by spaces. Only the last part may hold a space."""
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()


def hash_before(owner: str, chain_hash: str) -> str:
    """The hash that is shown before this one. The owner's key goes in, so a chain cannot be copied."""
    return sha256(f"link {owner} {chain_hash}".encode()).hexdigest()


@lru_cache(maxsize=32)
def chain(keys: Keys, purpose: str) -> tuple[str, ...]:
    """The device's chain for this purpose. It comes from the private key, so a reload finds it again."""
    hashes = [digest("chain", keys.private, purpose)]
    for _ in range(CHAIN_LENGTH - 1):
        hashes.append(hash_before(keys.public, hashes[-1]))
    return tuple(reversed(hashes))


def salt_from(hashes: Iterable[str]) -> str:
    """Mixes the devices' hashes. Nothing fresh goes in, since whoever sent it last could choose it."""
    return digest("salt", *hashes)


def hand_from(chain_hash: str, salt: str, rules: Rules, size: int) -> Hand:
    faces = faces_from(lambda block: bytes.fromhex(digest("hand", chain_hash, salt, block)))
    return roll_hand(rules, size, partial(next, faces))


def opener_from(salt: str, seats: tuple[int, ...]) -> int:
    return seats[int(digest("opener", salt), 16) % len(seats)]
