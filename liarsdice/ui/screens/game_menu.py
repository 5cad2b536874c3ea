"""The menu within a game."""

from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls, DrawControls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import language_button, panel
from liarsdice.ui.widgets.preferences import full_page, preferences


class GameMenuScreen(Screen):
    def __init__(self, context: Context, buttons: DrawControls) -> None:
        super().__init__(context)
        self._buttons = buttons

    def draw(self, controls: Controls) -> Html:
        screens = self._screens
        return panel(
            controls,
            _("Game menu"),
            screens.close,
            tag(
                "div.two",
                controls.button("secondary", "home", _("Main menu"), screens.go_home),
                self._buttons(controls),
            ),
            preferences(controls, self._context.config, self._context.feedback),
            full_page(self._context.ports.host),
            action=language_button(controls, self._go.language),
            footer=controls.button("primary", "resume", _("Back to the game"), screens.close),
        )
