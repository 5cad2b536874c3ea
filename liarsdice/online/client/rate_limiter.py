"""Limits what other phones can make this one send, since relays limit it in turn."""

from liarsdice.ports import Clock


class RateLimiter:
    """Allows `burst` events at once, and then one in every `every_ms` milliseconds."""

    def __init__(self, clock: Clock, burst: int, every_ms: float) -> None:
        self._clock, self._burst, self._every_ms = clock, burst, every_ms
        self._spent_until = clock.now()

    @property
    def has_room(self) -> bool:
        return self._spent_until <= self._clock.now() + (self._burst - 1) * self._every_ms

    def take(self) -> bool:
        """Counts an event if one is allowed now. Returns whether it was."""
        if allowed := self.has_room:
            self._spent_until = max(self._clock.now(), self._spent_until) + self._every_ms
        return allowed
