"""The table for a game on the ladder. Its result gives the score, and a tip or the next rival."""

from functools import partial

from liarsdice.play.ladder import Ladder, Rival
from liarsdice.play.table_view import TableView
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child
from liarsdice.ui.screens.table.screen import TableScreen
from liarsdice.ui.widgets.rivals import after_game, next_button


class RivalTableScreen(TableScreen):
    _ladder: Ladder

    def on(self, ladder: Ladder) -> "RivalTableScreen":
        self._ladder = ladder
        return self

    def result_line(self, view: TableView) -> Child:
        rival = self._ladder.opponent(view.bots)
        return after_game(self._ladder.progress(), rival, view.people_won) if rival else None

    def result_buttons(self, controls: Controls, view: TableView) -> Child:
        rival = self._offered(view)
        return next_button(controls, rival, partial(self._go.play_rival, rival.bot)) if rival else None

    def leads_on(self, view: TableView) -> bool:
        return self._offered(view) is not None

    def _offered(self, view: TableView) -> Rival | None:
        progress = self._ladder.progress()
        return (
            progress.next if view.people_won and self._ladder.opponent(view.bots) in progress.rivals else None
        )
