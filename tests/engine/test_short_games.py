"""Short games, and the places in which seats finish."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from liarsdice import PRESETS, Bid, Game, IllegalMove, Liar, Rules
from liarsdice.bots.solved_tables import tables_for
from liarsdice.engine.game import state_of
from liarsdice.engine.rules import preset_of
from liarsdice.stored.cup import DiceCup

FIXTURES = Path(__file__).parents[1] / "fixtures"


def start(rules, dice):
    return Game(replace(rules, short=True), [*"ABCD"][: len(dice)], dice=dice, opener=0)


def opener_loses(game):
    game.roll([(2,) * size for size in game.dice_left])
    game.play(Bid(1, 6))
    game.play(Liar())
    return game


def test_it_ends_at_the_first_knockout_and_those_with_most_dice_win():
    game = opener_loses(start(PRESETS["pub"], [2, 4, 3, 4]))
    assert not game.over
    opener_loses(game)
    assert (game.over, game.winners, game.view(0).places) == (True, (1, 3), (4, 1, 3, 1))
    with pytest.raises(IllegalMove, match="over"):
        game.roll()


def test_where_rounds_cost_lives_the_dice_do_not_count():
    game = opener_loses(start(Rules(penalty="life", lives=1), [5, 1, 3]))
    assert (game.winners, game.view(0).places) == ((1, 2), (3, 1, 1))


def test_where_seats_shed_dice_those_with_fewest_win():
    game = opener_loses(start(PRESETS["snyd"], [2, 1, 4, 1]))
    assert (game.dice_left, game.winners, game.view(0).places) == ((2, 0, 3, 0), (1, 3), (3, 1, 4, 1))


@pytest.mark.parametrize("preset", ["pub", "snyd"])
def test_a_seat_that_leaves_ends_it_only_if_one_seat_is_left(preset):
    state = state_of(start(PRESETS[preset], [2, 2, 1])).without(0)
    assert not state.over
    assert state.without(1).public_view().winners == (2,)


def test_a_seat_that_left_finishes_below_the_seat_that_was_knocked_out():
    state = state_of(start(PRESETS["pub"], [1, 2, 3, 5])).without(3)
    state = state.dealt(((2,), (2, 2), (2, 2, 2), ())).played(Bid(1, 6)).played(Liar())
    assert state.public_view().places == (3, 2, 1, 4)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_short_preset_is_still_that_preset_and_has_the_same_solved_tables(preset):
    short = replace(PRESETS[preset], short=True)
    assert (preset_of(short), tables_for(short)) == (preset, tables_for(PRESETS[preset]))


def test_a_saved_short_game_is_still_over():
    text = (FIXTURES / "game-3.json").read_text("utf-8")
    game = Game.from_json(text)
    assert (game.over, game.dice_left, game.winners) == (True, (0, 2, 3), (2,))
    assert json.loads(game.to_json()) == json.loads(text)


def test_a_cup_keeps_the_switch_and_an_older_one_has_it_off():
    old, new = (json.loads((FIXTURES / f"cup-{version}.json").read_text("utf-8")) for version in (1, 2))
    cup = DiceCup.from_document(old)
    assert cup.rules == PRESETS["dudo"]
    assert DiceCup.from_document(new) == cup._replace(rules=replace(cup.rules, short=True))
