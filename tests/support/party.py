"""Drives an online table through its clients alone, with no UI."""

from collections.abc import Callable, Iterable
from typing import Any

from liarsdice.engine.moves import Bid, Move
from liarsdice.engine.rules import Rules
from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.creator import TableCreator
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol import messages
from liarsdice.online.protocol.local_player import LocalPlayer
from liarsdice.online.protocol.messages import Body
from liarsdice.online.protocol.nodes import GameNode
from liarsdice.online.protocol.referee import Referee
from liarsdice.ports import Message
from liarsdice.stored.online import SavedSeat
from liarsdice.stored.store import Store
from tests.support.clocks import TabClock
from tests.support.network import MemoryTransport, Network
from tests.support.phone import MemoryStorage

STEP_MS = 250
LONGEST_WAIT_MS = 1e10  # retries back off exponentially, so a lossy network can take this long


class Guest:
    """One player's client. It joins the table with this `code`, or else opens a new one."""

    def __init__(self, network: Network, name: str, rules: Rules, code: str = "") -> None:
        self.network, self.storage = network, MemoryStorage()
        self._open_tab()
        if code:
            self._sit(SavedSeat(code, self.transport.make_keys(), name))
        else:
            TableCreator(self._services, network.random.randbytes(16).hex(), name, rules, self._sit)

    @property
    def local_player(self) -> LocalPlayer:
        local_player = self.client.local_player
        assert local_player is not None, "this phone has seen no game"
        return local_player

    @property
    def game(self) -> Referee:
        return self.local_player.game

    @property
    def on_turn(self) -> bool:
        local_player = self.client.local_player
        return bool(
            self.here
            and local_player
            and local_player.playing
            and local_player.node.state.turn == local_player.seat
        )

    @property
    def here(self) -> bool:
        return self.transport.running

    def vanish(self) -> None:
        self.transport.shut()
        self._clock.open = False

    def reload(self) -> None:
        self.vanish()
        self._open_tab()
        self._sit(self.client.saved_seat)

    def move(self) -> None:
        node = self.local_player.node
        self.client.play(node.head, self.choose(node))

    def choose(self, node: GameNode) -> Move:
        """Picks a call or one of the lowest raises, at random."""
        random, moves = self.network.random, node.state.bidding.legal_moves()
        calls = [move for move in moves[-2:] if not isinstance(move, Bid)]
        return random.choice(calls if calls and random.random() < 0.6 else moves[:8])

    def forge(self, body: Body | str) -> Message:
        """Signs and sends anything at all, as an altered copy of the game could."""
        text, secret = body if isinstance(body, str) else messages.write(body), self.client.link.secret
        message = self.network.seal(secret, self.client.saved_seat.keys, text)
        self.network.publish(secret, message)
        return message

    def _open_tab(self) -> None:
        random = self.network.random
        self.transport = MemoryTransport(self.network)
        self._clock = TabClock(self.network.clock, random.uniform(-1e9, 1e9))
        store = Store(self.storage, _unexpected)
        self._services = OnlineServices(
            self.transport, store, self._clock, lambda: random.randrange(10**6), list, lambda act: act()
        )

    def _sit(self, saved_seat: SavedSeat | None) -> None:
        assert saved_seat is not None, "no relay answered"
        self.client = TableClient(self._services, saved_seat, lambda: None)


class Stuck(AssertionError):
    """The table never reached the state that was waited for."""


class Party:
    """`size` players in a table's lobby, seated in the order of `guests`. The first is the host."""

    def __init__(self, network: Network, rules: Rules, size: int) -> None:
        self.network, self.rules = network, rules
        self.guests = [Guest(network, "Ann", rules)]
        self.wait(1000)
        for name in ("Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")[: size - 1]:
            guest = self.arrive(name)
            self.until(lambda key=guest.client.me: key in self.guests[0].client.log.lobby.members)

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.here and guest.client.status != "closed"]

    def arrive(self, name: str) -> Guest:
        self.guests.append(Guest(self.network, name, self.rules, self.guests[0].client.link.code))
        return self.guests[-1]

    def wait(self, milliseconds: float) -> None:
        self.network.clock.advance(milliseconds)

    def until(self, done: Callable[..., Any], meanwhile: Callable[[], Any] = lambda: None) -> None:
        """Advances the clock until `done()`, calling `meanwhile` at each step. Raises Stuck if it never is.

        `meanwhile` returns whether it did anything. While it does nothing, the steps grow.
        """
        step: float = STEP_MS
        for _ in range(100_000):
            if done():
                return
            step = STEP_MS if meanwhile() else step * 1.5
            if step > LONGEST_WAIT_MS:
                break
            self.wait(step)
        raise Stuck("the table is stuck")

    def start(self) -> "Party":
        self.guests[0].client.start()
        self.until(
            lambda: all(g.client.local_player and g.local_player.node.stage == "move" for g in self.guests)
        )
        return self

    def move(self, among: Iterable[Guest] | None = None) -> bool:
        movers = [guest for guest in (self.guests if among is None else among) if guest.on_turn]
        before = [guest.local_player.node for guest in movers]
        for guest in movers:
            guest.move()
        self.wait(3 * bool(movers))
        return before != [guest.local_player.node for guest in movers]

    def finish(self, among: Iterable[Guest] | None = None) -> None:
        players = self.present if among is None else list(among)
        self.until(lambda: all(guest.local_player.finished for guest in players), lambda: self.move(players))


def _unexpected(trouble: str, name: str) -> None:
    raise AssertionError(f"{name} was stored badly: {trouble}")
