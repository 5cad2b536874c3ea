"""A finished game under review. It grades one player's moves a slice at a time."""

from collections.abc import Callable, Sequence

from liarsdice.bots import roster
from liarsdice.coach.grading import Judgement, judge, with_solver
from liarsdice.coach.moments import Moment, key_moments
from liarsdice.coach.positions import positions
from liarsdice.engine.game import game_at
from liarsdice.play.pacing import POLL_FILES_MS
from liarsdice.play.seats import characters, on_this_phone, people
from liarsdice.play.table import TableServices
from liarsdice.play.timer import FRAMES_MS, Timer
from liarsdice.stored.match import RetryPoint
from liarsdice.stored.replay import Replay
from liarsdice.text.players import Players

SLICE_MS = 250  # between repaints of the progress bar
SOLVER = "solver"  # a move that this bot would play is never a mistake


class Review:
    """Grades the moves of one seat, and tracks which seat and round are on show.

    `on_graded` is called with the player's own judgements once they are complete, and again if a solved table
    arrives and changes any.
    """

    def __init__(
        self,
        replay: Replay,
        you: int | None,
        services: TableServices,
        on_graded: Callable[[Sequence[Judgement]], None] | None = None,
        seat: int | None = None,
        round: int = 0,
    ) -> None:
        self._on_graded = on_graded
        self.replay, self.public = replay, replay.state.public_view()
        seats = on_this_phone(self.public.names, replay.bots)
        self.players, self.people = (
            Players(self.public.names, characters(seats), you, replay.faces),
            people(seats),
        )
        self._clock, self._files = services.clock, services.files
        self._timer, self._running = Timer(services.clock), False
        self.round = round
        self.select_seat(
            next(each for each in (seat, you, self.people[0]) if each is not None and each in self.people)
        )

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.judged), len(self._decisions)

    @property
    def done(self) -> bool:
        return len(self.judged) == len(self._decisions)

    @property
    def is_yours(self) -> bool:
        """Whether the moves being looked at are the player's."""
        return self.seat == self.players.you

    def moments(self) -> list[Moment]:
        return key_moments(self.judged, self.public.rounds)

    def origin(self, round: int, step: int) -> RetryPoint:
        """The starting point for a second try from this turn."""
        return RetryPoint(self.replay, self.players.you, round, step)

    def select_seat(self, seat: int) -> None:
        self.seat, self._decisions = seat, positions(game_at(self.replay.state), seat)
        self.judged: list[Judgement] = []
        self._to_regrade: set[int] = set()  # mistakes to grade again when a solved table arrives
        self._checked: set[int] = set()  # decisions graded against every legal move
        self.select_round(self.round)
        self._plan()

    def select_round(self, index: int) -> None:
        self.round = index
        for finished in self.public.rounds[index : index + 1]:
            self._files.request(self._tables(finished.dice))

    def resume(self) -> None:
        self._running = True
        self._plan()

    def pause(self) -> None:
        self._running = False
        self._plan()

    def _plan(self) -> None:
        if self._running and not self.done:
            self._timer.set("grade", FRAMES_MS, self._grade_some)
        elif self._running and self._to_regrade:
            self._timer.set("regrade", POLL_FILES_MS, self._regrade)
        else:
            self._timer.cancel()

    def _tables(self, dice: tuple[int, ...]) -> tuple[str, ...]:
        return roster.files_for_round(SOLVER, self.public.rules, dice, self.seat) if dice[self.seat] else ()

    def _grade_some(self) -> None:
        until = self._clock.now() + SLICE_MS
        for decision in self._decisions[len(self.judged) :]:
            self.judged.append(judge(decision))
            self._await_tables(len(self.judged) - 1)
            if self._clock.now() > until:
                break
        self._settle()

    def _await_tables(self, index: int) -> None:
        if self.judged[index].grade == "mistake":
            self._files.request(tables := self._tables(self._decisions[index].view.dice_left))
            if self._files.are_coming(tables):
                self._to_regrade.add(index)

    def _regrade(self) -> None:
        waiting = len(self._to_regrade)
        for index in sorted(self._to_regrade):
            if not self._files.are_coming(self._tables(self._decisions[index].view.dice_left)):
                self._to_regrade.remove(index)
                self.judged[index] = with_solver(self.judged[index])
        if len(self._to_regrade) < waiting:
            self._settle()
        else:
            self._plan()

    def _settle(self) -> None:
        if self.done:
            self._check_dead_ends()
            if self._on_graded and self.is_yours:
                self._on_graded(self.judged)
        self._plan()

    def _check_dead_ends(self) -> None:
        """Grades again, against every legal move, each decision that seems to have had no way out.

        That is too slow to do for every decision.
        """
        while unchecked := self._dead_ends() - self._checked:
            index = min(unchecked)
            self._checked.add(index)
            self.judged[index] = judge(self._decisions[index], thorough=True)
            self._await_tables(index)

    def _dead_ends(self) -> set[int]:
        return {self.judged.index(judgement) for judgement, kind in self.moments() if kind == "no_way_out"}
