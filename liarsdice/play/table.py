"""The table runs a match: turns, computers' moves and timers. It saves first, then tells what happened."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple, Protocol

from liarsdice.engine.moves import Bid, Hand, Move
from liarsdice.engine.state import State
from liarsdice.play import computers, pacing, picker
from liarsdice.play.bot_files import BotFiles
from liarsdice.play.computers import Decision
from liarsdice.play.mode import Mode, mode_of
from liarsdice.play.seats import Computer, Seats, ending_with, people, sole_person
from liarsdice.play.showdown import Showdown
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.play.timer import FRAMES_MS, Timer
from liarsdice.ports import Clock
from liarsdice.stored.match import DraftBid, Match, Phase

SKIP_SLICE_MS = 60  # of computer play between repaints, while skipping to the result
LOOK_AGAIN_MS = 100  # for a file on its way


class Keeper(Protocol):
    """Where a table's match is saved."""

    name: str

    @property
    def value(self) -> Match | None: ...
    def save(self, value: Match) -> None: ...


class TableServices(NamedTuple):
    """What every table on this phone is supplied with."""

    clock: Clock
    random: Random
    files: BotFiles
    speed: Callable[[], str]
    tell: Callable[[TableEvent, "Table"], None]


class Table:
    def __init__(
        self, slot: Keeper, services: TableServices, modes: Callable[[Match], Mode] = mode_of
    ) -> None:
        self.slot = slot
        self.from_save = False  # the match was begun earlier, and has been taken up again
        self._services, self._modes = services, modes
        self._timer = Timer(services.clock)
        self._running = False
        self._following = False
        # These last no longer than this page, and the first no longer than the table is in sight.
        self._holder: int | None = None
        self._counted = 0
        self._skipping = False
        self._waiting_since: float | None = None

    @property
    def match(self) -> Match:
        """It holds every hand. Screens take `view` instead."""
        assert self.slot.value is not None, "a table is used only once it has a match"
        return self.slot.value

    @property
    def mode(self) -> Mode:
        return self._modes(self.match)

    @property
    def seats(self) -> Seats:
        return self.mode.seats(self.match)

    @property
    def phase(self) -> Phase:
        return self.match.phase

    @property
    def skipping(self) -> bool:
        return self._skipping and self.match.under_way

    @property
    def covered(self) -> bool:
        """Whether it is the turn of a person here who has not taken the phone yet."""
        turn = self.match.state.turn
        return turn != self._viewer and turn in people(self.seats)

    @property
    def _viewer(self) -> int | None:
        you = sole_person(self.seats)
        return self._holder if you is None else you

    def view(self) -> TableView:
        match, mode, seats = self.match, self.mode, self.seats
        state, viewer, covered = match.state, self._viewer, self.covered
        own = state.view(viewer) if viewer is not None and not covered else None
        own = own if own and own.hand else None
        return TableView(
            id=match.id,
            kind=match.kind,
            title=mode.title() if mode.title else None,
            day=match.day,
            position=state.position,
            phase=match.phase,
            seats=seats,
            public=state.public_view(),
            own=own,
            covered=covered,
            draft=(match.draft or picker.first_draft(own)) if own and state.turn == viewer else None,
            showdown=None if match.phase == "bidding" or not state.rounds else self._count(),
            counted=self._counted,
            cue=mode.script(match) if mode.script else None,
            skipping=self.skipping,
            wins=match.wins,
            failures=match.failures,
        )

    def begin(self, match: Match) -> None:
        self.from_save = False
        if match.state.hands:
            self._save(match)
        else:
            self._roll(match)

    def resume(self) -> None:
        """Lets the computers and the count go on."""
        self._running = True
        self._services.files.request_ahead(self.match.bots, self.match.state.public_view())
        self._plan()

    def pause(self) -> None:
        """The table is out of sight, and whoever comes back to it may not be who left it."""
        self._running = False
        self.cover()
        self._plan()

    def follow(self) -> None:
        """Another tab has changed the match."""
        self._holder, self._counted, self._skipping, self._following = None, 0, False, True
        self._plan()

    def cover(self) -> None:
        self._holder = None

    def lift_cover(self) -> None:
        if self.match.state.turn in people(self.seats):
            self._holder = self.match.state.turn

    def pick(self, draft: DraftBid) -> None:
        self._save(self.match._replace(draft=draft))

    def submit(self, seat: int, position: int, move: Move) -> bool:
        """The one way in for a move, whoever makes it. Returns whether it was played."""
        match, script = self.match, self.mode.script
        state = match.state
        if (seat, position) != (state.turn, state.position) or state.bidding.refusal(move):
            return False
        if script and script(match).due != move:
            return False
        after = state.played(move)
        if sum(bool(after.dice_left[person]) for person in people(self.seats)) > 1:
            self.cover()  # the phone will change hands, perhaps while a computer thinks
        self._advance(after, "bid" if isinstance(move, Bid) else "called")
        return True

    def reveal(self, seat: int, hand: Hand) -> None:
        """Opens the cup of a seat elsewhere, after the call."""
        self._advance(self.match.state.revealed(seat, hand), "called")

    def leave(self, seat: int) -> None:
        match = self.match._replace(state=self.match.state.without(seat), draft=None)
        if match.state.over:
            self._save(match._replace(phase="result"), "result")
        else:
            self._roll(match)

    def go_on(self) -> None:
        """From the count to the verdict, and from there to the next round or the result."""
        match = self.match
        if match.phase == "counting":
            self._save(match._replace(phase="verdict"), "verdict")
        elif match.phase == "verdict" and match.state.over:
            self._save(match._replace(phase="result"), "result")
        elif match.phase == "verdict":
            self._roll(match)

    def skip_to_result(self) -> None:
        self._skipping = True
        self._plan()

    def _roll(self, match: Match) -> None:
        state = match.state.dealt(self._modes(match).dice(match, self._services.random))
        self.cover()
        self._services.files.request_ahead(match.bots, state.public_view())
        self._save(match._replace(state=state, phase="bidding"), "rolled")

    def _advance(self, state: State, event: TableEvent) -> None:
        """A call is told of once the last cup is open."""
        self._counted, self._waiting_since = 0, None
        match = self.match._replace(state=state, draft=None, phase="bidding" if state.hands else "counting")
        self._save(match, None if state.call else event)

    def _save(self, match: Match, event: TableEvent | None = None) -> None:
        self._following = False
        self.slot.save(match)
        self._plan()
        if event:
            self._services.tell(event, self)

    def _count(self) -> Showdown:
        state, seats = self.match.state, self.seats
        return Showdown(state.seating.rules, state.rounds[-1], ending_with(sole_person(seats), len(seats)))

    def _plan(self) -> None:
        """Sets the one timer. Its key is the position, so no step outlives that."""
        match = self.match
        here = match.id, match.state.position, match.phase, self._following
        if not self._running or not match.under_way:
            self._timer.cancel()
        elif self._skipping:
            self._timer.set(("skip", here), FRAMES_MS, self._skip_some)
        elif self._computer_to_move():
            self._timer.set(here, FRAMES_MS, partial(self._think, here, self._services.clock.now()))
        elif match.phase == "counting":
            beats = 0 if self._services.speed() == "instant" else len(self._count().beats)
            counted = min(self._counted, beats)
            step = self.go_on if counted == beats else self._count_one
            self._timer.set((here, counted), self._pause(pacing.before_beat(counted, beats)), step)
        elif match.phase == "verdict" and match.state.over:
            pause = max(pacing.SHORTEST_LAST_VERDICT_MS, self._pause(pacing.LAST_VERDICT_MS))
            self._timer.set(here, pause, self.go_on)
        else:
            self._timer.cancel()

    def _pause(self, normal_ms: float) -> float:
        return pacing.paced(self._services.speed(), normal_ms) + pacing.FOLLOWER_MS * self._following

    def _count_one(self) -> None:
        self._counted += 1
        self._plan()
        self._services.tell("counted", self)

    def _computer_to_move(self) -> tuple[int, str] | None:
        turn = self.match.state.turn
        seat = None if turn is None else self.seats[turn]
        return (turn, seat.bot) if turn is not None and isinstance(seat, Computer) else None

    def _decide(self, seat: int, bot: str) -> Decision | None:
        """None while a file is worth waiting for."""
        match, (clock, random, files, _, _) = self.match, self._services
        if files.are_coming(computers.needed_files(match, bot, seat)) and not computers.stands_in(match):
            if self._waiting_since is None:
                self._waiting_since = clock.now()
            if clock.now() - self._waiting_since < computers.PATIENCE_MS:
                return None
        return computers.decide(match, self.mode, bot, seat, files, random)

    def _think(self, key: object, since: float) -> None:
        """Decides first and moves on the clock, so that how long the deciding took is no tell."""
        state, turn = self.match.state, self._computer_to_move()
        assert turn is not None
        decision = self._decide(*turn)
        if decision is None:
            self._timer.set(key, LOOK_AGAIN_MS, partial(self._think, key, since))
            return
        due = since + self._pause(pacing.thinking_time(len(state.rounds), state.bids))
        delay = max(0.0, due - self._services.clock.now())
        self._timer.set(key, delay, partial(self._play_for, turn[0], state.position, decision))

    def _play_for(self, seat: int, position: int, decision: Decision) -> None:
        match = self.match
        if decision.stood_in and not computers.stands_in(match):
            self._save(match._replace(stand_ins=(*match.stand_ins, len(match.state.rounds))), "stood_in")
        if decision.failure:
            self._save(match._replace(failures=(*match.failures, decision.failure)), "bot_failed")
        if not self.submit(seat, position, decision.move):
            raise RuntimeError(f"the computer in seat {seat} chose {decision.move}, which was refused")

    def _skip_some(self) -> None:
        clock = self._services.clock
        until = clock.now() + SKIP_SLICE_MS
        while self.match.under_way and clock.now() < until:
            if turn := self._computer_to_move():
                if (decision := self._decide(*turn)) is None:
                    break
                self._play_for(turn[0], self.match.state.position, decision)
            elif self.match.phase == "bidding":
                self._skipping = False  # a person's move cannot be skipped
                break
            else:
                self.go_on()
        self._plan()
