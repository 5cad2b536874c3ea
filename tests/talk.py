"""Views of a table of computers, for tests of what they say."""

import random

from liarsdice.engine.game import state_of
from liarsdice.play.seats import Computer
from liarsdice.play.table_view import TableView
from liarsdice.text.phrasebooks import phrasebook_of
from tests.strategies import random_move

CAST = ("mara", "finch", "ines", "otto", "kit", "juno", "bram", "sable")


def view_of(game, phase, id="game"):
    state = state_of(game)
    seats = tuple(Computer("easy", character) for character in CAST[: len(game.names)])
    return TableView(id, "game", state.position, phase, seats, state.public_view())


def views_of(table):
    """Plays a game at random, and yields its view after each bid, during each count and at each verdict."""
    game, rng = table.start(), random.Random(table.seed)
    while not game.over:
        if game.turn is None:
            game.roll()
        game.play(random_move(game, rng))
        for phase in ("counting", "verdict") if game.turn is None else ("bidding",):
            yield view_of(game, phase, str(table.seed))


def occasion_of(view, seat, line):
    (occasion,) = (name for name, lines in phrasebook_of(view.seats[seat].character).items() if line in lines)
    return occasion
