"""The screen of an online table. It shows the lobby, the game or what is wrong, as the controller says."""

from functools import partial

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.table import OnlineTable
from liarsdice.online.protocol.link import fragment_of
from liarsdice.play.showdown import Showdown
from liarsdice.play.table_view import TableView
from liarsdice.stored.slots import ONLINE, ONLINE_PODIUM
from liarsdice.text import _
from liarsdice.text.online import names_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, redrawn_alone, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.screens.online.evening import (
    OnlineEveningScreen,
    end_evening_button,
    points_after,
    standings_button,
)
from liarsdice.ui.screens.online.guessing import GuessTray, guess_list
from liarsdice.ui.screens.online.lobby import LobbyScreen
from liarsdice.ui.screens.online.messages import ConnectingScreen, StoppedScreen, TroubleScreen
from liarsdice.ui.screens.online.panels import menu_buttons
from liarsdice.ui.screens.online.reactions import reaction_buttons, seat_ids, seat_remarks, watcher_remark
from liarsdice.ui.screens.online.widgets import connection, countdown, other_ways, stop_waiting
from liarsdice.ui.screens.table.bidding import BiddingPhase
from liarsdice.ui.screens.table.result import ResultExtras, play_again_button
from liarsdice.ui.screens.table.screen import TableScreen
from liarsdice.ui.widgets import table_top


class OnlineScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context)
        self.controller, self._lobby = controller, LobbyScreen(context, controller)
        self._game: OnlineTableScreen | None = None
        self._troubles: dict[str, TroubleScreen] = {}

    def on_enter(self) -> None:
        self._lobby.on_enter()

    def on_leave(self) -> None:
        """The table goes on out of sight, unless it was in trouble or still being opened."""
        controller = self.controller
        self.on_page_hidden()
        if self in self._screens.stack:
            return
        if controller.trouble in ("abandoned", "removed"):
            controller.leave()
        elif controller.trouble or not (controller.has_seat or controller.playing):
            controller.close()

    def on_page_hidden(self) -> None:
        if self.controller.table:
            self.controller.table.cover()

    @property
    def scene(self) -> str:
        return self._showing.scene

    @property
    def covers_dice(self) -> bool:
        return self.controller.table is not None and self.controller.table.covered

    @property
    def has_fixed_layout(self) -> bool:
        return self._showing.has_fixed_layout

    @property
    def fragment(self) -> str:
        return fragment_of(self.controller.code)

    @property
    def route(self) -> Route | None:
        return ("online", self.controller.code) if self.resume_slot else None

    @property
    def resume_slot(self) -> str | None:
        # The note for the next visit is shared with any other tab that has taken the seat.
        return ONLINE if self.controller.code and self.controller.trouble in (None, "elsewhere") else None

    def draw(self, controls: Controls) -> Html:
        return self._showing.draw(controls)

    @property
    def _showing(self) -> Screen:
        context, controller = self._context, self.controller
        if trouble := controller.trouble:
            return self._trouble_screen(trouble)
        if self._podium_due:
            return OnlineEveningScreen(context, controller, self._put_podium_away)
        if table := controller.table:
            if self._game is None or self._game.table is not table:
                self._game = OnlineTableScreen(context, controller, table)
            return self._game
        if controller.own_seats and controller.own_seats.referee.stop:
            return StoppedScreen(context, controller)
        return self._lobby if controller.has_lobby else ConnectingScreen(context, controller)

    @property
    def _podium_due(self) -> str:
        """The id of the evening's last game, if the evening has ended and its podium is still wanted."""
        controller, table = self.controller, self.controller.table
        if not (controller.is_open and controller.has_lobby) or (table and table.phase != "result"):
            return ""
        evening = controller.lobby.evening
        if not evening.ended or evening.games[-1].id == self._context.saves.store.read(ONLINE_PODIUM):
            return ""
        return evening.games[-1].id

    def _put_podium_away(self) -> None:
        if (evening := self.controller.lobby.evening).ended:
            self._context.saves.store.write(ONLINE_PODIUM, evening.games[-1].id)

    def _trouble_screen(self, trouble: str) -> TroubleScreen:
        controller = self.controller

        def retry() -> None:
            if trouble == "abandoned":
                controller.carry_on_as_host(self._context.config.rules)
            else:
                self._go.sit_down(controller.request)

        if trouble not in self._troubles:
            self._troubles[trouble] = TroubleScreen(self._context, trouble, controller.code, retry)
            self._troubles[trouble].on_enter()
        return self._troubles[trouble]


