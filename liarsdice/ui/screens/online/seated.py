"""The one screen of an online table. It shows whichever of the others fits the moment."""

from collections.abc import Callable

from liarsdice.online.link import KIND
from liarsdice.online.table import OnlineTable
from liarsdice.stored.saves import ONLINE
from liarsdice.ui.kit.controls import Controls
from liarsdice.ui.kit.markup import Html
from liarsdice.ui.kit.online_routes import OnlineRoutes
from liarsdice.ui.kit.stage import Route, Screen
from liarsdice.ui.screens.online.messages import ConnectingScreen, StoppedScreen, TroubleScreen
from liarsdice.ui.visit.gathering import Gathering


class SeatedScreen(Screen):
    def __init__(
        self,
        online: OnlineRoutes,
        gathering: Gathering,
        lobby: Screen,
        draw_table: Callable[[OnlineTable], Screen],
    ) -> None:
        self.fragment = f"{KIND}={gathering.sitting.link.code}"
        self._online, self._gathering, self._lobby, self._draw_table = online, gathering, lobby, draw_table
        self._table: tuple[OnlineTable, Screen] | None = None

    def enter(self) -> None:
        self._lobby.enter()

    def leave(self) -> None:
        if (trouble := self._trouble) and self not in self._online.go.stage.screens:
            self._gathering.close(for_good=trouble not in ("unreachable", "elsewhere"))

    @property
    def scene(self) -> str:
        return self._showing.scene

    @property
    def has_fixed_layout(self) -> bool:  # type: ignore[override]
        return self._showing.has_fixed_layout

    @property
    def route(self) -> Route | None:
        return None if self._trouble else ("online", self._gathering.sitting.link.code)

    @property
    def resumes(self) -> str | None:
        # The hint for the next visit is shared with the tab that has the seat.
        return ONLINE if self._trouble in (None, "elsewhere") else None

    def draw(self, controls: Controls) -> Html:
        return self._showing.draw(controls)

    @property
    def _trouble(self) -> str | None:
        sitting = self._gathering.sitting
        if sitting.status in ("unreachable", "expired", "version", "elsewhere"):
            return sitting.status
        if sitting.log.lobby.is_removed(sitting.me) and not self._gathering.playing:
            return "removed"
        return "expired" if self._gathering.deserted else None

    @property
    def _showing(self) -> Screen:
        online, gathering = self._online, self._gathering
        if trouble := self._trouble:
            return TroubleScreen(online, trouble, self.fragment, online.take_seat_back)
        if table := gathering.table:
            if self._table is None or self._table[0] is not table:
                self._table = table, self._draw_table(table)
            return self._table[1]
        if gathering.part and gathering.part.game.stop:
            return StoppedScreen(online, gathering)
        return self._lobby if gathering.sitting.log.lobby.roster else ConnectingScreen(online.leave)
