"""The ladder: pick a rival, and play one on one."""

from functools import partial

from liarsdice.engine.rules import preset_of
from liarsdice.play.ladder import Rival
from liarsdice.play.rating import is_rated, rival_ratings
from liarsdice.text import _, rivals, sentences
from liarsdice.text.players import quoted
from liarsdice.text.rule_names import rules_name
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.widgets.layout import panel
from liarsdice.ui.widgets.portraits import portrait
from liarsdice.ui.widgets.rating import rating_card
from liarsdice.ui.widgets.rivals import score


class RivalsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._picked: str | None = None

    @property
    def route(self) -> Route:
        return ("rivals",)

    def draw(self, controls: Controls) -> Html:
        progress = self._context.ladder.progress()
        extra = [rival for rival in (*progress.own_bots, progress.playing) if rival]
        rivals = {rival.bot: rival for rival in (*progress.rivals, *extra)}
        chosen = rivals.get(self._picked or "") or progress.playing or progress.next or progress.rivals[-1]
        rows = ((bot, _row(rival, rival == chosen)) for bot, rival in rivals.items())
        rules = self._context.ladder.rules_against(chosen.bot, self._context.config.rules)
        legend = sentences(
            _("Weakest first. One on one. Rules: {rules}.", rules=rules_name(rules)),
            _("A game that you abandon counts as lost."),
            "" if is_rated(chosen.bot, preset_of(rules)) else _("This game is not rated."),
        )
        label = _("Continue against {name}") if chosen == progress.playing else _("Play {name}")
        return panel(
            controls,
            _("Rivals"),
            self._screens.close,
            rating_card(progress.rating),
            tag(
                "fieldset.ladder",
                tag("legend", legend),
                controls.radios("rival", rows, chosen.bot, self._pick),
            ),
            action=self._last_game(controls),
            footer=controls.button(
                "primary",
                "play",
                tag("span", label.format(name=quoted(chosen.name))),
                partial(self._go.play_rival, chosen.bot),
            ),
            css_class="rivals",
        )

    def _last_game(self, controls: Controls) -> Child:
        table = self._context.ladder.last_game()
        return (
            controls.button("link", "last", _("Last game"), partial(self._go.table, table)) if table else None
        )

    def _pick(self, bot: str) -> None:
        self._picked = bot


def _row(rival: Rival, chosen: bool) -> Child:
    """A rival's row. The chosen one also shows a tip, once the player has lost to it."""
    tip = rivals.tip(rival.bot) if chosen and rival.lost else ""
    rating = rival_ratings().get(rival.bot)
    rated = rating and tag("span.rated", rating, role="img", aria_label=_("Rating {rating}", rating=rating))
    return [
        portrait(rival.character),
        tag("strong", quoted(rival.name), [" ", rated] if rated else None),
        " ",
        score(rival),
        " ",
        tag("small", rivals.line(rival.bot)),
        [" ", tag("small.tip", tip)] if tip else None,
    ]
