"""This phone at one table: it decides what to sign, and when."""

from collections import deque
from collections.abc import Callable
from typing import Any, Literal

from liarsdice.engine.moves import Move
from liarsdice.online.client.connection import Connection, OnlineServices
from liarsdice.online.client.rate_limiter import RateLimiter
from liarsdice.online.client.resync import Resync, evidence
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.dice import chain
from liarsdice.online.protocol.link import TableLink
from liarsdice.online.protocol.local_player import LocalPlayer
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import Ask, Body, LogEntry, React, Resign, Roster, SeatNumbers, Sit
from liarsdice.online.protocol.nodes import game_purpose
from liarsdice.online.protocol.referee import Referee
from liarsdice.play.timer import Timer
from liarsdice.stored.online import SavedSeat, TableFile, saved_seats

PATIENCE_MS = 8000  # for a relay, and then for the host's word, before the player is told
GOODBYE_MS = 600_000  # for the last messages to go out, since people also leave when the network has gone
LINGER_MS = 1000  # after that, in case the hosting has just passed to this phone
REACT_EVERY_MS = 2000
MAX_PENDING_ACTIONS = 16
ROSTERS, ROSTER_EVERY_MS = 16, 10_000  # that guests' coming and going can cause

Status = Literal[
    "connecting", "connected", "offline", "unreachable", "expired", "version", "elsewhere", "closed"
]
PendingAction = Callable[[], Body | None]


