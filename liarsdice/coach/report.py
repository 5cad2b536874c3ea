"""The review as `liarsdice.review` gives it to programs."""

from typing import NamedTuple

from liarsdice.coach.accuracy import accuracy
from liarsdice.coach.grading import Grade, grade
from liarsdice.coach.positions import positions, positions_under_way
from liarsdice.engine.game import Game
from liarsdice.engine.moves import Move


class GradedMove(NamedTuple):
    round: int  # from 0
    move: Move
    best: Move  # the move itself, if its grade is "best"
    risk: float  # the estimated chance of losing the round with `move`, against sound players
    grade: Grade


class Report(NamedTuple):
    accuracy: int  # from 0 to 100. It is 100 until the seat has had a choice of moves.
    moves: tuple[GradedMove, ...]


def report(game: Game, seat: int) -> Report:
    if not isinstance(game, Game):
        raise TypeError(f"a review takes a Game, not a {type(game).__name__}")
    judged = [*map(grade, positions(game, seat) + positions_under_way(game, seat))]
    moves = (
        GradedMove(each.position.round, each.position.move, each.best, each.risk, each.grade)
        for each in judged
    )
    figure = accuracy(judged)
    return Report(100 if figure is None else figure, tuple(moves))
