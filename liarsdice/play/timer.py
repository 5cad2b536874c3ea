"""A timer that holds at most one pending action."""

from collections.abc import Callable, Hashable

from liarsdice.ports import Clock

FRAMES_MS = 34  # two frames, so that a tap is painted before the next step


class Timer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._set: tuple[Hashable, Callable[[], None]] | None = None

    def set(self, key: Hashable, delay: float, act: Callable[[], None]) -> None:
        """Calls `act` after `delay` ms, in place of any pending action. Does nothing if `key` is pending."""
        if self._set and self._set[0] == key:
            return
        self.cancel()

        def fire() -> None:
            # The timer may have been replaced after the clock fired, such as by another tab's move.
            if self._set is mine:
                self._set = None
                act()

        self._set = mine = key, self._clock.after(delay, fire)

    def cancel(self) -> None:
        if self._set:
            self._set[1]()
            self._set = None
