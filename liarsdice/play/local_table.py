"""A game on this phone: it deals, moves for the computers and saves after every step."""

from functools import partial

from liarsdice.engine.moves import Bid, Move
from liarsdice.play import computers, pacing, picker
from liarsdice.play.computers import Decision
from liarsdice.play.mode import Mode, mode_of
from liarsdice.play.seats import Computer, Seats, people, sole_person
from liarsdice.play.showdown import last_showdown
from liarsdice.play.table import ShowdownTimer, TableServices
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.play.timer import FRAMES_MS, Timer
from liarsdice.stored.match import DraftBid, Match, Phase
from liarsdice.stored.replay import Replay
from liarsdice.stored.store import SaveSlot

SKIP_SLICE_MS = 60  # of computer play between repaints, while skipping to the result


class LocalTable:
    """Plays the match in a slot, or `new_match` in its place. It is paused until `resume` is called."""

    def __init__(
        self, slot: SaveSlot[Match], services: TableServices, new_match: Match | None = None
    ) -> None:
        self.slot, self.is_new = slot, new_match is not None
        self._services = services
        self._timer, self._showdown_timer = Timer(services.clock), ShowdownTimer(self, services)
        # None of these is saved, so a reload covers the dice and counts a showdown again.
        self._running = self._skipping = False
        self._following = False  # another tab made the last move
        self._holder: int | None = None  # who has lifted the cover of a shared phone
        self._waiting_since: float | None = None  # for a computer's files
        if new_match and new_match.state.hands:
            self._save(new_match)
        elif new_match:
            self._roll(new_match)

    @property
    def match(self) -> Match:
        """The saved match. It holds every hand, so screens draw from `view` instead."""
        assert self.slot.value is not None, "a table is opened only on a slot that has a match"
        return self.slot.value

    @property
    def mode(self) -> Mode:
        return mode_of(self.match)

    @property
    def seats(self) -> Seats:
        return self.mode.seats(self.match)

    @property
    def phase(self) -> Phase:
        return self.match.phase

    @property
    def skipping(self) -> bool:
        """Whether the computers are playing the rest of the game at full speed."""
        return self._skipping and self.match.under_way

    @property
    def covered(self) -> bool:
        """Whether it is the turn of a person who has not taken the phone yet."""
        turn = self.match.state.turn
        return turn != self._viewer and turn in people(self.seats)

    @property
    def can_play_again(self) -> bool:
        return self.mode.again is not None and self.mode.can_repeat(self.match)

    @property
    def _viewer(self) -> int | None:
        """The seat whose dice may show."""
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
            position=state.position,
            phase=match.phase,
            seats=seats,
            public=state.public_view(),
            own=own,
            draft=(match.draft or picker.first_draft(own)) if own and state.turn == viewer else None,
            showdown=None if match.phase == "bidding" else last_showdown(state, seats),
            counted=self._showdown_timer.counted,
            title=mode.title() if mode.title else None,
            day=match.day,
            covered=covered,
            lesson=mode.lesson_step(match) if mode.lesson_step else None,
            skipping=self.skipping,
            coaching=match.coaching or len(people(seats)) < 2,
            failures=match.failures,
        )

    def replay(self) -> Replay:
        assert self.match.state.over, "an unfinished game has hidden dice"
        return Replay(self.match.state, self.match.bots, self.match.faces)

    def resume(self) -> None:
        """Starts the timers for the computers and the showdown."""
        self._running = True
        self._services.files.request_ahead(self.match.bots, self.match.state.public_view())
        self._schedule()

    def pause(self) -> None:
        """Stops the timers and covers the dice, since someone else may come back to the table."""
        self._running = False
        self.cover()
        self._schedule()

    def follow_other_tab(self) -> None:
        """Carries on from the match as another tab has just saved it."""
        self._holder, self._skipping, self._following = None, False, True
        self._showdown_timer.reset()
        self._schedule()

    def cover(self) -> None:
        self._holder = None

    def lift_cover(self) -> None:
        if self.match.state.turn in people(self.seats):
            self._holder = self.match.state.turn

    def pick(self, draft: DraftBid) -> None:
        self._save(self.match._replace(draft=draft))

    def submit(self, seat: int, position: int, move: Move) -> bool:
        match, lesson_step = self.match, self.mode.lesson_step
        if (seat, position) != (match.state.turn, match.state.position) or match.state.bidding.refusal(move):
            return False
        if lesson_step and lesson_step(match).due != move:
            return False
        state = match.state.played(move)
        if sum(bool(state.dice_left[person]) for person in people(self.seats)) > 1:
            self.cover()  # the phone will change hands, perhaps while a computer thinks
        self._waiting_since = None
        self._showdown_timer.reset()
        match = match._replace(state=state, draft=None, phase="bidding" if state.hands else "counting")
        self._save(match, "bid" if isinstance(move, Bid) else "called")
        return True

    def go_on(self) -> None:
        match = self.match
        if match.phase == "counting":
            self._save(match._replace(phase="verdict"), "verdict")
        elif match.phase == "verdict" and match.state.over:
            self._save(match._replace(phase="result"), "result")
        elif match.phase == "verdict":
            self._roll(match)

    def resign(self) -> None:
        """Ends a game of two as a loss for the person. If its last call has been made, that result stands."""
        match, you = self.match, sole_person(self.seats)
        assert you is not None
        if match.state.over:
            while self.match.under_way:
                self.go_on()
        else:
            self._save(match._replace(state=match.state.without(you), draft=None, phase="result"), "result")

    def mark_hinted(self) -> None:
        self._save(self.match._replace(hinted=True))

    def skip_to_result(self) -> None:
        self._skipping = True
        self._schedule()

    def _roll(self, match: Match) -> None:
        state = match.state.dealt(mode_of(match).dice(match, self._services.random))
        self.cover()
        self._services.files.request_ahead(match.bots, state.public_view())
        self._save(match._replace(state=state, phase="bidding"), "rolled")

    def _save(self, match: Match, event: TableEvent | None = None) -> None:
        """Saves the match and then reports the event, so nothing is announced that a reload would undo."""
        self._following = False
        self.slot.save(match)
        self._schedule()
        if event:
            self._services.on_event(event, self.view())

    def _schedule(self) -> None:
        """Sets a timer for the next step that needs no tap. It is dropped if the game moves on first."""
        match = self.match
        here = match.id, match.state.position, match.phase, self._following
        running = self._running and match.under_way
        showdown = None if match.phase == "bidding" else last_showdown(match.state, self.seats)
        if running and showdown and not self._skipping:
            self._showdown_timer.run(showdown, match.state.over, self._follower_delay)
        else:
            self._showdown_timer.cancel()
        if running and self._skipping:
            self._timer.set(("skip", here), FRAMES_MS, self._skip_some)
        elif running and self._computer_to_move():
            self._timer.set(here, FRAMES_MS, partial(self._think, here, self._services.clock.now()))
        else:
            self._timer.cancel()

    @property
    def _follower_delay(self) -> int:
        return pacing.FOLLOWER_MS if self._following else 0

    def _computer_to_move(self) -> tuple[int, str] | None:
        """The seat and the bot of the computer whose turn it is."""
        turn = self.match.state.turn
        seat = None if turn is None else self.seats[turn]
        return (turn, seat.bot) if turn is not None and isinstance(seat, Computer) else None

    def _decide(self, seat: int, bot: str) -> Decision | None:
        """The computer's move, or None while a file that it needs is still worth waiting for."""
        match, (clock, random, files, _, _) = self.match, self._services
        if files.are_coming(computers.needed_files(match, bot, seat)) and not computers.stands_in(match):
            if self._waiting_since is None:
                self._waiting_since = clock.now()
            if clock.now() - self._waiting_since < computers.PATIENCE_MS:
                return None
        return computers.decide(match, self.mode, bot, seat, files, random)

    def _think(self, key: object, since: float) -> None:
        """Decides a computer's move now and plays it at a set time, so the delay gives nothing away."""
        state, turn = self.match.state, self._computer_to_move()
        assert turn is not None
        decision = self._decide(*turn)
        if decision is None:
            self._timer.set(key, pacing.POLL_FILES_MS, partial(self._think, key, since))
            return
        thinking = pacing.paced(self._services.speed(), pacing.thinking_time(len(state.rounds), state.bids))
        delay = max(0.0, since + thinking + self._follower_delay - self._services.clock.now())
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
        self._schedule()
