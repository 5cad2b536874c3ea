"""One timer that belongs to a situation, and goes when the situation does."""

from collections.abc import Callable, Hashable

from liarsdice.ports import Clock

FRAMES_MS = 34  # two frames, so that a tap is painted before the next step


class Timer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._set: tuple[Hashable, Callable[[], None]] | None = None

    def set(self, key: Hashable, delay: float, act: Callable[[], None]) -> None:
        """Replaces the timer, unless it is already running for this `key`."""
        if self._set and self._set[0] == key:
            return
        self.cancel()

        def ring() -> None:
            # Other work may run between the clock's ringing and this, and move on.
            if self._set is mine:
                self._set = None
                act()

        self._set = mine = key, self._clock.after(delay, ring)

    def cancel(self) -> None:
        if self._set:
            self._set[1]()
            self._set = None
