"""Times the bots' moves. bot_moves.py runs this source inside the page's Python."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from liarsdice import PRESETS, Game, bots
from liarsdice.bots import roster, solved_tables


async def time_moves(
    name: str, seats: int, dice: int | None, moves: int, fetch: Callable[[str], Awaitable[Any]]
) -> list[float]:
    """Milliseconds for each of a bot's moves, in games through every preset in turn.

    With two seats it plays itself. At a larger table the other seats are Classic, so that it cannot reuse
    what another copy of it has worked out.
    A move's time includes importing the bot and unpacking a table, but not the wait for the network.
    `dice` replaces each preset's own number.
    """
    times: list[float] = []
    presets = [replace(rules, dice=dice or rules.dice) for rules in PRESETS.values()]
    filler = bots.create("classic", seed=0)
    games = 0
    while len(times) < moves or games < len(presets):
        game = Game(presets[games % len(presets)], [f"Seat {n}" for n in range(seats)], seed=games)
        players: dict[int, bots.Bot] = {}
        timed = (0, 1) if seats == 2 else (0,)
        games += 1
        while not game.over and game.dice_left[0]:
            if (seat := game.turn) is None:
                game.roll()
                continue
            if seat not in timed:
                game.play(filler.choose(game.view(seat)))
                continue
            downloads = {
                file: await (await fetch(f"tables/{file}")).arrayBuffer()
                for file in roster.files_for_round(name, game.rules, game.dice_left, seat)
                if not solved_tables.CACHE.has(file)
            }

            await asyncio.sleep(0)  # As in a game. The browser swaps in optimised code only between calls.
            start = time.perf_counter()
            for file, download in downloads.items():
                solved_tables.CACHE.add(file, download.to_bytes())
            if seat not in players:
                players[seat] = bots.create(name, seed=games * seats + seat)
            move = players[seat].choose(game.view(seat))
            times.append(1000 * (time.perf_counter() - start))
            game.play(move)
    return times
