"""Plays a share of the league's games. A referee holds the dice, and sends each bot only its own view."""

import random
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import NamedTuple

from liarsdice.arena.league.bot_process import BotProcess, Disqualified, Forfeit
from liarsdice.arena.league.entries import Entry
from liarsdice.arena.matchup import roll_round
from liarsdice.engine.errors import BadSave, IllegalMove
from liarsdice.engine.game import Game
from liarsdice.engine.rules import Rules

# A referee keeps this many openers running, and brings each opponent to them in turn. With more it would
# start fewer processes, and use more memory.
OPENERS_AT_ONCE = 15
SEAT_NAMES = ("Opener", "Second")  # A bot is not told whom it is playing.


class League(NamedTuple):
    """All that fixes the games."""

    folder: Path
    entries: tuple[Entry, ...]
    rules: Rules
    deals: int  # for each pair, which plays each deal from both seats
    seed: int
    seconds: float  # for a move


class LeagueGame(NamedTuple):
    """How one game ended. Bots are numbered by their place in the league's entries."""

    winner: int
    loser: int
    moved: tuple[int, ...] = ()  # the bots that made a legal move
    fault: str = ""  # why the loser forfeited
    disqualified: bool = False


def play_share(league: League, share: int, shares: int) -> Generator[LeagueGame | None, None, None]:
    """Yields the result of each game in this share, or None for a game of a bot that is disqualified."""
    # A bot has a process for each seat. With only one, it could remember the cups that it saw opened in a
    # deal's first game, and so know its opponent's dice in the second.
    processes: dict[tuple[int, int], BotProcess] = {}
    out: set[int] = set()
    try:
        for openers, second in _batches(len(league.entries)):
            for bot, seat in list(processes):
                if bot not in (openers, [second])[seat]:
                    processes.pop((bot, seat)).close()
            for seated, deal in _games(league, openers, second, share, shares):
                result = _play(league, seated, deal, processes) if out.isdisjoint(seated) else None
                if result and result.disqualified:
                    out.add(result.loser)
                    processes.pop((result.loser, seated.index(result.loser))).close()
                yield result
    finally:
        for process in processes.values():
            process.close()


def _batches(bots: int) -> Iterator[tuple[range, int]]:
    """Each group of openers, with each bot that they open against."""
    for first in range(0, bots, OPENERS_AT_ONCE):
        for second in range(bots):
            yield range(bots)[first : first + OPENERS_AT_ONCE], second


def _games(
    league: League, openers: range, second: int, share: int, shares: int
) -> Iterator[tuple[tuple[int, int], int]]:
    """The seating and deal of this share's games in a batch. Each pair's deals are spread over the shares."""
    for opener in openers:
        if opener != second:
            for deal in range((share + opener + second) % shares, league.deals, shares):
                yield (opener, second), deal


def _play(
    league: League, seated: tuple[int, int], deal: int, processes: dict[tuple[int, int], BotProcess]
) -> LeagueGame:
    # Each pair has deals of its own, so that no process meets the same dice twice.
    deal_seed = f"{league.seed} {sorted(seated)} {deal}"
    game = Game(league.rules, SEAT_NAMES, opener=0)
    seat, moved = 0, set()
    try:
        for seat, bot in enumerate(seated):
            if (bot, seat) not in processes:
                processes[bot, seat] = BotProcess(league.folder, league.seconds)
                processes[bot, seat].load(league.entries[bot].file, league.entries[bot].class_name)
            processes[bot, seat].start_game(random.Random(f"bot {deal_seed} {bot} {seat}").getrandbits(32))
        while not game.over:
            roll_round(game, deal_seed)
            while game.turn is not None:
                seat = game.turn
                game.play(processes[seated[seat], seat].choose(game.view(seat)))
                moved.add(seated[seat])
    # The bot's process checks a move too, but a bot can change what runs there.
    except (Forfeit, IllegalMove, BadSave) as fault:
        return LeagueGame(
            seated[1 - seat], seated[seat], tuple(moved), str(fault), isinstance(fault, Disqualified)
        )
    (winner,) = game.winners
    return LeagueGame(seated[winner], seated[1 - winner], tuple(moved))
