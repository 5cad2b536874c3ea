"""The two menus: More on the home screen, and the one within a game. Both hold the settings."""

from functools import partial

from liarsdice.play.saved_games import MAIN
from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls, DrawControls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.widgets.layout import entry, language_button, panel
from liarsdice.ui.widgets.preferences import full_page, preferences


class MoreScreen(Screen):
    @property
    def route(self) -> Route:
        return ("more",)

    def draw(self, controls: Controls) -> Html:
        go, games, show = self._go, self._context.games, self._context.link_opener.show_replay
        last = games.summary(MAIN)
        open_file = partial(
            self._context.link_opener.open_file, show, _("That file is not a saved game of Liar’s Dice.")
        )
        paste = partial(
            go.paste, _("Paste a saved game"), show, _("That text is not a saved game of Liar’s Dice.")
        )
        earlier = _("Earlier games"), _("Go back to an unfinished game that a new one replaced.")
        return panel(
            controls,
            _("More"),
            self._screens.close,
            full_page(self._context.ports.host),
            tag(
                "section",
                entry(controls, "record", _("Your record"), _("Games won, calls and bluffs."), go.record),
                entry(controls, "last-game", _("Last game"), _("See its result and review."), self._last_game)
                if last and not last.under_way
                else None,
                entry(controls, "earlier-games", *earlier, go.earlier_games) if games.earlier(1) else None,
                entry(
                    controls, "open-file", _("Open a saved game"), _("Replay a game from a file."), open_file
                ),
                entry(
                    controls,
                    "paste-game",
                    _("Paste a saved game"),
                    _("Replay a game from copied text."),
                    paste,
                ),
            ),
            preferences(controls, self._context.config, self._context.feedback),
        )

    def _last_game(self) -> None:
        self._go.table(self._context.games.table(MAIN))


class GameMenuScreen(Screen):
    def __init__(self, context: Context, buttons: DrawControls, has_odds: bool) -> None:
        super().__init__(context)
        self._buttons, self._has_odds = buttons, has_odds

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
            preferences(controls, self._context.config, self._context.feedback, has_odds=self._has_odds),
            full_page(self._context.ports.host),
            action=language_button(controls, self._go.language),
            footer=controls.button("primary", "resume", _("Back to the game"), screens.close),
        )
