"""Screens that stand in for the table: while it is being reached, when it cannot be, and after a foul."""

from collections.abc import Callable

from liarsdice.text import _
from liarsdice.text.online import stop_words, trouble_words
from liarsdice.text.players import Players
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.online_routes import OnlineRoutes
from liarsdice.ui.core.screen_manager import Screen
from liarsdice.ui.services.gathering import TableController
from liarsdice.ui.widgets.art import CUP
from liarsdice.ui.widgets.layout import heading


class ConnectingScreen(Screen):
    def __init__(self, cancel: Callable[[], None]) -> None:
        self._cancel = cancel

    def draw(self, controls: Controls) -> Html:
        cancel = controls.button("secondary", "cancel", _("Cancel"), self._cancel, keys=["Escape"])
        return _message(_("Connecting…"), tag("progress", aria_label=_("Connecting…")), cancel)


class TroubleScreen(Screen):
    """`fragment` keeps the link in the address bar, since a reload may be the cure."""

    def __init__(
        self, online: OnlineRoutes, trouble: str, fragment: str, retry: Callable[[], None] | None = None
    ) -> None:
        self.fragment = fragment
        self._online, self._trouble, self._retry = online, trouble, retry

    @property
    def scene(self) -> str:
        return f"trouble-{self._trouble}"

    def draw(self, controls: Controls) -> Html:
        online, go = self._online, self._online.go
        title, advice = trouble_words(self._trouble)
        ways: Child
        if self._trouble == "unreachable":
            ways = [
                controls.button("primary", "retry", _("Try again"), self._retry),
                tag(
                    "div.two",
                    controls.button("secondary", "cup", _("Dice cups"), go.dice_cup),
                    controls.button("secondary", "one-phone", _("Pass one phone"), go.one_phone),
                ),
            ]
        elif self._trouble == "elsewhere":
            ways = controls.button("primary", "take-back", _("Play in this tab"), online.take_seat_back)
        else:
            ways = controls.button("secondary", "own-table", _("Open a table"), online.open_table)
        home = controls.button("link", "home", _("Main menu"), go.screens.go_home, keys=["Escape"])
        return _message(title, tag("p", advice), ways, home)


class StoppedScreen(Screen):
    def __init__(self, online: OnlineRoutes, controller: TableController) -> None:
        self._online, self._controller = online, controller

    def draw(self, controls: Controls) -> Html:
        controller, online = self._controller, self._online
        assert controller.local_player is not None
        game = controller.local_player.game
        assert game.stop is not None
        names = [player.name for player in game.start.players]
        players = Players(names, [None] * len(names), controller.local_player.seat)
        return _message(
            _("The game has stopped, with no winner"),
            tag("p", stop_words(game.stop.reason, players, game.seat_of(game.stop.by))),
            controls.button("primary", "again", _("Play again"), controller.to_lobby),
            tag(
                "div.links",
                controls.button("link", "check-log", _("Check the game"), online.check_log),
                controls.button("link", "leave", _("Leave the table"), online.leave),
            ),
        )


def _message(title: str, body: Child, *buttons: Child) -> Html:
    return tag(
        "div.screen.message.online", tag("div.middle", CUP, heading(title), body), tag("footer", buttons)
    )
