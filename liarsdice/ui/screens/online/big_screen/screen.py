"""Chooses what a big screen shows, and moves it on so that nobody has to touch it."""

from liarsdice.online.client.controller import OnlineController
from liarsdice.play.timer import Timer
from liarsdice.ui.context import Context
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.big_screen.game import BigGameScreen
from liarsdice.ui.screens.online.big_screen.lobby import BigLobbyScreen
from liarsdice.ui.screens.online.big_screen.podium import BigPodiumScreen
from liarsdice.ui.screens.online.table import OnlineScreen

RESULT_MS = 15_000
PODIUM_MS = 120_000  # long enough for everyone to take a photograph


class BigScreen(OnlineScreen):
    """Shows the lobby, the game or the podium. Anything that is wrong is shown as on a phone."""

    is_seen_from_afar = True

    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context, controller)
        self._lobby = BigLobbyScreen(context, controller)
        self._podium = BigPodiumScreen(context, controller, self._put_podium_away)
        self._timer = Timer(context.screens)

    def on_enter(self) -> None:
        super().on_enter()
        self.on_table_changed()

    def on_table_changed(self) -> None:
        """Times the result or the podium, which both give way to the lobby."""
        controller = self.controller
        own_seats, table = controller.own_seats, controller.table
        if podium := self._podium_due:
            if own_seats:
                controller.play_again()
            self._timer.set(("podium", podium), PODIUM_MS, self._put_podium_away)
        elif own_seats and (own_seats.referee.stop or (table and table.phase == "result")):
            self._timer.set(own_seats.referee.id, RESULT_MS, controller.play_again)
        else:
            self._timer.cancel()

    @property
    def _showing(self) -> Screen:
        controller = self.controller
        stopped = controller.own_seats and controller.own_seats.referee.stop
        if controller.trouble or stopped or not controller.has_lobby:
            return super()._showing
        if controller.table:
            return BigGameScreen(self._context, controller, controller.table)
        return self._podium if self._podium_due else self._lobby
