"""Playing the games. A deal is played once for each rotation of the seats, so that luck mostly cancels."""

import random
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, TypeAlias

from liarsdice.arena.entrants import ArenaError, BotFactory, BotLike, create_entrant, describe
from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.game import Game
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import Hand
from liarsdice.engine.rules import Rules
from liarsdice.engine.view import View

# Right calzas can prolong a game for ever. Games between sane bots take under a hundred rounds.
MAX_ROUNDS = 2000

# A context manager around each call into a bot, given a description of the call.
ActivityTracker: TypeAlias = Callable[[str], AbstractContextManager[object]]


class Matchup(NamedTuple):
    """A series of games between the same entrants, one to a seat. Its seed fixes every game."""

    entrants: tuple[str, ...]
    rules: Rules
    deals: int
    seed: int = 0
    factories: dict[str, BotFactory] | None = None  # for entrants that cannot be found by name


class Outcome(NamedTuple):
    """The result of one game. Entrants are numbered by their place in the match, not by seat."""

    opener: int
    winners: tuple[int, ...]


def play_deal(match: Matchup, deal: int, track: ActivityTracker = nullcontext) -> list[Outcome]:
    seats = len(match.entrants)
    games = [play_game(match, deal, shift, track) for shift in range(seats)]
    return [
        Outcome(shift, tuple((seat + shift) % seats for seat in game.winners))
        for shift, game in enumerate(games)
    ]


def play_game(match: Matchup, deal: int, shift: int, track: ActivityTracker = nullcontext) -> Game:
    """A whole game, with entrant number `shift` in seat 0, which opens."""
    names = match.entrants[shift:] + match.entrants[:shift]
    seeds = random.Random(f"bots {match.seed} {deal} {shift}")
    players = []
    for name in names:
        with track(f"{name} was being imported or made"):
            players.append(create_entrant(name, seeds.getrandbits(32), (match.factories or {}).get(name)))
    game = Game(match.rules, names, opener=0)
    while not game.over:
        if len(game.rounds) == MAX_ROUNDS:
            raise ArenaError(f"deal {deal + 1} had no winner after {MAX_ROUNDS} rounds")
        roll_round(game, f"{match.seed} {deal}")
        while game.turn is not None:
            _take_turn(game, players[game.turn], game.view(game.turn), deal, track)
    return game


def roll_round(game: Game, deal_seed: str) -> None:
    """Rolls each cup from a seed of its own, so that different play does not change later rolls."""

    def hand(seat: int, size: int) -> Hand:
        dice = random.Random(f"dice {deal_seed} {len(game.rounds)} {seat}")
        return roll_hand(game.rules, size, lambda: dice.randint(1, 6))

    game.roll([hand(seat, size) for seat, size in enumerate(game.dice_left)])


def _take_turn(game: Game, player: BotLike, view: View, deal: int, track: ActivityTracker) -> None:
    turn = _describe_turn(view, deal)
    try:
        with track(f"{turn} was choosing a move"):
            move = player.choose(view)
    except (Exception, SystemExit) as error:
        if isinstance(error, AttributeError) and error.obj is view and hasattr(game, error.name or ""):
            error.add_note("A bot is given its seat's View, and never the Game.")
        raise ArenaError(f"{turn} raised an exception:\n{describe(error)}") from None
    try:
        game.play(move)
    except IllegalMove as error:
        raise ArenaError(f"{turn} made the illegal move {move!s:.60}: {error}") from None


def _describe_turn(view: View, deal: int) -> str:
    facing = f"facing {view.bids[-1][1]}" if view.bids else "opening"
    return (
        f"{view.names[view.seat]} (deal {deal + 1}, round {len(view.rounds) + 1}, "
        f"holding {' '.join(map(str, view.hand))}, {facing})"
    )
