"""What every table's screen shows, from the roll to the result."""

from collections.abc import Callable
from functools import partial

from liarsdice.engine.rules import Rules
from liarsdice.play.showdown import Showdown
from liarsdice.play.table import Table
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.rule_names import rules_name
from liarsdice.text.values import dice_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, redrawn_alone, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.table import showdown_felt
from liarsdice.ui.screens.table.bidding import BiddingPhase
from liarsdice.ui.screens.table.result import ResultExtras, result
from liarsdice.ui.screens.table.showdown_tray import counting_tray, verdict_words
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.layout import facts, help_button


class TableScreen(Screen):
    """Draws any `Table`. A game on this phone and an online game each add their own parts in a subclass."""

    is_online = False

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context)
        self._table, self._bidding = table, BiddingPhase(context, table, self._ask_for_hint)

    @property
    def has_fixed_layout(self) -> bool:
        return True

    @property
    def scene(self) -> str:
        return {"bidding": "table/bidding", "result": "result"}.get(self._table.phase, "table/showdown")

    def draw(self, controls: Controls) -> Html:
        view = self._table.view()
        if not self._context.offers("coach"):
            view = view._replace(coaching=False)
        header = self._header(controls, view)
        body: Child
        if view.skipping:
            wait = tag("p", _("Playing the last rounds…"), tabindex=-1, data_focus=True)
            state, body = "skipping", tag("div.middle", wait, tag("progress"))
        elif view.phase == "result":
            extras = self._result_extras(controls, view)
            state, body = "result", result(self._context, controls, self._table, view, extras)
        elif view.showdown:
            state = "counting" if view.phase == "counting" else "settled"
            body = self._showdown(controls, view, view.showdown)
        else:
            remarks, buttons = self._remarks(view), self._tray_buttons(controls, view)
            state, body = "bidding", self._bidding.draw(controls, view, remarks, buttons)
        selector = classes(
            f"div.screen.play.{state}.{self._context.config.settings.speed}",
            guided=view.lesson,
            online=self.is_online,
        )
        return tag(selector, header, body, id="table")

    # The parts that a subclass adds.

    def _status(self, view: TableView) -> Child:
        """A few words in the header, under the round."""
        return None

    def _header_link(self, controls: Controls, view: TableView) -> Child:
        return None

    def _remarks(self, view: TableView) -> list[str]:
        """For each seat, two or three words in a bubble, or nothing."""
        return [""] * len(view.seats)

    def _tray_buttons(self, controls: Controls, view: TableView) -> Child:
        """Buttons beside the main one, while players bid and at a verdict."""
        return None

    def _after_verdict(self, view: TableView) -> tuple[str, Callable[[], None]]:
        """The label and the action of the main button under a verdict."""
        return _("See who won") if view.public.over else _("Next round"), self._table.go_on

    def _ask_for_hint(self, give: Callable[[], None]) -> None:
        """Handles a tap on Hint. `give` shows the hint."""
        give()

    def _menu_buttons(self, controls: Controls) -> Child:
        """Buttons in the game menu."""
        raise NotImplementedError

    def _result_extras(self, controls: Controls, view: TableView) -> ResultExtras:
        raise NotImplementedError

    # The parts that all tables share.

    def _rules(self, view: TableView) -> Rules:
        return self._context.config.shown(view.public.rules)

    def _showdown(self, controls: Controls, view: TableView, showdown: Showdown) -> Child:
        if view.phase == "counting":
            tray = counting_tray(controls, view, showdown, self._table.go_on)
        else:
            label, act = self._after_verdict(view)
            onward = controls.button(
                "primary", "advance", label, act, keys=["n"], about=view.position, data_focus=True
            )
            buttons = tag("div.onward", redrawn_alone(onward), self._tray_buttons(controls, view))
            tray = [verdict_words(view, showdown, self._rules(view)), buttons]
        return [showdown_felt.felt(view, showdown, self._remarks(view)), tag("div.tray", tray, id="tray")]

    def _header(self, controls: Controls, view: TableView) -> Html:
        go, public = self._go, view.public
        known = [view.title or rules_name(public.rules, public.starting_dice)]
        if view.phase != "result":
            # A showdown keeps its round's header, as the new number of dice would give the verdict away.
            dice = view.showdown.finished.dice if view.showdown else public.dice_left
            number = len(public.rounds) + (view.showdown is None)
            known += [_("round {number}", number=number), dice_words(sum(dice))]
        status = self._status(view)
        open_menu = partial(go.game_menu, self._menu_buttons, has_odds=view.coaching)
        header = tag(
            "header",
            tag("div.title", tag("h1", facts(known)), tag("p", status) if status else None),
            self._header_link(controls, view),
            help_button(controls, partial(go.help, public.rules, public.starting_dice)),
            controls.button(
                "round", "game-menu", icon("menu"), open_menu, keys=["Escape"], aria_label=_("Game menu")
            ),
            id="table-header",
        )
        return redrawn_alone(header)
