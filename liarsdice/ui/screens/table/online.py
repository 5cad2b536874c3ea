"""The table, when the other players are on phones of their own."""

from collections.abc import Callable

from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.online import names_words, reaction_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, part, tag
from liarsdice.ui.core.online_routes import OnlineRoutes
from liarsdice.ui.screens.table.screen import TableScreen
from liarsdice.ui.services.gathering import TableController
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.online import connection, drop_button, other_ways


class OnlineTableScreen(TableScreen):
    _online: OnlineRoutes
    _controller: TableController

    def at(self, online: OnlineRoutes, controller: TableController) -> "OnlineTableScreen":
        self._online, self._controller = online, controller
        return self

    def status(self, view: TableView) -> Child:
        controller, local_player = self._controller, self._controller.local_player
        status = controller.connection
        # While the dice are being counted, whose turn comes next would give the verdict away.
        if (
            local_player is None
            or status != "connected"
            or view.phase in ("counting", "result")
            or local_player.finished
        ):
            return connection(status)
        names = names_words(controller.others_awaited)
        waiting = _("waiting for {names}", names=names) if names else _("waiting for you")
        return (
            [connection(status), " · ", tag("span", waiting)] if local_player.awaited else connection(status)
        )

    def remark(self, view: TableView, seat: int) -> str:
        local_player = self._controller.local_player
        reaction = (
            self._controller.reactions.showing.get(local_player.game.keys[seat]) if local_player else None
        )
        return reaction_words()[reaction] if reaction else ""

    def tray_buttons(self, controls: Controls, view: TableView) -> Child:
        online = self._online
        talk = controls.button("round", "talk", icon("talk"), online.table_talk, aria_label=_("At the table"))
        way_out = other_ways(controls, self._controller, online.go, "link")
        return [way_out or drop_button(controls, self._controller, online.drop, "link"), part(talk)]

    def result_line(self, view: TableView) -> Child:
        if self._controller.left_behind:
            return _("Another game has begun. Tap Play again to watch it and join the next.")
        keen = self._controller.ready_for_more
        return _("Ready for another: {names}.", names=names_words(keen)) if keen else None

    def rematch(self) -> Callable[[], None] | None:
        return self._controller.to_lobby

    def menu_buttons(self, controls: Controls) -> Child:
        label = _("Resign and leave") if self._controller.playing else _("Leave the table")
        return controls.button("secondary", "leave", label, self._online.leave)
