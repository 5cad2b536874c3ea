"""Leaves a table's sounds to its big screen, since phones in the same room would each echo them."""

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.events import OnlineEvent
from liarsdice.text import _
from liarsdice.ui.context import Context


class RoomSound:
    """Decides which device plays the table's sounds. A phone always rings for its own turn."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._explained = self._wanted_here = False

    @property
    def is_elsewhere(self) -> bool:
        """Whether a big screen was there when this game was set up, so one that has been shut is not."""
        controller = self._context.go.online
        if self._wanted_here or not controller or controller.is_big_screen or not controller.own_seats:
            return False
        lobby, number = controller.client.log.lobby, controller.own_seats.referee.start.number
        return any(lobby.sits[key].number >= number for key in lobby.screens)

    def explain_once(self) -> None:
        """Offers the sounds back, for a player who is not in the room."""
        if self.is_elsewhere and self._context.config.settings.sound and not self._explained:
            self._explained = True
            self._context.screens.notify_here(
                _("The big screen plays the sounds."), _("Here too"), self._want
            )

    def on_event(self, controller: OnlineController, event: OnlineEvent) -> None:
        """Plays the sound that only a big screen has."""
        if controller.is_big_screen and event.kind == "came":
            self._context.feedback.cue("lift")

    def _want(self) -> None:
        self._wanted_here = True
