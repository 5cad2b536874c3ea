"""Opens a table: the host tries every relay, and the link names those that answer first."""

from collections.abc import Callable

from liarsdice.engine.rules import Rules
from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.table_client import PATIENCE_MS
from liarsdice.online.protocol import wire
from liarsdice.online.protocol.link import MOST_RELAYS, TableLink
from liarsdice.online.protocol.messages import Roster
from liarsdice.play.timer import Timer
from liarsdice.ports import Keys, Message, RelayStatus
from liarsdice.stored.online import TableFile

STRAGGLERS_MS = 1500  # after the first relay has answered


class TableCreator:
    """Calls `done` with the link and the host's keys, or with None if no relay could be reached."""

    def __init__(
        self,
        services: OnlineServices,
        secret: str,
        rules: Rules,
        done: Callable[[tuple[TableLink, Keys] | None], None],
    ) -> None:
        self._services, self._secret, self._done = services, secret, done
        self._keys = services.transport.make_keys()
        self._first: list[Message] = []
        self._echoed: tuple[str, ...] = ()
        self._timer = Timer(services.clock)
        self._timer.set("none", PATIENCE_MS, self._finish)
        self._channel = services.transport.open(
            secret,
            services.transport.relays,
            (),
            lambda _: None,
            lambda relay_status: services.run(lambda: self._on_status(relay_status)),
        )
        roster = Roster(0, 1, rules, ())
        self._channel.seal(self._keys, wire.write(roster), self._sealed)

    def cancel(self) -> None:
        self._timer.cancel()
        self._channel.close()

    def _sealed(self, message: Message) -> None:
        self._first.append(message)
        self._channel.send(message.envelope)

    def _on_status(self, relay_status: RelayStatus) -> None:
        self._echoed = relay_status.echoed
        if len(relay_status.echoed) >= min(MOST_RELAYS, len(self._services.transport.relays)):
            self._finish()
        elif relay_status.echoed:
            self._timer.set("some", STRAGGLERS_MS, self._finish)

    def _finish(self) -> None:
        self.cancel()
        if not self._echoed:
            self._done(None)
            return
        link = TableLink.new(self._secret, self._keys.public, self._echoed)
        TableFile(self._services.store, link.name).append(self._first)
        self._done((link, self._keys))
