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
        context, go = self._context, self._go
        last, has_coach = context.games.summary(MAIN), context.offers("coach")
        has_review = has_coach and last and last.public.rounds
        about_last = _("See its result and review.") if has_review else _("See its result.")
        earlier = _("Earlier games"), _("Go back to an unfinished game that a new one replaced.")
        return panel(
            controls,
            _("More"),
            self._screens.close,
            full_page(context.ports.host),
            tag(
                "section",
                entry(controls, "record", _("Your record"), _("Games won, calls and bluffs."), go.record),
                entry(controls, "last-game", _("Last game"), about_last, self._last_game)
                if last and not last.under_way
                else None,
                entry(controls, "earlier-games", *earlier, go.earlier_games)
                if context.games.earlier(1, context.hidden_slots)
                else None,
                self._ways_to_review(controls) if has_coach else None,
                self._paste_a_link(controls),
            ),
            preferences(controls, context.config, context.feedback),
        )

    def _ways_to_review(self, controls: Controls) -> list[Html]:
        opener = self._context.link_opener
        open_file = partial(
            opener.open_file, opener.show_replay, _("That file is not a saved game of Liar’s Dice.")
        )
        title = _("Paste a saved game")
        paste = partial(
            self._go.paste, title, opener.show_replay, _("That text is not a saved game of Liar’s Dice.")
        )
        return [
            entry(controls, "open-file", _("Open a saved game"), _("Replay a game from a file."), open_file),
            entry(controls, "paste-game", title, _("Replay a game from copied text."), paste),
        ]

    def _paste_a_link(self, controls: Controls) -> Html:
        title, show = _("Paste a link"), self._context.link_opener.show_replay
        paste = partial(self._go.paste, title, show, _("That text is not a link to this game."))
        return entry(controls, "paste-link", title, _("Open a link that was sent to you."), paste)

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
            css_class="game-menu",
        )
