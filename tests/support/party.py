"""Devices at one online table, each with its controller and no screens."""

from collections.abc import Callable, Iterable
from typing import Any

from liarsdice.engine.moves import Bid, Move
from liarsdice.engine.rules import Rules
from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.controller import NewSeat, NewTable, OnlineController, Request
from liarsdice.online.client.events import OnlineEvent
from liarsdice.online.client.lobby_actions import LobbyActions
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol import wire
from liarsdice.online.protocol.log_point import LogPoint
from liarsdice.online.protocol.messages import Body, GameBody, Guess, Start
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.online.protocol.referee import Referee
from liarsdice.play.bot_files import BotFiles
from liarsdice.play.table import TableServices
from liarsdice.ports import Message
from liarsdice.stored.online import Role, saved_seats
from liarsdice.stored.store import Store
from tests.support.clocks import TabClock
from tests.support.network import MemoryTransport, Network
from tests.support.phone import MemoryDownloads, MemoryStorage

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
STEP_MS = 250
LONGEST_WAIT_MS = 1e8  # waits double, so bad luck on a bad network takes long


class Guest:
    """One device: a phone, or a big screen."""

    def __init__(self, network: Network, request: Request) -> None:
        self.network, self.storage = network, MemoryStorage()
        self.events: list[OnlineEvent] = []
        self._open_tab(request)

    @property
    def client(self) -> TableClient:
        return self.controller.client

    @property
    def lobby(self) -> LobbyActions:
        return self.controller.lobby

    @property
    def own_seats(self) -> OwnSeats:
        own_seats = self.client.own_seats
        assert own_seats is not None, "this device has seen no game"
        return own_seats

    @property
    def game(self) -> Referee:
        return self.own_seats.referee

    @property
    def id(self) -> str:
        """Its first person's."""
        return self.client.saved_seat.people[0].id

    @property
    def here(self) -> bool:
        return self.transport.running and self.controller.has_seat and self.controller.is_open

    @property
    def on_turn(self) -> bool:
        ours = self.client.own_seats if self.here else None
        return bool(
            ours and ours.playing and ours.point.state.turn in ours.people and ours.awaited == (ours.device,)
        )

    def vanish(self) -> None:
        """Closes the tab."""
        self.transport.shut()
        self._clock.open = False

    def reload(self, online: bool = True) -> None:
        """Opens the table again in a new tab, from what is stored."""
        self.vanish()
        self._open_tab(next(iter(saved_seats(Store(self.storage, _unexpected)).values())), online)

    def move(self) -> bool:
        point = self.own_seats.point
        return self.client.play(point.head, self.choose(point))

    def choose(self, point: LogPoint) -> Move:
        """A call, or one of the lowest raises."""
        random, moves = self.network.random, point.state.bidding.legal_moves()
        calls = [move for move in moves[-2:] if not isinstance(move, Bid)]
        return random.choice(calls if calls and random.random() < 0.6 else moves[:8])

    def forge(self, body: Body | str, game: int = 0) -> Message:
        """Signs and sends anything at all, as an altered copy of the game could."""
        text, secret = body if isinstance(body, str) else wire.write(body), self.client.link.secret
        if isinstance(body, Start | GameBody | Guess):
            game = game or (body if isinstance(body, Start) else self.game.start).number
        message = self.network.seal(secret, self.client.saved_seat.keys, text, game)
        self.network.publish(secret, message)
        return message

    def _open_tab(self, request: Request, online: bool = True) -> None:
        def run(act: Callable[[], None]) -> None:
            act()

        def note(_: OnlineController, event: OnlineEvent) -> None:
            if event.kind != "changed":
                self.events.append(event)

        random = self.network.random
        self.transport = MemoryTransport(self.network)
        self.transport.online = online
        self._clock = clock = TabClock(self.network.clock, random.randrange(-(10**9), 10**9))
        services = OnlineServices(self.transport, Store(self.storage, _unexpected), clock, random, list, run)
        table = TableServices(
            clock, random, BotFiles(MemoryDownloads(), run), lambda: "instant", lambda *_: None
        )
        self.controller = OnlineController(request, services, table, note)


class Stuck(AssertionError):
    """Nothing more is going to happen."""


class Party:
    """`size` phones have sat down, in the order of `guests`. The first device hosts, and has not rolled."""

    def __init__(self, network: Network, rules: Rules, size: int, big_screen: bool = False) -> None:
        self.network = network
        first = NewTable("", rules, "screen") if big_screen else NewTable(NAMES[0], rules)
        self.guests = [host := Guest(network, first)]
        self.until(lambda: host.here and host.client.status == "connected")
        for name in NAMES[not big_screen : size]:
            guest = self.arrive(name)
            self.until(
                lambda guest=guest: all(guest.client.me in g.client.log.lobby.seated for g in (host, guest))
            )

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.here]

    def arrive(self, name: str, role: Role = "player") -> Guest:
        self.guests.append(guest := Guest(self.network, NewSeat(self.guests[0].client.link.code, name, role)))
        self.wait(5)
        return guest

    def wait(self, milliseconds: float) -> None:
        self.network.clock.advance(milliseconds)

    def until(self, done: Callable[..., Any], meanwhile: Callable[[], Any] = lambda: None) -> None:
        """`meanwhile` returns whether it did anything. While it does not, time passes ever faster."""
        step: float = STEP_MS
        for _ in range(100_000):
            if done():
                return
            step = STEP_MS if meanwhile() else step * 1.2
            if step > LONGEST_WAIT_MS:
                break
            self.wait(step)
        raise Stuck("the table is stuck")

    def start(self) -> "Party":
        """Has the host roll, and waits until everyone has seen the deal."""
        self.wait(STEP_MS)
        number = self.guests[0].client.log.next_number
        self.guests[0].lobby.roll()
        self._until_dealt(number)
        return self

    def rematch(self) -> None:
        """Everyone who is there taps Play again."""
        number = self.present[0].client.log.next_number
        for guest in self.present:
            guest.controller.play_again()
        self._until_dealt(number)

    def move(self, among: Iterable[Guest] | None = None) -> bool:
        moved = [guest.move() for guest in (self.guests if among is None else among) if guest.on_turn]
        self.wait(3 * bool(moved))
        return any(moved)

    def finish(self, among: Iterable[Guest] | None = None) -> None:
        players = self.present if among is None else list(among)
        self.until(lambda: all(guest.own_seats.finished for guest in players), lambda: self.move(players))
        self.wait(STEP_MS)

    def _until_dealt(self, number: int) -> None:
        def has_seen(guest: Guest) -> bool:
            game = guest.client.log.game
            return game is not None and game.start.number >= number and game.dealt

        self.until(lambda: all(map(has_seen, self.present)))


def _unexpected(trouble: str, name: str) -> None:
    raise AssertionError(f"{name} was stored badly: {trouble}")
