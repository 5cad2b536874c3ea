"""A finished game under review. It grades one player's moves a slice at a time."""

from collections.abc import Callable, Sequence

from liarsdice.coach.grading import Judgement, grade
from liarsdice.coach.moments import Moment, key_moments
from liarsdice.coach.positions import positions
from liarsdice.coach.tells import Tell, tells
from liarsdice.coach.winning import winning_chances
from liarsdice.engine.game import game_at
from liarsdice.play.seats import characters, on_this_phone, people
from liarsdice.play.timer import FRAMES_MS, Timer
from liarsdice.ports import Clock
from liarsdice.stored.match import RetryPoint
from liarsdice.stored.replay import Replay
from liarsdice.text.players import Players

SLICE_MS = 250  # between repaints of the progress bar


class Review:
    """Grades the moves of one seat, and tracks which seat and round are on show.

    `on_graded` is called with the player's own judgements once they are complete.
    """

    def __init__(
        self,
        replay: Replay,
        you: int | None,
        clock: Clock,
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
        self._clock = clock
        self._timer, self._running = Timer(clock), False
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

    def origin(self, round: int, step: int) -> RetryPoint:
        """The starting point for a second try from this turn."""
        return RetryPoint(self.replay, self.players.you, round, step)

    def select_seat(self, seat: int) -> None:
        self.seat, self._decisions = seat, positions(game_at(self.replay.state), seat)
        self.judged: list[Judgement] = []
        self.moments: list[Moment] = []
        self.tells: list[Tell] = []
        self.winning_chances = winning_chances(self.public, seat)
        self._plan()

    def select_round(self, index: int) -> None:
        self.round = index

    def resume(self) -> None:
        self._running = True
        self._plan()

    def pause(self) -> None:
        self._running = False
        self._plan()

    def _plan(self) -> None:
        if self._running and not self.done:
            self._timer.set("grade", FRAMES_MS, self._grade_some)
        else:
            self._timer.cancel()

    def _grade_some(self) -> None:
        until = self._clock.now() + SLICE_MS
        for decision in self._decisions[len(self.judged) :]:
            self.judged.append(grade(decision))
            if self._clock.now() > until:
                break
        if self.done:
            self.moments, self.tells = key_moments(self.judged, self.public.rounds), tells(self.judged)
            if self._on_graded and self.is_yours:
                self._on_graded(self.judged)
        self._plan()
