"""A drill being played: one move in each position, graded at once. No cup is lifted, so luck has no say."""

from liarsdice.bots import roster
from liarsdice.coach.grading import Judgement, judge_without_solver, with_solver
from liarsdice.coach.positions import Position
from liarsdice.engine.moves import Move
from liarsdice.play import picker
from liarsdice.play.bot_files import BotFiles
from liarsdice.play.review import EXAMINER
from liarsdice.play.seats import on_this_phone
from liarsdice.play.table_view import TableView
from liarsdice.play.training import Training
from liarsdice.stored.drill import Drill
from liarsdice.stored.match import DraftBid
from liarsdice.stored.replay import Replay


class Practice:
    """Plays the saved drill: one move in each position, graded at once without lifting the cups."""

    def __init__(self, training: Training, files: BotFiles) -> None:
        self._training, self._files, self._slot = training, files, training.drill
        self._judged: dict[tuple[Replay, Move], Judgement] = {}

    @property
    def slot(self) -> str:
        return self._slot.name

    @property
    def drill(self) -> Drill:
        """The saved drill. It holds every hand, so screens draw dice from `view` instead."""
        return self._slot.value or Drill()

    def view(self) -> TableView:
        """The table at the current position."""
        drill = self.drill
        puzzle = drill.puzzles[drill.at]
        own = puzzle.state.view(0)
        return TableView(
            id=f"{self._slot.name}-{drill.at}",
            kind=self._slot.name,
            position=puzzle.state.position,
            phase="bidding",
            seats=on_this_phone(own.names, puzzle.bots),
            public=puzzle.state.public_view(),
            own=own,
            draft=drill.draft or picker.first_draft(own),
        )

    def judgements(self) -> list[Judgement]:
        """The judgement of each answer so far."""
        return [self._judge(*pair) for pair in zip(self.drill.puzzles, self.drill.answers, strict=False)]

    def verdict(self) -> Judgement | None:
        """The judgement of the current position's answer, or None until it is answered."""
        drill = self.drill
        return (
            self._judge(drill.puzzles[drill.at], drill.answers[-1]) if len(drill.answers) > drill.at else None
        )

    def fetch_tables(self) -> None:
        """Downloads the positions' solved tables, so that the drill grades as the review does."""
        for state, _ in self.drill.puzzles:
            self._files.request(roster.files_for_round(EXAMINER, state.seating.rules, state.dice_left, 0))

    def pick(self, draft: DraftBid) -> None:
        self._slot.save(self.drill._replace(draft=draft))

    def answer(self, move: Move) -> Judgement:
        drill = self.drill
        judgement = self._judge(drill.puzzles[drill.at], move)
        self._slot.save(drill._replace(answers=(*drill.answers, move), draft=None))
        if judgement.grade != "mistake":
            self._training.solved(drill.puzzles[drill.at])
        return judgement

    def go_on(self) -> None:
        self._slot.save(self.drill._replace(at=len(self.drill.answers)))

    def _judge(self, puzzle: Replay, move: Move) -> Judgement:
        if (puzzle, move) not in self._judged:
            view = puzzle.state.view(0)
            self._judged[puzzle, move] = judge_without_solver(Position(0, len(view.bids), view, move))
        return with_solver(self._judged[puzzle, move])
