"""The home screen: the ways to play, and a game against the computer one tap away."""

from liarsdice.play.saved_games import MAIN
from liarsdice.text import _
from liarsdice.text.values import date_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.home_form import home_form
from liarsdice.ui.widgets.preferences import full_page_url
from liarsdice.ui.widgets.set_up_forms import missing_files


class HomeScreen(Screen):
    def on_enter(self) -> None:
        self._context.config.set_up("computer")

    def draw(self, controls: Controls) -> Html:
        return home_form(
            controls,
            self._context.config.form,
            self._choose,
            own_title=self._context.ports.host.own_title,
            today=self._context.daily.today(),
            progress=self._context.ladder.progress(),
            can_continue=self._context.games.under_way,
            table=self._online_table(controls),
            corner=self._full_page(controls) if self._context.ports.host.embedded else None,
            notes=missing_files(self._context.bot_files, self._context.config),
        )

    def _online_table(self, controls: Controls) -> Child:
        """A card for the table that this device is at, or has been at and not left."""
        go, online = self._go, self._go.online
        back = go.back_to_table
        if online and online.is_open and online.has_seat:
            back = go.online_table  # which works even if the browser saves nothing
            state = _("Under way") if online.client.log.under_way else _("Between games")
        elif seat := go.last_table:
            state = date_words(seat.day)
        else:
            return None
        your_turn = online is not None and online.your_turn
        state = _("Your turn") if your_turn else state
        return controls.button(
            classes("entry.card.live-table", calling=your_turn),
            "back-to-table",
            tag("span", tag("strong", _("Your table")), " ", tag("small", state)),
            back,
            aria_label=_("Back to your table: {state}", state=state),
        )

    def _full_page(self, controls: Controls) -> Html:
        host, name = self._context.ports.host, _("Open full page")
        # If links are blocked or saves would stay behind, go to More, which has room to explain.
        if host.links_blocked or (
            host.saves_apart and (self._context.games.under_way or self._context.daily.record.games)
        ):
            return controls.button("round", "full-page", icon("expand"), self._go.more, aria_label=name)
        return tag("a.round", icon("expand"), href=full_page_url(host), target="_blank", aria_label=name)

    def _choose(self, where: str) -> None:
        go, config = self._go, self._context.config
        ways = {
            "roll": go.new_game,
            "continue": lambda: go.table(self._context.games.table(MAIN)),
            "friends": go.friends,
            "daily": go.daily,
            "rivals": go.rivals,
            "learn": go.lesson,
            "help": lambda: go.help(config.rules, config.settings.starting_dice),
            "players": go.opponents,
            "rules": go.rules,
            "more": go.more,
            "languages": go.language,
        }
        ways[where]()
