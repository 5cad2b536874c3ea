"""A seeded random generator in which chosen draws can be changed, for the leak check."""

from hashlib import shake_128
from random import Random


class SeededRandom(Random):
    """Each draw depends only on the seed and its own number, so changing one leaves the rest alone."""

    def __init__(self, seed: str) -> None:
        super().__init__()
        self.restart(seed)

    def restart(self, seed: str, changed: frozenset[int] = frozenset()) -> None:
        """Starts again from draw 1. The draws whose numbers are in `changed` come out differently."""
        self._seed, self._changed, self.draws = seed, changed, 0

    def getrandbits(self, k: int, /) -> int:
        self.draws += 1
        digest = shake_128(f"{self._seed} {self.draws} {self.draws in self._changed}".encode())
        return int.from_bytes(digest.digest(k // 8 + 1)) % (1 << k)
