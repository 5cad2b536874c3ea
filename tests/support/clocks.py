"""A manual clock that several phones share. A closed tab's timers do not fire."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count


class SharedClock:
    def __init__(self) -> None:
        self.time, self.date = 0.0, "2030-01-31"
        self._timers: list[tuple[float, int, list[Callable[[], None]]]] = []
        self._order = count()

    def after(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        due = [callback]
        heappush(self._timers, (self.time + delay, next(self._order), due))
        return due.clear

    def advance(self, milliseconds: float) -> None:
        until = self.time + milliseconds
        while self._timers and self._timers[0][0] <= until:
            self.time, _, due = heappop(self._timers)
            for callback in due:
                callback()
        self.time = until


class TabClock:
    """One tab's `Clock` port: the shared time plus an offset, as no two phones agree on the time."""

    def __init__(self, shared: SharedClock, offset: float = 0) -> None:
        self.open = True
        self._shared, self._offset = shared, offset

    def now(self) -> float:
        return self._shared.time + self._offset

    def today(self) -> str:
        return self._shared.date

    def after(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        return self._shared.after(delay, lambda: callback() if self.open else None)
