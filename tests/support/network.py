"""The `Transport` port in memory, with no cryptography.

An envelope is only a key into `Network.sealed`, so none can be forged.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from liarsdice.online.protocol.dice import digest
from liarsdice.ports import INVITATION_MS, MAX_TEXT, Keys, Lookup, Message, RelayStatus
from tests.support.clocks import SharedClock

RELAYS = ("wss://one.example", "wss://two.example")


class NetworkConditions(NamedTuple):
    """How unreliable the network is."""

    lost: float = 0  # the chance that a given phone misses a message
    doubled: float = 0  # the chance that it gets the message twice
    slowest_ms: float = 20  # each delivery takes up to this long, which also reorders them
    kept: int = 500  # how many messages a relay keeps for a phone that connects later


class Network:
    """The relays and the clock that all phones share."""

    def __init__(self, seed: object = 0, conditions: NetworkConditions | None = None) -> None:
        self.clock, self.random, self.conditions = (
            SharedClock(),
            Random(str(seed)),
            conditions or NetworkConditions(),
        )
        self.sealed: dict[str, tuple[str, Message]] = {}  # with the table's secret
        self.sent: list[Message] = []
        self.bundles = 0
        self.invitations: dict[str, tuple[str, float]] = {}  # each code's link and expiry
        self.stored: defaultdict[str, list[tuple[Message, ...]]] = defaultdict(list)
        self.channels: list[MemoryChannel] = []
        self.blocks: Callable[[Message, MemoryTransport], bool] = lambda message, phone: False

    def seal(self, secret: str, keys: Keys, text: str, game: int = 0) -> Message:
        if keys.public != digest(keys.private) or len(text) > MAX_TEXT or not text.isascii():
            raise ValueError("the keys are no pair, or the text is too long or not ASCII")
        message = Message(
            keys.public, text, (f"{game}:" if game else "") + digest(len(self.sealed), text)[:24]
        )
        self.sealed[message.envelope] = secret, message
        return message

    def opened(self, secret: str, envelopes: Sequence[str]) -> list[Message]:
        found = (self.sealed.get(envelope) for envelope in envelopes)
        return [each[1] for each in found if each and each[0] == secret]

    def publish(self, secret: str, *messages: Message) -> None:
        """Stores and delivers one relay event, which holds a message or a bundle of them."""
        self.stored[secret].append(messages)
        conditions, random = self.conditions, self.random.random
        for channel in self.channels:
            if channel.secret == secret and channel.connected and random() >= conditions.lost:
                for _ in range(1 + (random() < conditions.doubled)):
                    self.clock.after(random() * conditions.slowest_ms, partial(channel.deliver, messages))


class MemoryTransport:
    """One tab's transport. Tabs of one browser share their `locks`."""

    relays: tuple[str, ...] = RELAYS
    status_delay_ms = 2

    def __init__(self, network: Network, locks: dict[str, Callable[[bool], None]] | None = None) -> None:
        self.network, self.locks = network, {} if locks is None else locks
        self.online = self.running = True
        self.refused = False  # the relays accept a connection, but reject every message
        self.title = ""
        self.opened = 0
        self.outdated = False  # the site has a newer release
        self.reloads = 0  # that `update` has asked for

    def set_online(self, online: bool) -> None:
        self.online = online
        for channel in list(self.network.channels):
            if channel.phone is self:
                channel.connect()

    def shut(self) -> None:
        """Closes the tab without telling the other phones."""
        self.running = False
        self.network.channels = [each for each in self.network.channels if each.phone is not self]

    def soon(self, act: Callable[[], None]) -> None:
        self.network.clock.after(1, lambda: act() if self.running else None)

    def load(self, done: Callable[[bool], None]) -> None:
        self.soon(partial(done, True))

    def make_keys(self) -> Keys:
        private = self.network.random.randbytes(32).hex()
        return Keys(private, digest(private))

    def open(
        self,
        secret: str,
        relays: Sequence[str],
        known: Sequence[str],
        heard: Callable[[list[Message]], None],
        on_status: Callable[[RelayStatus], None],
    ) -> "MemoryChannel":
        self.opened += bool(relays)
        channel = MemoryChannel(self, secret, tuple(relays), set(known), heard, on_status)
        self.network.channels.append(channel)
        channel.later(channel.connect)
        return channel

    def publish_invitation(self, code: str, link: str, done: Callable[[bool], None]) -> None:
        taken = self.online and not self.refused
        if taken:
            self.network.invitations[code] = link, self.network.clock.time + INVITATION_MS
        self.soon(partial(done, taken))

    def look_up(self, code: str, done: Callable[[Lookup], None]) -> None:
        link, expiry = self.network.invitations.get(code, (None, 0))
        found = self.online and expiry > self.network.clock.time
        self.soon(partial(done, Lookup(link if found else None, self.online)))

    def update(self, done: Callable[[bool], None]) -> None:
        if self.online and self.outdated:
            self.reloads += 1
        else:
            self.soon(partial(done, self.online))

    def claim(self, name: str, held: Callable[[bool], None]) -> Callable[[], None]:
        listening = [held]

        def tell(holds: bool) -> None:
            if self.running and listening:
                held(holds)

        def take() -> None:
            if listening:
                self.locks.get(name, lambda _: None)(False)
                self.locks[name] = tell
                tell(True)

        self.soon(take)
        return listening.clear

    def set_title(self, news: str) -> None:
        self.title = news


