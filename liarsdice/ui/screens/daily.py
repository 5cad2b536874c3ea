"""Today's table, and the streak."""

from functools import partial

from liarsdice.stored.characters import RIVALS, ROBOT
from liarsdice.text import _
from liarsdice.text.daily import table_words
from liarsdice.text.rule_names import preset_lines
from liarsdice.text.values import date_words, streak_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.widgets.layout import panel
from liarsdice.ui.widgets.portraits import portrait


class DailyScreen(Screen):
    @property
    def route(self) -> Route:
        return ("daily",)

    def draw(self, controls: Controls) -> Html:
        today = self._context.daily.today()
        footer: list[Child] = []
        lines = [
            preset_lines()[today.table.rules],
            _("Everyone gets the same table and dice today, with one try and no Hint."),
        ]
        if today.unfinished:
            # One begun on another day counts for that day.
            dated = _("Continue {day}", day=date_words(today.unfinished))
            label = _("Continue your game") if today.unfinished == today.day else dated
            footer.append(controls.button("primary", "continue", label, self._resume))
        if today.played:
            lines = [
                _("You won today’s table.") if today.won else _("You lost today’s table."),
                _("There is a new daily table tomorrow."),
            ]
            share = partial(self._context.sharing.share_daily, today.day)
            footer.append(
                controls.button("secondary" if footer else "primary", "share", _("Share your result"), share)
            )
            if today.can_see:
                footer.append(
                    controls.button("link", "see", _("See the game"), partial(self._see, today.day))
                )
        elif today.unfinished != today.day:
            footer.append(
                controls.button(
                    "secondary" if footer else "primary", "play", _("Play today’s table"), self._go.play_daily
                )
            )
        body = tag(
            "div.middle",
            tag("div.daily-rivals", (portrait(RIVALS.get(bot, ROBOT)) for bot in today.table.rivals)),
            tag("h2", date_words(today.day)),
            tag("p", tag("strong", table_words(today.table.rules, today.table.rival_names))),
            (tag("p", line) for line in lines),
            tag("p.streak", streak_words(today.streak)) if today.streak else None,
        )
        return panel(
            controls, _("Today’s table"), self._screens.close, body, footer=footer, css_class="daily"
        )

    def _see(self, day: str) -> None:
        if table := self._context.daily.finished(day):
            self._go.table(table)

    def _resume(self) -> None:
        self._go.table(self._context.daily.saved())
