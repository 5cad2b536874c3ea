"""The record, saved games and the settings."""

from functools import partial

from liarsdice.play.saved_games import MAIN, SavedGames
from liarsdice.ports import HostPage
from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.routes import Routes
from liarsdice.ui.core.screen_manager import Screen
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.services.link_opener import LinkOpener
from liarsdice.ui.widgets.layout import entry, panel
from liarsdice.ui.widgets.preferences import full_page, preferences


class MoreScreen(Screen):
    def __init__(
        self,
        go: Routes,
        config: Config,
        feedback: Feedback,
        games: SavedGames,
        opener: LinkOpener,
        host: HostPage,
    ) -> None:
        self._go, self._config, self._feedback = go, config, feedback
        self._games, self._opener, self._host = games, opener, host

    def draw(self, controls: Controls) -> Html:
        go, games, show = self._go, self._games, self._opener.show_replay
        last = games.summary(MAIN)
        open_file = partial(self._opener.open_file, show, _("That file is not a saved game of Liar’s Dice."))
        paste = partial(
            go.paste, _("Paste a saved game"), show, _("That text is not a saved game of Liar’s Dice.")
        )
        earlier = _("Earlier games"), _("Go back to an unfinished game that a new one replaced.")
        return panel(
            controls,
            _("More"),
            go.screens.close,
            full_page(self._host),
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
            preferences(controls, self._config, self._feedback),
        )

    def _last_game(self) -> None:
        self._go.table(self._games.table(MAIN))
