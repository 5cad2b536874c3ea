"""Helps the player improve: keeps each reviewed game's accuracy and mistakes, and drills those mistakes."""

from collections.abc import Sequence
from random import Random
from zlib import crc32

from liarsdice.coach import puzzles
from liarsdice.coach.accuracy import accuracy
from liarsdice.coach.grading import Judgement, grade
from liarsdice.coach.habits import CostliestHabit, costliest, habit_of
from liarsdice.coach.positions import Position
from liarsdice.engine import documents
from liarsdice.engine.moves import Move
from liarsdice.engine.rules import Rules
from liarsdice.engine.seating import numbered_player
from liarsdice.play import picker
from liarsdice.play.modes.retry import STAND_IN
from liarsdice.play.seats import on_this_phone
from liarsdice.play.table_view import TableView
from liarsdice.stored.characters import CHARACTERS, RIVALS
from liarsdice.stored.drill import LENGTH, Drill
from liarsdice.stored.match import DraftBid
from liarsdice.stored.progress import Progress, ReviewedGame, SavedMistake
from liarsdice.stored.replay import Replay
from liarsdice.stored.slots import DRILL, PROGRESS, Saves
from liarsdice.stored.store import SaveSlot

SPARRING_PARTNER = "classic"  # bids by the odds, as the made-up positions do


class Trainer:
    """Keeps the player's progress, and makes drills from it."""

    def __init__(self, saves: Saves, random: Random) -> None:
        self._progress = saves.slot(SaveSlot(saves.store, PROGRESS, Progress.from_document))
        self.drill = saves.slot(SaveSlot(saves.store, DRILL, Drill.from_document))
        self._random = random

    @property
    def progress(self) -> Progress:
        return self._progress.value or Progress()

    @property
    def drill_under_way(self) -> bool:
        return self.drill.value is not None and self.drill.value.under_way

    def habit(self) -> CostliestHabit | None:
        """The costliest habit. Games graded by the old coach count only until there is a newer one."""
        games = self.progress.games or self.progress.old_games
        return costliest([(slip.habit, slip.gap) for game in games for slip in game.slips])

    def add_game(self, replay: Replay, judgements: Sequence[Judgement]) -> None:
        """Adds one of the player's own games to their progress, once every move is graded."""
        if (score := accuracy(judgements)) is None:
            return
        mistakes = sorted((each for each in judgements if each.grade == "mistake"), key=lambda j: -j.gap)
        # Only the worst few keep their positions, as a drill holds no more.
        slips = (
            SavedMistake(habit_of(mistake), mistake.gap, _puzzle(replay, mistake) if rank < LENGTH else None)
            for rank, mistake in enumerate(mistakes)
        )
        self.save(self.progress.with_game(ReviewedGame(game_id(replay), score, tuple(slips))))

    def start_drill(self, rules: Rules) -> None:
        """Makes a drill of unsolved mistakes, costliest habit first, and fills it with random positions."""
        habit = costliest_habit.habit if (costliest_habit := self.habit()) else None
        slips = sorted(self.progress.slips, key=lambda slip: (slip.habit != habit, -slip.gap))
        own = [*dict.fromkeys(slip.puzzle for slip in slips if slip.puzzle)][:LENGTH]
        names = numbered_player(1), CHARACTERS[RIVALS[SPARRING_PARTNER]]
        fillers = (
            Replay(puzzles.random_puzzle(rules, names, self._random), (None, SPARRING_PARTNER))
            for _ in range(LENGTH - len(own))
        )
        self.drill.save(Drill((*own, *fillers), len(own)))

    def solved(self, puzzle: Replay) -> None:
        self.save(self.progress.without(puzzle))

    def reset(self) -> None:
        """Erases the progress and the drill. Game ids are kept, so an old review does not add its game."""
        self.save(Progress(counted=self.progress.counted))
        if self.drill.value:
            self.drill.save(Drill())

    def save(self, progress: Progress) -> None:
        if progress != self.progress:
            self._progress.save(progress)


def game_id(replay: Replay) -> str:
    """Identifies a game by a checksum of its dice and moves, since a replay has no match id."""
    # Stored ids were made from the lowest version that held the game, and an id must never change.
    state = replay.state
    game = replay.to_document()["game"]
    if state.seating.rules.short:
        game["version"] = 3
    else:
        del game["rules"]["short"]
        game["version"] = 1 if len(state.dice_left) <= 6 and not state.left and None not in state.hands else 2
    return f"{crc32(documents.write(game).encode()):08x}"


def _puzzle(replay: Replay, mistake: Judgement) -> Replay | None:
    view = mistake.position.view
    state = puzzles.from_game(mistake.position, replay.state.rounds[mistake.position.round].hands)
    if state is None:
        return None
    others = (replay.bots[seat] or STAND_IN for seat in puzzles.seats_from(view)[1:])
    return Replay(state, (None, *others))


class DrillSession:
    """Plays the saved drill: one move in each position, graded at once without lifting the cups."""

    def __init__(self, trainer: Trainer) -> None:
        self._trainer, self._slot = trainer, trainer.drill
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

    def pick(self, draft: DraftBid) -> None:
        self._slot.save(self.drill._replace(draft=draft))

    def answer(self, move: Move) -> Judgement:
        drill = self.drill
        judgement = self._judge(drill.puzzles[drill.at], move)
        self._slot.save(drill._replace(answers=(*drill.answers, move), draft=None))
        if judgement.grade != "mistake":
            self._trainer.solved(drill.puzzles[drill.at])
        return judgement

    def go_on(self) -> None:
        self._slot.save(self.drill._replace(at=len(self.drill.answers)))

    def _judge(self, puzzle: Replay, move: Move) -> Judgement:
        if (puzzle, move) not in self._judged:
            view = puzzle.state.view(0)
            self._judged[puzzle, move] = grade(Position(0, len(view.bids), view, move))
        return self._judged[puzzle, move]
