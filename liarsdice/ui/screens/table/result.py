"""The end of a game."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.rules import Rules
from liarsdice.engine.view import PublicView
from liarsdice.play.calendar import Calendar
from liarsdice.play.games import Games
from liarsdice.play.seats import Remote
from liarsdice.play.sight import Sight, at_the_end
from liarsdice.play.table import Table
from liarsdice.stored.replay import Replay
from liarsdice.text import _
from liarsdice.text.values import streak_words
from liarsdice.text.verdict import outcome
from liarsdice.ui.kit.controls import Controls
from liarsdice.ui.kit.markup import Child, Html, tag
from liarsdice.ui.kit.routes import Routes
from liarsdice.ui.kit.stage import Route, Screen, Stage
from liarsdice.ui.parts.art import CUP, die
from liarsdice.ui.parts.layout import back_button, heading
from liarsdice.ui.parts.standings import confetti, standings
from liarsdice.ui.screens.table import cups_up
from liarsdice.ui.screens.table.extras import Extras
from liarsdice.ui.screens.table.showdown import verdict_words
from liarsdice.ui.visit.sharing import Sharing


class ResultPhase:
    def __init__(self, go: Routes, table: Table, games: Games, calendar: Calendar, sharing: Sharing) -> None:
        self._go, self._table, self._games = go, table, games
        self._calendar, self._sharing = calendar, sharing

    def draw(self, controls: Controls, sight: Sight, rules: Rules, extras: Extras) -> Child:
        go, public = self._go, sight.public
        # A game that ended with someone leaving has no last verdict.
        count = sight.showdown if sight.showdown and not _ended_by_leaving(public) else None
        line = extras.result_line(sight)
        review = controls.button("secondary", "review", _("Review"), partial(self._review, sight))
        last_round = partial(go.last_round, self._games.replay(self._table), sight.you)
        return [
            confetti() if sight.people_won else None,
            tag(
                f"div.podium.seats-{len(sight.seats)}",
                tag("div.hero", CUP, die(6), die(6)),
                tag("h2", outcome(public, sight.cast)),
                standings(public, rules, sight.cast, sight.evening),
                self._daily_lines() if sight.day else None,
                tag("p.streak", line) if line else None,
            ),
            tag(
                "div.tray",
                verdict_words(sight, count, rules, chatty=False) if count else None,
                self._todays_table(controls) if sight.day else None,
                extras.result_buttons(controls, sight),
                tag("div.two", review, self._next(controls, sight, extras)),
                tag(
                    "div.links",
                    controls.button("link", "last-round", _("Last round"), last_round) if count else None,
                    controls.button("link", "home", _("Main menu"), go.stage.go_home),
                ),
            ),
        ]

    def _review(self, sight: Sight) -> None:
        online = any(isinstance(seat, Remote) for seat in sight.seats)
        counts = self._table.mode.counts or online
        self._go.review(self._games.replay(self._table), sight.you, online=online, counts=counts)

    def _next(self, controls: Controls, sight: Sight, extras: Extras) -> Child:
        if sight.day:
            share = partial(self._sharing.share_daily, self._calendar.record, sight.day)
            return controls.button("primary", "share", _("Share your result"), share, data_focus=True)
        if not extras.rematch() and not self._games.can_play_again(self._table):
            return None
        again = extras.rematch() or partial(self._go.play_again, self._table)
        main = not extras.leads_on(sight)
        return controls.button(
            "primary" if main else "secondary", "again", _("Play again"), again, data_focus=main
        )

    def _daily_lines(self) -> Iterator[Html]:
        today = self._calendar.today()
        if today.streak:
            yield tag("p.streak", streak_words(today.streak))
        if today.played:
            yield tag("p.quiet", _("There is a new daily table tomorrow."))

    def _todays_table(self, controls: Controls) -> Child:
        """The day may have changed since this game began."""
        if self._calendar.today().played:
            return None
        return controls.button("secondary", "daily", _("Today’s table is waiting"), self._go.daily)


def _ended_by_leaving(public: PublicView) -> bool:
    return any(rounds == len(public.rounds) for _seat, rounds in public.left)


class LastRoundScreen(Screen):
    """The final showdown gives way to the result by itself, so it can be looked at again."""

    def __init__(self, stage: Stage, replay: Replay, you: int | None, rules: Rules) -> None:
        self._stage, self._sight, self._rules = stage, at_the_end(replay, you), rules
        self._route = "last_round", replay.fields(), you

    @property
    def route(self) -> Route:
        return self._route

    def draw(self, controls: Controls) -> Html:
        sight, count = self._sight, self._sight.showdown
        assert count is not None
        felt = cups_up.felt(sight, count, [""] * len(sight.seats))
        tray = tag("div.tray", verdict_words(sight, count, self._rules))
        header = tag("header", back_button(controls, self._stage.close), heading(_("Last round")))
        return tag("div.screen.play.settled.instant", header, felt, tray)
