"""Runs the screens: a stack of them, the taps that reach the top one, and notices."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from liarsdice.play.timer import FRAMES_MS, Timer
from liarsdice.ports import Clock, Display
from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, join, spoken, tag
from liarsdice.ui.core.tap_guard import DOUBLE_TAP_MS, LATE_TAP_MS, TapGuard

COVER_GUARD_MS = 900  # a third tap must not lift a cover either, and the phone takes longer to pass
NOTICE_MS = 7000

Route: TypeAlias = tuple[Any, ...]  # a screen's name and then its arguments, all of which JSON can hold


class Screen:
    fragment = ""  # for the address bar, if a link opened this screen
    takes_early_input = False  # a link leads to it, and the first paint has shown it
    has_fixed_layout = False  # its buttons keep their places when the words around them change

    def draw(self, controls: Controls) -> Html:
        """Changes nothing: it may be called at any time."""
        raise NotImplementedError

    def enter(self) -> None:
        """It has become the top screen."""

    def leave(self) -> None:
        """It is the top screen no longer."""

    def look_away(self) -> None:
        """The page has been hidden."""

    def follow(self, changed: set[str]) -> None:
        """Another tab has saved under these names."""

    @property
    def scene(self) -> str:
        """Changes when the player is looking at something new, which moves the focus.

        Scenes that are named alike up to a "/" are one picture, whose nodes the page keeps.
        """
        return type(self).__name__

    @property
    def covers_dice(self) -> bool:
        return False

    @property
    def route(self) -> Route | None:
        """How to open this screen again after a reload, if it shows something that the player has earned."""
        return None

    @property
    def keeps_awake(self) -> bool:
        return self.resumes is not None

    @property
    def resumes(self) -> str | None:
        """The slot to go back to after a reload, if this screen has a game to go back to."""
        return None


class Notice(NamedTuple):
    text: str
    button: str = ""
    act: Callable[[], None] | None = None
    screen: Screen | None = None  # the only one that it belongs on


class Hooks(NamedTuple):
    before: Callable[[], None]  # every event
    catch_up: Callable[[], bool]  # before a tap or a timer; returns whether another tab had moved on
    drawn: Callable[[], None]
    crashed: Callable[[], None]


class ScreenManager:
    """Every event goes through `run`, which acts, redraws and catches whatever goes wrong."""

    def __init__(self, display: Display, clock: Clock, hooks: Hooks) -> None:
        self.controls = Controls()
        self._display, self._clock, self._hooks = display, clock, hooks
        self._stack: list[Screen] = []
        self._entered: Screen | None = None
        self._notices: list[Notice] = []
        self._guard: object | None = None
        self._guard_timer, self._notice_timer, self._draw_timer = Timer(clock), Timer(clock), Timer(clock)
        self._late_taps = TapGuard(clock, lambda: self.run(lambda: None))
        self._fading: Notice | None = None
        self._markup = self._screen_markup = ""
        self._scene: str | None = None
        self._busy = self._unseen = self._put_off = self._by_player = False

    @property
    def stack(self) -> tuple[Screen, ...]:
        """From the home screen up."""
        return tuple(self._stack)

    def open(self, screen: Screen) -> None:
        self._stack.append(screen)

    def close(self) -> None:
        self.back_to(len(self._stack) - 2)

    def back_to(self, depth: int) -> None:
        """Leaves this many screens above the home screen."""
        del self._stack[max(0, depth) + 1 :]

    def go_home(self, *then: Screen) -> None:
        self._stack[1:] = then

    def notify(self, text: str, button: str = "", act: Callable[[], None] | None = None) -> None:
        self._post(Notice(text, button, act))

    def mention(self, text: str, button: str = "", act: Callable[[], None] | None = None) -> None:
        """A notice about the top screen, which goes when the player leaves it."""
        self._post(Notice(text, button, act, self._stack[-1]))

    def clear_notices(self) -> None:
        self._notices = []

    def put_off_drawing(self) -> None:
        """Leaves this event's drawing to the next, which is due in a moment."""
        self._put_off = True

    def tap(self, id: str, value: str = "") -> None:
        act = self.controls.actions.get(id)

        def tapped() -> None:
            # If the storage event is late, acting now would undo the other tab's move.
            if act and self._hooks.catch_up():
                self.notify(_("The game moved on in another tab. This one has caught up."))
            elif act:
                self._by_player = True
                if id not in self.controls.repeatable:
                    self._guard = object()
                act(value)

        self.run(tapped)

    def go_back(self, depth: int) -> None:
        """The browser's Back button has gone down to this many screens above the home screen."""
        self._by_player = True
        self.run(lambda: self.back_to(depth))

    def press(self, key: str) -> bool:
        """Returns whether the key meant anything."""
        id = self.controls.keys.get(key)
        if id:
            self.tap(id)
        return id is not None

    def run_unseen(self, events: Callable[[], None]) -> None:
        """Shows only where these events lead, so that a field being typed in is not drawn away meanwhile."""
        self._unseen = True
        events()
        self._unseen, self._by_player = False, True
        self.run(lambda: None)

    def run(self, act: Callable[[], object]) -> None:
        if self._busy:  # a port called back at once, from within an event
            act()
            return
        self._busy, self._put_off = True, False
        try:
            self._hooks.before()
            act()
            if self._put_off:
                self._draw_timer.set("due", FRAMES_MS, lambda: self.run(lambda: None))
            else:
                self._draw()
        except Exception as error:
            self._display.report(error)
            self._hooks.crashed()
            self._draw()
        finally:
            self._busy = False

    # The stage is also a `Clock`, whose timers are events like any other.
    def now(self) -> float:
        return self._clock.now()

    def today(self) -> str:
        return self._clock.today()

    def after(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        def ring() -> None:
            self._hooks.catch_up()
            callback()

        return self._clock.after(delay, lambda: self.run(ring))

    def _post(self, notice: Notice) -> None:
        others = [other for other in self._notices if other.text != notice.text]
        # One that offers an undo is about the tap just made, so it does not wait its turn.
        self._notices = [notice, *others] if notice.act and not notice.screen else [*others, notice]
        self._display.announce(spoken(notice.text))

    def _draw(self) -> None:
        self._draw_timer.cancel()
        top, shown = self._stack[-1], self._entered
        if top is not self._entered:
            left, self._entered = self._entered, top
            if left:
                left.leave()
            top.enter()
        scene, covers_dice = top.scene, top.covers_dice
        if covers_dice and self._scene not in (scene, None):
            self._guard = object()
        self._scene = scene
        self._notices = [notice for notice in self._notices if notice.screen in (None, top)]
        before, screen_before = self.controls, self._screen_markup
        markup = self._compose(top)
        unasked, self._by_player = shown is not None and not self._by_player, False
        if unasked and self._hold_late_taps(before, top is not shown or self._has_moved(top, screen_before)):
            markup = self._compose(top)
        if markup != self._markup and not self._unseen:
            self._display.show(markup, scene, len(self._stack))
            self._markup = markup
        if self._guard:
            guard_ms = COVER_GUARD_MS if covers_dice else DOUBLE_TAP_MS
            self._guard_timer.set(self._guard, guard_ms, lambda: self.run(self._drop_guard))
        if self._notices:
            fading = self._notices[0] is self._fading
            delay, step = (LATE_TAP_MS, self._dismiss) if fading else (NOTICE_MS - LATE_TAP_MS, self._fade)
            self._notice_timer.set((self._notices[0], fading), delay, lambda: self.run(step))
        else:
            self._notice_timer.cancel()
        self._hooks.drawn()

    def _compose(self, top: Screen) -> Html:
        controls = Controls(self._guard is not None, self._late_taps.held)
        self._screen_markup = top.draw(controls)
        markup = join(self._screen_markup, self._draw_notice(controls))
        self.controls = controls
        return markup

    def _has_moved(self, top: Screen, before: str) -> bool:
        """Whether new words may have pushed the controls to other places."""
        return not top.has_fixed_layout and spoken(Html(before)) != spoken(Html(self._screen_markup))

    def _hold_late_taps(self, before: Controls, all_moved: bool) -> bool:
        """Holds the controls that have changed without a tap. Returns whether there are any."""
        if all_moved:
            return self._late_taps.hold([*self.controls.buttons, *self.controls.values], LATE_TAP_MS)
        return self._late_taps.hold_changed(before, self.controls)

    def _draw_notice(self, controls: Controls) -> Child:
        if not self._notices:
            return None
        notice = self._notices[0]

        def accept() -> None:
            self._dismiss()
            if notice.act:
                notice.act()

        button = controls.button("link", "notice-ok", notice.button or _("OK"), accept, about=notice)
        spec = classes("div.notice", fading=notice is self._fading)
        return tag(spec, tag("p", notice.text), button, id="notice")

    def _fade(self) -> None:
        """A notice fades before it goes, so that a tap meant for it does not reach what it covered."""
        self._fading = self._notices[0]

    def _drop_guard(self) -> None:
        self._guard = None

    def _dismiss(self) -> None:
        del self._notices[:1]
