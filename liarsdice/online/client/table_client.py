"""This device at one table: it decides what to sign, and when."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from liarsdice.engine.moves import Move
from liarsdice.online.client.connection import Connection, OnlineServices
from liarsdice.online.client.host import HostRole
from liarsdice.online.client.rate_limiter import RateLimiter
from liarsdice.online.client.reactions import Reactions
from liarsdice.online.client.resync import Resync
from liarsdice.online.client.scorebook import Scorebook
from liarsdice.online.client.waiting import RunningCountdown, Waiting
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.dice import chain
from liarsdice.online.protocol.link import TableLink
from liarsdice.online.protocol.log_point import game_purpose
from liarsdice.online.protocol.messages import (
    Ask,
    Body,
    Countdown,
    Drop,
    Guess,
    Here,
    LogEntry,
    React,
    Request,
    Resign,
    Results,
    Sit,
)
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.play.timer import Timer
from liarsdice.stored.online import SavedSeat, TableFile

PATIENCE_MS = 8000  # for a relay, before the player is told
GOODBYE_MS = 600_000  # for the last messages to go out, since people also leave when the network has gone
LINGER_MS = 1000  # after that, in case a cup is still to be opened
CHECK_SECONDS = (10, 2)  # before a countdown ends, it is sent again, which also tests the connection
RESULTS, RESULTS_EVERY_MS = 8, 30_000  # times that a host passes on the evening so far

Status = Literal[
    "connecting", "connected", "offline", "unreachable", "version", "elsewhere", "moved", "closed"
]


class TableClient:
    """Takes part in a table for this device: it keeps the log, and signs and sends all that the device owes.

    Only the tab that holds the table's lock may have one. `on_change` is called after anything has happened.
    """

    def __init__(
        self,
        services: OnlineServices,
        saved_seat: SavedSeat,
        on_change: Callable[[], None],
        on_reaction: Callable[[React], None],
    ) -> None:
        self.link, self.me = TableLink.read(saved_seat.code), saved_seat.keys.public
        self._services, self._on_change, clock = services, on_change, services.clock
        self._file = TableFile(services.store, self.link.name)
        # Those who said that they were ready may have gone: it was on another day, or a game was deserted.
        self._readiness_is_stale = saved_seat.day not in ("", clock.today())
        self.saved_seat = self._file.arrive(saved_seat._replace(day=clock.today()))
        self.connection = Connection(services, self.link, saved_seat.keys, self._file, self)
        self.log = self.connection.log
        self.host = HostRole(self.connection, self.me, services, self.on_change)
        self.waiting = Waiting(clock, self.connection.countdowns, self.on_change)
        self.scorebook = Scorebook(self._file, self.log)
        self.reactions = Reactions(clock, on_reaction)
        self.pending = saved_seat.pending  # a move that is not in the log yet, with its head
        self.leaving = False
        self._resync = Resync(self.connection, self.me, clock)
        self._own_seats: OwnSeats | None = None
        self._timer, self._overdue = Timer(clock), False
        self._ended: Status | None = None
        self._objection: dict[str, set[int]] = {}  # by game: the signers of a drop that this device disputes
        self._countdown_checked: object = None
        self._seated_here: set[str] = set()
        self._number_seen = self.log.next_number
        self._results_passed: set[Sit] = set()
        self._results_limit = RateLimiter(clock, RESULTS, RESULTS_EVERY_MS)

    @property
    def status(self) -> Status:
        connection, lobby = self.connection, self.log.lobby
        if self._ended:
            return self._ended
        if lobby.host in connection.newer and not self.playing:
            return "version"
        if connection.connected:
            return "connected" if lobby.roster else "connecting"
        if lobby.roster:
            return "offline" if connection.caught_up or self._overdue else "connecting"
        return "unreachable" if self._overdue else "connecting"

    @property
    def own_seats(self) -> OwnSeats | None:
        game = self.log.game
        if game is not (self._own_seats and self._own_seats.referee):
            self._own_seats = OwnSeats(game, self.saved_seat.keys) if game else None
        return self._own_seats

    @property
    def playing(self) -> bool:
        own_seats = self.own_seats
        return own_seats is not None and own_seats.playing

    @property
    def evening(self) -> int:
        roster = self.log.lobby.roster
        return roster.evening if roster else 0

    def play(self, head: str, move: Move) -> bool:
        """Sends a move as soon as it can be. Returns False if it is not allowed, or one is waiting."""
        own_seats = self.own_seats
        if self.pending or own_seats is None or own_seats.move(head, move) is None:
            return False
        self.pending = head, move
        self.on_change()
        return True

    def guess(self, head: str, person: str, true: bool) -> None:
        """Saves a guess at the standing bid. It leaves this device only if that bid is called."""
        own_seats = self.own_seats
        if (
            own_seats
            and own_seats.point.head == head
            and own_seats.point.stage == "move"
            and own_seats.point.state.bids
        ):
            guesses = self.guesses_at(head) | {person: true}
            self.remember(guessed_at=head, guesses=tuple(guesses.items()))

    def guesses_at(self, head: str) -> dict[str, bool]:
        """Whether each of this device's guessers, by id, thinks the bid with this head true."""
        return dict(self.saved_seat.guesses) if self.saved_seat.guessed_at == head else {}

    def stop_waiting(self) -> None:
        """Starts a countdown for whoever is holding up the game."""
        own_seats = self.own_seats
        if own_seats and self.waiting.overdue and not self.waiting.countdown:
            countdown = Countdown(
                own_seats.point.head, tuple(each for each in own_seats.awaited if each != own_seats.device)
            )
            self.connection.broadcast(countdown)
            self.connection.countdowns.add(self.me, countdown)
            self.on_change()

    def react(self, reaction: str, person: str) -> None:
        body = React(reaction, person, self._services.nonce())
        if self.status == "connected" and self.reactions.show(self.me, body):
            self.connection.broadcast(body)

    def leave(self) -> None:
        """Resigns, gives up the seats and any hosting, and closes once that has gone out."""
        self.remember(ready=False, day="")
        self.leaving = True
        self.on_change()

    def close(self, why: Status = "closed") -> None:
        if self._ended is None and why != "elsewhere":  # the other tab is writing now
            self.connection.save()
        self._ended = self._ended or why
        for part in (self._timer, self._resync, self.waiting, self.host):
            part.cancel()
        self.connection.close()

    def remember(self, **changes: Any) -> None:
        """Saves these fields of the `SavedSeat`."""
        if not self._ended and (saved_seat := self.saved_seat._replace(**changes)) != self.saved_seat:
            self._save_again_if_lost()
            self.saved_seat = saved_seat
            self._file.save(saved_seat)

    # What the connection calls.

    def on_change(self) -> None:
        """Takes stock, signs the next message that is due, sets the timers, and tells of the change."""
        if self._ended:
            return
        connection = self.connection
        self._save_again_if_lost()
        self._follow_seat()
        if not self._ended:
            self._follow_game()
            self.host.update(self.playing)
            # Until a relay has been heard out, this device may not know all that it has already signed.
            if connection.connected and not connection.sealing and self.saved_seat.moves >= 0:
                any(map(connection.publish, self._due_messages()))
            self._set_timers()
        self._on_change()

    def on_unlogged(self, entry: LogEntry) -> None:
        body, key, log = entry.body, entry.sender, self.log
        if key == self.me:
            return
        if log.is_early(entry):
            self._resync.note_gap(entry)
        elif isinstance(body, Countdown) and not log.lobby.is_removed(key):
            self.connection.countdowns.add(key, body)
            self._answer_countdown(entry, body)
        elif isinstance(body, Results) and key == log.lobby.host:
            self.scorebook.accept(body)
        elif not self.connection.connected:
            # It is from a relay's store, and its moment has passed.
            if isinstance(body, Request):
                self.host.hear_missed(body)
        elif isinstance(body, Ask):
            self._resync.answer(entry, body)
        elif isinstance(body, Request | Here):
            self.host.hear(entry, body)
            rolls_unready = (
                isinstance(body, Request) and body.wish == "roll" and not hosting.is_ready(log, key)
            )
            if log.lobby.roster is None or (rolls_unready and self.host.hosts):
                self._resync.note_gap(entry)
        elif isinstance(body, React) and self.name_of(body.person, key):
            self.reactions.show(key, body)

    def objects_to(self, entry: LogEntry, drop: Drop) -> bool:
        own_seats = self.own_seats
        signer = own_seats.referee.device_of(entry.sender) if own_seats else None
        if (
            own_seats is None
            or signer is None
            or not self.connection.connected
            or not self.waiting.doubts(own_seats, drop)
        ):
            return False
        game = own_seats.referee
        self._objection = {game.id: {*game.by_head[drop.at].live} - {*drop.devices}}
        self._services.clock.after(PATIENCE_MS, self._objection.clear)
        return True

    def name_of(self, person: str, key: str | None = None) -> str:
        """The name of the person with this id, or "" if they are not at the table on that device."""
        lobby, game = self.log.lobby, self.log.game
        seats = [
            (each.id, each.key, each.name) for each in (*lobby.members, *(game.start.players if game else ()))
        ]
        seats += [
            (each.id, device, each.name) for device in lobby.watchers for each in lobby.sits[device].people
        ]
        return next((name for id, device, name in seats if id == person and key in (None, device)), "")

    # Taking stock.

    def _save_again_if_lost(self) -> None:
        if self.saved_seat.day and self._file.is_lost:
            self._file.save(self.saved_seat)
            self.connection.save_afresh()
            self.scorebook.save()

    def _follow_seat(self) -> None:
        """Follows this device's keys to or from another browser, and its people to other devices."""
        saved, lobby = self.saved_seat, self.log.lobby
        sit = lobby.sits.get(self.me)
        if saved.moves < 0 and self.connection.connected and lobby.roster:
            seated = tuple(each.person for each in lobby.members if each.key == self.me)
            role, people = (sit.role, sit.people) if sit and sit.role != "gone" else ("player", seated)
            ready = hosting.is_ready(self.log, self.me)
            self.remember(moves=sit.moves + 1 if sit else 1, role=role, people=people or seated, ready=ready)
        elif sit and sit.moves > saved.moves >= 0:
            self.close("moved")
        elif len(saved.people) > 1:
            devices = {member.id: member.key for member in lobby.members}
            moved = {id for id in self._seated_here if devices.get(id, self.me) != self.me}
            self._seated_here = {id for id, key in devices.items() if key == self.me}
            self.remember(
                people=(saved.people[0], *(each for each in saved.people[1:] if each.id not in moved))
            )

    def _follow_game(self) -> None:
        own_seats, saved, connection = self.own_seats, self.saved_seat, self.connection
        if self.scorebook.update():
            connection.save()
        if (
            own_seats
            and own_seats.referee.id == saved.accepted
            and (own_seats.referee.begun or own_seats.finished)
        ):
            self.remember(accepted="", ready=not own_seats.referee.begun)  # the next game is asked for afresh
        if self.pending and (own_seats is None or own_seats.move(*self.pending) is None):
            self.pending = None
        if self.pending != saved.pending and not (self.pending and connection.connected):
            self.remember(pending=self.pending)
        self.waiting.update(own_seats, connection.relay_status)
        if own_seats and self.waiting.deserted and self.log.deserted != own_seats.point.head:
            self.log.deserted, self._readiness_is_stale = own_seats.point.head, True
        if own_seats and self.waiting.countdown:
            self._repeat_countdown(own_seats, self.waiting.countdown)

    def _repeat_countdown(self, own_seats: OwnSeats, countdown: RunningCountdown) -> None:
        """Its starter repeats it. So does a lone signer, which must not end the game on a dead socket."""
        alone = {*own_seats.point.live} - {*countdown.devices} == {own_seats.device}
        checks = sum(self.waiting.seconds_left <= seconds for seconds in CHECK_SECONDS)
        if checks and (alone or countdown.by == self.me) and (countdown, checks) != self._countdown_checked:
            self._countdown_checked = countdown, checks
            self.connection.broadcast(Countdown(own_seats.point.head, countdown.devices))

    def _answer_countdown(self, entry: LogEntry, countdown: Countdown) -> None:
        """A device that is late only because its message went astray sends that again."""
        game = self.log.game_at(countdown.at)
        if game is None:
            self._resync.note_gap(entry)
        elif self.connection.connected and game.device_of(self.me) in countdown.devices:
            self._resync.answer(entry, Ask(self.me, game.id, countdown.at, game.by_head[countdown.at].step))

    def _set_timers(self) -> None:
        def ring() -> None:
            self._overdue = True
            self._on_change()

        connection, lobby = self.connection, self.log.lobby
        if connection.connected:
            unseated = (
                self.saved_seat.role == "player"
                and self.me not in lobby.seated
                and not lobby.is_removed(self.me)
            )
            self._resync.plan(self.own_seats, lobby.roster is None or unseated)
        else:
            self._resync.cancel()
        if self.leaving:
            wait = (
                LINGER_MS if (connection.clear and not connection.sealing) or not lobby.roster else GOODBYE_MS
            )
            self._timer.set(("goodbye", wait), wait, self._finish_leaving)
        elif connection.connected:
            self._timer.cancel()
        elif not self._overdue:
            self._timer.set("relay", PATIENCE_MS, ring)

    def _finish_leaving(self) -> None:
        self.close()
        self._on_change()

    # What to sign.

    def _due_messages(self) -> Iterator[Body]:
        """The messages that this device should sign now, the most urgent first."""
        own_seats, log = self.own_seats, self.log
        if own_seats and self.pending and not self.leaving and (move := own_seats.move(*self.pending)):
            yield move
        if own_seats and self._takes_part(own_seats):
            yield from self._automatic_messages(own_seats)
        elif own_seats and own_seats.playing:  # the others need not wait for it to accept
            yield Resign(own_seats.referee.id)
        for game in log.games.values():
            if game is not log.game and game.ended and game.drops:
                yield from OwnSeats(game, self.saved_seat.keys).automatic_messages(set())
        if own_seats and self.leaving and own_seats.playing:
            yield Resign(own_seats.point.head)
        if own_seats and self.saved_seat.guesses:
            yield from self._guess_at_call(own_seats)
        if log.lobby.roster and (sit := self._sit()):
            yield sit
        if not self.leaving:
            yield from self._host_messages()

    def _automatic_messages(self, own_seats: OwnSeats) -> Iterator[Body]:
        game, point = own_seats.referee, own_seats.point
        disputed = self._objection.get(game.id, set()).intersection(point.live)
        if 2 * len(disputed) >= len(point.live):  # only a majority can overrule a drop
            disputed = set()
        for body in own_seats.automatic_messages(self.waiting.late | disputed):
            # The others are silent because they finished this game long ago, which is no walkover.
            no_majority = isinstance(body, Drop) and 2 * len(body.devices) >= len(point.live)
            yield Resign(point.head) if no_majority and self.log.is_forgotten(game) else body
        yield from self.connection.late_cups.answers(game)

    def _takes_part(self, own_seats: OwnSeats) -> bool:
        """Whether this device plays in that game. It accepts a set-up now if that is what it asked for.

        A chain is shown for one set-up only: a host who had seen hash 1 could steer the dice of another.
        """
        game, saved, commitment = own_seats.referee, self.saved_seat, own_seats.commitment
        if commitment is None:
            return False
        if game.begun or game.id == saved.accepted or own_seats.device not in game.awaited(game.path[0]):
            return True
        offered = saved.nonce and commitment[1:] == (self._commitment_for(game.start.number), saved.nonce)
        seated = {game.start.players[seat].id for seat in own_seats.people}
        accepts = bool(offered) and seated <= {person.id for person in saved.people}
        if accepts:
            self.remember(nonce="", accepted=game.id)
        return accepts

    def _commitment_for(self, number: int) -> str:
        return chain(self.saved_seat.keys, game_purpose(number, self.saved_seat.nonce))[0]

    def _guess_at_call(self, own_seats: OwnSeats) -> Iterator[Guess]:
        head, guesses = self.saved_seat.guessed_at, dict(self.saved_seat.guesses)
        guessed_at = own_seats.referee.by_head.get(head)
        after = own_seats.referee.path[guessed_at.step + 1 :][:1] if guessed_at else []
        if after:
            self.remember(guessed_at="", guesses=())
        if after and after[0].parent == head and after[0].stage == "reveal":
            true = tuple(id for id in guesses if guesses[id])
            yield Guess(after[0].head, true, tuple(id for id in guesses if id not in true))

    def _sit(self) -> Sit | None:
        """What this device has to say about itself, if it has not said it yet."""
        log, lobby, saved = self.log, self.log.lobby, self.saved_seat
        held, role = lobby.sits.get(self.me), "gone" if self.leaving else saved.role
        # A big screen needs no touch, so it is ready whenever there is no game.
        asks = (role == "player" and saved.ready and not self.playing) or (
            role == "screen" and not log.under_way
        )
        asks = asks and not lobby.is_removed(self.me)
        offered = held is not None and held.nonce == saved.nonce and hosting.is_ready(log, self.me)
        unchanged = held and (held.role, held.people, held.moves) == (role, saved.people, saved.moves)
        # A device that has missed games says how many results it has, so that the host passes on the rest.
        missed_games, self._number_seen = log.next_number > self._number_seen + 1, log.next_number
        unchanged = unchanged and not missed_games
        # An offer for the next game is withdrawn if this device has since been dealt into an earlier one.
        stands = held is not None and held.number >= log.next_number
        spent = stands and not (saved.ready and held and held.nonce == saved.nonce)
        if (unchanged and (offered if asks else not spent)) or (held is None and self.leaving):
            return None
        sit = Sit(
            held.revision + 1 if held else 1,
            role,
            saved.people,
            saved.moves,
            len(self.scorebook.games(self.evening)),
        )
        if not asks or lobby.roster is None:
            return sit
        self.remember(nonce=saved.nonce or self._services.nonce())
        commitment, nonce = self._commitment_for(log.next_number), self.saved_seat.nonce
        return sit._replace(
            number=log.next_number, term=lobby.roster.term, commitment=commitment, nonce=nonce
        )

    def _host_messages(self) -> Iterator[Body]:
        roster = self.log.lobby.roster
        # A new term makes everyone say again that they are ready, so that nobody who has gone is dealt in.
        if self._readiness_is_stale and roster and self.host.hosts and not self.log.under_way:
            self.host.take_over(roster.rules)
        self._readiness_is_stale = False
        starts_rematch = self.saved_seat.held != self.log.next_number
        yield from self.host.messages(starts_rematch, self.scorebook.evening)
        if self.host.hosts and self.log.next_number > 1:
            self._pass_on_results()

    def _pass_on_results(self) -> None:
        """Sends the evening so far, when a device says that it has fewer results than were due by then."""
        log = self.log
        new = [
            sit
            for key, sit in log.lobby.sits.items()
            if key in log.devices and sit not in self._results_passed
        ]
        if new:
            self._results_passed = set(log.lobby.sits.values())
            games = self.scorebook.games(self.evening)
            due = {sit: sum(game.number < (sit.number or log.next_number) for game in games) for sit in new}
            if (
                any(sit.results < due[sit] and sit.role != "gone" for sit in new)
                and self._results_limit.take()
            ):
                for results in self.scorebook.to_pass_on(self.evening):
                    self.connection.broadcast(results)
