"""A table's code: eight characters to say aloud, which lead to an invitation that holds the table's link."""

from hashlib import sha256
from unicodedata import normalize

# It has no 0, O, 1, I or L, and only one of each other pair that look alike.
ALPHABET = "23456789ACDEFHJKMNPQRTVWXY"
LENGTH = 8

_LOOK_ALIKES = str.maketrans("ZSGBU", "2568V")


def code_of(secret: str) -> str:
    """The code of the table with this secret. Every device works out the same one, with no message."""
    number = int.from_bytes(sha256(f"code {secret}".encode()).digest())
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(LENGTH))


def read_code(text: str) -> str | None:
    """The code in what a player typed, in any case, width, spacing and punctuation. None if there is none."""
    code = "".join(filter(str.isalnum, normalize("NFKC", text))).upper().translate(_LOOK_ALIKES)
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def spaced(code: str) -> str:
    """The code as it is shown, in two halves."""
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}"
