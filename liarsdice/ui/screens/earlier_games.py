"""The unfinished games that newer ones replaced."""

from functools import partial

from liarsdice.play.saved_games import SavedGameSummary
from liarsdice.text import _, language
from liarsdice.text.rule_names import rules_name
from liarsdice.text.values import date_words, dice_words, lives_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Html, join, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.layout import entry, panel

PAGE = 10  # each game is replayed to be listed, so a long list is shown a page at a time


class EarlierGamesScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown = PAGE

    @property
    def route(self) -> Route:
        return ("earlier_games",)

    def draw(self, controls: Controls) -> Html:
        earlier = self._context.games.earlier(self._shown + 1, self._context.hidden_slots)
        delete = Answer("confirm", _("Delete them"), self._context.games.forget_earlier)
        ask = partial(self._go.ask, _("Delete all your earlier games?"), delete)
        return panel(
            controls,
            _("Earlier games"),
            self._screens.close,
            tag("section", (self._row(controls, game) for game in earlier[: self._shown])),
            controls.button("secondary", "older", _("Show older games"), self._show_older)
            if len(earlier) > self._shown
            else None,
            controls.button("link", "delete", _("Delete them"), ask)
            if earlier
            else tag("p", _("No unfinished game is waiting.")),
        )

    def _row(self, controls: Controls, game: SavedGameSummary) -> Html:
        public, day = game.public, game.day or game.started
        name = game.title if game.day else rules_name(public.rules, public.starting_dice)
        title = _("{game}, round {number}", game=name, number=len(public.rounds) + 1)
        facts = [date_words(day), _standing(game)] if day else [_standing(game)]
        lines = join(*([tag("span", fact), " "] for fact in facts))
        delete = partial(self._delete, game.key)
        label = _("Delete: {game}", game=" · ".join([title, *facts]))
        return tag(
            "div.deletable",
            entry(controls, game.key, title, lines, partial(self._go.bring_back, game.key)),
            controls.button("round", f"delete-{game.key}", icon("bin"), delete, aria_label=label),
        )

    def _show_older(self) -> None:
        self._shown += PAGE

    def _delete(self, key: str) -> None:
        put_back = self._context.games.delete_earlier(key)
        self._screens.notify(_("The game has been deleted."), _("Undo"), put_back)


def _standing(game: SavedGameSummary) -> str:
    """The dice or lives that each player has left."""
    public = game.public
    left = map(lives_words, public.lives) if public.lives else map(dice_words, public.dice_left)
    return language().series(
        [_("{name}: {left}", name=game.players.name(seat), left=words) for seat, words in enumerate(left)]
    )
