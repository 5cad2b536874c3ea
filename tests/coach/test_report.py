"""`liarsdice.review`."""

from pathlib import Path
from statistics import fmean

import pytest

from liarsdice import PRESETS, Bid, Game, Liar, review
from liarsdice.arena.matchup import Matchup, play_game
from liarsdice.engine.game import game_at, state_of
from tests.tables import dealt, next_round


def test_an_impossible_bid_with_a_sure_one_at_hand_is_a_mistake():
    last = review(Game.from_json(Path(__file__).with_name("impossible-bid.json").read_bytes()), 0).moves[-1]
    assert (last.move, last.grade) == (Bid(3, 1), "mistake")
    assert last.risk > 0.7


def test_moves_in_the_round_under_way_are_graded_as_they_will_be_once_it_is_over():
    game = next_round(dealt("pub", "12 34", Bid(1, 6), Liar()), "5 66", Bid(1, 5), Bid(1, 6), Bid(2, 5))
    early = review(game, 0)
    assert [each[:2] for each in early.moves] == [(0, Bid(1, 6)), (1, Bid(1, 5)), (1, Bid(2, 5))]
    game.play(Liar())
    assert review(game, 0) == early


def test_a_closed_cups_moves_are_left_out():
    state = state_of(Game(PRESETS["pub"], ["Ann", "Bo"], opener=0, dice=[1, 1])).dealt((None, (3,)))
    game = game_at(state.played(Bid(1, 2)).played(Liar()))
    assert [[each.move for each in review(game, seat).moves] for seat in (0, 1)] == [[], [Liar()]]


def test_a_game_with_no_moves_has_lost_no_accuracy():
    assert review(Game(PRESETS["pub"], ["Ann", "Bo"]), 1) == (100, ())


def test_random_play_scores_far_below_the_champions():
    games = [play_game(Matchup(("random", "master"), PRESETS["wild"], 8), deal, 0) for deal in range(8)]
    random, master = (fmean(review(game, seat).accuracy for game in games) for seat in (0, 1))
    assert random < 30 < 55 < master


def test_bad_arguments_are_named():
    game = dealt("pub", "12 34")
    with pytest.raises(ValueError, match="a seat from 0 to 1"):
        review(game, 2)
    with pytest.raises(TypeError, match="takes a Game, not a View"):
        review(game.view(0), 0)
