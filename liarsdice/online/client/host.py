"""Hosting: a host's duties, a guest's requests to it, and taking over from one that does not answer."""

from collections import deque
from collections.abc import Callable, Iterator
from math import inf
from typing import TypeAlias

from liarsdice.engine.rules import Rules
from liarsdice.online.client.connection import Connection, OnlineServices
from liarsdice.online.client.rate_limiter import RateLimiter
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.messages import Here, LogEntry, Request, Roster, Start, Wish
from liarsdice.play.timer import Timer
from liarsdice.stored.evening import Evening

ARRIVAL_MS = 3000  # for a sign of the host, before asking for one
ANSWER_MS = 5000  # for the host to answer a request; guests answer for it after half of that
GATHER_MS = 2000  # for the guests to say again that they are ready, after a takeover or a void set-up
ROSTERS, ROSTER_EVERY_MS = 16, 10_000  # that guests' coming and going can cause
ANSWERS, ANSWER_EVERY_MS = 16, 2000

Edit: TypeAlias = Callable[[Roster], Roster]


class HostRole:
    """Hosts a table, or asks its host to act. Every device has one, since any of them may come to host."""

    def __init__(
        self, connection: Connection, me: str, services: OnlineServices, on_change: Callable[[], None]
    ) -> None:
        self.host_absent = False  # the host has not answered
        self.nobody_there = False  # and nor has anyone else
        self.host_answers = 0  # how often the host has answered a player who stopped waiting for it
        self.signs_of_life: deque[str] = deque(maxlen=ANSWERS)  # the nonces of big screens' latest `Here`
        self._connection, self._log, self._me = connection, connection.log, me
        self._services, self._on_change = services, on_change
        clock = services.clock
        self._edits: deque[Edit] = deque()
        self._request: Request | None = None
        self._insists = self._others_answered = False
        self._taking_over: Roster | None = None  # the roster to host with, if the table has none
        self._rolling = False  # a game is wanted, and has not been dealt
        self._started = False  # this device has signed a set-up for it
        self._gather_until = -inf
        self._seen: object = None
        self._arrived = False
        self._missed: Request | None = None
        self._request_timer, self._stand_in_timer, self._timer = Timer(clock), Timer(clock), Timer(clock)
        self._rosters = RateLimiter(clock, ROSTERS, ROSTER_EVERY_MS)
        self._answers = RateLimiter(clock, ANSWERS, ANSWER_EVERY_MS)

    @property
    def hosts(self) -> bool:
        return self._log.lobby.host == self._me and self._log.lobby.roster is not None

    @property
    def busy(self) -> bool:
        """Whether something that the player asked for is still on its way."""
        return self._insists or self._taking_over is not None or (self._rolling and not self._log.under_way)

    @property
    def guests_may_roll(self) -> bool:
        """Whether a guest may start a game. The first is left to the host, who may be inviting people."""
        lobby = self._log.lobby
        return self._log.next_number > 1 or lobby.host in lobby.screens or self.host_absent

    def edit(self, change: Edit) -> None:
        """Changes the roster, if this device still hosts when it can next send anything."""
        self._edits.append(change)

    def wish(self, wish: Wish) -> None:
        """Has the host act. If the host does not answer, this device takes over and acts itself."""
        if self.hosts:
            self._grant(wish)
        else:
            self._ask(wish, insist=True)

    def take_over(self, rules: Rules) -> None:
        """Becomes the host. `rules` are for a table whose messages have all expired."""
        self._taking_over = Roster(0, 0, rules, ())

    def cancel(self) -> None:
        for timer in (self._request_timer, self._stand_in_timer, self._timer):
            timer.cancel()

    def hear(self, entry: LogEntry, body: Request | Here) -> None:
        from_host = entry.sender == self._log.lobby.host
        self.nobody_there = False
        if isinstance(body, Request):
            self._answer(entry.sender, body)
        elif from_host:
            self._stand_in_timer.cancel()
            self.host_absent = False
        if isinstance(body, Here) and entry.sender in self._log.lobby.screens:
            self.signs_of_life.append(body.nonce)
        if isinstance(body, Here) and self._request and body.nonce == self._request.nonce:
            self._others_answered = True
            if from_host:
                self.host_answers += self._insists and self._request.wish == "answer"
                self._forget_request()

    def hear_missed(self, request: Request) -> None:
        """Notes a request from while this device was away, whose sender may think that the host has gone."""
        self._missed = request

    def update(self, playing: bool) -> None:
        """Looks for the host after arriving, and forgets its absence once the table has moved on."""
        log, roster = self._log, self._log.lobby.roster
        if (now := (roster, log.game and log.game.tip.head)) != self._seen:
            self._seen, self.host_absent, self.nobody_there = now, False, False
            if self._arrived and not self._insists:
                self._forget_request()
        if self._connection.connected and not self._arrived:
            self._arrived = True
            if not (self.hosts or playing):
                self._request_timer.set("arrival", ARRIVAL_MS, lambda: self._ask("answer", insist=False))
        if self._missed and self._connection.connected:
            missed, self._missed = self._missed, None
            if self.hosts and missed.number == log.next_number:
                self._connection.broadcast(Here(missed.nonce))
        if self._request and self._insists and (self.hosts or self._request.number != log.next_number):
            self._forget_request()
        if log.game and log.game.begun and log.under_way:
            self._rolling = self._started = False

    def messages(self, starts_rematch: bool, evening: Callable[[int], Evening]) -> Iterator[Roster | Start]:
        """What this device should sign now as host, or to become it. `evening` finds one by number."""
        log, roster = self._log, self._log.lobby.roster
        if self._taking_over or self._is_successor():
            old, self._taking_over = roster or self._taking_over, None
            assert old is not None
            self._gather()
            yield old._replace(term=old.term + 1, revision=1)
        if roster is None or not self.hosts:
            self._edits.clear()
            self._rolling = False
            return
        while self._edits:
            if (edited := self._edits.popleft()(roster)) != roster:
                yield edited._replace(revision=roster.revision + 1)
        revised = hosting.with_guests(log, roster, self._services.characters, evening(roster.evening))
        if revised != roster:
            if self._rosters.take():
                yield revised._replace(revision=roster.revision + 1)
            self._timer.set("roster", ROSTER_EVERY_MS, self._on_change)
        elif not log.under_way and (self._may_roll() or (starts_rematch and hosting.is_rematch_due(log))):
            start = hosting.set_up(log)
            self._rolling = self._started = start is not None
            if start:
                yield hosting.fitted(start)

    def _may_roll(self) -> bool:
        """Whether a game is wanted, and those who are there have had time to say that they are ready."""
        log, now = self._log, self._services.clock.now()
        if not self._rolling:
            return False
        if self._started:  # and that set-up has come to nothing
            self._gather()
        everyone = (*log.lobby.seated, *log.lobby.screens)
        if now >= self._gather_until or all(hosting.is_ready(log, key) for key in everyone):
            return True
        self._timer.set(self._gather_until, self._gather_until - now, self._on_change)
        return False

    def _gather(self) -> None:
        self._started, self._gather_until = False, self._services.clock.now() + GATHER_MS

    def _is_successor(self) -> bool:
        """Whether the host has left or been dropped, and this is the first device that has not."""
        log, lobby = self._log, self._log.lobby
        if (
            self.hosts
            or not hosting.is_out(log, lobby.host)
            or (log.under_way and log.game and not log.game.begun)
        ):
            return False
        return next((key for key in lobby.seated if not hosting.is_out(log, key)), None) == self._me

    def _grant(self, wish: Wish) -> None:
        if wish == "roll" and not self._log.under_way:
            self._rolling = True
        elif wish in ("end_evening", "play_on") and not self._log.under_way:
            self.edit(lambda roster: self._with_evening(roster, ended=wish == "end_evening"))

    def _with_evening(self, roster: Roster, ended: bool) -> Roster:
        """Ends or reopens the last game's evening. Asking twice does no more than asking once."""
        played = [game.start.evening for game in self._log.games.values() if game.begun]
        has_ended = bool(played) and max(played) < roster.evening
        return roster._replace(evening=roster.evening + ended - has_ended)

    def _ask(self, wish: Wish, insist: bool) -> None:
        self._request = Request(wish, self._log.next_number, self._services.nonce())
        self._insists, self._others_answered = insist, False
        self._connection.broadcast(self._request)
        self._request_timer.set(self._request, ANSWER_MS, self._on_no_answer)

    def _on_no_answer(self) -> None:
        request, insists = self._request, self._insists
        assert request is not None
        if not self._connection.clear:  # the silence may be this device's own fault
            self._request_timer.set("again", ANSWER_MS, self._on_clear)
            return
        self._forget_request()
        self.host_absent, self.nobody_there = True, not self._others_answered
        if insists:
            self.take_over(Rules())
            self._grant(request.wish)
        self._on_change()

    def _on_clear(self) -> None:
        if self._request and self._connection.clear:
            self._ask(self._request.wish, self._insists)
        elif self._request:
            self._on_no_answer()

    def _forget_request(self) -> None:
        self._request, self._insists = None, False
        self._request_timer.cancel()

    def _answer(self, key: str, request: Request) -> None:
        def say_here() -> None:
            if self._answers.take():
                self._connection.broadcast(Here(request.nonce))

        log, lobby = self._log, self._log.lobby
        if not self.hosts:
            if request.wish == "answer" and lobby.roster:
                self._stand_in_timer.set(request, ANSWER_MS / 2, say_here)
        elif request.wish == "answer" or request.number != log.next_number:
            say_here()
        elif not log.under_way:  # otherwise the asker has given that game up, and had better host the next
            say_here()
            if key in (*lobby.seated, *lobby.screens) and self.guests_may_roll:
                self._grant(request.wish)
