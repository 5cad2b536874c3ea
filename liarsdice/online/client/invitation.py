"""Keeps a table's code working for as long as this device is at the table."""

from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.protocol.link import TableLink
from liarsdice.online.table_code import code_of
from liarsdice.play.timer import Timer
from liarsdice.ports import INVITATION_MS

RENEW_MS = INVITATION_MS // 3
FIRST_RETRY_MS = 15_000  # doubled after each refusal


class Invitation:
    """A host publishes the invitation at once. Every device renews it, in case the host has gone."""

    def __init__(self, services: OnlineServices, link: TableLink) -> None:
        self._services, self._link = services, link
        self._timer = Timer(services.clock)
        self._retry_ms = FIRST_RETRY_MS
        self._published = self._due = self._closed = False
        self._connected = False
        self._wait(RENEW_MS)

    def update(self, *, connected: bool, hosts: bool) -> None:
        self._connected = connected
        if connected and not self._closed and (self._due or (hosts and not self._published)):
            self._published, self._due = True, False
            self._services.transport.publish_invitation(
                code_of(self._link.secret),
                self._link.code,
                lambda taken: self._services.run(lambda: self._on_answer(taken)),
            )

    def close(self) -> None:
        self._closed = True
        self._timer.cancel()

    def _on_answer(self, taken: bool) -> None:
        if not self._closed:
            self._wait(RENEW_MS if taken else self._retry_ms)
            self._retry_ms = FIRST_RETRY_MS if taken else min(2 * self._retry_ms, RENEW_MS)

    def _wait(self, delay: int) -> None:
        def renew() -> None:
            self._due = True
            self.update(connected=self._connected, hosts=False)

        self._timer.cancel()
        self._timer.set("renew", delay, renew)
