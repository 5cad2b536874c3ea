"""Times a client's outages and unsent messages, so that only those that last are shown."""

from collections.abc import Callable

from liarsdice.online.client.events import Kind
from liarsdice.online.client.table_client import PATIENCE_MS, TableClient
from liarsdice.play.timer import Timer
from liarsdice.ports import Clock

SLOW_SEND_MS = 2000


class ConnectionWatch:
    def __init__(self, clock: Clock, emit: Callable[[Kind], None]) -> None:
        self._emit = emit
        self._client_status = "connecting"
        self._problem: str | None = None
        self._send_timer, self._send_delayed = Timer(clock), False
        self._outage_timer, self._stranded = Timer(clock), False

    @property
    def status(self) -> str:
        """The client's status, or "sending" while a message is held up.

        If that or an outage lasts, it is the reason: "limited" or "refused" by the relays, or "stranded".
        """
        if self._stranded:
            return self._problem if self._problem in ("limited", "refused") else "stranded"
        return "sending" if self._client_status == "connected" and self._send_delayed else self._client_status

    def update(self, client: TableClient) -> None:
        if client.leaving:  # the player has moved on, and the goodbye goes out unseen
            self._send_timer.cancel()
            return
        before, self._client_status = self._client_status, client.status
        if not client.connection.relay_status.unsent:
            self._send_delayed = False
            self._send_timer.cancel()
        elif not self._send_delayed:
            self._send_timer.set("unsent", SLOW_SEND_MS, self._on_send_delayed)
        self._problem = client.connection.relay_status.problem
        if client.status not in ("connecting", "offline") and self._problem is None:
            self._stranded = False
            self._outage_timer.cancel()
        elif not self._stranded:
            self._outage_timer.set("offline", PATIENCE_MS, self._on_stranded)
        if (before, client.status) == ("connected", "offline"):
            self._emit("disconnected")
        elif (before, client.status) == ("offline", "connected"):
            self._emit("reconnected")

    def _on_send_delayed(self) -> None:
        self._send_delayed = True
        self._emit("send_delayed")

    def _on_stranded(self) -> None:
        self._stranded = True
