"""The end of the evening on a big screen."""

from collections.abc import Callable

from liarsdice.online.client.controller import OnlineController
from liarsdice.play.evening import leaders
from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.big_screen import frame
from liarsdice.ui.screens.online.evening import play_on_button
from liarsdice.ui.screens.table.result import confetti
from liarsdice.ui.widgets.evening import board


class BigPodiumScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController, put_away: Callable[[], None]) -> None:
        super().__init__(context)
        self._controller, self._put_away = controller, put_away

    def draw(self, controls: Controls) -> Html:
        context, controller, evening = self._context, self._controller, self._controller.lobby.evening
        anew = controls.button("secondary", "new-evening", _("Start a new evening"), self._put_away)
        return tag(
            "div.screen.big.big-podium",
            frame.header(context, controls, controller, (), play_on_button(controls, controller), anew),
            confetti() if leaders(evening) else None,
            board(evening),
            frame.corner(context, controller),
        )
