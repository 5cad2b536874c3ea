from dataclasses import replace
from math import exp

import pytest

from liarsdice import PRESETS, Bid, bots
from liarsdice.arena.matchup import Matchup, play_game
from liarsdice.bots import master
from liarsdice.bots.shark import risks
from liarsdice.bots.shark.styles import style_of
from liarsdice.bots.solver import solved_mix
from tests.tables import view_to_act

MASTER, SHARK = bots.create("master"), bots.create("shark")


def test_against_a_stranger_it_plays_the_tables_moves_and_leans_to_the_safer_ones():
    view = view_to_act("wild", "22335 11111")
    table, mix = solved_mix(view), MASTER.policy(view)
    assert mix.keys() == table.keys()
    prices = risks(view, also=table)
    safest, *_, riskiest = sorted(table, key=prices.get)
    gain = mix[safest] / table[safest] / (mix[riskiest] / table[riskiest])
    assert 1 < gain == pytest.approx(exp((prices[riskiest] - prices[safest]) / master.TEMPERATURE))


def test_it_leaves_the_tables_against_a_player_with_a_plain_habit():
    past = play_game(Matchup(("solver", "honest"), PRESETS["pub"], 1), 0, 0).rounds
    view = replace(view_to_act("pub", "12356 11111", Bid(1, 2)), rounds=past)
    assert solved_mix(view).keys() != SHARK.policy(view).keys()
    assert MASTER.policy(view) == SHARK.policy(view)


@pytest.mark.parametrize(("name", "sound"), [("solver", True), ("classic", False), ("honest", False)])
def test_a_whole_game_mostly_tells_a_sound_player_from_a_readable_one(name, sound):
    games = [play_game(Matchup((name, "solver"), PRESETS["pub"], 8), deal, 0) for deal in range(8)]
    verdicts = [style_of(game.view(1), 0).soundness >= master.MIN_SOUNDNESS for game in games]
    assert verdicts.count(sound) >= 6


@pytest.mark.parametrize(("preset", "hands"), [("dudo", "223 456"), ("pub", "223 456 11")])
def test_where_there_are_no_tables_it_is_the_shark(preset, hands):
    view = view_to_act(preset, hands, Bid(1, 3))
    assert MASTER.policy(view) == SHARK.policy(view)
