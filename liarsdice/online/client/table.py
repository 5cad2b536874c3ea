"""An online game as this device shows it."""

from liarsdice.engine.moves import Move
from liarsdice.online.client.computer_players import ComputerPlayers
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol.log_point import LogPoint
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.play import picker
from liarsdice.play.evening import guesses_of
from liarsdice.play.seats import Computer, Local, Remote, Seat, Seats
from liarsdice.play.showdown import last_showdown
from liarsdice.play.table import ShowdownTimer, TableServices
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.play.timer import Timer
from liarsdice.stored import evening
from liarsdice.stored.characters import character_of
from liarsdice.stored.history import Tally, sum_of
from liarsdice.stored.match import DraftBid, Phase
from liarsdice.stored.replay import Replay
from liarsdice.stored.slots import ONLINE

READING_MS = 6000  # how long a verdict stays once the others need this phone or have left it behind
GLANCE_MS = 2000  # how long it stays on a big screen once someone has moved in the next round


class OnlineTable:
    """Follows the referee through a game that has been dealt.

    It may lag behind while the player reads a verdict. The client still answers the other phones.
    """

    def __init__(self, client: TableClient, own_seats: OwnSeats, services: TableServices) -> None:
        self._client, self._own_seats, self._services = client, own_seats, services
        self._game = own_seats.referee
        self._seats: Seats = tuple(map(self._seat, range(len(self._game.keys))))
        self._computers = ComputerPlayers(own_seats, services, client.play)
        self._holder: int | None = None  # who has lifted the cover of a shared phone
        self._showdown_timer, self._reading = ShowdownTimer(self, services), Timer(services.clock)
        self._draft: DraftBid | None = None
        self._point, self._phase = self._latest()
        self._schedule()
        if self._phase == "bidding" and not self._point.state.bids:
            services.on_event("rolled", self.view())

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def covered(self) -> bool:
        """Whether it is the turn of a person here who has not taken the phone yet."""
        turn = self._point.state.turn if self._phase == "bidding" and not self._pending else None
        return turn in self._own_seats.people and turn != self._viewer

    @property
    def hints(self) -> bool:
        """Whether Hint and the odds are allowed in this game."""
        return self._game.start.hints

    @property
    def without_dice(self) -> list[evening.Person]:
        """The people here who are out, or have no seat in this game."""
        live = {self._game.start.players[seat].id for seat in self._point.live_seats}
        return [person for person in self._client.saved_seat.people if person.id not in live]

    @property
    def guessers(self) -> dict[str, bool | None]:
        """The people here who may guess at the standing bid, by id, each with their guess so far."""
        point, guesses = self._point, self._client.guesses_at(self._point.head)
        if (
            self._phase != "bidding"
            or point is not self._own_seats.point
            or point.stage != "move"
            or not point.state.bids
        ):
            return {}
        return {each.id: guesses.get(each.id) for each in self.without_dice}

    @property
    def guesses(self) -> dict[str, bool]:
        """During a showdown: whether each guesser, by id, thought the called bid true."""
        guesses = self._client.log.guesses.get(self._game.id)
        return (
            guesses.at(self._point.parent)
            if guesses and self._point.settled and self._phase != "bidding"
            else {}
        )

    def tally_of(self, person: str) -> Tally:
        """A person's right guesses this evening, out of all. A round that is being counted is included."""
        so_far = self._client.scorebook.evening(self._game.start.evening)
        others = so_far._replace(games=tuple(each for each in so_far.games if each.id != self._game.short_id))
        guesses = self._client.log.guesses.get(self._game.id)
        return sum_of(
            (guesses_of(others, person), (guesses.tallies() if guesses else {}).get(person, (0, 0)))
        )

    def view(self) -> TableView:
        return self._view_at(self._point, self._phase)

    def replay(self) -> Replay:
        players = self._game.start.players
        return Replay(
            self._point.state,
            tuple(each.bot or None for each in players),
            tuple(each.face for each in players),
        )

    def close(self) -> None:
        self._showdown_timer.cancel()
        self._reading.cancel()
        self._computers.follow(None)

    def cover(self) -> None:
        self._holder = None

    def lift_cover(self) -> None:
        if self.covered:
            self._holder = self._point.state.turn

    def guess(self, person: str, true: bool) -> None:
        if person in self.guessers:
            self._client.guess(self._point.head, person, true)

    def pick(self, draft: DraftBid) -> None:
        self._draft = draft

    def submit(self, seat: int, position: int, move: Move) -> bool:
        """Sends the move. It is shown at once, and kept until it has gone out."""
        state = self._point.state
        mine = (seat, position, self._phase) == (
            state.turn,
            state.position,
            "bidding",
        ) and seat == self._viewer
        return mine and self._client.play(self._point.head, move)

    def go_on(self) -> None:
        if self._phase == "counting":
            self._show(self._point, "verdict", "verdict")
        elif self._phase == "verdict":
            self._client.remember(seen=self._point.head)
            if self._point.stage == "over":
                self._show(self._point, "result", "result")
            else:
                self._show(self._point, "bidding", "rolled")
        self.catch_up()

    def catch_up(self) -> None:
        """Shows what the referee has accepted since the last call."""
        here, path = self._own_seats.point, self._game.path
        rounds_behind = len(here.state.rounds) - len(self._point.state.rounds)
        if not self._game.on_path(self._point) or here.step < self._point.step or rounds_behind > 1:
            self._jump()
        while self._phase == "bidding":
            ahead = (point for point in path[self._point.step + 1 : here.step + 1] if point.stage != "accept")
            if (point := next(ahead, None)) is None:
                break
            self._step_to(point)
        if self._client.saved_seat.role == "screen" and self._phase in ("counting", "verdict"):
            self._keep_up(here, len(here.state.rounds) > len(self._point.state.rounds))
            return
        self._computers.follow(here if self._phase == "bidding" and self._point is here else None)
        ours = self._own_seats
        only_watching = not set(ours.people).intersection(here.live_seats)
        needed = only_watching or here.stage != "move" or ours.device in ours.awaited
        # People who are watching a big screen do not tap their phones, which therefore keep pace with it.
        needed = needed or bool(self._client.log.lobby.screens)
        if self._phase == "verdict" and self._point.stage != "over" and (needed or rounds_behind):
            self._reading.set(self._point.head, READING_MS, self.go_on)
        else:
            self._reading.cancel()

    def _keep_up(self, here: LogPoint, behind: bool) -> None:
        """Cuts a big screen's showdown short once a person has moved on, and holds no computer up."""
        players, counting = self._game.start.players, self._phase == "counting"
        hurried = behind or any(not players[seat].bot for seat, _ in here.state.bids)
        self._computers.follow(here if hurried or not counting else None)
        if hurried and counting:
            self.go_on()
        elif counting or self._point.stage == "over":
            self._reading.cancel()
        else:
            self._reading.set((self._point.head, hurried), GLANCE_MS if hurried else READING_MS, self.go_on)

    def _step_to(self, point: LogPoint) -> None:
        if point.settled:
            self._show(point, "counting", "called")
        elif point.stage == "over":
            self._show(point, "result", "result")
        elif point.state.call:
            self._show(point, "bidding")  # a call is announced once every cup is open
        else:
            self._show(point, "bidding", "bid" if point.state.bids else "rolled")

    def _jump(self) -> None:
        """Goes straight to the latest point. Verdicts on the way are told only to an embedding page."""
        point, phase = self._latest()
        told = len(self._point.state.rounds) - (self._phase == "counting")
        last_skipped = len(point.state.rounds) - (phase == "verdict")
        for passed in self._game.path:
            if passed.settled and told < len(passed.settled.rounds) <= last_skipped:
                self._services.on_event("verdict", self._view_at(passed, "verdict")._replace(skipping=True))
        if point.head == self._point.head or phase == "bidding":
            self._show(point, phase)
        else:
            self._show(point, phase, "verdict" if phase == "verdict" else "result")

    def _latest(self) -> tuple[LogPoint, Phase]:
        """The present, or the last verdict if the player has neither read it nor moved since."""
        path = self._game.path[: self._own_seats.point.step + 1]
        point = next((point for point in reversed(path) if point.stage != "accept"), path[-1])
        round_start = path[point.step - len(point.state.bids) - bool(point.state.call)]
        moved = point.state.call or any(bidder in self._own_seats.seats for bidder, _ in point.state.bids)
        if round_start.settled and round_start.head != self._client.saved_seat.seen and not moved:
            return round_start, "verdict"
        return point, "result" if point.stage == "over" else "bidding"

    def _show(self, point: LogPoint, phase: Phase, event: TableEvent | None = None) -> None:
        self._point, self._phase, self._draft = point, phase, None
        self.cover()
        self._showdown_timer.reset()
        self._schedule()
        if event:
            self._services.on_event(event, self.view())

    def _schedule(self) -> None:
        if self._phase in ("counting", "verdict") and (
            showdown := last_showdown(self._point.state, self._seats)
        ):
            self._showdown_timer.run(showdown, self._point.stage == "over")

    def _seat(self, seat: int) -> Seat:
        player = self._game.start.players[seat]
        if player.bot:
            return Computer(player.bot, character_of(player.name, seat, player.bot))
        return Local(player.face) if seat in self._own_seats.people else Remote(player.face)

    @property
    def _viewer(self) -> int | None:
        """The seat whose dice may show. A computer's never do."""
        people = self._own_seats.people
        return people[0] if len(people) == 1 else self._holder

    @property
    def _pending(self) -> Move | None:
        pending = self._client.pending
        return pending[1] if pending and pending[0] == self._point.head else None

    def _view_at(self, point: LogPoint, phase: Phase) -> TableView:
        viewer, state, own = self._viewer, point.state, None
        if phase != "bidding":
            state = point.settled or state
        else:
            if pending := self._pending:
                point = point.after_move("", pending)
                state, viewer = point.state, viewer if len(self._own_seats.people) == 1 else None
            if viewer is not None and state.dice_left[viewer]:
                own = self._own_seats.view(point, viewer)
        return TableView(
            id=self._game.short_id,
            kind=ONLINE,
            position=state.position,
            phase=phase,
            seats=self._seats,
            public=state.public_view(),
            own=own,
            draft=(self._draft or picker.first_draft(own)) if own and state.turn == viewer else None,
            showdown=None if phase == "bidding" else last_showdown(state, self._seats),
            counted=self._showdown_timer.counted,
            covered=self.covered,
            coaching=self.hints,
        )
