"""Picks the phase to draw, and holds what the phases share."""

from functools import partial

from liarsdice.engine.rules import Rules
from liarsdice.play.calendar import Calendar
from liarsdice.play.count import Count
from liarsdice.play.games import Games
from liarsdice.play.sight import Sight
from liarsdice.play.table import Table
from liarsdice.text import _
from liarsdice.text.rule_names import rules_name
from liarsdice.text.values import dice_words
from liarsdice.ui.kit.controls import Controls
from liarsdice.ui.kit.markup import Child, Html, classes, part, tag
from liarsdice.ui.kit.routes import Routes
from liarsdice.ui.kit.stage import Route, Screen
from liarsdice.ui.parts.art import icon
from liarsdice.ui.parts.layout import facts, help_button
from liarsdice.ui.screens.table import cups_up
from liarsdice.ui.screens.table.bidding import BiddingPhase
from liarsdice.ui.screens.table.extras import Extras
from liarsdice.ui.screens.table.result import ResultPhase
from liarsdice.ui.screens.table.showdown import counting_tray, verdict_words
from liarsdice.ui.visit.options import Options
from liarsdice.ui.visit.sharing import Sharing
from liarsdice.ui.visit.voice import Voice


class TableScreen(Screen, Extras):
    has_fixed_layout = True

    def __init__(
        self,
        go: Routes,
        table: Table,
        games: Games,
        calendar: Calendar,
        options: Options,
        voice: Voice,
        sharing: Sharing,
    ) -> None:
        self.table = table
        self._go, self._games, self._options = go, games, options
        self._bidding = BiddingPhase(table, options, voice, self)
        self._result = ResultPhase(go, table, games, calendar, sharing)

    def enter(self) -> None:
        self.table.resume()
        if not (self.table.from_save or self.table.mode.script):
            self._go.introduce(self.table.sight().public.rules, len(self.table.seats))

    def leave(self) -> None:
        self.table.pause()

    def look_away(self) -> None:
        self.table.cover()

    def follow(self, changed: set[str]) -> None:
        if self.table.keeper.name in changed:
            self.table.follow()

    @property
    def covers_dice(self) -> bool:
        return self.table.covered

    @property
    def resumes(self) -> str | None:
        return self.table.keeper.name if self.table.match.resumable else None

    @property
    def route(self) -> Route:
        return "table", self.table.keeper.name, self.table.match.id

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
        sight = self.table.sight()
        header = self._header(controls, sight)
        body: Child
        if sight.skipping:
            wait = tag("p", _("Playing the last rounds…"), tabindex=-1, data_focus=True)
            state, body = "skipping", tag("div.middle", wait, tag("progress"))
        elif sight.phase == "result":
            state, body = "result", self._result.draw(controls, sight, self._rules(sight), self)
        elif sight.showdown:
            state = "counting" if sight.phase == "counting" else "settled"
            body = self._showdown(controls, sight, sight.showdown)
        else:
            state = "bidding"
            body = self._bidding.draw(controls, sight, partial(self._spectator, controls, sight))
        spec = classes(f"div.screen.play.{state}.{self._options.settings.speed}", guided=sight.cue)
        return tag(spec, header, body, id="table")

    def _rules(self, sight: Sight) -> Rules:
        return self._options.shown(sight.public.rules)

    def _showdown(self, controls: Controls, sight: Sight, count: Count) -> Child:
        if sight.phase == "counting":
            tray = counting_tray(controls, sight, count, self.table.go_on)
        else:
            tray = [verdict_words(sight, count, self._rules(sight)), self._onward(controls, sight)]
        remarks = [self.remark(sight, seat) for seat in range(len(sight.seats))]
        return [cups_up.felt(sight, count, remarks), tag("div.tray", tray, id="tray")]

    def _onward(self, controls: Controls, sight: Sight) -> Html:
        """The buttons under a verdict."""
        over = sight.public.over
        label, act = _("See who won") if over else _("Next round"), self.table.go_on
        if sight.cue and sight.cue.finished:
            label, act = _("I’ve got it"), partial(self._go.finish_lesson, sight.public.rules)
        return tag(
            "div.onward",
            None if over else self._spectator(controls, sight),
            part(
                controls.button(
                    "primary", "advance", label, act, keys=["n"], about=sight.position, data_focus=True
                )
            ),
            self.tray_buttons(controls, sight),
        )

    def _header(self, controls: Controls, sight: Sight) -> Html:
        go, public = self._go, sight.public
        known = [sight.title or rules_name(public.rules, public.starting_dice)]
        if sight.phase != "result":
            # A showdown's header is that of its round: the new number of dice would give the verdict away.
            dice = sight.showdown.finished.dice if sight.showdown else public.dice_left
            number = len(public.rounds) + (sight.showdown is None)
            known += [_("round {number}", number=number), dice_words(sum(dice))]
        restart = partial(go.play_again, self.table) if self._games.can_play_again(self.table) else None
        status = self.status(sight)
        header = tag(
            "header",
            tag("div.title", tag("h1", facts(known)), tag("p", status) if status else None),
            self._way_out(controls, sight),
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

    def _way_out(self, controls: Controls, sight: Sight) -> Child:
        go = self._go
        if sight.cue:
            return controls.button("link", "skip-lesson", _("Skip"), go.stage.close)
        if self._games.origin(self.table):
            back = go.stage.close
            return controls.button("link", "to-review", _("Back"), back, aria_label=_("Back to the review"))
        if sight.own and sight.you is None:
            return controls.button(
                "link", "cover-up", _("Hide"), self.table.cover, keys=["c"], aria_label=_("Hide my dice")
            )
        return None

    def _spectator(self, controls: Controls, sight: Sight) -> Child:
        """For when only computers are left playing."""
        if not all(bot for bot, held in zip(sight.bots, sight.public.dice_left, strict=True) if held):
            return None
        restart = partial(self._go.play_again, self.table)
        return [
            controls.button("secondary", "skip", _("Skip to the result"), self.table.skip_to_result),
            controls.button("secondary", "restart", _("Start again"), restart)
            if self._games.can_play_again(self.table)
            else None,
        ]
