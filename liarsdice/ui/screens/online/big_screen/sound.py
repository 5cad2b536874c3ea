"""Leaves a table's sounds to its big screen, since phones in the same room would each echo them."""

from zlib import crc32

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.events import OnlineEvent
from liarsdice.online.protocol.messages import Here
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.text import _
from liarsdice.ui.context import Context


class RoomSound:
    """Decides which device plays the table's sounds. A phone always rings for its own turn.

    A tab cannot be relied on to say that it is closing. So a big screen says at each call that it is
    still there, and phones that have not heard that by the next roll play the sounds themselves.
    """

    def __init__(self, context: Context) -> None:
        self._context = context
        self._explained = self._wanted_here = False
        self._sign_due = ""  # from the call before the round on show; empty in a game's first round

    @property
    def is_elsewhere(self) -> bool:
        """Whether a big screen was there at the last call or, before any, when the game was set up."""
        controller = self._context.go.online
        if self._wanted_here or not controller or controller.is_big_screen or not controller.own_seats:
            return False
        if self._sign_due:
            heard = self._sign_due in controller.client.host.signs_of_life
            return heard and controller.lobby.has_big_screen
        lobby, number = controller.client.log.lobby, controller.own_seats.referee.start.number
        return any(lobby.sits[key].number >= number for key in lobby.screens)

    def explain_once(self) -> None:
        """Offers the sounds back, for a player who is not in the room."""
        if self.is_elsewhere and self._context.config.settings.sound and not self._explained:
            self._explained = True
            self._context.screens.notify_here(
                _("The big screen plays the sounds."), _("Here too"), self._want
            )

    def on_table_event(self, event: TableEvent, view: TableView) -> None:
        controller, calls = self._context.go.online, len(view.public.rounds)
        earlier_calls = calls - (view.showdown is not None)
        self._sign_due = _sign(view.id, earlier_calls) if earlier_calls else ""
        has_sound = self._context.config.settings.sound
        if event == "called" and controller and controller.is_big_screen and has_sound:
            controller.client.connection.broadcast(Here(_sign(view.id, calls)))

    def on_event(self, controller: OnlineController, event: OnlineEvent) -> None:
        """Plays the sound that only a big screen has."""
        if controller.is_big_screen and event.kind == "came":
            self._context.feedback.cue("lift")

    def _want(self) -> None:
        self._wanted_here = True


def _sign(game: str, calls: int) -> str:
    """The nonce with which a big screen says that it was there at this call."""
    return f"{crc32(f'{game} {calls}'.encode()):08x}"
