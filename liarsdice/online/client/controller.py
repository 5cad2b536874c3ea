"""Owns this device's time at one online table, from creating or joining it to leaving."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from liarsdice.engine.rules import Rules
from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.connection_watch import ConnectionWatch
from liarsdice.online.client.creator import TableCreator
from liarsdice.online.client.events import Kind, OnlineEvent
from liarsdice.online.client.invitation import Invitation
from liarsdice.online.client.lobby_actions import LobbyActions
from liarsdice.online.client.news import News, names_on
from liarsdice.online.client.table import OnlineTable
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.link import SECRET_BYTES, TableLink
from liarsdice.online.protocol.messages import PREFIX_DIGITS, React
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.online.table_code import code_of
from liarsdice.play.table import TableServices
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.ports import Keys
from liarsdice.stored.evening import Person
from liarsdice.stored.online import Role, SavedSeat, TableFile, saved_seats
from liarsdice.stored.slots import ONLINE_GAME


class NewTable(NamedTuple):
    """A request to open a table as its host. A big screen gives no name."""

    name: str
    rules: Rules
    role: Role = "player"
    face: str = ""


class NewSeat(NamedTuple):
    """A request to come to the table that a link's `code` leads to. A big screen gives no name."""

    code: str
    name: str
    role: Role = "player"
    face: str = ""


class MovedSeat(NamedTuple):
    """A request to take over another browser's seats, with the keys from its private link."""

    code: str
    keys: Keys


Request = NewTable | NewSeat | MovedSeat | SavedSeat


class CountdownView(NamedTuple):
    names: tuple[str, ...]  # of those who are late
    seconds: int
    yours: bool  # this device is the one that must act


