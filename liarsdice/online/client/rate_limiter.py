"""A limit on what others can make this phone send, since relays limit it in turn."""

from liarsdice.ports import Clock


class RateLimiter:
    """So many at once, and then one in each interval."""

    def __init__(self, clock: Clock, burst: int, every_ms: float) -> None:
        self._clock, self._burst, self._every_ms = clock, burst, every_ms
        self._spent_until = clock.now()

    def take(self) -> bool:
        now = self._clock.now()
        until = max(now, self._spent_until) + self._every_ms
        if until > now + self._burst * self._every_ms:
            return False
        self._spent_until = until
        return True
