"""What the player is told of the line to the other phones."""

from collections.abc import Callable

from liarsdice.online.client.table_client import PATIENCE_MS, TableClient
from liarsdice.play.timer import Timer
from liarsdice.ports import Clock
from liarsdice.text import _
from liarsdice.text.online import status_words
from liarsdice.ui.services.feedback import Feedback

SLOW_SEND_MS = 2000


class ConnectionWatch:
    """`held_up` is called when a message has waited too long for a relay."""

    def __init__(self, clock: Clock, feedback: Feedback, held_up: Callable[[], None]) -> None:
        self._feedback, self._on_held_up = feedback, held_up
        self._status = "connecting"
        self._sending, self._held_up = Timer(clock), False
        self._outage, self._stranded = Timer(clock), False

    def status(self, client: TableClient) -> str:
        """The sitting's own, or "sending" while relays take nothing, or "stranded" in a long outage."""
        if self._stranded:
            return "stranded"
        return "sending" if client.status == "connected" and self._held_up else client.status

    def follow(self, client: TableClient) -> None:
        if client.leaving:  # the player has moved on, and the goodbye goes out unseen
            self._sending.cancel()
            return
        self._watch_sending(client)
        self._watch_outage(client)
        before, self._status = self._status, client.status
        if (before, self._status) == ("connected", "offline"):
            self._feedback.say(_("The connection is lost. Play goes on when it is back."))
        elif (before, self._status) == ("offline", "connected"):
            self._feedback.say(_("Connected again."))

    def _watch_sending(self, client: TableClient) -> None:
        def ring() -> None:
            self._held_up = True
            self._feedback.say(status_words(self.status(client)))
            self._on_held_up()

        if not client.unsent:
            self._held_up = False
            self._sending.cancel()
        elif not self._held_up:
            self._sending.set("unsent", SLOW_SEND_MS, ring)

    def _watch_outage(self, client: TableClient) -> None:
        def ring() -> None:
            self._stranded = True

        if client.status not in ("connecting", "offline"):
            self._stranded = False
            self._outage.cancel()
        elif not self._stranded:
            self._outage.set("offline", PATIENCE_MS, ring)