class TableClient:
    """Takes the seat from any other tab, and connects. `on_change` is called after anything has happened."""

    def __init__(
        self,
        services: OnlineServices,
        saved_seat: SavedSeat,
        on_change: Callable[[], None],
        on_reaction: Callable[[str, str], None] = lambda key, reaction: None,
    ) -> None:
        self.link, self.saved_seat, self.me = (
            TableLink.read(saved_seat.code),
            saved_seat,
            saved_seat.keys.public,
        )
        self.log = Log(self.link.founder, self.me)
        self.starts_when_ready = False
        self._services, self._on_change, self._on_reaction = services, on_change, on_reaction
        self._file = TableFile(services.store, self.link.name)
        self._connection: Connection | None = None
        self._resync: Resync | None = None
        self._actions: deque[PendingAction] = deque(maxlen=MAX_PENDING_ACTIONS)
        # A host with no network may have been replaced, and a late roster would undo that.
        self._host_actions: deque[PendingAction] = deque(maxlen=MAX_PENDING_ACTIONS)
        self._timer, self._roster_timer = Timer(services.clock), Timer(services.clock)
        self._rosters = RateLimiter(services.clock, ROSTERS, ROSTER_EVERY_MS)
        self._overdue = self.leaving = False
        self._ended: Status | None = None
        self._reactions: dict[str, tuple[float, deque[int]]] = {}
        self._shown_stops: set[object] = set()
        self._release = services.transport.claim(
            self.link.name, lambda held: services.run(lambda: self._on_lock(held))
        )

    @property
    def status(self) -> Status:
        connection = self._connection
        if self._ended or connection is None:
            return self._ended or "connecting"
        if self.log.lobby.roster:
            waiting: Status = "offline" if connection.caught_up or self._overdue else "connecting"
            return "connected" if connection.relay_status.connected else waiting
        if connection.other_version:
            return "version"
        return (
            "connecting"
            if not self._overdue
            else "expired"
            if connection.relay_status.connected
            else "unreachable"
        )

    @property
    def unsent(self) -> bool:
        """Whether this phone has said something that no relay has taken yet."""
        return self._connection is not None and self._connection.relay_status.unsent > 0

    @property
    def caught_up(self) -> bool:
        """Whether a relay has handed over all that it held."""
        return self._connection is not None and self._connection.caught_up

    @property
    def signing(self) -> bool:
        return self._connection is not None and self._connection.sealing

    @property
    def local_player(self) -> LocalPlayer | None:
        game = self.log.game
        return self.player_in(game) if game else None

    @property
    def hosts(self) -> bool:
        return self.log.lobby.host == self.me

    def player_in(self, game: Referee) -> LocalPlayer:
        return LocalPlayer(game, self.saved_seat.keys)

    def play(self, head: str, move: Move) -> None:
        self._queue_action(
            lambda: local_player.move(head, move) if (local_player := self.local_player) else None
        )

    def propose(self, head: str, seats: SeatNumbers) -> None:
        self._queue_action(
            lambda: local_player.proposal(head, seats) if (local_player := self.local_player) else None
        )

    def sit_again(self) -> None:
        """Asks for a seat in the next game. If this phone hosts once everyone has asked, it starts."""
        self.remember(ready=True)
        self.starts_when_ready = True
        self._advance()

    def edit(self, change: Callable[[Roster], Roster]) -> None:
        """Changes the roster, if this phone hosts."""
        self.starts_when_ready = False
        self._host_actions.append(lambda: self._revised(change))
        self._advance()

    def start(self) -> None:
        self._host_actions.append(lambda: hosting.set_up(self.log) if self.hosts else None)
        self._advance()

    def say_host_is_gone(self) -> None:
        host = self.log.lobby.host
        self._queue_action(
            lambda: hosting.host_gone(self.log.lobby, self.me) if self.log.lobby.host == host else None
        )

    def react(self, reaction: str) -> None:
        body = React(reaction, self._services.nonce())
        if self._connection and self.status == "connected" and self._show_reaction(self.me, body):
            self._connection.broadcast(body)

    def leave(self) -> None:
        """Resigns, gives up the seat and any hosting, and closes once that has gone out."""
        self.remember(ready=False, day="")
        self.leaving = True
        self._close_later(said_all=False)
        self._advance()

    def close(self, why: Status = "closed") -> None:
        self._ended = self._ended or why
        self._timer.cancel()
        self._release()
        if self._connection and self._resync:
            self._resync.cancel()
            self._connection.channel.close()
        self._connection = None

    def remember(self, **changes: Any) -> None:
        """Saves these fields of the `SavedSeat`."""
        if self._connection and (saved_seat := self.saved_seat._replace(**changes)) != self.saved_seat:
            self.saved_seat = saved_seat
            self._file.save(saved_seat)

    def _on_lock(self, held: bool) -> None:
        if not held:
            self.close("elsewhere")
            self._on_change()
            return
        services = self._services
        # Another tab may have sat down first, or moved on, while this one waited for the lock.
        saved_seat = saved_seats(services.store).get(self.link.name, self.saved_seat)
        if not saved_seat.day:
            saved_seat = saved_seat._replace(ready=True, name=self.saved_seat.name)
        self.saved_seat, self.me = (
            self._file.arrive(saved_seat._replace(day=services.clock.today())),
            saved_seat.keys.public,
        )
        self._connection = connection = Connection(
            services, self.link, saved_seat.keys, self._file, self._on_unlogged, self._advance
        )
        self.log = connection.log
        self._resync = Resync(self.log, self.me, services.clock, connection.broadcast, connection.pass_on)
        self._advance()

    def _queue_action(self, action: PendingAction) -> None:
        """Queues what the player wants. It is checked just before signing, as play may have moved on."""
        self._actions.append(action)
        self._advance()

    def _advance(self) -> None:
        """Signs the next message that is due, sets the timers, and tells of the change."""
        connection, resync = self._connection, self._resync
        if connection is None or resync is None:
            return
        # Until a relay has been heard out, this phone may not know all that it has already signed.
        if connection.caught_up and not connection.sealing:
            body = self._automatic_message(bool(connection.relay_status.connected))
            while (
                body is None and self._host_actions and connection.relay_status.connected and not self.leaving
            ):
                body = self._host_actions.popleft()()
            while body is None and self._actions:
                body = self._actions.popleft()()
            if body:
                connection.publish(body)
            elif self.leaving:
                self._close_later(
                    said_all=bool(connection.relay_status.connected) and not connection.relay_status.unsent
                )
        local_player = self.local_player
        if connection.relay_status.connected:
            resync.plan(local_player)
            if (
                local_player
                and local_player.game.stop
                and (stop := (local_player.game.id, local_player.game.stop)) not in self._shown_stops
            ):
                self._shown_stops.add(stop)
                connection.pass_on(evidence(local_player.game))
        else:
            resync.cancel()
        if not self.leaving:
            self._time_connection(connection)
        self._on_change()

    def _close_later(self, *, said_all: bool) -> None:
        wait = LINGER_MS if said_all or self.log.lobby.roster is None else GOODBYE_MS
        self._timer.set(("goodbye", wait), wait, self.close)

    def _time_connection(self, connection: Connection) -> None:
        """Sets `_overdue` if no relay, or no roster, turns up in time."""

        def ring() -> None:
            self._overdue = True
            self._on_change()

        connected = bool(connection.relay_status.connected)
        if connected and self.log.lobby.roster:
            self._timer.cancel()
        elif not self._overdue:
            self._timer.set(connected, PATIENCE_MS, ring)

    def _automatic_message(self, connected: bool) -> Body | None:
        """The next message that this phone must sign without a tap."""
        current = self.log.game
        for game in self.log.games.values():
            local_player = self.player_in(game)
            if self.leaving and game is current and local_player.playing:
                return Resign(game.id)
            if (
                (game.contested or not game.ended)
                and self._takes_part(local_player)
                and (body := local_player.automatic_message())
            ):
                if not self.log.has_accepted(game):
                    self.remember(ready=False)  # the next game is asked for afresh
                    self.starts_when_ready = False
                return body
        if self.log.lobby.roster is None or not connected:
            return None
        return (
            hosting.give_way(self.log.lobby, self.me)
            or self._seat_request()
            or self._host_message()
            or hosting.hand_over(self.log, self.me, leaving=self.leaving)
        )

    def _takes_part(self, local_player: LocalPlayer) -> bool:
        """Whether to accept this set-up.

        A chain is shown for one set-up only: a host who had seen it could steer the dice of another.
        """
        game, log = local_player.game, self.log
        if log.has_accepted(game):
            return True
        sit, number = log.lobby.sit_of(self.me), game.start.number
        if local_player.seat is None or game is not log.game or sit is None or sit.number != number:
            return False
        spent = any(other.start.number == number and log.has_accepted(other) for other in log.games.values())
        return not spent and game.start.players[local_player.seat].link == sit.link

    def _seat_request(self) -> Sit | None:
        """Asks for a seat in the next game, or gives the seat up, if that has not been said yet."""
        log, lobby = self.log, self.log.lobby
        if not (self.leaving or self.saved_seat.ready):
            return None
        sit, number, local_player = lobby.sit_of(self.me), log.next_number, self.local_player
        if self.leaving:
            wanted = sit is not None and sit.name != ""
        else:
            busy = local_player is not None and local_player.playing and log.has_accepted(local_player.game)
            wanted = not (busy or lobby.is_removed(self.me) or lobby.is_asking(self.me, number))
        if not wanted:
            return None
        name, link = (
            "" if self.leaving else self.saved_seat.name,
            chain(self.saved_seat.keys, game_purpose(number))[0],
        )
        return Sit(sit.revision + 1 if sit else 1, len(lobby.hosts) - 1, number, name, link)

    def _host_message(self) -> Body | None:
        """Updates the roster, or starts a rematch once everyone is ready."""
        if not self.hosts or self.leaving:
            return None
        log, characters = self.log, self._services.characters
        roster = self._revised(lambda old: hosting.with_guests(log, hosting.with_wins(log, old), characters))
        if roster and self._rosters.take():
            return roster
        if roster:
            self._roster_timer.set("later", ROSTER_EVERY_MS, self._advance)
            return None
        if self.starts_when_ready and len(hosting.ready(log)) == len(log.lobby.members):
            start = hosting.set_up(log)
            # A host left alone is inviting new people, and only they know how many.
            self.starts_when_ready = start is None and len(log.lobby.members) > 1
            return start
        return None

    def _revised(self, change: Callable[[Roster], Roster]) -> Roster | None:
        old = self.log.lobby.roster
        if old is None or not self.hosts or (new := change(old)) == old:
            return None
        return new._replace(revision=old.revision + 1)

    def _on_unlogged(self, entry: LogEntry) -> None:
        connection, resync, body = self._connection, self._resync, entry.body
        if connection is None or resync is None or entry.sender == self.me:
            return
        if not isinstance(body, Ask | React):
            resync.note_early(entry)
        elif not connection.relay_status.connected:
            return  # it is from a relay's store, and its moment has passed
        elif isinstance(body, Ask):
            resync.answer(entry, body)
        elif entry.sender in self.log.people:
            self._show_reaction(entry.sender, body)

    def _show_reaction(self, key: str, body: React) -> bool:
        """Shows a reaction, unless it is a repeat or comes too soon. Returns whether it did."""
        now = self._services.clock.now()
        last, nonces = self._reactions.get(key, (-REACT_EVERY_MS, deque(maxlen=100)))
        if now - last < REACT_EVERY_MS or body.nonce in nonces:
            return False
        nonces.append(body.nonce)
        self._reactions[key] = now, nonces
        self._on_reaction(key, body.reaction)
        return True
