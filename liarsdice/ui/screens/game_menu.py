"""The menu within a game."""

from collections.abc import Callable

from liarsdice.ui.controls import Controls
from liarsdice.ui.markup import Html, tag
from liarsdice.ui.parts.layout import panel
from liarsdice.ui.parts.preferences import full_page, preferences
from liarsdice.ui.session import Session
from liarsdice.ui.stage import Screen
from liarsdice.ui.words import general
from liarsdice.ui.words import menu as words


class GameMenuScreen(Screen):
    def __init__(self, session: Session, restart: Callable[[], None] | None) -> None:
        self._session, self._restart = session, restart

    def draw(self, controls: Controls) -> Html:
        stage = self._session.stage
        return panel(
            controls,
            general.GAME_MENU,
            stage.close,
            tag(
                "div.two",
                controls.button("secondary", "home", general.MAIN_MENU, stage.go_home),
                controls.button("secondary", "restart", words.RESTART, self._restart)
                if self._restart
                else None,
            ),
            preferences(controls, self._session),
            full_page(self._session),
            footer=controls.button("primary", "resume", words.RESUME, stage.close),
        )
