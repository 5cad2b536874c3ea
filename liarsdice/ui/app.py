"""The whole game behind its ports: starts it, takes the page's events, and recovers from a fault."""

from collections.abc import Iterable

from liarsdice.ui import embedding
from liarsdice.ui.dealer import Dealer
from liarsdice.ui.ports import Ports
from liarsdice.ui.screens.dialogs import CrashScreen
from liarsdice.ui.screens.menu import MenuScreen
from liarsdice.ui.screens.play import PlayScreen
from liarsdice.ui.session import Session
from liarsdice.ui.stored.memory import PREFIX

# Names the slot to go back to. The page reads it too, so as not to flash the menu first.
RESUME_KEY = f"{PREFIX}resume"


class App:
    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        self.session = Session(ports, drawn=self._tell_page, crashed=self._show_crash)
        self.stage = self.session.stage
        self._resume: str | None = None
        self._in_view: list[str] = []
        self._told: tuple[object, ...] = ()

    def start(self, early: Iterable[tuple[str, str]] = ()) -> None:
        """`early` is what was done to the menu before Python was running: (control, value), in order."""
        self.stage.run(self._open)
        for id, value in early:
            if len(self.stage.screens) == 1 and not (id == "roll" and self.session.game_under_way):
                self.tap(id, value)
        self._ports.host.post(embedding.ready())

    def tap(self, id: str, value: str = "") -> None:
        self.stage.tap(id, value)

    def press(self, key: str) -> bool:
        """Returns whether the key was a shortcut."""
        return (self.session.settings.shortcuts or key == "Escape") and self.stage.press(key)

    def back(self, depth: int) -> None:
        """The Back button has gone down to this many screens above the menu."""

        def go() -> None:
            del self.stage.screens[max(0, depth) + 1 :]

        self.stage.run(go)

    def storage_changed(self) -> None:
        self.stage.run(self.session.follow_other_tab)

    def link_changed(self) -> None:
        self.stage.run(self._open_link)

    def _open(self) -> None:
        session = self.session
        self.stage.screens[:] = [MenuScreen(session)]
        session.recall_settings()
        if self._ports.host.query:
            from liarsdice.ui.url_options import read_options

            session.settings, session.hide_sips, notices = read_options(
                self._ports.host.query, session.settings
            )
            for notice in notices:
                self.stage.notify(notice)
        self._resume = session.memory.read(RESUME_KEY)
        self._go_back_to(self._resume)
        self._open_link()

    def _go_back_to(self, name: str | None) -> None:
        session = self.session
        if name == session.cup.name and session.cup.value:
            from liarsdice.ui.screens.cup import CupScreen

            self.stage.open(CupScreen(session))
            return
        for slot in (session.matches.get(name or ""), session.matches["game"]):
            if slot and slot.value and slot.value.under_way:
                self.stage.open(PlayScreen.resume(session, slot.name))
                return

    def _open_link(self) -> None:
        if fragment := self._ports.host.take_fragment():
            from liarsdice.ui.opening import open_link

            open_link(self.session, fragment)

    def _show_crash(self) -> None:
        for slot in self.session.slots:
            slot.roll_back()
        resume = self._resume

        def carry_on() -> None:
            self.stage.go_home()
            self._go_back_to(resume)

        self.stage.screens[:] = [MenuScreen(self.session), CrashScreen(carry_on, self.stage.go_home)]

    def _tell_page(self) -> None:
        """Keeps the Back button, the wake lock, updates and the next reload in step with the screens."""
        display, screens = self._ports.display, self.stage.screens
        in_view = [screen.resumes for screen in screens if screen.resumes]
        for name in set(self._in_view).difference(in_view).intersection(self.session.matches):
            Dealer(self.session, name).cover()  # whoever comes back to it may not be who left it
        self._in_view = in_view
        resume = in_view[-1] if in_view else "game" if self.session.game_under_way else None
        if resume != self._resume:
            self._resume = resume
            self.session.memory.write(RESUME_KEY, resume)
        state = len(screens), screens[-1].fragment, in_view, resume
        if state != self._told:
            self._told = state
            display.set_history(len(screens) - 1, screens[-1].fragment)
            display.flag("playing", resume is not None)
            display.flag("idle", resume is None and len(screens) == 1)
            self._ports.device.keep_awake(bool(in_view))
