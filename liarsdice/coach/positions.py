"""The decisions of a game, found by playing its finished rounds again."""

from collections.abc import Iterator
from typing import NamedTuple

from liarsdice.engine.game import Game
from liarsdice.engine.moves import Move
from liarsdice.engine.seating import check_seat
from liarsdice.engine.view import View


class Position(NamedTuple):
    """One decision: what the player could see, and what they did."""

    round: int  # from 0
    step: int  # the number of bids made before it in its round
    view: View
    move: Move


def positions(game: Game, seat: int) -> list[Position]:
    """All of a seat's decisions in finished rounds, in order."""
    check_seat(seat, len(game.names), "the player")
    return [
        Position(number, step, replay.view(seat), move)
        for number, step, replay, move in _turns(game)
        if replay.turn == seat
    ]


def rewind(game: Game, round: int, step: int) -> Game:
    """A new game that stands at a turn of a finished round, with the same dice. Later rolls are fresh."""
    for number, bids_made, replay, _ in _turns(game):
        if (number, bids_made) == (round, step):
            return replay
    raise ValueError(f"the finished rounds have no turn at round {round}, step {step}")


def _turns(game: Game) -> Iterator[tuple[int, int, Game, Move]]:
    """Each turn's round, step and move, with one replay that moves on from turn to turn."""
    if not game.rounds:
        return
    first = game.rounds[0]
    replay = Game(game.rules, game.names, opener=first.bids[0][0], dice=[len(hand) for hand in first.hands])
    for number, finished in enumerate(game.rounds):
        replay.roll(finished.hands)
        moves: list[Move] = [*(bid for _, bid in finished.bids), finished.call]
        for step, move in enumerate(moves):
            yield number, step, replay, move
            replay.play(move)
