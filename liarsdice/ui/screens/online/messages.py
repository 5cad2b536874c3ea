"""Screens that stand in for the table: while it is being reached, if it cannot be, and if nobody won."""

from collections.abc import Callable
from functools import partial

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.protocol.link import fragment_of
from liarsdice.text import _, sentences
from liarsdice.text.online import stop_words, trouble_words
from liarsdice.text.players import Players
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.widgets import leave_button, leave_table
from liarsdice.ui.widgets.art import CUP
from liarsdice.ui.widgets.layout import heading


class ConnectingScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context)
        self._controller = controller

    def draw(self, controls: Controls) -> Html:
        give_up = (
            partial(leave_table, self._context, self._controller)
            if self._controller.has_seat
            else self._screens.go_home
        )
        cancel = controls.button("secondary", "cancel", _("Cancel"), give_up, keys=["Escape"])
        return _message(_("Connecting…"), tag("progress", aria_label=_("Connecting…")), cancel)


class TroubleScreen(Screen):
    """Says why a table cannot be shown. Its link stays in the address bar, since a reload may be the cure."""

    def __init__(
        self, context: Context, trouble: str, code: str, retry: Callable[[], None] | None = None
    ) -> None:
        super().__init__(context)
        self._trouble, self._code, self._retry = trouble, code, retry
        self._updating = self._update_failed = False

    def on_enter(self) -> None:
        """If the site has a newer release, the page installs it and reloads, which opens the link again."""

        def done(is_newest: bool) -> None:
            self._updating, self._update_failed = False, not is_newest

        transport = self._context.ports.transport
        if transport and self._trouble in ("version", "other_relays"):
            self._updating = True
            transport.update(lambda is_newest: self._screens.run(partial(done, is_newest)))

    @property
    def fragment(self) -> str:
        return fragment_of(self._code)

    @property
    def scene(self) -> str:
        return f"trouble-{self._trouble}"

    def draw(self, controls: Controls) -> Html:
        go = self._go
        if self._updating:
            return _message(_("Updating…"), tag("progress", aria_label=_("Updating…")))
        title, advice = trouble_words(self._trouble)
        ways: Child
        if self._update_failed:
            advice = sentences(_("This page could not update itself."), _("Check your connection."))
            ways = controls.button("primary", "retry", _("Try again"), self.on_enter)
        elif self._trouble == "unreachable":
            ways = [
                controls.button("primary", "retry", _("Try again"), self._retry),
                tag(
                    "div.two",
                    controls.button("secondary", "cup", _("Dice cups"), go.dice_cup),
                    controls.button("secondary", "one-phone", _("Pass one phone"), go.one_phone),
                ),
            ]
        elif self._trouble == "abandoned":
            ways = controls.button("primary", "carry-on", _("Carry on as host"), self._retry)
        elif self._trouble == "moved":
            ways = controls.button("primary", "take-back", _("Play in this browser"), self._retry)
        elif self._trouble == "elsewhere":
            ways = controls.button("primary", "take-back", _("Play in this tab"), self._retry)
        else:
            ways = controls.button("secondary", "own-table", _("Open a table"), go.phone_each)
        home = controls.button("link", "home", _("Main menu"), self._screens.go_home, keys=["Escape"])
        return _message(title, tag("p", advice), ways, home)


class StoppedScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context)
        self._controller = controller

    def draw(self, controls: Controls) -> Html:
        controller = self._controller
        assert controller.own_seats is not None
        game = controller.own_seats.referee
        assert game.stop is not None
        names = [player.name for player in game.start.players]
        players = Players(names, [None] * len(names), controller.own_seats.device)
        return _message(
            _("The game has stopped, with no winner"),
            tag("p", stop_words(game.stop.reason, players, game.device_of(game.stop.by))),
            controls.button("primary", "again", _("Play again"), controller.play_again),
            tag(
                "div.links",
                controls.button("link", "check-log", _("Check the game"), self._go.check_log),
                leave_button(self._context, controls, controller, "link"),
            ),
        )


def _message(title: str, body: Child, *buttons: Child) -> Html:
    return tag(
        "div.screen.message.online", tag("div.middle", CUP, heading(title), body), tag("footer", buttons)
    )
