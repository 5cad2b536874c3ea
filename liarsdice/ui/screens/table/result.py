"""The end of a game."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.rules import Rules
from liarsdice.engine.view import PublicView
from liarsdice.play.daily_games import DailyGames
from liarsdice.play.saved_games import SavedGames
from liarsdice.play.seats import Remote
from liarsdice.play.table import Table
from liarsdice.play.table_view import TableView, at_the_end
from liarsdice.stored.replay import Replay
from liarsdice.text import _
from liarsdice.text.values import streak_words
from liarsdice.text.verdict import outcome
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.routes import Routes
from liarsdice.ui.core.screen_manager import Route, Screen, ScreenManager
from liarsdice.ui.screens.table import cups_up
from liarsdice.ui.screens.table.extras import Extras
from liarsdice.ui.screens.table.showdown import verdict_words
from liarsdice.ui.services.sharing import Sharing
from liarsdice.ui.widgets.art import CUP, die
from liarsdice.ui.widgets.layout import back_button, heading
from liarsdice.ui.widgets.standings import confetti, standings


class ResultPhase:
    def __init__(
        self, go: Routes, table: Table, games: SavedGames, daily: DailyGames, sharing: Sharing
    ) -> None:
        self._go, self._table, self._games = go, table, games
        self._daily, self._sharing = daily, sharing

    def draw(self, controls: Controls, view: TableView, rules: Rules, extras: Extras) -> Child:
        go, public = self._go, view.public
        # A game that ended with someone leaving has no last verdict.
        count = view.showdown if view.showdown and not _ended_by_leaving(public) else None
        line = extras.result_line(view)
        review = controls.button("secondary", "review", _("Review"), partial(self._review, view))
        last_round = partial(go.last_round, self._games.replay(self._table), view.you)
        return [
            confetti() if view.people_won else None,
            tag(
                f"div.podium.seats-{len(view.seats)}",
                tag("div.hero", CUP, die(6), die(6)),
                tag("h2", outcome(public, view.players)),
                standings(public, rules, view.players, view.evening),
                self._daily_lines() if view.day else None,
                tag("p.streak", line) if line else None,
            ),
            tag(
                "div.tray",
                verdict_words(view, count, rules, chatty=False) if count else None,
                self._todays_table(controls) if view.day else None,
                extras.result_buttons(controls, view),
                tag("div.two", review, self._next(controls, view, extras)),
                tag(
                    "div.links",
                    controls.button("link", "last-round", _("Last round"), last_round) if count else None,
                    controls.button("link", "home", _("Main menu"), go.screens.go_home),
                ),
            ),
        ]

    def _review(self, view: TableView) -> None:
        online = any(isinstance(seat, Remote) for seat in view.seats)
        counts = self._table.mode.counts or online
        self._go.review(self._games.replay(self._table), view.you, online=online, counts=counts)

    def _next(self, controls: Controls, view: TableView, extras: Extras) -> Child:
        if view.day:
            share = partial(self._sharing.share_daily, self._daily.record, view.day)
            return controls.button("primary", "share", _("Share your result"), share, data_focus=True)
        if not extras.rematch() and not self._games.can_play_again(self._table):
            return None
        again = extras.rematch() or partial(self._go.play_again, self._table)
        main = not extras.leads_on(view)
        return controls.button(
            "primary" if main else "secondary", "again", _("Play again"), again, data_focus=main
        )

    def _daily_lines(self) -> Iterator[Html]:
        today = self._daily.today()
        if today.streak:
            yield tag("p.streak", streak_words(today.streak))
        if today.played:
            yield tag("p.quiet", _("There is a new daily table tomorrow."))

    def _todays_table(self, controls: Controls) -> Child:
        """The day may have changed since this game began."""
        if self._daily.today().played:
            return None
        return controls.button("secondary", "daily", _("Today’s table is waiting"), self._go.daily)


def _ended_by_leaving(public: PublicView) -> bool:
    return any(rounds == len(public.rounds) for _seat, rounds in public.left)


class LastRoundScreen(Screen):
    """The final showdown gives way to the result by itself, so it can be looked at again."""

    def __init__(self, screens: ScreenManager, replay: Replay, you: int | None, rules: Rules) -> None:
        self._screens, self._sight, self._rules = screens, at_the_end(replay, you), rules
        self._route = "last_round", replay.fields(), you

    @property
    def route(self) -> Route:
        return self._route

    def draw(self, controls: Controls) -> Html:
        view, count = self._sight, self._sight.showdown
        assert count is not None
        felt = cups_up.felt(view, count, [""] * len(view.seats))
        tray = tag("div.tray", verdict_words(view, count, self._rules))
        header = tag("header", back_button(controls, self._screens.close), heading(_("Last round")))
        return tag("div.screen.play.settled.instant", header, felt, tray)
