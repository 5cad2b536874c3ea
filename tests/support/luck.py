"""The randomness port for a visit that can be repeated, with a few draws changed."""

from hashlib import shake_128
from random import Random


class Luck(Random):
    """Numbered draws. Changing one leaves all the others as they were."""

    def __init__(self, seed: str) -> None:
        super().__init__()
        self.restart(seed)

    def restart(self, seed: str, changed: frozenset[int] = frozenset()) -> None:
        self._seed, self._changed, self.draws = seed, changed, 0

    def getrandbits(self, k: int, /) -> int:
        self.draws += 1
        digest = shake_128(f"{self._seed} {self.draws} {self.draws in self._changed}".encode())
        return int.from_bytes(digest.digest(k // 8 + 1)) % (1 << k)
