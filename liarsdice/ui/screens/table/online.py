"""The table, when the other players are on phones of their own."""

from collections.abc import Callable

from liarsdice.play.sight import Sight
from liarsdice.text import _
from liarsdice.text.online import names_words, reaction_words
from liarsdice.ui.kit.controls import Controls
from liarsdice.ui.kit.markup import Child, part, tag
from liarsdice.ui.kit.online_routes import OnlineRoutes
from liarsdice.ui.parts.art import icon
from liarsdice.ui.parts.online import connection, drop_button, other_ways
from liarsdice.ui.screens.table.screen import TableScreen
from liarsdice.ui.visit.gathering import Gathering


class OnlineTableScreen(TableScreen):
    _online: OnlineRoutes
    _gathering: Gathering

    def at(self, online: OnlineRoutes, gathering: Gathering) -> "OnlineTableScreen":
        self._online, self._gathering = online, gathering
        return self

    def status(self, sight: Sight) -> Child:
        gathering, part = self._gathering, self._gathering.part
        status = gathering.connection
        # While the dice are being counted, whose turn comes next would give the verdict away.
        if part is None or status != "connected" or sight.phase in ("counting", "result") or part.finished:
            return connection(status)
        names = names_words(gathering.others_awaited)
        waiting = _("waiting for {names}", names=names) if names else _("waiting for you")
        return [connection(status), " · ", tag("span", waiting)] if part.awaited else connection(status)

    def remark(self, sight: Sight, seat: int) -> str:
        part = self._gathering.part
        reaction = self._gathering.reactions.showing.get(part.game.keys[seat]) if part else None
        return reaction_words()[reaction] if reaction else ""

    def tray_buttons(self, controls: Controls, sight: Sight) -> Child:
        online = self._online
        talk = controls.button("round", "talk", icon("talk"), online.table_talk, aria_label=_("At the table"))
        way_out = other_ways(controls, self._gathering, online.go, "link")
        return [way_out or drop_button(controls, self._gathering, online.drop, "link"), part(talk)]

    def result_line(self, sight: Sight) -> Child:
        if self._gathering.left_behind:
            return _("Another game has begun. Tap Play again to watch it and join the next.")
        keen = self._gathering.ready_for_more
        return _("Ready for another: {names}.", names=names_words(keen)) if keen else None

    def rematch(self) -> Callable[[], None] | None:
        return self._gathering.to_lobby

    def menu_buttons(self, controls: Controls) -> Child:
        label = _("Resign and leave") if self._gathering.playing else _("Leave the table")
        return controls.button("secondary", "leave", label, self._online.leave)