class OnlineController:
    """Gets a seat, decides which game is on show, and tells `on_event` of whatever may need the player."""

    def __init__(
        self,
        request: Request,
        services: OnlineServices,
        table_services: TableServices,
        on_event: Callable[["OnlineController", OnlineEvent], None],
    ) -> None:
        self.own_seats: OwnSeats | None = None  # in the game on show; None in the lobby
        self.table: OnlineTable | None = None  # once that game has been dealt
        self._request, self.services, self._listener = request, services, on_event
        self._table_listener = table_services.on_event
        self._table_services = table_services._replace(on_event=self._on_table_event)
        self._client: TableClient | None = None
        self._news: News | None = None
        self._invitation: Invitation | None = None
        self._release: Callable[[], None] = lambda: None
        self._status_without_client = "connecting"
        # True from a reload in mid-game until the stored log has been read.
        self._rejoining = isinstance(request, SavedSeat) and self._noted_as_playing(
            TableLink.read(request.code)
        )
        self._connection = ConnectionWatch(services.clock, self._emit)
        self._games_seen: set[str] = set()
        self._turn: str | None = None
        services.transport.load(lambda loaded: services.run(partial(self._on_loaded, loaded)))

    @property
    def client(self) -> TableClient:
        assert self._client is not None, "there is a client once this device has a seat"
        return self._client

    @property
    def lobby(self) -> LobbyActions:
        return LobbyActions(self.client, self.services.characters, self.services.nonce)

    @property
    def request(self) -> Request:
        """What to ask for in order to try again, or to take the seat back."""
        if self._client is None:
            return self._request
        seat = self._client.saved_seat
        return MovedSeat(seat.code, seat.keys) if self.status == "moved" else seat

    @property
    def code(self) -> str:
        """The code in the table's link. It is empty while a new table is being opened."""
        return "" if isinstance(request := self.request, NewTable) else request.code

    @property
    def table_code(self) -> str:
        """The eight characters to say aloud. They are empty while a new table is being opened."""
        return self.code and code_of(TableLink.read(self.code).secret)

    @property
    def status(self) -> str:
        return self._client.status if self._client else self._status_without_client

    @property
    def connection(self) -> str:
        """The status to show beside the game: see `ConnectionWatch.status`."""
        return self._connection.status

    @property
    def is_open(self) -> bool:
        if self._client is None:
            return self.status == "connecting"
        return self.status not in ("closed", "elsewhere", "moved") and not self._client.leaving

    @property
    def has_seat(self) -> bool:
        return self._client is not None

    @property
    def has_lobby(self) -> bool:
        return self._client is not None and self._client.log.lobby.roster is not None

    @property
    def is_big_screen(self) -> bool:
        return not isinstance(request := self.request, MovedSeat) and request.role == "screen"

    @property
    def playing(self) -> bool:
        """Whether this device is still in a game."""
        return self.is_open and (self._rejoining or bool(self.own_seats and self.own_seats.playing))

    @property
    def your_turn(self) -> bool:
        return self._turn is not None

    @property
    def move_pending(self) -> bool:
        """Whether a move made on this device has yet to reach a relay."""
        client, own_seats = self.client, self.own_seats
        last = (
            own_seats.referee.entries.get(own_seats.point.head)
            if own_seats and own_seats.point.step
            else None
        )
        mine = client.pending is not None or (last is not None and last.sender == client.me)
        return mine and self.connection != "connected"

    @property
    def trouble(self) -> str | None:
        """Why the table cannot be shown, if it cannot."""
        if self.status in ("unreachable", "version", "elsewhere", "moved"):
            return self.status
        client = self._client
        if client is None or self.playing:
            return None
        if client.log.lobby.is_removed(client.me):
            return "removed"
        on_show = self.own_seats is not None and (self.own_seats.finished or self.is_big_screen)
        return "abandoned" if client.host.nobody_there and not on_show else None

    @property
    def others_awaited(self) -> tuple[str, ...]:
        """The names of the others whose move, cup or signature the game is waiting for."""
        own_seats = self.own_seats
        if own_seats is None:
            return ()
        computer_here = own_seats.point.state.turn in {*own_seats.seats} - {*own_seats.people}
        return names_on(
            own_seats, tuple(each for each in own_seats.awaited if each != own_seats.device or computer_here)
        )

    @property
    def may_stop_waiting(self) -> bool:
        waiting = self.client.waiting
        return self._shows_latest and waiting.overdue and waiting.countdown is None

    @property
    def countdown(self) -> CountdownView | None:
        own_seats, waiting = self.own_seats, self.client.waiting
        if own_seats is None or waiting.countdown is None or not self._shows_latest:
            return None
        devices = waiting.countdown.devices
        return CountdownView(names_on(own_seats, devices), waiting.seconds_left, own_seats.device in devices)

    @property
    def reactions(self) -> dict[str, str]:
        """The reactions on show, by the person's id."""
        return {id: react.reaction for id, react in self.client.reactions.shown.items()}

    @property
    def can_react(self) -> bool:
        client = self.client
        return (
            bool(client.saved_seat.people)
            and self.connection == "connected"
            and client.reactions.has_room(client.me)
        )

    @property
    def others_ready(self) -> list[str]:
        """The names of the other people who have asked for the next game."""
        return [
            seat.name
            for seat in hosting.ready(self.client.log)
            if seat.key != self.client.me and not seat.bot
        ]

    @property
    def latecomers(self) -> list[str]:
        """The names of those at the table who have no seat in the game on show."""
        if (own_seats := self.own_seats) is None:
            return []
        playing = {seat.id for seat in own_seats.referee.start.players}
        return [member.name for member in self.client.log.lobby.members if member.id not in playing]

    @property
    def left_behind(self) -> bool:
        """Whether a later game than the one on show is being played."""
        return self.own_seats is not None and not self._shows_latest and self.client.log.under_way

    @property
    def _shows_latest(self) -> bool:
        return self.own_seats is not None and self.own_seats.referee is self.client.log.game

    def stop_waiting(self) -> None:
        """Starts the countdown. If the late players have not acted by its end, play goes on without them."""
        self.client.stop_waiting()

    def react(self, reaction: str, person: str = "") -> None:
        """Sends a reaction from the person with this id, or else from this device's first."""
        if self.can_react:
            self.client.react(reaction, person or self.client.saved_seat.people[0].id)

    def play_again(self) -> None:
        """Puts the finished game away, and asks for a seat in the next."""
        self._show(None)
        self.client.remember(ready=True)
        self.client.on_change()

    def carry_on_as_host(self, rules: Rules) -> None:
        """Takes over an abandoned table. `rules` are for one whose messages have all expired."""
        log = self.client.log
        log.deserted = log.game.tip.head if log.game else ""
        self.client.host.take_over(rules)
        self.play_again()

    def leave(self) -> None:
        """Resigns any game and gives up the seats."""
        self._end(TableClient.leave)

    def close(self) -> None:
        """Disconnects and keeps the seats, so that the table's link leads back to them."""
        self._end(TableClient.close)

    def make_way(self, request: Request) -> None:
        """Ends this controller's work, because this tab is about to take another seat or this one again."""
        same_table = not isinstance(request, NewTable) and request.code == self.code
        if same_table or (self.is_open and self.playing):
            self.close()
        elif self.is_open:
            self.leave()

    def _end(self, end_client: Callable[[TableClient], None]) -> None:
        self._status_without_client = "closed"
        if self._client:
            end_client(self._client)
            self._update()
        else:
            self._release()

    # Getting a seat.

    def _on_loaded(self, loaded: bool) -> None:
        request, services = self._request, self.services
        if not self.is_open:
            return
        if not loaded:
            self._status_without_client = "unreachable"
        elif isinstance(request, NewTable):
            secret = services.random.randbytes(SECRET_BYTES).hex()
            TableCreator(services, secret, request.rules, partial(self._on_created, request))
        elif isinstance(request, NewSeat):
            self._claim(_first_seat(request, request.code, services.transport.make_keys()))
        elif isinstance(request, MovedSeat):
            self._claim(SavedSeat(request.code, request.keys, (), moves=-1))
        else:
            self._claim(request)

    def _on_created(self, request: NewTable, created: tuple[TableLink, Keys] | None) -> None:
        if self.is_open and created:
            self._claim(_first_seat(request, created[0].code, created[1]))
        elif self.is_open:
            self._status_without_client = "unreachable"
        elif created:  # the player gave up while the table was being opened
            TableFile(self.services.store, created[0].name).forget()

    def _claim(self, seat: SavedSeat) -> None:
        """Takes the table's lock from any other tab."""
        name, services = TableLink.read(seat.code).name, self.services
        self._release = services.transport.claim(
            name, lambda held: services.run(partial(self._on_lock, name, seat, held))
        )

    def _on_lock(self, name: str, seat: SavedSeat, held: bool) -> None:
        if not held:
            self._status_without_client = "elsewhere"
            if self._client:
                self._client.close("elsewhere")
                self._update()
            return
        # Another tab may have sat down first, or moved on, while this one waited for the lock.
        stored = saved_seats(self.services.store).get(name) if seat.moves >= 0 else None
        if stored and not stored.day:  # it had left, and comes back as the same player
            people = _first_seat_people(seat, stored)
            stored = stored._replace(ready=True, role=seat.role, people=people)
        self._client = TableClient(self.services, stored or seat, self._update, self._on_reaction)
        self._news = News(self._client)
        self._invitation = Invitation(self.services, self._client.link)
        self._client.on_change()

    # Following the table.

    def _emit(self, kind: Kind) -> None:
        self._listener(self, OnlineEvent(kind))

    def _update(self) -> None:
        """Follows the client, after anything has happened to it."""
        is_open = self.is_open
        if is_open:
            self._follow_games()
        else:
            self._show(None)
        if self.status in ("closed", "elsewhere", "moved"):
            self._release()
        self._rejoining = False
        self._keep_invitation()
        self._connection.update(self.client)
        for event in list(self._news.gather(self.own_seats)) if self._news and is_open else ():
            self._listener(self, event)
        self._tell_of_turn()
        self._note_whether_playing()
        self._emit("changed")

    def _keep_invitation(self) -> None:
        if self._invitation and self.is_open:
            self._invitation.update(connected=self.status == "connected", hosts=self.client.host.hosts)
        elif self._invitation:
            self._invitation.close()

    def _follow_games(self) -> None:
        """Shows the latest game if this device plays in it, or is free to watch it."""
        client, log, shown = self.client, self.client.log, self.own_seats
        if shown and not shown.referee.begun and (shown.finished or shown.referee is not log.game):
            self._games_seen.discard(shown.referee.id)  # a void set-up can still be begun by late messages
            self._show(None)
        elif (
            shown and not shown.finished and not shown.playing and not (self._shows_latest and log.under_way)
        ):
            self._games_seen.discard(shown.referee.id)  # it is shown again if its players come back
            self._emit("deserted")
            self.play_again()
            return
        latest, shown = client.own_seats, self.own_seats
        if latest and latest.referee.id not in self._games_seen and (latest.finished or log.under_way):
            needs_no_touch = client.saved_seat.role != "player"
            if latest.device is not None or (
                client.connection.caught_up and (shown is None or needs_no_touch)
            ):
                self._show_latest(latest)
        if self.own_seats and self.own_seats.referee.stop:
            self._close_table()
        elif self.own_seats and (self.own_seats.referee.dealt or self.own_seats.finished):
            self.table = self.table or OnlineTable(client, self.own_seats, self._table_services)
            self.table.catch_up()

    def _show_latest(self, latest: OwnSeats) -> None:
        self._games_seen.add(latest.referee.id)
        # Someone who has asked for the next game, or was not in this one, has no use for its result.
        past = latest.finished and (
            self.client.saved_seat.ready or not latest.people or not latest.referee.begun
        )
        self._show(None if past else latest)
        if not latest.finished and not self._rejoining:
            self._emit("game_began" if latest.people else "watching")

    def _show(self, own_seats: OwnSeats | None) -> None:
        self._close_table()
        self.own_seats = own_seats

    def _close_table(self) -> None:
        if self.table:
            self.table.close()
        self.table = None

    def _on_table_event(self, event: TableEvent, view: TableView) -> None:
        self._table_listener(event, view)
        if event == "verdict":
            self._tell_of_turn()

    def _on_reaction(self, react: React) -> None:
        self._listener(
            self, OnlineEvent("reacted", by=self.client.name_of(react.person), detail=react.reaction)
        )

    def _tell_of_turn(self) -> None:
        """Waits until the count is over, since who opens next would give the verdict away."""
        own_seats, counting = self.own_seats, self.table is not None and self.table.phase == "counting"
        turn = None
        if own_seats and own_seats.point.state.turn in own_seats.people and self.playing and not counting:
            turn = (
                own_seats.point.head
                if own_seats.awaited == (own_seats.device,) and not self.client.pending
                else None
            )
        if turn != self._turn:
            self._turn = turn
            self._emit("turn_began" if turn else "turn_ended")

    def _noted_as_playing(self, link: TableLink) -> bool:
        return self.services.store.read(ONLINE_GAME) == link.name

    def _note_whether_playing(self) -> None:
        """Lets a reload rejoin the game. Only the tab that holds the seat writes the note."""
        link, playing = self.client.link, self.playing
        if self._noted_as_playing(link) != playing and self.status != "elsewhere":
            self.services.store.write(ONLINE_GAME, link.name if playing else None)


def _first_seat(request: NewTable | NewSeat, code: str, keys: Keys) -> SavedSeat:
    people = (
        () if request.role == "screen" else (Person(keys.public[:PREFIX_DIGITS], request.name, request.face),)
    )
    return SavedSeat(code, keys, people, request.role)


def _first_seat_people(asked: SavedSeat, stored: SavedSeat) -> tuple[Person, ...]:
    """The person who is sitting down, under the id that this device had, so that their points are kept."""
    return tuple(person._replace(id=stored.keys.public[:PREFIX_DIGITS]) for person in asked.people[:1])