class MemoryChannel:
    def __init__(
        self,
        phone: MemoryTransport,
        secret: str,
        relays: tuple[str, ...],
        known: set[str],
        heard: Callable[[list[Message]], None],
        on_status: Callable[[RelayStatus], None],
    ) -> None:
        self.phone, self.secret, self.connected = phone, secret, False
        self._network, self._relays, self._known = phone.network, relays, known
        self._heard, self._on_status = heard, on_status
        self._unsent: list[str] = []
        self._status = RelayStatus()
        self._open = True

    def later(self, act: Callable[[], None]) -> None:
        self.phone.soon(lambda: act() if self._open else None)

    def connect(self) -> None:
        self.connected = self.phone.online and bool(self._relays)
        if self.connected:
            stored = self._network.stored[self.secret]
            events = stored[max(0, len(stored) - self._network.conditions.kept) :]
            self.deliver(
                [each for event in events[::-1] for each in event if each.envelope not in self._known]
            )
        self._flush()

    def deliver(self, messages: Sequence[Message]) -> None:
        if self._open and self.connected and self.phone.running:
            passed = [message for message in messages if not self._network.blocks(message, self.phone)]
            self._known.update(message.envelope for message in passed)
            if passed:
                self._heard(passed)

    def seal(self, keys: Keys, text: str, done: Callable[[Message], None], game: int = 0) -> None:
        self.later(partial(done, self._network.seal(self.secret, keys, text, game)))

    def send(self, envelope: str) -> None:
        self._unsent.append(envelope)
        self.later(self._flush)

    def pass_on(self, keys: Keys, envelopes: Sequence[str]) -> None:
        if self.connected:
            self._network.bundles += 1
            self._network.publish(self.secret, *self._network.opened(self.secret, envelopes))

    def check(self, envelopes: Sequence[str], done: Callable[[list[Message]], None]) -> None:
        self.later(partial(done, self._network.opened(self.secret, envelopes)))

    def favour(self, senders: Sequence[str]) -> None:
        """Does nothing, as this channel has no queue to put senders first in."""

    def close(self) -> None:
        self._open = False
        self._network.channels = [each for each in self._network.channels if each is not self]

    def _flush(self) -> None:
        echoed = self._status.echoed
        if self.connected and self._unsent and not self.phone.refused:
            for message in self._network.opened(self.secret, self._unsent):
                self._network.sent.append(message)
                self._network.publish(self.secret, message)
            self._unsent, echoed = [], self._relays
        relay_status = RelayStatus(self._relays if self.connected else (), echoed, len(self._unsent))
        if self._relays and not self.connected:
            relay_status = relay_status._replace(problem="unreachable")
        elif self._unsent and self.phone.refused:
            relay_status = relay_status._replace(problem="refused")
        if relay_status != self._status and self._open:
            self._status = relay_status
            self._on_status(relay_status)
