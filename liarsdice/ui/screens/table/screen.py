"""Picks the phase to draw, and holds what the phases share."""

from functools import partial

from liarsdice.engine.rules import Rules
from liarsdice.play.daily_games import DailyGames
from liarsdice.play.saved_games import SavedGames
from liarsdice.play.showdown import Showdown
from liarsdice.play.table import Table
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.rule_names import rules_name
from liarsdice.text.values import dice_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, part, tag
from liarsdice.ui.core.routes import Routes
from liarsdice.ui.core.screen_manager import Route, Screen
from liarsdice.ui.screens.table import cups_up
from liarsdice.ui.screens.table.bidding import BiddingPhase
from liarsdice.ui.screens.table.extras import Extras
from liarsdice.ui.screens.table.result import ResultPhase
from liarsdice.ui.screens.table.showdown import counting_tray, verdict_words
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.services.sharing import Sharing
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.layout import facts, help_button


class TableScreen(Screen, Extras):
    has_fixed_layout = True

    def __init__(
        self,
        go: Routes,
        table: Table,
        games: SavedGames,
        daily: DailyGames,
        config: Config,
        feedback: Feedback,
        sharing: Sharing,
    ) -> None:
        self.table = table
        self._go, self._games, self._config = go, games, config
        self._bidding = BiddingPhase(table, config, feedback, self)
        self._result = ResultPhase(go, table, games, daily, sharing)

    def enter(self) -> None:
        self.table.resume()
        if not (self.table.from_save or self.table.mode.script):
            self._go.introduce(self.table.view().public.rules, len(self.table.seats))

    def leave(self) -> None:
        self.table.pause()

    def look_away(self) -> None:
        self.table.cover()

    def follow(self, changed: set[str]) -> None:
        if self.table.slot.name in changed:
            self.table.follow()

    @property
    def covers_dice(self) -> bool:
        return self.table.covered

    @property
    def resumes(self) -> str | None:
        return self.table.slot.name if self.table.match.resumable else None

    @property
    def route(self) -> Route:
        return "table", self.table.slot.name, self.table.match.id

    @property
    def keeps_awake(self) -> bool:
        return self.table.match.under_way

    @property
    def scene(self) -> str:
        table = self.table
        if table.skipping:
            return "skipping"
        if table.phase == "bidding":
            return "table/cover" if table.covered else "table/bidding"
        return "result" if table.phase == "result" else "table/showdown"

    def draw(self, controls: Controls) -> Html:
        view = self.table.view()
        header = self._header(controls, view)
        body: Child
        if view.skipping:
            wait = tag("p", _("Playing the last rounds…"), tabindex=-1, data_focus=True)
            state, body = "skipping", tag("div.middle", wait, tag("progress"))
        elif view.phase == "result":
            state, body = "result", self._result.draw(controls, view, self._rules(view), self)
        elif view.showdown:
            state = "counting" if view.phase == "counting" else "settled"
            body = self._showdown(controls, view, view.showdown)
        else:
            state = "bidding"
            body = self._bidding.draw(controls, view, partial(self._spectator, controls, view))
        spec = classes(f"div.screen.play.{state}.{self._config.settings.speed}", guided=view.cue)
        return tag(spec, header, body, id="table")

    def _rules(self, view: TableView) -> Rules:
        return self._config.shown(view.public.rules)

    def _showdown(self, controls: Controls, view: TableView, count: Showdown) -> Child:
        if view.phase == "counting":
            tray = counting_tray(controls, view, count, self.table.go_on)
        else:
            tray = [verdict_words(view, count, self._rules(view)), self._onward(controls, view)]
        remarks = [self.remark(view, seat) for seat in range(len(view.seats))]
        return [cups_up.felt(view, count, remarks), tag("div.tray", tray, id="tray")]

    def _onward(self, controls: Controls, view: TableView) -> Html:
        """The buttons under a verdict."""
        over = view.public.over
        label, act = _("See who won") if over else _("Next round"), self.table.go_on
        if view.cue and view.cue.finished:
            label, act = _("I’ve got it"), partial(self._go.finish_lesson, view.public.rules)
        return tag(
            "div.onward",
            None if over else self._spectator(controls, view),
            part(
                controls.button(
                    "primary", "advance", label, act, keys=["n"], about=view.position, data_focus=True
                )
            ),
            self.tray_buttons(controls, view),
        )

    def _header(self, controls: Controls, view: TableView) -> Html:
        go, public = self._go, view.public
        known = [view.title or rules_name(public.rules, public.starting_dice)]
        if view.phase != "result":
            # A showdown's header is that of its round: the new number of dice would give the verdict away.
            dice = view.showdown.finished.dice if view.showdown else public.dice_left
            number = len(public.rounds) + (view.showdown is None)
            known += [_("round {number}", number=number), dice_words(sum(dice))]
        restart = partial(go.play_again, self.table) if self._games.can_play_again(self.table) else None
        status = self.status(view)
        header = tag(
            "header",
            tag("div.title", tag("h1", facts(known)), tag("p", status) if status else None),
            self._way_out(controls, view),
            help_button(controls, partial(go.help, public.rules, public.starting_dice)),
            controls.button(
                "round",
                "game-menu",
                icon("menu"),
                partial(go.game_menu, restart, self.menu_buttons),
                keys=["Escape"],
                aria_label=_("Game menu"),
            ),
            id="table-header",
        )
        return part(header)

    def _way_out(self, controls: Controls, view: TableView) -> Child:
        go = self._go
        if view.cue:
            return controls.button("link", "skip-lesson", _("Skip"), go.screens.close)
        if self._games.origin(self.table):
            back = go.screens.close
            return controls.button("link", "to-review", _("Back"), back, aria_label=_("Back to the review"))
        if view.own and view.you is None:
            return controls.button(
                "link", "cover-up", _("Hide"), self.table.cover, keys=["c"], aria_label=_("Hide my dice")
            )
        return None

    def _spectator(self, controls: Controls, view: TableView) -> Child:
        """For when only computers are left playing."""
        if not all(bot for bot, held in zip(view.bots, view.public.dice_left, strict=True) if held):
            return None
        restart = partial(self._go.play_again, self.table)
        return [
            controls.button("secondary", "skip", _("Skip to the result"), self.table.skip_to_result),
            controls.button("secondary", "restart", _("Start again"), restart)
            if self._games.can_play_again(self.table)
            else None,
        ]
