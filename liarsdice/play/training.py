"""Helps the player improve: keeps each reviewed game's accuracy and mistakes, and drills those mistakes."""

from collections.abc import Sequence
from random import Random
from zlib import crc32

from liarsdice.coach import puzzles
from liarsdice.coach.accuracy import accuracy
from liarsdice.coach.grading import Judgement, judge_without_solver
from liarsdice.coach.habits import CostliestHabit, costliest, habit_of
from liarsdice.coach.positions import Position
from liarsdice.engine import documents
from liarsdice.engine.moves import Move
from liarsdice.engine.rules import Rules
from liarsdice.engine.seating import numbered_player
from liarsdice.engine.view import View
from liarsdice.play.modes.retry import STAND_IN
from liarsdice.stored.characters import CHARACTERS, RIVALS
from liarsdice.stored.drill import LENGTH, Drill
from liarsdice.stored.progress import Progress, Reviewed, Slip
from liarsdice.stored.replay import Replay
from liarsdice.stored.saves import DRILL, PROGRESS, Saves
from liarsdice.stored.store import Slot

SPARRING_PARTNER = "classic"  # bids by the odds, as the made-up positions do


class Training:
    """Keeps the player's progress, and makes drills from it."""

    def __init__(self, saves: Saves, random: Random) -> None:
        self._progress = saves.slot(Slot(saves.store, PROGRESS, Progress.from_document))
        self.drill = saves.slot(Slot(saves.store, DRILL, Drill.from_document))
        self._random = random

    @property
    def progress(self) -> Progress:
        return self._progress.value or Progress()

    @property
    def drill_under_way(self) -> bool:
        return self.drill.value is not None and self.drill.value.under_way

    def habit(self) -> CostliestHabit | None:
        return costliest([(slip.habit, slip.gap) for slip in self.progress.slips])

    def count(self, replay: Replay, judgements: Sequence[Judgement]) -> None:
        """Adds one of the player's own games to their progress, once every move is graded."""
        if (score := accuracy(judgements)) is None:
            return
        mistakes = sorted((each for each in judgements if each.grade == "mistake"), key=lambda j: -j.gap)
        # Only the worst few keep their positions, as a drill holds no more.
        slips = (
            Slip(habit_of(mistake), mistake.gap, _puzzle(replay, mistake) if rank < LENGTH else None)
            for rank, mistake in enumerate(mistakes)
        )
        self.save(self.progress.with_game(Reviewed(game_id(replay), score, tuple(slips))))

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
    version = 1 if len(state.dice_left) <= 6 and not state.left and None not in state.hands else 2
    game = replay.to_document()["game"] | {"version": version}
    return f"{crc32(documents.write(game).encode()):08x}"


def _puzzle(replay: Replay, mistake: Judgement) -> Replay | None:
    view = mistake.position.view
    state = puzzles.from_game(mistake.position, replay.state.rounds[mistake.position.round].hands)
    # A puzzle has no earlier rounds. Leave it out if the review's best move is a mistake without them.
    if state is None or (view.rounds and _is_mistake(state.view(0), mistake.best)):
        return None
    others = (replay.bots[seat] or STAND_IN for seat in puzzles.seats_from(view)[1:])
    return Replay(state, (None, *others))


def _is_mistake(view: View, move: Move) -> bool:
    return judge_without_solver(Position(0, len(view.bids), view, move)).grade == "mistake"
