"""A phone's line to its table: it stores each message before sending it, and keeps the log fed."""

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

RESENT = 4  # of this phone's last messages, after a reload; a relay that holds them is sent nothing
SPARE = 200  # stored messages that are no longer needed, before the file is written afresh


class OnlineServices(NamedTuple):
    """What an online table needs of the phone."""

    transport: Transport
    store: Store
    clock: Clock
    nonce: Callable[[], int]
    characters: Characters
    run: Callable[[Callable[[], None]], None]  # makes an event of what comes from the network


class Connection:
    """`passing` hears what is not for the log, or not yet. `changed` follows anything that happens."""

    def __init__(
        self,
        services: OnlineServices,
        link: TableLink,
        keys: Keys,
        file: TableFile,
        passing: Callable[[LogEntry], None],
        changed: Callable[[], None],
    ) -> None:
        self.log = Log(link.founder, keys.public)
        self.relay_status = RelayStatus()
        self.caught_up = False  # with a relay, at least once
        self.sealing = False
        self.other_version = False  # the host speaks it
        self._run, self._keys, self._file = services.run, keys, file
        self._passing, self._changed = passing, changed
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

    def say(self, body: Body) -> None:
        """For the log. Nothing else may be signed for it until `sealing` is false again."""

        def sealed(message: Message) -> None:
            entry = messages.read(message)
            taken = self.log.add(entry)
            self._store(taken)
            self.sealing = False
            if taken:  # one that the log refuses would be due again at once, and for ever
                self.channel.send(message.envelope)
                self._changed()

        text = messages.write(body)
        try:
            messages.read(Message(self._keys.public, text, ""))
        except BadSave:
            return  # it builds on a host's numbers, and they have left it no room
        self.sealing = True
        self.channel.seal(self._keys, text, lambda done: self._run(lambda: sealed(done)))

    def call(self, body: Ask | React) -> None:
        """For whoever is listening now."""
        self.channel.seal(self._keys, messages.write(body), lambda done: self.channel.send(done.envelope))

    def pass_on(self, entries: Sequence[LogEntry]) -> None:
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
                self._passing(entry)
        self._store(taken)
        self._changed()

    def _on_status(self, relay_status: RelayStatus) -> None:
        self.relay_status = relay_status
        self.caught_up |= bool(relay_status.connected)
        self._changed()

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
