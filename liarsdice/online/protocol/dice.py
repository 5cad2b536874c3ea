"""Fair dice from hash chains.

Each phone commits to a chain before the game. Its next link and a shared salt give its hand, which stays
hidden until it shows that link.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from hashlib import sha256

from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import Hand
from liarsdice.engine.rules import Rules
from liarsdice.play.dice import faces_from
from liarsdice.ports import Keys

LINKS = 256  # the first commits, the second accepts, and each of the others holds a round's hand


def digest(*parts: object) -> str:
    """The SHA-256 of the parts, joined by spaces. Only the last part may hold a space."""
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()


def link_before(owner: str, link: str) -> str:
    """Hashes a link to get the one shown before it. The owner's key goes in, so a chain cannot be copied."""
    return sha256(f"link {owner} {link}".encode()).hexdigest()


@lru_cache(maxsize=32)
def chain(keys: Keys, purpose: str) -> tuple[str, ...]:
    """The phone's chain for this purpose. It comes from the private key, so a reload finds it again."""
    links = [digest("chain", keys.private, purpose)]
    for _ in range(LINKS - 1):
        links.append(link_before(keys.public, links[-1]))
    return tuple(reversed(links))


def salt_from(links: Iterable[str]) -> str:
    """Mixes the seats' links. Nothing fresh goes in, since whoever sent it last could choose it."""
    return digest("salt", *links)


def hand_from(link: str, salt: str, rules: Rules, size: int) -> Hand:
    faces = faces_from(lambda block: bytes.fromhex(digest("hand", link, salt, block)))
    return roll_hand(rules, size, partial(next, faces))


def opener_from(salt: str, seats: tuple[int, ...]) -> int:
    return seats[int(digest("opener", salt), 16) % len(seats)]
