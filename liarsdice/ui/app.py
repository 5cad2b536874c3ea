"""The whole game behind its ports: puts it together, takes the page's events, and recovers from a fault."""

import sys
from collections.abc import Iterable

from liarsdice.play import embedding
from liarsdice.play.bot_files import BotFiles
from liarsdice.play.games import MAIN, Games
from liarsdice.play.table import Fittings
from liarsdice.ports import Ports
from liarsdice.stored.saves import MENU, ONLINE, RESUME, Saves
from liarsdice.stored.store import Store, Trouble
from liarsdice.text import _
from liarsdice.ui.first_paint import is_current, menu_memory
from liarsdice.ui.kit.open_screens import OpenScreens
from liarsdice.ui.kit.stage import Hooks, Stage
from liarsdice.ui.router import Router
from liarsdice.ui.visit.announcer import Announcer
from liarsdice.ui.visit.options import Options
from liarsdice.ui.visit.speaker import Speaker
from liarsdice.ui.visit.voice import Voice


class App:
    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        hooks = Hooks(lambda: self._speaker.speak(), self._catch_up, self._tell_page, self._show_crash)
        self.stage = stage = Stage(ports.display, ports.clock, hooks)
        self._saves = saves = Saves(Store(ports.storage, self._report))
        self._speaker = Speaker(ports.language, saves.store)
        # An embedded game starts silent and still, whatever is remembered.
        self._options = options = Options(saves, ports.language, ports.host.embedded, self._settings_changed)
        voice = Voice(ports.display, ports.device, options)
        announcer = Announcer(stage, voice, options, ports.host)
        self._files = BotFiles(ports.downloads, stage.run)
        fittings = Fittings(stage, ports.random, self._files, lambda: options.settings.speed, announcer.tell)
        self._games = Games(saves, fittings, self._offer_undo)
        self._go = Router(stage, ports, saves, self._games, options, voice, announcer, self._speaker)
        self._open_screens = OpenScreens(ports.tab_storage, ports.host.query) if ports.tab_storage else None
        self._resume: str | None = None
        self._told: tuple[object, ...] = ()

    def start(self, early: Iterable[tuple[str, str]] = ()) -> None:
        """`early` is what was done to the menu before Python was running: (control, value), in order."""

        def catch_up_with_the_page() -> None:
            self.stage.run(self._open)
            for id, value in early:
                shown_early = self._go.at_set_up or self.stage.screens[-1].takes_early_input
                if shown_early and not (id == "roll" and self._games.under_way):
                    self.tap(id, value)

        # With nothing to catch up on, one drawing is enough.
        if early:
            self.stage.run_unseen(catch_up_with_the_page)
        else:
            self.stage.run(self._open)
        self._ports.host.post(embedding.ready())

    def tap(self, id: str, value: str = "") -> None:
        self.stage.tap(id, value)

    def press(self, key: str) -> bool:
        """Returns whether the key was a shortcut."""
        return (self._options.settings.shortcuts or key == "Escape") and self.stage.press(key)

    def back(self, depth: int) -> None:
        """The Back button has gone down to this many screens above the menu."""
        self.stage.go_back(depth)

    def refresh(self) -> None:
        """Storage or the date may have changed."""
        self.stage.run(self._catch_up)

    def look_away(self) -> None:
        """The page has been hidden, and someone else may be the next to see it."""

        def hide() -> None:
            self._catch_up()
            self.stage.screens[-1].look_away()

        self.stage.run(hide)

    def link_changed(self) -> None:
        self.stage.run(self._open_link)

    def _open(self) -> None:
        self._go.home()
        if query := self._ports.host.query:
            from liarsdice.ui.visit.url_options import read_options

            changes, self._options.hidden, notices = read_options(query, self._ports.host.unknown_theme)
            self._options.follow_url(changes)
            for notice in notices:
                self.stage.notify(notice)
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
            self.stage.screens[-1].follow(changed)
        return bool(changed)

    def _settings_changed(self) -> None:
        self._saves.store.write(MENU, menu_memory(self._options.stored))
        self._keep_bots_offline()

    def _keep_bots_offline(self) -> None:
        self._files.keep_offline(self._options.settings.seats, self._options.rules)

    def _report(self, trouble: Trouble, name: str) -> None:
        from liarsdice.text.troubles import cannot_save, set_aside

        self.stage.notify(cannot_save() if trouble == "cannot_save" else set_aside(name, trouble == "newer"))

    def _offer_undo(self, key: str) -> None:
        def undo() -> None:
            if table := self._games.bring_back(key):
                self._go.table(table)

        self.stage.notify(_("Your unfinished game is kept under Earlier games."), _("Undo"), undo)

    def _show_crash(self) -> None:
        self._go.crash(self._resume, offline=isinstance(sys.exception(), ConnectionError))

    def _tell_page(self) -> None:
        """Keeps the Back button, the wake lock, updates and the next reload in step with the screens."""
        display, screens = self._ports.display, self.stage.screens
        in_view = [screen.resumes for screen in screens if screen.resumes]
        out_of_view = ONLINE if self._go.playing_online else MAIN if self._games.under_way else None
        resume = in_view[-1] if in_view else out_of_view
        if resume != self._resume:
            self._resume = resume
            self._saves.store.write(RESUME, resume)
        unready = bool(self._files.unready(self._options.settings.seats, self._options.rules))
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