class BiddingWithGuesses(BiddingPhase):
    """Gives the tray to this phone's people who have no dice, whenever no hand is showing."""

    def __init__(self, context: Context, table: OnlineTable) -> None:
        super().__init__(context, table)
        self._online_table, self._guess_tray = table, GuessTray(table, context.feedback)

    def draw(self, controls: Controls, view: TableView, remarks: list[str], buttons: Child) -> Child:
        if view.own or not self._online_table.without_dice:
            return super().draw(controls, view, remarks, buttons)
        controls.shortcut("s", partial(self._read_bid, view))
        return [
            table_top.felt(view, self._round_so_far(view, remarks)),
            tag("div.tray", self._guess_tray.draw(controls, view, buttons), id="tray"),
        ]


class OnlineTableScreen(TableScreen):
    """The game, when the other players are on phones of their own."""

    is_online = True

    def __init__(self, context: Context, controller: OnlineController, table: OnlineTable) -> None:
        super().__init__(context, table)
        self.table, self._controller = table, controller
        self._bidding = BiddingWithGuesses(context, table)

    @property
    def scene(self) -> str:
        return "table/cover" if self.table.covered else super().scene

    def _status(self, view: TableView) -> Child:
        controller, own_seats = self._controller, self._controller.own_seats
        status = connection(controller.connection)
        if controller.move_pending:
            return [status, " · ", tag("span", _("your move is waiting to be sent"))]
        if running := countdown(controller):
            return running
        if remark := watcher_remark(controller):
            return tag("span.aside", remark)
        # While the dice are being counted, whose turn comes next would give the verdict away.
        waiting = (
            own_seats
            and own_seats.awaited
            and not own_seats.finished
            and view.phase in ("bidding", "verdict")
        )
        if not waiting or controller.connection != "connected":
            return status
        names = names_words(controller.others_awaited)
        return [
            status,
            " · ",
            tag("span", _("waiting for {names}", names=names) if names else _("waiting for you")),
        ]

    def _remarks(self, view: TableView) -> list[str]:
        return seat_remarks(self._controller)

    def _showdown(self, controls: Controls, view: TableView, showdown: Showdown) -> Child:
        return [super()._showdown(controls, view, showdown), guess_list(self._controller, view)]

    def _tray_buttons(self, controls: Controls, view: TableView) -> Child:
        context, controller = self._context, self._controller
        holder = seat_ids(controller)[view.own.seat] if view.own else ""
        return [
            self._lift_cover(controls, view),
            other_ways(context, controls, controller, "link") or stop_waiting(controls, controller, "link"),
            redrawn_alone(reaction_buttons(context, controls, controller, holder)),
        ]

    def _lift_cover(self, controls: Controls, view: TableView) -> Child:
        if not view.covered or view.public.turn is None:
            return None
        label = tag("span", _("I'm {name}: show my dice", name=view.players.name(view.public.turn)))
        return controls.button("primary", "lift", label, self.table.lift_cover, data_focus=True)

    def _header_link(self, controls: Controls, view: TableView) -> Child:
        if view.phase == "result":
            return end_evening_button(controls, self._controller, "link")
        if not view.own or view.you is not None:
            return None
        return controls.button(
            "link", "cover-up", _("Hide"), self.table.cover, keys=["c"], aria_label=_("Hide my dice")
        )

    def _menu_buttons(self, controls: Controls) -> Child:
        return menu_buttons(self._context, controls, self._controller)

    def _result_extras(self, controls: Controls, view: TableView) -> ResultExtras:
        controller, line = self._controller, ""
        if controller.left_behind:
            line = _("Another game has begun. Tap Play again to watch it and join the next.")
        elif controller.others_ready:
            line = _("Ready for another: {names}.", names=names_words(controller.others_ready))
        elif view.is_walkover and view.public.winners:
            line = _("Won by walkover.")
        again = play_again_button(controls, controller.play_again)
        return ResultExtras(
            "online",
            again,
            tag("p.streak", line) if line else None,
            points=points_after(controller.lobby.evening, view.id),
            link=standings_button(self._context, controls, controller, "link"),
        )
