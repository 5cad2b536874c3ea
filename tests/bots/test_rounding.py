"""Python 3.12 changed how `sum` rounds. No rival at the daily table may play differently for that."""

import builtins
import sys
from functools import reduce
from math import fsum
from operator import add

import pytest

from liarsdice import PRESETS, Game, bots

RIVALS = ("easy", "classic", "gambler", "fox", "shark")


def left_to_right(values, start=0):
    return reduce(add, values, start)


def exact(values, start=0):
    values = [start, *values]
    return fsum(values) if float in map(type, values) else reduce(add, values)


def forget_cached_results():
    for name, module in list(sys.modules.items()):
        if name.startswith("liarsdice.bots.shark"):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def policies(views, summing):
    forget_cached_results()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builtins, "sum", summing)
        found = [bots.create(name).policy(view) for view in views for name in RIVALS]
    forget_cached_results()
    return found


@pytest.mark.parametrize(("preset", "seats", "seed"), [("pub", 2, 0), ("wild", 3, 1), ("snyd", 4, 5)])
def test_the_moves_and_their_order_do_not_depend_on_rounding(preset, seats, seed):
    game, player = Game(PRESETS[preset], list("ABCD"[:seats]), seed=seed), bots.create("classic", seed)
    views = []
    while len(views) < 25 and not game.over:
        if game.turn is None:
            game.roll()
        views.append(game.view(game.turn))
        game.play(player.choose(views[-1]))
    for old, new in zip(policies(views, left_to_right), policies(views, exact), strict=True):
        assert list(old) == list(new)
        assert old == pytest.approx(new)
