"""Every bot plays at every table, also when seats leave."""

from random import Random

import pytest

from liarsdice import PRESETS, Game, bots
from liarsdice.arena.sparring import HELD_OUT, TUNING
from liarsdice.engine.game import game_at, state_of
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS
from tests.strategies import NAMES
from tests.tables import rules


def play_as_seats_leave(bot, table_rules):
    """One round at each size from the fullest table down. Returns the sizes played."""
    game, sizes = Game(table_rules, NAMES[:MAX_SEATS], seed=1), []
    dice = Random(1)  # `game_at` drops the game's own seed
    while not game.over:
        game.roll([roll_hand(table_rules, size, lambda: dice.randint(1, 6)) for size in game.dice_left])
        sizes.append(game.view(0).bidding.live_seats)
        while game.turn is not None:
            view = game.view(game.turn)
            # A call ends the round after two turns of the bot's, to keep this quick.
            game.play(bot.choose(view) if len(view.bids) < 2 else view.legal_moves()[-1])
        live = game.view(0).bidding.live
        if len(live) == sizes[-1] and not game.over:
            game = game_at(state_of(game).without(live[len(live) // 2]))
    return sizes


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", bots.NAMES)
def test_each_bot_plays_each_preset_at_each_size(name, preset):
    sizes = play_as_seats_leave(bots.create(name, 1), rules(preset, dice=MAX_DICE))
    assert sizes == [8, 7, 6, 5, 4, 3, 2]


@pytest.mark.parametrize("bot", (TUNING | HELD_OUT).values())
def test_so_do_the_sparring_bots(bot):
    assert play_as_seats_leave(bot(1), PRESETS["bar"]) == [8, 7, 6, 5, 4, 3, 2]
