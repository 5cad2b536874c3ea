"""The stack of open screens, and the loop that handles an event and then draws the top one."""

from collections.abc import Callable
from typing import Protocol

from liarsdice.play.timer import FRAMES_MS, Timer
from liarsdice.ports import Clock, Display
from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, join, spoken, tag
from liarsdice.ui.core.notices import Notice, Notices
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.core.tap_guard import DOUBLE_TAP_MS, LATE_TAP_MS, TapGuard

COVER_GUARD_MS = 900  # longer than a double tap, so that no stray tap shows the next player's dice


class EventHooks(Protocol):
    """What the app does around each event."""

    def before_event(self) -> None: ...
    def after_draw(self) -> None: ...
    def on_crash(self) -> None: ...

    def catch_up(self) -> bool:
        """Loads what other tabs have saved, before a tap or a timer. Returns whether there was any."""


class ScreenManager:
    """Keeps the stack of screens, and redraws after each event. Every event goes through `run`.

    It is also a `Clock`, so that the screen is redrawn after each of its timers.
    """

    def __init__(self, display: Display, clock: Clock, hooks: EventHooks) -> None:
        self.controls = Controls()  # of the last drawing
        self.notices = Notices(display, self)
        self._display, self._clock, self._hooks = display, clock, hooks
        self._stack: list[Screen] = []
        self._shown: Screen | None = None
        self._scene: str | None = None
        self._markup = self._screen_markup = Html()  # with and without the notice
        self._double_tap: object | None = None  # a new object for each tap that a second one may follow
        self._double_tap_timer, self._draw_timer = Timer(clock), Timer(clock)
        self._late_taps = TapGuard(clock, self._redraw)
        self._in_event = self._replaying = self._draw_later = self._by_player = False

    @property
    def stack(self) -> tuple[Screen, ...]:
        """The open screens, from the home screen up."""
        return tuple(self._stack)

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    def open(self, screen: Screen) -> None:
        self._stack.append(screen)

    def close(self) -> None:
        self.back_to(len(self._stack) - 2)

    def back_to(self, depth: int) -> None:
        """Leaves this many screens above the home screen."""
        del self._stack[max(0, depth) + 1 :]

    def go_home(self, *then: Screen) -> None:
        """Closes every screen but the home screen, and opens these over it."""
        self._stack[1:] = then

    def notify(self, text: str, button: str = "", act: Callable[[], None] | None = None) -> None:
        """Shows a notice, on whichever screen the player goes to."""
        self.notices.post(Notice(text, button, act))

    def notify_here(self, text: str, button: str = "", act: Callable[[], None] | None = None) -> None:
        """Shows a notice that goes when the player leaves the top screen."""
        self.notices.post(Notice(text, button, act, self.top))

    def draw_later(self) -> None:
        """Skips this event's drawing, because another event is due in a moment."""
        self._draw_later = True

    def tap(self, id: str, value: str = "") -> None:
        act = self.controls.actions.get(id)

        def tapped() -> None:
            # If the storage event is late, acting now would undo the other tab's move.
            if act and self._hooks.catch_up():
                self.notify(_("The game moved on in another tab. This one has caught up."))
            elif act:
                self._by_player = True
                if id not in self.controls.repeatable and not self._replaying:
                    self._double_tap = object()
                act(value)

        self.run(tapped)

    def press(self, key: str) -> bool:
        """Taps the control that has this shortcut. Returns whether there is one."""
        id = self.controls.keys.get(key)
        if id:
            self.tap(id)
        return id is not None

    def go_back(self, depth: int) -> None:
        """Follows the browser's Back button down to this many screens above the home screen."""
        self._by_player = True
        self.run(lambda: self.back_to(depth))

    def replay(self, events: Callable[[], None], on_show: str) -> None:
        """Runs several events and shows only the end result, so that a field being typed in stays put.

        `on_show` is the scene that the player is looking at. Any other ignores taps for a moment.
        """
        self._replaying = True
        events()
        self._replaying, self._by_player = False, True
        if self.top.scene != on_show:
            self._double_tap = object()
        self._redraw()

    def run(self, act: Callable[[], object]) -> None:
        """Handles one event and draws the result. If either raises, the crash screen is shown."""
        if self._in_event:  # a port called back at once, from within an event
            act()
            return
        self._in_event, self._draw_later = True, False
        try:
            self._hooks.before_event()
            act()
            if self._draw_later:
                self._draw_timer.set("due", FRAMES_MS, self._redraw)
            else:
                self._draw()
        except Exception as error:
            self._display.report(error)
            self._hooks.on_crash()
            self._draw()
        finally:
            self._in_event = False

    def now(self) -> float:
        return self._clock.now()

    def today(self) -> str:
        return self._clock.today()

    def after(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        def fire() -> None:
            self._hooks.catch_up()
            callback()

        return self._clock.after(delay, lambda: self.run(fire))

    def _redraw(self) -> None:
        self.run(lambda: None)

    def _draw(self) -> None:
        self._draw_timer.cancel()
        while self.top.is_outdated:
            self.close()
        top, previous = self.top, self._shown
        if top is not previous:
            self._shown = top
            if previous:
                previous.on_leave()
            top.on_enter()
        if top.covers_dice and self._scene not in (top.scene, None):
            self._double_tap = object()
        self._scene = top.scene
        self.notices.update(top)
        markup = self._compose_guarded(top, previous)
        if markup != self._markup and not self._replaying:
            self._display.show(markup, top.scene, len(self._stack))
            self._markup = markup
        if self._double_tap:
            delay = COVER_GUARD_MS if top.covers_dice else DOUBLE_TAP_MS
            self._double_tap_timer.set(self._double_tap, delay, lambda: self.run(self._end_double_tap))
        if not self._replaying:
            self._hooks.after_draw()

    def _compose_guarded(self, top: Screen, previous: Screen | None) -> Html:
        """Draws the page, making any control that changed without a tap ignore taps for a moment."""
        by_player, self._by_player, markup_before = self._by_player, False, self._screen_markup
        if by_player or previous is None:
            return self._compose(top)
        markup = self._compose(top, self.controls)
        # New words can push every control of a flowing screen to another place.
        if top is not previous or (
            not top.has_fixed_layout and spoken(markup_before) != spoken(self._screen_markup)
        ):
            held = self._late_taps.hold([*self.controls.buttons, *self.controls.values], LATE_TAP_MS)
            return self._compose(top) if held else markup
        self._late_taps.hold_changed(self.controls)
        return markup

    def _compose(self, top: Screen, before: Controls | None = None) -> Html:
        controls = Controls(self._double_tap is not None, self._late_taps.held, before)
        self._screen_markup = top.draw(controls)
        from_afar = any(screen.is_seen_from_afar for screen in self._stack[:-1])
        enlarge = tag("template", id="from-afar") if from_afar else None  # for the style sheet
        markup = join(self._screen_markup, self.notices.draw(controls), enlarge)
        self.controls = controls
        return markup

    def _end_double_tap(self) -> None:
        self._double_tap = None
