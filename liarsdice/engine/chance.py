"""Where random numbers come from."""

import random


class _SystemRandom(random.SystemRandom):
    def __reduce__(self) -> tuple[type[random.Random], tuple[()]]:
        """Lets games and bots be copied and pickled, which `SystemRandom` refuses as it has no state."""
        return _SystemRandom, ()


def generator(seed: int | str | None) -> random.Random:
    """Returns a seeded generator, or the operating system's if `seed` is None."""
    return _SystemRandom() if seed is None else random.Random(seed)
