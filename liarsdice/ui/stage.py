"""Runs the screens: a stack of them, the taps and timers that reach the top one, and notices."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from liarsdice.ui.controls import Controls, Timer
from liarsdice.ui.markup import Child, Html, join, tag
from liarsdice.ui.ports import Clock, Display
from liarsdice.ui.words import general as words

GUARD_MS = 500  # the longest gap in a double tap, and shorter than a decision
COVER_GUARD_MS = 900  # a third tap must not lift a cover either, and the phone takes longer to pass
NOTICE_MS = 7000


class Screen:
    fragment = ""  # for the address bar, if a link opened this screen

    def draw(self, controls: Controls) -> Html:
        raise NotImplementedError

    @property
    def scene(self) -> str:
        """Changes when the player is looking at something new, which moves the focus."""
        return type(self).__name__

    @property
    def covers_dice(self) -> bool:
        return False

    @property
    def resumes(self) -> str | None:
        """The slot to go back to after a reload, if this screen has a game under way."""
        return None


class Notice(NamedTuple):
    text: str
    button: str = ""
    act: Callable[[], None] | None = None
    screen: Screen | None = None  # the only one that it belongs on


class Stage:
    """Every event goes through `run`, which acts, redraws and catches whatever goes wrong."""

    def __init__(
        self,
        display: Display,
        clock: Clock,
        *,
        catch_up: Callable[[], bool],
        drawn: Callable[[], None],
        crashed: Callable[[], None],
    ) -> None:
        self.screens: list[Screen] = []
        self.controls = Controls()
        self._display, self._clock = display, clock
        self._catch_up, self._drawn, self._crashed = catch_up, drawn, crashed
        self._notices: list[Notice] = []
        self._guard: object | None = None
        self._timers: dict[str, tuple[Hashable, Callable[[], None]]] = {}
        self._markup = ""
        self._scene: str | None = None
        self._busy = False

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop()

    def go_home(self, then: Screen | None = None) -> None:
        self.screens[1:] = [then] if then else []

    def notify(self, text: str, button: str = "", act: Callable[[], None] | None = None) -> None:
        self._post(Notice(text, button, act))

    def mention(self, text: str) -> None:
        """A notice about the top screen, which goes when the player leaves it."""
        self._post(Notice(text, screen=self.screens[-1]))

    def _post(self, notice: Notice) -> None:
        self._notices = [*(other for other in self._notices if other.text != notice.text), notice]
        self._display.announce(notice.text)

    def guard(self) -> None:
        """Makes the buttons ignore taps for a moment, because what is under the finger has changed."""
        self._guard = object()

    def tap(self, id: str, value: str = "") -> None:
        act = self.controls.actions.get(id)

        def tapped() -> None:
            if act and not self._catch_up():
                if id not in self.controls.repeatable:
                    self.guard()
                act(value)

        self.run(tapped)

    def press(self, key: str) -> bool:
        """Returns whether the key meant anything."""
        id = self.controls.keys.get(key)
        if id:
            self.tap(id)
        return id is not None

    def run(self, act: Callable[[], object]) -> None:
        if self._busy:  # a port called back at once, from within an event
            act()
            return
        self._busy = True
        try:
            act()
            self._draw()
        except Exception as error:
            self._display.report(error)
            self._crashed()
            self._draw()
        finally:
            self._busy = False

    def _draw(self) -> None:
        top = self.screens[-1]
        if top.covers_dice and self._scene not in (top.scene, None):
            self.guard()
        self._scene = top.scene
        self._notices = [notice for notice in self._notices if notice.screen in (None, top)]
        controls = Controls(guarded=self._guard is not None)
        markup = join(top.draw(controls), self._draw_notice(controls))
        self.controls = controls
        if markup != self._markup:
            self._display.show(markup, top.scene, len(self.screens))
            self._markup = markup
        self._keep_timer("screen", controls.timer)
        guard_ms = COVER_GUARD_MS if top.covers_dice else GUARD_MS
        self._keep_timer("guard", Timer(self._guard, guard_ms, self._drop_guard) if self._guard else None)
        notice = self._notices[0] if self._notices else None
        self._keep_timer("notice", Timer(notice, NOTICE_MS, self._dismiss) if notice else None)
        self._drawn()

    def _draw_notice(self, controls: Controls) -> Child:
        if not self._notices:
            return None
        text, label, act, _ = self._notices[0]

        def accept() -> None:
            self._dismiss()
            if act:
                act()

        button = controls.button("link", "notice-ok", label or words.DISMISS, accept)
        return tag("div.notice", tag("p", text), button, id="notice")

    def _keep_timer(self, name: str, timer: Timer | None) -> None:
        """Leaves a timer running while its key is the same. So no move outlives its position."""
        if name in self._timers:
            if timer and timer.key == self._timers[name][0]:
                return
            self._timers.pop(name)[1]()
        if timer is None:
            return

        def fire() -> None:
            del self._timers[name]
            self.run(lambda: self._catch_up() or timer.act())

        self._timers[name] = timer.key, self._clock.after(timer.delay, fire)

    def _drop_guard(self) -> None:
        self._guard = None

    def _dismiss(self) -> None:
        del self._notices[:1]
