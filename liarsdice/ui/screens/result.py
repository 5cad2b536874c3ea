"""The end of a game."""

from collections.abc import Callable

from liarsdice.ui.controls import Controls
from liarsdice.ui.dealer import Dealer
from liarsdice.ui.markup import Child, Html, tag
from liarsdice.ui.parts.art import CUP, die
from liarsdice.ui.parts.layout import panel
from liarsdice.ui.parts.standings import confetti, standings
from liarsdice.ui.screens.showdown import ShowdownPhase
from liarsdice.ui.session import Session
from liarsdice.ui.stage import Screen
from liarsdice.ui.verdict import outcome
from liarsdice.ui.words import general, menu
from liarsdice.ui.words import table as words


def draw_result(
    controls: Controls, dealer: Dealer, showdown: ShowdownPhase, play_again: Callable[[], None]
) -> Child:
    match, session, stage = dealer.match, dealer.session, dealer.session.stage
    game, rules = match.game, session.shown(match.game.rules)

    daily = match.kind == "daily"
    streak = record.streak(match.day) if daily and (record := session.record.value) else 0

    def review() -> None:
        from liarsdice.ui.screens.review import ReviewScreen

        stage.open(ReviewScreen(session, game, match.seats, match.you))

    def share_daily() -> None:
        from liarsdice.ui.screens.daily import share_result

        share_result(session, match.day)

    def last_round() -> None:
        stage.open(LastRoundScreen(session, showdown.settled()))

    return [
        confetti() if any(seat in game.winners for seat in match.people) else None,
        tag(
            "div.middle",
            tag("div.hero", CUP, die(6), die(6)),
            tag("h2", outcome(game, dealer.cast)),
            standings(game, rules, dealer.cast),
            tag("p.streak", menu.STREAK.of(streak)) if streak else None,
            tag("p.quiet", menu.DAILY_TOMORROW) if daily else None,
            tag("p.quiet", words.ANY_DRINK) if rules.forfeit == "sip" else None,
        ),
        tag(
            "footer",
            controls.button("primary", "share", menu.DAILY_SHARE, share_daily) if daily else None,
            tag(
                "div.two",
                controls.button("secondary", "review", words.REVIEW, review),
                controls.button(
                    "secondary" if daily else "primary",
                    "again",
                    words.PLAY_AGAIN,
                    play_again,
                    data_focus=True,
                ),
            ),
            tag(
                "div.links",
                controls.button("link", "last-round", words.LAST_ROUND, last_round),
                controls.button("link", "home", general.MAIN_MENU, stage.go_home),
            ),
        ),
    ]


class LastRoundScreen(Screen):
    """The final showdown gives way to the result by itself, so it can be looked at again."""

    def __init__(self, session: Session, showdown: Html) -> None:
        self._session, self._showdown = session, showdown

    def draw(self, controls: Controls) -> Html:
        return panel(
            controls, words.LAST_ROUND, self._session.stage.close, tag("div.showdown.instant", self._showdown)
        )
