"""Reactions, sent and shown at a pace that relays and readers can bear."""

from collections import defaultdict, deque
from collections.abc import Callable

from liarsdice.online.client.rate_limiter import RateLimiter
from liarsdice.online.protocol.messages import React
from liarsdice.ports import Clock

BURST, EVERY_MS = 3, 20_000  # from each device
SHOWN_MS = 4000


class Reactions:
    def __init__(self, clock: Clock, on_shown: Callable[[React], None]) -> None:
        self.shown: dict[str, React] = {}  # by the person's id
        self._clock, self._on_shown = clock, on_shown
        self._limits = defaultdict[str, RateLimiter](lambda: RateLimiter(clock, BURST, EVERY_MS))
        self._seen: deque[React] = deque(maxlen=200)

    def has_room(self, key: str) -> bool:
        return self._limits[key].has_room

    def show(self, key: str, react: React) -> bool:
        """Shows a reaction for a moment, unless it is a repeat or too soon. Returns whether it did."""

        def hide() -> None:
            if self.shown.get(react.person) is react:
                del self.shown[react.person]

        if react in self._seen or not self._limits[key].take():
            return False
        self._seen.append(react)
        self.shown[react.person] = react
        self._clock.after(SHOWN_MS, hide)
        self._on_shown(react)
        return True
