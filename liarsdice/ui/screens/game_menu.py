"""The menu within a game."""

from collections.abc import Callable

from liarsdice.ports import HostPage
from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.routes import More, Routes
from liarsdice.ui.core.screen_manager import Screen
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.widgets.layout import language_button, panel
from liarsdice.ui.widgets.preferences import full_page, preferences


class GameMenuScreen(Screen):
    def __init__(
        self,
        go: Routes,
        config: Config,
        feedback: Feedback,
        host: HostPage,
        restart: Callable[[], None] | None,
        more: More,
    ) -> None:
        self._go, self._config, self._feedback = go, config, feedback
        self._host, self._restart, self._more = host, restart, more

    def draw(self, controls: Controls) -> Html:
        screens = self._go.screens
        return panel(
            controls,
            _("Game menu"),
            screens.close,
            tag(
                "div.two",
                controls.button("secondary", "home", _("Main menu"), screens.go_home),
                controls.button("secondary", "restart", _("Start again"), self._restart)
                if self._restart
                else None,
                self._more(controls),
            ),
            preferences(controls, self._config, self._feedback),
            full_page(self._host),
            action=language_button(controls, self._go.language),
            footer=controls.button("primary", "resume", _("Back to the game"), screens.close),
        )
