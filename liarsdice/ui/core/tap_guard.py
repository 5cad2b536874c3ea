"""Keeps a tap that was meant for one control from reaching another that has taken its place."""

from collections.abc import Callable, Iterable

from liarsdice.ports import Clock
from liarsdice.ui.core.controls import Controls

DOUBLE_TAP_MS = 500  # the longest gap in a double tap, and shorter than a decision
LATE_TAP_MS = 900  # for a player to see that the screen has changed, and to stop a finger on its way


class TapGuard:
    """Says which controls must ignore taps for now. `redraw` is called when some may take them again."""

    def __init__(self, clock: Clock, redraw: Callable[[], None]) -> None:
        self._clock, self._redraw = clock, redraw
        self._held: dict[str, object] = {}  # by control id: the timer that will release it

    @property
    def held(self) -> frozenset[str]:
        return frozenset(self._held)

    def hold(self, ids: Iterable[str], delay: float) -> bool:
        """Makes these controls ignore taps for `delay` milliseconds. Returns whether there are any."""

        def release() -> None:
            self._held = {id: other for id, other in self._held.items() if other is not release}
            self._redraw()

        if held := dict.fromkeys(ids, release):
            self._held |= held
            self._clock.after(delay, release)
        return bool(held)

    def hold_changed(self, controls: Controls) -> None:
        """Holds the buttons that changed in this drawing.

        A button that was only switched on took no other's place, so it is held for less time.
        """
        self.hold(controls.switched_on - self.held, DOUBLE_TAP_MS)
        self.hold(controls.replaced, LATE_TAP_MS)
