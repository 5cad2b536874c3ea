"""Limits what other phones can make this one send, since relays limit it in turn."""

from liarsdice.ports import Clock


class RateLimiter:
    """Allows `burst` events at once, and then one in every `every_ms` milliseconds."""

    def __init__(self, clock: Clock, burst: int, every_ms: float) -> None:
        self._clock, self._burst, self._every_ms = clock, burst, every_ms
        self._spent_until = clock.now()

    def take(self) -> bool:
        """Counts an event if one is allowed now. Returns whether it was."""
        now = self._clock.now()
        until = max(now, self._spent_until) + self._every_ms
        if until > now + self._burst * self._every_ms:
            return False
        self._spent_until = until
        return True
