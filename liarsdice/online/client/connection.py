"""A phone's connection to a table: it stores each message before sending it, and logs what it hears."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from liarsdice.engine.errors import BadSave
from liarsdice.online.protocol import messages
from liarsdice.online.protocol.link import TableLink
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import Ask, Body, LogEntry, React, Sit
from liarsdice.ports import Clock, Keys, Message, RelayStatus, Transport
from liarsdice.stored.names import Characters
from liarsdice.stored.online import TableFile
from liarsdice.stored.store import Store

RESENT = 4  # this many of the phone's last messages are offered again after a reload
SPARE = 200  # the store is rewritten once it holds this many messages that are no longer needed


class OnlineServices(NamedTuple):
    """What an online table needs from the phone that it runs on."""

    transport: Transport
    store: Store
    clock: Clock
    nonce: Callable[[], int]
    characters: Characters
    run: Callable[[Callable[[], None]], None]  # runs a network callback as an event of the UI


class Connection:
    """Loads the table's stored log, and opens a channel to its relays.

    `on_unlogged` is called for Ask, React and messages that came out of order. `on_change` is called after
    anything has happened.
    """

    def __init__(
        self,
        services: OnlineServices,
        link: TableLink,
        keys: Keys,
        file: TableFile,
        on_unlogged: Callable[[LogEntry], None],
        on_change: Callable[[], None],
    ) -> None:
        self.log = Log(link.founder, keys.public)
        self.relay_status = RelayStatus()
        self.caught_up = False  # with a relay, at least once
        self.sealing = False
        self.other_version = False  # the host uses another version of the protocol
        self._run, self._keys, self._file = services.run, keys, file
        self._on_unlogged, self._on_change = on_unlogged, on_change
        self._favoured: set[str] = set()
        stored = file.read()
        self._stored = len(stored)
        for message in stored:
            with suppress(BadSave):
                self.log.add(messages.read(message))
        self.channel = services.transport.open(
            link.secret,
            link.relays(services.transport.relays),
            [entry.message.envelope for entry in self.log.entries],
            lambda heard: self._run(lambda: self._hear(heard)),
            lambda relay_status: self._run(lambda: self._on_status(relay_status)),
        )
        self._favour()
        mine = [message for message in stored if message.sender == keys.public]
        for message in mine[-RESENT:]:
            self.channel.send(message.envelope)

    def publish(self, body: Body) -> None:
        """Signs a message, adds it to the log and sends it. Do not call it again while `sealing` is true."""

        def sealed(message: Message) -> None:
            entry = messages.read(message)
            taken = self.log.add(entry)
            self._store(taken)
            self.sealing = False
            if taken:  # otherwise the client would sign the refused message again, without end
                self.channel.send(message.envelope)
                self._on_change()

        text = messages.write(body)
        try:
            messages.read(Message(self._keys.public, text, ""))
        except BadSave:
            return  # drop it: a counter from the host would pass MAX_NUMBER
        self.sealing = True
        self.channel.seal(self._keys, text, lambda done: self._run(lambda: sealed(done)))

    def broadcast(self, body: Ask | React) -> None:
        """Sends a message that is not for the log, to whoever is listening now."""
        self.channel.seal(self._keys, messages.write(body), lambda done: self.channel.send(done.envelope))

    def pass_on(self, entries: Sequence[LogEntry]) -> None:
        """Sends these signed messages again, for a phone that missed them."""
        if entries:
            self.channel.pass_on(self._keys, [entry.message.envelope for entry in entries])

    def _hear(self, heard: list[Message]) -> None:
        taken: list[LogEntry] = []
        for message in heard:
            try:
                entry = messages.read(message)
            except BadSave as error:
                self.other_version |= error.fault == "newer" and message.sender == self.log.lobby.host
                continue
            taken += self.log.add(entry)
            if isinstance(entry.body, Ask | React) or self.log.is_early(entry):
                self._on_unlogged(entry)
        self._store(taken)
        self._on_change()

    def _on_status(self, relay_status: RelayStatus) -> None:
        self.relay_status = relay_status
        self.caught_up |= bool(relay_status.connected)
        self._on_change()

    def _store(self, taken: list[LogEntry]) -> None:
        if not taken:
            return
        self._favour()
        me, log = self._keys.public, self.log
        # A stranger's request for a seat is not worth storage, and the relays hold it anyway.
        worth = [
            each for each in taken if not isinstance(each.body, Sit) or each.sender in {me, *self._favoured}
        ]
        self._file.append(entry.message for entry in worth)
        self._stored += len(worth)
        if self._stored > SPARE + sum(len(game.entries) for game in log.games.values()):
            kept = [entry.message for entry in log.entries]
            self._file.replace(kept)
            self._stored = len(kept)

    def _favour(self) -> None:
        if (people := self.log.people) != self._favoured:
            self._favoured = people
            self.channel.favour(sorted(people))
