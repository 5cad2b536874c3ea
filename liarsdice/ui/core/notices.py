"""Short messages over the top screen. They are shown one at a time, and each goes by itself."""

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.play.timer import Timer
from liarsdice.ports import Clock, Display
from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, classes, spoken, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.core.tap_guard import LATE_TAP_MS

NOTICE_MS = 7000


class Notice(NamedTuple):
    text: str
    button: str = ""  # in place of OK
    act: Callable[[], None] | None = None
    screen: Screen | None = None  # if given, the notice goes when the player leaves this screen
    holds: Callable[[], object] = lambda: True  # the notice goes once this is false


class Notices:
    def __init__(self, display: Display, clock: Clock) -> None:
        self._display, self._timer = display, Timer(clock)
        self._queue: list[Notice] = []
        self._fading: Notice | None = None

    def post(self, notice: Notice) -> None:
        others = [other for other in self._queue if other.text != notice.text]
        # An offer to undo is about the last tap, so it goes to the front of the queue.
        self._queue = [notice, *others] if notice.act and not notice.screen else [*others, notice]
        self._display.announce(spoken(notice.text))

    def clear(self) -> None:
        self._queue = []

    def update(self, top: Screen) -> None:
        """Drops the notices that belong to other screens or are no longer true, and times the one on show.

        It fades before it goes, so that a late tap on it does not reach whatever it covered.
        """
        self._queue = [notice for notice in self._queue if notice.screen in (None, top) and notice.holds()]
        if not self._queue:
            self._timer.cancel()
        elif self._queue[0] is self._fading:
            self._timer.set((self._fading, "fading"), LATE_TAP_MS, self._dismiss)
        else:
            self._timer.set(self._queue[0], NOTICE_MS - LATE_TAP_MS, self._fade)

    def draw(self, controls: Controls) -> Child:
        if not self._queue:
            return None
        notice = self._queue[0]

        def accept() -> None:
            self._dismiss()
            if notice.act:
                notice.act()

        button = controls.button("link", "notice-ok", notice.button or _("OK"), accept, about=notice)
        selector = classes("div.notice", fading=notice is self._fading)
        return tag(selector, tag("p", notice.text), button, id="notice")

    def _fade(self) -> None:
        self._fading = next(iter(self._queue), None)

    def _dismiss(self) -> None:
        del self._queue[:1]
