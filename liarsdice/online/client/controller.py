"""Owns this phone's time at one online table, from creating or joining it to leaving."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from liarsdice.engine.rules import Rules
from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.connection_watch import ConnectionWatch
from liarsdice.online.client.creator import TableCreator
from liarsdice.online.client.events import Kind, OnlineEvent
from liarsdice.online.client.table import OnlineTable
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.link import SECRET_BYTES, TableLink
from liarsdice.online.protocol.local_player import LocalPlayer
from liarsdice.online.protocol.messages import SeatNumbers
from liarsdice.play.table import TableServices
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.play.timer import Timer
from liarsdice.stored.online import SavedSeat, TableFile
from liarsdice.stored.slots import ONLINE_GAME

# How long to wait before offering to go on without someone: for a person, and for an automatic reply.
PERSON_LATE_MS, PHONE_LATE_MS = 20_000, 8000
REACTION_MS = 4000


class NewTable(NamedTuple):
    """A request to open a table as its host."""

    name: str
    rules: Rules


class NewSeat(NamedTuple):
    """A request to sit down at the table that a link's `code` leads to."""

    code: str
    name: str


Request = NewTable | NewSeat | SavedSeat


class TableController:
    """Gets a seat, decides which game is on show, and tells `on_event` of whatever may need the player."""

    def __init__(
        self,
        request: Request,
        services: OnlineServices,
        table_services: TableServices,
        on_event: Callable[["TableController", OnlineEvent], None],
    ) -> None:
        self.local_player: LocalPlayer | None = None  # in the game on show; None in the lobby
        self.table: OnlineTable | None = None  # once that game has been dealt
        self.overdue = False  # whoever is awaited has taken too long
        self.reactions: dict[str, str] = {}  # those on show, by the sender's key
        self._request, self.services, self._listener = request, services, on_event
        self._table_listener = table_services.on_event
        self._table_services = table_services._replace(on_event=self._on_table_event)
        self._client: TableClient | None = None
        self._status_without_client = "connecting"
        # True from a reload in mid-game until the stored log has been read.
        self._rejoining = isinstance(request, SavedSeat) and self._noted_as_playing(
            TableLink.read(request.code)
        )
        self._connection = ConnectionWatch(services.clock, self._on_connection_event)
        self._late_timer = Timer(services.clock)
        # What has been handled or told already, so that each thing is told once.
        self._games_seen: set[str] = set()
        self._timed_wait: object = None
        self._turn: str | None = None
        self._proposals_told: tuple[str, set[SeatNumbers]] = "", set()
        self._ready_told: list[str] = []
        self._left_told: set[int] = set()
        self._rematch_restored = False
        services.transport.load(lambda loaded: services.run(partial(self._on_loaded, loaded)))

    @property
    def client(self) -> TableClient:
        assert self._client is not None, "there is a client once this phone has a seat"
        return self._client

    @property
    def request(self) -> Request:
        """What to ask for in order to try again."""
        return self._client.saved_seat if self._client else self._request

    @property
    def code(self) -> str:
        """The code in the table's link. It is empty while a new table is being opened."""
        return "" if isinstance(request := self.request, NewTable) else request.code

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
        return self.status not in ("closed", "elsewhere") and not self._client.leaving

    @property
    def has_seat(self) -> bool:
        return self._client is not None

    @property
    def has_lobby(self) -> bool:
        return self._client is not None and self._client.log.lobby.roster is not None

    @property
    def playing(self) -> bool:
        """Whether this phone is still in a game."""
        return self.is_open and (self._rejoining or bool(self.local_player and self.local_player.playing))

    @property
    def your_turn(self) -> bool:
        return self._turn is not None

    @property
    def trouble(self) -> str | None:
        """Why the table cannot be shown, if it cannot."""
        if self.status in ("unreachable", "expired", "version", "elsewhere"):
            return self.status
        if self._client is None:
            return None
        lobby, me = self._client.log.lobby, self._client.me
        if lobby.is_removed(me) and not self.playing:
            return "removed"
        # Relays keep a table for a day, so everyone may have stood up before this phone came.
        stood_up = {key for key, sit in lobby.sits.items() if not sit.name and key != me}
        deserted = self.local_player is None and lobby.members and stood_up.issuperset(lobby.members)
        return "expired" if deserted else None

    @property
    def others_awaited(self) -> list[str]:
        """The names of the other players whose move or cup the game is waiting for."""
        player = self.local_player
        return self.names(seat for seat in player.awaited if seat != player.seat) if player else []

    @property
    def others_ready(self) -> list[str]:
        """The names of the others who have asked for the next game."""
        return [player.name for player in hosting.ready(self.client.log) if player.key != self.client.me]

    @property
    def latecomers(self) -> list[str]:
        """The names of those at the table who have no seat in the game on show."""
        player, roster = self.local_player, self.client.log.lobby.roster
        if player is None or roster is None:
            return []
        return [member.name for member in roster.members if member.key not in player.game.keys]

    @property
    def has_proposed(self) -> bool:
        """Whether the player has asked to go on without someone."""
        player = self.local_player
        return player is not None and any(player.seat in backers for backers in player.proposals.values())

    @property
    def left_behind(self) -> bool:
        """Whether a later game than the one on show is being played."""
        latest = self.client.log.game
        return bool(
            self.local_player and latest and latest is not self.local_player.game and not latest.ended
        )

    def names(self, seats: Iterable[int]) -> list[str]:
        player = self.local_player
        return [player.game.start.players[seat].name for seat in seats] if player else []

    def play_again(self) -> None:
        """Puts the finished game away, and asks for a seat in the next."""
        self._show(None)
        self.client.sit_again()

    def leave(self) -> None:
        """Resigns any game and gives up the seat."""
        self._end(TableClient.leave)

    def close(self) -> None:
        """Disconnects and keeps the seat, so that the table's link leads back to it."""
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

    def _on_loaded(self, loaded: bool) -> None:
        request, services = self._request, self.services
        if not self.is_open:
            return
        if not loaded:
            self._on_seat(None)
        elif isinstance(request, NewTable):
            secret = self._table_services.random.randbytes(SECRET_BYTES).hex()
            TableCreator(services, secret, request.name, request.rules, self._on_seat)
        elif isinstance(request, NewSeat):
            self._on_seat(SavedSeat(request.code, services.transport.make_keys(), request.name))
        else:
            self._on_seat(request)

    def _on_seat(self, seat: SavedSeat | None) -> None:
        if self.is_open and seat:
            self._client = TableClient(self.services, seat, self._update, self._on_reaction)
        elif self.is_open:
            self._status_without_client = "unreachable"
        elif seat:  # the player gave up while the table was being opened
            TableFile(self.services.store, TableLink.read(seat.code).name).forget()

    def _emit(self, kind: Kind, names: Iterable[str] = (), by: str = "", reaction: str = "") -> None:
        self._listener(self, OnlineEvent(kind, tuple(names), by, reaction))

    def _update(self) -> None:
        """Follows the client, after anything has happened to it."""
        if self.is_open:
            self._restore_rematch()
            self._follow_games()
        else:
            self._show(None)
        self._rejoining = False
        self._connection.update(self.client)
        self._tell_of_leavers()
        self._tell_who_is_ready()
        self._tell_of_turn()
        self._time_the_wait()
        self._note_whether_playing()
        self._emit("changed")

    def _restore_rematch(self) -> None:
        """A tap on Play again from before a reload still stands."""
        client = self.client
        if not self._rematch_restored and self.has_lobby:
            self._rematch_restored = True
            client.starts_when_ready = client.saved_seat.ready and hosting.awaits_rematch(
                client.log, client.me
            )

    def _follow_games(self) -> None:
        """Shows the latest game if this phone plays in it, or is free to watch it."""
        client, shown, latest = self.client, self.local_player, self.client.local_player
        free = shown is None or not (shown.node.step or shown.finished)  # nothing has been dealt
        may_watch = free and client.caught_up  # a backlog comes in parts, with games long over first
        if latest and latest.game.id not in self._games_seen and (may_watch or latest.seat is not None):
            self._games_seen.add(latest.game.id)
            # A player who has asked for the next game, or was not in this one, has no use for its result.
            past = latest.finished and (client.saved_seat.ready or latest.seat is None)
            self._show(None if past else latest)
            if not latest.finished and not self._rejoining:
                self._emit("watching" if latest.seat is None else "game_began")
        if self.local_player and self.local_player.game.stop:
            self._close_table()
        elif self.table:
            self.table.catch_up()
        elif self.local_player and OnlineTable.is_dealt(self.local_player):
            self.table = OnlineTable(client, self.local_player, self._table_services)

    def _show(self, local_player: LocalPlayer | None) -> None:
        self._close_table()
        self.local_player = local_player
        self._left_told = {seat for seat, _ in local_player.node.state.left} if local_player else set()

    def _close_table(self) -> None:
        if self.table:
            self.table.close()
        self.table = None

    def _on_table_event(self, event: TableEvent, view: TableView) -> None:
        self._table_listener(event, view)
        if event == "verdict":
            self._tell_of_turn()

    def _on_connection_event(self, kind: Kind) -> None:
        self._emit(kind)
        self._time_the_wait()

    def _on_reaction(self, key: str, reaction: str) -> None:
        def hide() -> None:
            if self.reactions.get(key) == reaction:
                del self.reactions[key]

        seat = self.local_player.game.seat_of(key) if self.local_player else None
        if seat is not None:
            self.reactions[key] = reaction
            self.services.clock.after(REACTION_MS, hide)
            self._emit("reacted", by=self.names([seat])[0], reaction=reaction)

    def _tell_of_turn(self) -> None:
        """Waits until the count is over, since who opens next would give the verdict away."""
        player, counting = self.local_player, self.table is not None and self.table.phase == "counting"
        turn = None
        if player and self.playing and not counting and player.node.stage == "move":
            turn = player.node.head if player.awaited == (player.seat,) else None
        if turn != self._turn:
            self._turn = turn
            self._emit("turn_began" if turn else "turn_ended")

    def _tell_of_leavers(self) -> None:
        if (player := self.local_player) is None:
            return
        gone = [seat for seat, _ in player.node.state.left if seat not in self._left_told]
        self._left_told.update(gone)
        if player.seat in gone:
            self._emit("dropped")
        elif gone and not player.finished:
            self._emit("others_dropped", self.names(gone))

    def _tell_who_is_ready(self) -> None:
        """Between games, the others may be waiting for a player who has wandered off."""
        client, game = self.client, self.client.log.game
        needed = (
            self.is_open and (game is None or game.ended) and (client.hosts or not client.saved_seat.ready)
        )
        before, self._ready_told = self._ready_told, self.others_ready
        if needed and set(self._ready_told) - set(before):
            self._emit("others_ready", self._ready_told)

    def _time_the_wait(self) -> None:
        """Sets `overdue` if the game stands still for too long while this phone is connected."""

        def ring() -> None:
            self.overdue = True

        player = self.local_player if self.playing and self.connection == "connected" else None
        wait = player and (player.node.head, self.has_proposed)
        if wait != self._timed_wait:
            self._timed_wait, self.overdue = wait, False
            self._late_timer.cancel()
            if player:
                for_person = player.node.stage == "move" or self.has_proposed
                self._late_timer.set(wait, PERSON_LATE_MS if for_person else PHONE_LATE_MS, ring)
        if player:
            self._tell_of_proposals(player)

    def _tell_of_proposals(self, player: LocalPlayer) -> None:
        if self._proposals_told[0] != player.node.head:
            self._proposals_told = player.node.head, set()
        told = self._proposals_told[1]
        for seats, backers in player.proposals.items():
            if seats not in told and player.seat not in backers:
                told.add(seats)
                kind: Kind = "drop_threatened" if player.seat in seats else "drop_proposed"
                self._emit(kind, self.names(seats), by=self.names([min(backers)])[0])

    def _noted_as_playing(self, link: TableLink) -> bool:
        return self.services.store.read(ONLINE_GAME) == link.name

    def _note_whether_playing(self) -> None:
        """Lets a reload rejoin the game. Only the tab that holds the seat writes the note."""
        link = self.client.link
        if self._noted_as_playing(link) != self.playing and self.status != "elsewhere":
            self.services.store.write(ONLINE_GAME, link.name if self.playing else None)
