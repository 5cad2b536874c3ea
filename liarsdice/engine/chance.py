"""Where random numbers come from."""

import random


class _SystemRandom(random.SystemRandom):
    def __reduce__(self) -> tuple[type[random.Random], tuple[()]]:
        """It has no state to copy, and saying so lets games and bots be copied and pickled."""
        return _SystemRandom, ()


def generator(seed: int | str | None) -> random.Random:
    """The operating system's generator, unless seeded."""
    return _SystemRandom() if seed is None else random.Random(seed)
