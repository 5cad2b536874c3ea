"""The one screen of an online table. It shows whichever of the others fits the moment."""

from collections.abc import Callable

from liarsdice.online.client.table import OnlineTable
from liarsdice.online.protocol.link import KIND
from liarsdice.stored.saves import ONLINE
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html
from liarsdice.ui.core.online_routes import OnlineRoutes
from liarsdice.ui.core.screen_manager import Route, Screen
from liarsdice.ui.screens.online.messages import ConnectingScreen, StoppedScreen, TroubleScreen
from liarsdice.ui.services.gathering import TableController


class SeatedScreen(Screen):
    def __init__(
        self,
        online: OnlineRoutes,
        controller: TableController,
        lobby: Screen,
        draw_table: Callable[[OnlineTable], Screen],
    ) -> None:
        self.fragment = f"{KIND}={controller.client.link.code}"
        self._online, self._controller, self._lobby, self._draw_table = online, controller, lobby, draw_table
        self._table: tuple[OnlineTable, Screen] | None = None

    def enter(self) -> None:
        self._lobby.enter()

    def leave(self) -> None:
        if (trouble := self._trouble) and self not in self._online.go.screens.stack:
            self._controller.close(for_good=trouble not in ("unreachable", "elsewhere"))

    @property
    def scene(self) -> str:
        return self._showing.scene

    @property
    def has_fixed_layout(self) -> bool:  # type: ignore[override]
        return self._showing.has_fixed_layout

    @property
    def route(self) -> Route | None:
        return None if self._trouble else ("online", self._controller.client.link.code)

    @property
    def resumes(self) -> str | None:
        # The hint for the next visit is shared with the tab that has the seat.
        return ONLINE if self._trouble in (None, "elsewhere") else None

    def draw(self, controls: Controls) -> Html:
        return self._showing.draw(controls)

    @property
    def _trouble(self) -> str | None:
        client = self._controller.client
        if client.status in ("unreachable", "expired", "version", "elsewhere"):
            return client.status
        if client.log.lobby.is_removed(client.me) and not self._controller.playing:
            return "removed"
        return "expired" if self._controller.deserted else None

    @property
    def _showing(self) -> Screen:
        online, controller = self._online, self._controller
        if trouble := self._trouble:
            return TroubleScreen(online, trouble, self.fragment, online.take_seat_back)
        if table := controller.table:
            if self._table is None or self._table[0] is not table:
                self._table = table, self._draw_table(table)
            return self._table[1]
        if controller.local_player and controller.local_player.game.stop:
            return StoppedScreen(online, controller)
        return self._lobby if controller.client.log.lobby.roster else ConnectingScreen(online.leave)
