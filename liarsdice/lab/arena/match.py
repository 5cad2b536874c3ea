"""Playing the games. A deal is played once for each rotation of the seats, so that luck mostly cancels."""

import random
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from typing import NamedTuple

from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.game import Game
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import Hand
from liarsdice.engine.rules import Rules
from liarsdice.engine.view import View
from liarsdice.lab.arena.entrants import ArenaError, Maker, Player, describe, enter

# Right calzas can prolong a game for ever. Games between sane bots take under a hundred rounds.
MAX_ROUNDS = 2000
# Deals sent to a worker at a time: enough to hide the cost of sending, few enough for a smooth progress bar.
BATCH = 4


class Match(NamedTuple):
    """One entrant a seat. The same match always plays the same games."""

    entrants: tuple[str, ...]
    rules: Rules
    deals: int
    seed: int = 0
    makers: dict[str, Maker] | None = None  # for entrants that cannot be found by name


class Outcome(NamedTuple):
    """One game. Both fields count entrants by their place in the match, whatever seat they had."""

    opener: int
    winners: tuple[int, ...]


def play_match(match: Match, jobs: int = 1) -> Iterator[list[Outcome]]:
    """Yields each deal's games, in order. The number of processes does not change them."""
    play = partial(play_deal, match)
    if jobs == 1:
        yield from map(play, range(match.deals))
        return
    # Ctrl-C is left to the parent, so that it is reported once.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(play, range(match.deals), chunksize=BATCH)
    except BrokenProcessPool:
        raise ArenaError(
            "a process died while it was playing: did a bot exit or run out of memory?"
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def play_deal(match: Match, deal: int) -> list[Outcome]:
    seats = len(match.entrants)
    # What a bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        games = [play_game(match, deal, shift) for shift in range(seats)]
    return [
        Outcome(shift, tuple((seat + shift) % seats for seat in game.winners))
        for shift, game in enumerate(games)
    ]


def play_game(match: Match, deal: int, shift: int) -> Game:
    """A whole game, with entrant number `shift` in seat 0, which opens."""
    names = match.entrants[shift:] + match.entrants[:shift]
    seeds = random.Random(f"bots {match.seed} {deal} {shift}")
    players = [enter(name, seeds.getrandbits(32), (match.makers or {}).get(name)) for name in names]
    game = Game(match.rules, names, opener=0)
    while not game.over:
        if len(game.rounds) == MAX_ROUNDS:
            raise ArenaError(f"deal {deal + 1} had no winner after {MAX_ROUNDS} rounds")
        game.roll([_hand(match, deal, len(game.rounds), *cup) for cup in enumerate(game.dice_left)])
        while game.turn is not None:
            _take_turn(game, players[game.turn], game.view(game.turn), deal)
    return game


def _hand(match: Match, deal: int, round_number: int, seat: int, size: int) -> Hand:
    """Each cup has its own stream of dice, so that different play does not shift later rolls."""
    dice = random.Random(f"dice {match.seed} {deal} {round_number} {seat}")
    return roll_hand(match.rules, size, lambda: dice.randint(1, 6))


def _take_turn(game: Game, player: Player, view: View, deal: int) -> None:
    try:
        move = player.choose(view)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"{_scene(view, deal)} raised an exception:\n{describe(error)}") from None
    try:
        game.play(move)
    except IllegalMove as error:
        raise ArenaError(f"{_scene(view, deal)} made the illegal move {move!s:.60}: {error}") from None


def _scene(view: View, deal: int) -> str:
    facing = f"facing {view.bids[-1][1]}" if view.bids else "opening"
    return (
        f"{view.names[view.seat]} (deal {deal + 1}, round {len(view.rounds) + 1}, "
        f"holding {' '.join(map(str, view.hand))}, {facing})"
    )
