"""The whole game behind its ports: puts it together, takes the page's events, and recovers from a fault."""

import sys
from collections.abc import Iterable

from liarsdice.play import embedding
from liarsdice.play.bot_files import BotFiles
from liarsdice.play.saved_games import MAIN, SavedGames
from liarsdice.play.table import TableServices
from liarsdice.ports import Ports
from liarsdice.stored.saves import MENU, ONLINE, RESUME, Saves
from liarsdice.stored.store import Store, Trouble
from liarsdice.text import _
from liarsdice.ui.core.open_screens import OpenScreens
from liarsdice.ui.core.screen_manager import Hooks, ScreenManager
from liarsdice.ui.first_paint import is_current, menu_memory
from liarsdice.ui.router import Router
from liarsdice.ui.services.announcer import Announcer
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.services.translator import Translator


class App:
    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        hooks = Hooks(lambda: self._translator.speak(), self._catch_up, self._tell_page, self._show_crash)
        self.screens = screens = ScreenManager(ports.display, ports.clock, hooks)
        self._saves = saves = Saves(Store(ports.storage, self._report))
        self._translator = Translator(ports.language, saves.store)
        # An embedded game starts silent and still, whatever is remembered.
        self._config = config = Config(saves, ports.language, ports.host.embedded, self._settings_changed)
        feedback = Feedback(ports.display, ports.device, config)
        announcer = Announcer(screens, feedback, config, ports.host)
        self._files = BotFiles(ports.downloads, screens.run)
        services = TableServices(
            screens, ports.random, self._files, lambda: config.settings.speed, announcer.tell
        )
        self._games = SavedGames(saves, services, self._offer_undo)
        self._go = Router(screens, ports, saves, self._games, config, feedback, announcer, self._translator)
        self._open_screens = OpenScreens(ports.tab_storage, ports.host.query) if ports.tab_storage else None
        self._resume: str | None = None
        self._told: tuple[object, ...] = ()

    def start(self, early: Iterable[tuple[str, str]] = ()) -> None:
        """`early` is what was done to the menu before Python was running: (control, value), in order."""

        def catch_up_with_the_page() -> None:
            self.screens.run(self._open)
            for id, value in early:
                shown_early = self._go.at_set_up or self.screens.stack[-1].takes_early_input
                if shown_early and not (id == "roll" and self._games.under_way):
                    self.tap(id, value)

        # With nothing to catch up on, one drawing is enough.
        if early:
            self.screens.run_unseen(catch_up_with_the_page)
        else:
            self.screens.run(self._open)
        self._ports.host.post(embedding.ready())

    def tap(self, id: str, value: str = "") -> None:
        self.screens.tap(id, value)

    def press(self, key: str) -> bool:
        """Returns whether the key was a shortcut."""
        return (self._config.settings.shortcuts or key == "Escape") and self.screens.press(key)

    def back(self, depth: int) -> None:
        """The Back button has gone down to this many screens above the menu."""
        self.screens.go_back(depth)

    def refresh(self) -> None:
        """Storage or the date may have changed."""
        self.screens.run(self._catch_up)

    def look_away(self) -> None:
        """The page has been hidden, and someone else may be the next to see it."""

        def hide() -> None:
            self._catch_up()
            self.screens.stack[-1].look_away()

        self.screens.run(hide)

    def link_changed(self) -> None:
        self.screens.run(self._open_link)

    def _open(self) -> None:
        self._go.home()
        if query := self._ports.host.query:
            from liarsdice.ui.services.url_options import read_options

            changes, self._config.hidden, notices = read_options(query, self._ports.host.unknown_theme)
            self._config.follow_url(changes)
            for notice in notices:
                self.screens.notify(notice)
        if self._saves.settings.value and not is_current(self._saves.store.read(MENU)):
            self._settings_changed()
        self._keep_bots_offline()
        self._resume = self._saves.store.read(RESUME)
        self._go.set_up()
        fragment = self._ports.host.take_fragment()
        reopened = self._open_screens is not None and self._go.reopen(self._open_screens.load(fragment))
        if not reopened:
            self._go.go_back_to(self._resume)
        self._go.rejoin_online()
        if fragment and not reopened:
            self._go.opener.open_link(fragment)

    def _open_link(self) -> None:
        if fragment := self._ports.host.take_fragment():
            self._go.opener.open_link(fragment)

    def _catch_up(self) -> bool:
        changed = self._saves.catch_up()
        if changed:
            self.screens.stack[-1].follow(changed)
        return bool(changed)

    def _settings_changed(self) -> None:
        self._saves.store.write(MENU, menu_memory(self._config.stored))
        self._keep_bots_offline()

    def _keep_bots_offline(self) -> None:
        self._files.keep_offline(self._config.settings.seats, self._config.rules)

    def _report(self, trouble: Trouble, name: str) -> None:
        from liarsdice.text.troubles import cannot_save, set_aside

        self.screens.notify(
            cannot_save() if trouble == "cannot_save" else set_aside(name, trouble == "newer")
        )

    def _offer_undo(self, key: str) -> None:
        def undo() -> None:
            if table := self._games.bring_back(key):
                self._go.table(table)

        self.screens.notify(_("Your unfinished game is kept under Earlier games."), _("Undo"), undo)

    def _show_crash(self) -> None:
        self._go.crash(self._resume, offline=isinstance(sys.exception(), ConnectionError))

    def _tell_page(self) -> None:
        """Keeps the Back button, the wake lock, updates and the next reload in step with the screens."""
        display, screens = self._ports.display, self.screens.stack
        in_view = [screen.resumes for screen in screens if screen.resumes]
        out_of_view = ONLINE if self._go.playing_online else MAIN if self._games.under_way else None
        resume = in_view[-1] if in_view else out_of_view
        if resume != self._resume:
            self._resume = resume
            self._saves.store.write(RESUME, resume)
        unready = bool(self._files.unready(self._config.settings.seats, self._config.rules))
        if self._open_screens:
            self._open_screens.save(self._go.routes, screens[-1].fragment)
        awake = any(screen.keeps_awake for screen in screens)
        state = len(screens), screens[-1].fragment, awake, resume, unready
        if state != self._told:
            self._told = state
            display.set_history(len(screens) - 1, screens[-1].fragment)
            display.flag("playing", resume is not None)
            display.flag("idle", resume is None and self._go.at_set_up)
            display.flag("files-missing", unready)
            self._ports.device.keep_awake(awake)
