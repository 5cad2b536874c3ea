"""A device's connection to a table: it stores each message before sending it, and logs what it hears."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from liarsdice.engine.errors import BadSave
from liarsdice.online.client.countdowns import Countdowns
from liarsdice.online.client.late_cups import LateCups
from liarsdice.online.client.rate_limiter import RateLimiter
from liarsdice.online.protocol import wire
from liarsdice.online.protocol.link import TableLink
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import (
    VERSION,
    Body,
    Drop,
    GameBody,
    Guess,
    LogEntry,
    Play,
    Show,
    Signal,
    Sit,
    Start,
)
from liarsdice.play.timer import Timer
from liarsdice.ports import Clock, Keys, Message, RelayStatus, Transport
from liarsdice.stored.names import Characters
from liarsdice.stored.online import TableFile
from liarsdice.stored.store import Store

RESENT = 4  # this many of the device's last messages are offered again after a reload
SPARE = 200  # the store is rewritten once it holds this many messages that are no longer needed
SAVE_AFTER_MS = 400  # others' messages are drawn first, and stored a moment later
STRANGERS, STRANGER_EVERY_MS = 100, 500  # messages read from devices that are not at the table
OBJECTION_MS = 5000

# All that a device has to say before it is at the table, the most useful first.
INTRODUCTIONS = ("roster", "start", "sit", "request", "here", "ask")


class OnlineServices(NamedTuple):
    """What an online table needs from the device that it runs on."""

    transport: Transport
    store: Store
    clock: Clock
    random: Random
    characters: Characters
    run: Callable[[Callable[[], None]], None]  # runs a network callback as an event of the UI

    def nonce(self) -> str:
        return self.random.randbytes(5).hex()


class Listener(Protocol):
    def on_unlogged(self, entry: LogEntry) -> None:
        """Called for each signal, and for each message that has come before the one that it follows."""

    def objects_to(self, entry: LogEntry, drop: Drop) -> bool:
        """Whether to hold back this drop for a moment, so that those who are present can answer it."""

    def on_change(self) -> None:
        """Called after anything has happened."""


class Connection:
    """Loads the table's stored log, and opens a channel to its relays."""

    def __init__(
        self, services: OnlineServices, link: TableLink, keys: Keys, file: TableFile, listener: Listener
    ) -> None:
        self.log = Log(link.founder, keys.public)
        self.relay_status = RelayStatus()
        self.connected = False  # to a relay, all of whose stored messages have been heard
        self.caught_up = False  # it has been connected at least once
        self.sealing = False
        self.newer: set[str] = set()  # devices at the table that have a later version of the game
        self.older: set[str] = set()  # and those that are still speaking an earlier protocol
        self._services, self._keys, self._file, self._listener = services, keys, file, listener
        self._backlog: list[Message] = []
        self._unsaved: list[Message] = []
        self._refused: set[str] = set()
        self._favoured: set[str] = set()
        self._strangers = RateLimiter(services.clock, STRANGERS, STRANGER_EVERY_MS)
        self._save_timer, self._open = Timer(services.clock), True
        self.countdowns = Countdowns()
        counted = {result.summary.id for result in file.read_results()}
        self.late_cups = LateCups(keys.public, services.clock, self.countdowns, counted, self._judge)
        stored = file.read()
        self._stored = len(stored)
        self.log.add(self._read(stored))
        self.log.judge(self.late_cups.hold)
        self._channel = services.transport.open(
            link.secret,
            link.relays(services.transport.relays),
            [entry.message.envelope for entry in self.log.entries],
            self._on_heard,
            lambda relay_status: services.run(lambda: self._on_status(relay_status)),
        )
        self._favour()
        for message in [message for message in stored if message.sender == keys.public][-RESENT:]:
            self._channel.send(message.envelope)

    @property
    def clear(self) -> bool:
        """Whether a relay is listening, and everything that this device has said has gone out."""
        return self.connected and not self.relay_status.unsent

    def publish(self, body: Body) -> bool:
        """Signs a message, logs it and sends it. Returns False for one that would not count.

        Do not call it while `sealing` is true.
        """
        text = wire.write(body)
        if text in self._refused or not wire.fits(body):
            return False
        self.sealing = True
        game = self.log.game_at(body.at) if isinstance(body, GameBody | Guess) else None
        key = game.key_number if game else body.number if isinstance(body, Start) else 0
        self._channel.seal(self._keys, text, lambda done: self._services.run(lambda: self._send(done)), key)
        return True

    def broadcast(self, body: Signal) -> None:
        """Sends a message that is not for the log, to whoever is listening now."""
        self._channel.seal(self._keys, wire.write(body), lambda sealed: self._channel.send(sealed.envelope))

    def pass_on(self, entries: Sequence[LogEntry]) -> None:
        """Sends these signed messages again, for a device that missed them."""
        if entries:
            self._channel.pass_on(self._keys, [entry.message.envelope for entry in entries])

    def save(self) -> None:
        """Stores the messages that are waiting to be."""
        self._save_timer.cancel()
        self._file.append(self._unsaved)
        self._stored += len(self._unsaved)
        self._unsaved = []
        if self._stored > SPARE + sum(len(game.entries) for game in self.log.games.values()):
            self.save_afresh()

    def save_afresh(self) -> None:
        kept = [entry.message for entry in self.log.entries]
        self._file.replace(kept)
        self._stored, self._unsaved = len(kept), []

    def close(self) -> None:
        self._open = False
        self._save_timer.cancel()
        self.late_cups.cancel()
        self._channel.close()

    def _send(self, message: Message) -> None:
        self.sealing = False
        entry = wire.read(message)
        if not self._is_stale(entry.body):
            if self._take([entry]):
                self.save()
                self._channel.send(message.envelope)
                if isinstance(entry.body, Show):
                    self.late_cups.note_own_cup(self._services.transport.status_delay_ms)
            else:
                self._refused.add(message.text)
        self._judge()

    def _is_stale(self, body: Body) -> bool:
        """Whether the game has moved on while this message was being signed."""
        if not isinstance(body, Show | Play | Drop):
            return False
        game = self.log.game_at(body.at)
        return game is None or game.ended or game.tip.head != body.at

    def _on_heard(self, heard: list[Message]) -> None:
        """Holds a relay's backlog until it is whole. Junk is dropped before it can cause a drawing."""
        if not self.connected:
            self._backlog += heard
        elif any(message.sender in self.log.devices for message in heard) or (
            self._strangers.has_room and any(map(_introduction, heard))
        ):
            self._services.run(lambda: self._hear(heard))

    def _on_status(self, relay_status: RelayStatus) -> None:
        self.relay_status = relay_status
        if relay_status.connected and not self.connected:
            backlog, self._backlog, self.caught_up = self._backlog, [], True
            self._sort_out(backlog)
        self.connected = bool(relay_status.connected)
        self._judge()

    def _hear(self, heard: list[Message]) -> None:
        self._sort_out(heard)
        self._judge()

    def _sort_out(self, heard: list[Message]) -> None:
        """Reads all that comes from the table's devices, and a limited number of strangers' introductions."""
        known = self.log.devices
        strangers = [message for message in heard if message.sender not in known]
        self._receive(message for message in heard if message.sender in known)
        for kind in INTRODUCTIONS if strangers else ():
            introductions = (message for message in strangers if _introduction(message) == kind)
            self._receive(
                each for each in introductions if each.sender in self.log.devices or self._strangers.take()
            )
        self._receive(
            each for each in strangers if each.sender in self.log.devices and not _introduction(each)
        )

    def _receive(self, heard: Iterable[Message]) -> None:
        entries = []
        for entry in self._read(heard):
            if isinstance(entry.body, Drop) and self._listener.objects_to(entry, entry.body):
                self._hold_back(entry)
            else:
                entries.append(entry)
        self._take(entries)
        for entry in entries:
            if entry.version == VERSION:
                self.older.discard(entry.sender)
            elif (
                self.connected
                and isinstance(entry.body, Sit)
                and entry.body == self.log.lobby.sits.get(entry.sender)
            ):
                self.older.add(entry.sender)
            if isinstance(entry.body, Signal) or self.log.is_early(entry):
                self._listener.on_unlogged(entry)

    def _hold_back(self, entry: LogEntry) -> None:
        def release() -> None:
            if self._open:
                self._take([entry])
                self._judge()

        self._services.clock.after(OBJECTION_MS, release)

    def _read(self, heard: Iterable[Message]) -> list[LogEntry]:
        entries = []
        for message in heard:
            try:
                entries.append(wire.read(message))
            except BadSave as error:
                if error.fault == "newer" and message.sender in self.log.devices:
                    self.newer.add(message.sender)
        return entries

    def _take(self, entries: list[LogEntry]) -> bool:
        """Logs these, and queues for storage those that count. Returns whether any did."""
        taken = self.log.add(entries)
        # A stranger's `Sit` is not worth storage, and the relays hold it anyway.
        me, devices = self._keys.public, self.log.devices
        self._unsaved += [each.message for each in taken if each.sender == me or each.sender in devices]
        if self._unsaved:
            self._save_timer.set("soon", SAVE_AFTER_MS, self.save)
        return bool(taken)

    def _judge(self) -> None:
        self.late_cups.note_status(self.relay_status)
        self.log.judge(self.late_cups.hold)
        self._favour()
        self._listener.on_change()

    def _favour(self) -> None:
        if self.log.devices != self._favoured:
            self._favoured = self.log.devices
            self._channel.favour(sorted(self._favoured))


def _introduction(message: Message) -> str | None:
    """The kind of a message, if a stranger may send that kind. It is told without parsing the message."""
    kind = message.text[:32].partition('["')[2].partition('"')[0]
    return kind if kind in INTRODUCTIONS else None
