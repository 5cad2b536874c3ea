"""The entry point of the UI: it takes the page's events, and keeps the page up to date."""

import sys
from collections.abc import Sequence
from typing import TypeAlias

from liarsdice.play import embedding
from liarsdice.play.saved_games import MAIN
from liarsdice.ports import Ports
from liarsdice.stored.slots import ONLINE, RESUME, SET_UP_FIELDS
from liarsdice.ui.context import Context
from liarsdice.ui.core.open_screens import OpenScreens
from liarsdice.ui.first_paint import is_current
from liarsdice.ui.router import Router

# A scene that the page showed before Python ran, and what the player did there, as (control, value).
EarlyScene: TypeAlias = tuple[str, Sequence[tuple[str, str]]]


class App:
    def __init__(self, ports: Ports) -> None:
        self.context = context = Context(ports, self, Router)
        self._ports, self._screens, self._go = ports, context.screens, context.go
        self._open_screens = OpenScreens(ports.tab_storage, ports.host.query)
        self._resume_slot: str | None = None
        self._page_state: tuple[object, ...] = ()

    def start(self, early: Sequence[EarlyScene] = ()) -> None:
        """Opens the first screen, and repeats what the player did before Python ran."""

        def open_and_repeat() -> None:
            self._screens.run(self._open)
            for scene, events in early:
                # A link or a saved game may have led somewhere else, where those taps were not meant.
                if scene != self._screens.top.scene and not self._go.at_set_up:
                    return
                for id, value in events:
                    if not (id == "roll" and self.context.games.under_way):
                        self.tap(id, value)

        if early:
            self._screens.replay(open_and_repeat, on_show=early[-1][0])
        else:
            self._screens.run(self._open)
        self._ports.host.post(embedding.ready())

    # Events from the page.

    def tap(self, id: str, value: str = "") -> None:
        self._screens.tap(id, value)

    def press(self, key: str) -> bool:
        """Handles a key. Returns whether it was a shortcut."""
        return (self.context.config.settings.shortcuts or key == "Escape") and self._screens.press(key)

    def back(self, depth: int) -> None:
        """Handles the Back button, which has left this many screens above the home screen."""
        self._screens.go_back(depth)

    def refresh(self) -> None:
        """Redraws, because storage or the date may have changed."""
        self._screens.run(self.catch_up)

    def page_hidden(self) -> None:
        """Covers any dice when the page is hidden, since someone else may be the next to see it."""

        def hide() -> None:
            self.catch_up()
            self._screens.top.on_page_hidden()

        self._screens.run(hide)

    def link_changed(self) -> None:
        self._screens.run(lambda: self._open_link(self._ports.host.take_fragment()))

    # The screen manager's `EventHooks`.

    def before_event(self) -> None:
        self.context.translator.activate()

    def catch_up(self) -> bool:
        changed = self.context.saves.catch_up()
        if changed:
            self._screens.top.on_saved_elsewhere(changed)
        return bool(changed)

    def on_crash(self) -> None:
        self._go.crash(self._resume_slot, offline=isinstance(sys.exception(), ConnectionError))

    def after_draw(self) -> None:
        """Updates the history, the wake lock, the page's flags and what the next visit will open on."""
        context, display, stack = self.context, self._ports.display, self._screens.stack
        fragment = stack[-1].fragment
        in_view = [screen.resume_slot for screen in stack if screen.resume_slot]
        out_of_view = ONLINE if self._go.playing_online else MAIN if context.games.under_way else None
        slot = in_view[-1] if in_view else out_of_view
        if slot != self._resume_slot:
            self._resume_slot = slot
            context.saves.store.write(RESUME, slot)
        self._open_screens.save([route for screen in stack if (route := screen.route)], fragment)
        files_missing = bool(
            context.bot_files.needing_network(context.config.settings.seats, context.config.rules)
        )
        awake, idle = any(screen.keeps_awake for screen in stack), slot is None and self._go.at_set_up
        state = len(stack), fragment, awake, idle, slot, files_missing
        if state != self._page_state:
            self._page_state = state
            display.set_history(len(stack) - 1, fragment)
            display.flag("playing", slot is not None)
            display.flag("idle", idle)
            display.flag("files-missing", files_missing)
            self._ports.device.keep_awake(awake)

    def _open(self) -> None:
        context, host = self.context, self._ports.host
        self._go.start()
        if host.query:
            from liarsdice.ui.services.url_options import read_options

            changes, context.config.hidden, notices = read_options(host.query, host.unknown_theme)
            context.config.follow_url(changes)
            for notice in notices:
                self._screens.notify(notice)
        if context.saves.settings.value and not is_current(context.saves.store.read(SET_UP_FIELDS)):
            context.on_settings_changed()
        context.keep_bots_offline()
        self._resume_slot, fragment = context.saves.store.read(RESUME), host.take_fragment()
        self._go.rejoin_online()
        if not self._go.reopen(self._open_screens.load(fragment)):
            self._go.set_up()
            self._go.resume(None if self._resume_slot in context.hidden_slots else self._resume_slot)
            self._open_link(fragment)

    def _open_link(self, fragment: str) -> None:
        if fragment:
            self.context.link_opener.open_link(fragment)
