"""The end of a game: the standings, and its last round again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from liarsdice.engine.rules import Rules
from liarsdice.engine.standings import Standing
from liarsdice.engine.view import PublicView
from liarsdice.play.table import Table
from liarsdice.play.table_view import TableView, last_verdict
from liarsdice.stored.replay import Replay
from liarsdice.text import _, ngettext
from liarsdice.text.players import Players
from liarsdice.text.values import points_words
from liarsdice.text.verdict import fate_words, outcome
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.screens.table import showdown_felt
from liarsdice.ui.screens.table.showdown_tray import verdict_words
from liarsdice.ui.widgets.dice import avatar
from liarsdice.ui.widgets.layout import back_button, heading
from liarsdice.ui.widgets.portraits import bust
from liarsdice.ui.widgets.table_top import name_plate

CONFETTI = 30  # pieces


class ResultExtras(NamedTuple):
    """What differs between the results of the ways to play."""

    review_source: str  # see `ReviewScreen`
    next_button: Child  # beside Review
    lines: Child = None  # under the standings
    offer: Child = None  # a button above those two
    points: Sequence[int] = ()  # each seat's total for the evening
    link: Child = None  # beside Main menu


def result(
    context: Context, controls: Controls, table: Table, view: TableView, extras: ResultExtras
) -> Child:
    go, public, rules = context.go, view.public, context.config.shown(view.public.rules)
    showdown = None if view.is_walkover else view.showdown

    def review() -> None:
        go.review(table.replay(), view.you, extras.review_source)

    def last_round() -> None:
        go.last_round(table.replay(), view.you)

    review_button = None
    if public.rounds:
        review_button = controls.button("secondary", "review", _("Review"), review)
    elif context.offers_log_check(extras.review_source):  # with no round, a review would hold nothing else
        review_button = controls.button("secondary", "check-log", _("Check the game"), go.check_log)
    return [
        confetti() if view.people_won else None,
        tag(
            f"div.podium.seats-{len(view.seats)}",
            winners(view),
            tag("h2", outcome(public, view.players)),
            _standings(public, rules, view.players, extras.points),
            extras.lines,
        ),
        tag(
            "div.tray",
            verdict_words(view, showdown, rules) if showdown else None,
            extras.offer,
            tag(
                "div.two",
                review_button if context.offers("coach") else None,
                extras.next_button,
            ),
            tag(
                "div.links",
                controls.button("link", "last-round", _("Last round"), last_round) if showdown else None,
                extras.link,
                controls.button("link", "home", _("Main menu"), context.screens.go_home),
            ),
        ),
    ]


def winners(view: TableView) -> Html:
    """Whoever won, in a spotlight."""
    figures = (tag("span.figure", bust(view.players.face(seat), "pleased")) for seat in view.public.winners)
    return tag("div.winners", figures)


def play_again_button(controls: Controls, act: Callable[[], None] | None, main: bool = True) -> Child:
    if act is None:
        return None
    return controls.button("primary" if main else "secondary", "again", _("Play again"), act, data_focus=main)


class LastRoundScreen(Screen):
    """Shows a game's final showdown again, since it gives way to the result by itself."""

    def __init__(self, context: Context, replay: Replay, you: int | None) -> None:
        super().__init__(context)
        self._view, self._route = last_verdict(replay, you), ("last_round", replay.fields(), you)

    @property
    def route(self) -> Route:
        return self._route

    def draw(self, controls: Controls) -> Html:
        view, showdown = self._view, self._view.showdown
        assert showdown is not None
        return tag(
            "div.screen.play.settled.instant",
            tag("header", back_button(controls, self._screens.close), heading(_("Last round"))),
            showdown_felt.felt(view, showdown, [""] * len(view.seats)),
            tag("div.tray", verdict_words(view, showdown, self._context.config.shown(view.public.rules))),
        )


def _standings(game: PublicView, rules: Rules, players: Players, points: Sequence[int]) -> Html:
    """Lists the seats, best first. `points` are the evening's by seat, or empty to show none."""

    def row(standing: Standing) -> Html:
        seat, lost = standing.seat, standing.rounds_lost
        forfeits = {
            "sip": ngettext("{count} sip", "{count} sips", lost),
            "custom": ngettext("{count} forfeit", "{count} forfeits", lost),
        }.get(rules.forfeit)
        return tag(
            classes("li", winner=standing.won),
            avatar(players, seat),
            name_plate(players, seat),
            tag("small", tag("span", fate_words(standing)), " ", tag("span", forfeits) if forfeits else None),
            tag(classes("b.wins", none=not points[seat]), points_words(points[seat])) if points else None,
        )

    return tag("ol.standings", map(row, game.standings), aria_label=_("Standings"))


def confetti() -> Html:
    return tag("div.confetti", [tag("i")] * CONFETTI, aria_hidden="true")
