"""The decisions of a game, found by playing its finished rounds again."""

from typing import NamedTuple

from liarsdice.engine.game import Game, game_at, state_of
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
        Position(len(state.rounds), len(state.bids), state.view(seat), move)
        for state, move in state_of(game).turns()
        if state.turn == seat
    ]


def positions_under_way(game: Game, seat: int) -> list[Position]:
    """The seat's decisions in the round under way. There are none if its cup is closed, as in a log."""
    state = state_of(game)
    if not state.view(seat).hand:
        return []
    return [
        Position(len(state.rounds), step, state._replace(bids=state.bids[:step], call=None).view(seat), move)
        for step, (mover, move) in enumerate((*state.bids, state.call) if state.call else state.bids)
        if mover == seat
    ]


def rewind(game: Game, round: int, step: int) -> Game:
    """A new game at a turn of a finished round, with the same dice. Later rounds get fresh rolls."""
    state = state_of(game).at_turn(round, step)
    if state is None:
        raise ValueError(f"the finished rounds have no turn at round {round}, step {step}")
    return game_at(state)
