"""An online table's evening on a phone: its standings, the way to end it, and its podium."""

from collections.abc import Callable

from liarsdice.online.client.controller import OnlineController
from liarsdice.play.evening import standings
from liarsdice.stored.evening import Evening
from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.evening import board
from liarsdice.ui.widgets.evening_picture import share_button
from liarsdice.ui.widgets.layout import back_button


class OnlineEveningScreen(Screen):
    """The standings between games, or the podium once the evening has ended.

    `put_away` is given where the table's screen shows the podium in place of the result or the lobby.
    """

    def __init__(
        self, context: Context, controller: OnlineController, put_away: Callable[[], None] | None = None
    ) -> None:
        super().__init__(context)
        self._controller, self._close = controller, put_away or self._screens.close
        self._ended = controller.lobby.evening.ended

    @property
    def is_outdated(self) -> bool:
        """The standings close when the evening ends, as the podium is then underneath."""
        evening = self._controller.lobby.evening
        return not evening.games or evening.ended != self._ended

    def draw(self, controls: Controls) -> Html:
        lobby = self._controller.lobby
        anew = (
            controls.button("link", "new-evening", _("Start a new evening"), self._start_anew)
            if self._ended
            else None
        )
        return tag(
            "div.screen.evening",
            tag("header", back_button(controls, self._close), anew),
            board(lobby.evening, lobby.people[0].id if len(lobby.people) == 1 else ""),
            tag("footer", tag("div.two", self._buttons(controls))),
        )

    def _buttons(self, controls: Controls) -> Child:
        if self._ended:
            return [
                play_on_button(controls, self._controller),
                share_button(controls, self._context.sharing, self._controller.lobby.evening),
            ]
        return [
            end_evening_button(controls, self._controller, "secondary"),
            controls.button("primary", "done", _("Done"), self._close),
        ]

    def _start_anew(self) -> None:
        self._close()
        self._controller.play_again()


def standings_button(context: Context, controls: Controls, controller: OnlineController, style: str) -> Child:
    """Once a game has been played, a button that opens the standings, or the podium of an ended evening."""
    evening = controller.lobby.evening
    if not evening.games:
        return None
    label = _("Podium") if evening.ended else _("Standings")
    return controls.button(
        style, "standings", label, lambda: context.screens.open(OnlineEveningScreen(context, controller))
    )


def end_evening_button(controls: Controls, controller: OnlineController, style: str) -> Child:
    """Between games, the button that ends the evening for everyone."""
    lobby = controller.lobby
    evening = lobby.evening
    if not evening.games or evening.ended or controller.client.log.under_way or not lobby.may_roll:
        return None
    return controls.button(
        style, "end-evening", _("End the evening"), None if lobby.busy else lobby.end_evening
    )


def play_on_button(controls: Controls, controller: OnlineController) -> Child:
    """On the podium, the button that reopens the evening for everyone and asks for the next game."""
    lobby = controller.lobby

    def play_on() -> None:
        lobby.play_on()
        controller.play_again()

    if not lobby.may_roll:
        return None
    return controls.button("secondary", "play-on", _("Play on"), None if lobby.busy else play_on)


def points_after(evening: Evening, game_id: str) -> list[int]:
    """The evening's points for each seat of a game. Empty if that game is not part of the evening."""
    totals = {score.person.id: score.points for score in standings(evening)}
    return [
        totals[each.player] for played in evening.games if played.id == game_id for each in played.results
    ]
