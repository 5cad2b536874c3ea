"""Times the bots' moves. bot_moves.py runs this source inside the page's Python."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

from liarsdice import PRESETS, Game, bots
from liarsdice.bots import tables


async def time_moves(
    name: str, seats: int, moves: int, fetch: Callable[[str], Awaitable[Any]]
) -> list[float]:
    """Milliseconds for each move of whole games that one kind of bot plays, through every preset in turn.

    A move's time includes importing the bot and unpacking a table, but not the wait for the network.
    """
    times: list[float] = []
    presets = list(PRESETS.values())
    games = 0
    while len(times) < moves or games < len(presets):
        game = Game(presets[games % len(presets)], list("ABCDEF"[:seats]), seed=games)
        players: dict[int, bots.Bot] = {}
        games += 1
        while not game.over:
            if (seat := game.turn) is None:
                game.roll()
                continue
            table = tables.table_for(game.rules, game.dice_left, seat) if name == "solver" else None
            missing = table is not None and not tables.SHELF.has(table)
            download = await (await fetch(f"tables/{table}")).arrayBuffer() if missing else None

            start = time.perf_counter()
            if table and download:
                tables.SHELF.add(table, download.to_bytes())
            if seat not in players:
                players[seat] = bots.create(name, seed=games * seats + seat)
            move = players[seat].choose(game.view(seat))
            times.append(1000 * (time.perf_counter() - start))
            game.play(move)
    return times
