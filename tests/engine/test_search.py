"""`Game.copy` and `View.sample_game`."""

from collections import Counter

from hypothesis import given, settings

from liarsdice import PRESETS, Bid, Game, Liar
from liarsdice.engine.game import game_at, state_of
from tests.strategies import games_in_play, random_turns
from tests.tables import dealt, next_round


def played_out(game):
    for _ in random_turns(game, seed=0):
        pass
    return game.to_json()


def test_a_copy_plays_on_alone_and_rolls_what_the_original_would():
    game = Game(PRESETS["dudo"], ["Ann", "Bo", "Cy"], seed=1)
    game.roll()
    before = game.to_json()
    finished = played_out(game.copy())
    assert game.to_json() == before
    assert played_out(game) == finished


def test_copies_of_an_unseeded_game_do_not_foretell_its_dice():
    game = Game(PRESETS["pub"], list("ABCDEFGH"))
    twin = game.copy()
    game.roll()
    twin.roll()
    assert state_of(game).hands != state_of(twin).hands


@settings(max_examples=40)
@given(games_in_play())
def test_a_sampled_game_differs_from_the_real_one_only_in_the_other_cups(game):
    for seat in range(len(game.names)):
        sample = game.view(seat).sample_game(seed=1)
        assert sample.view(seat) == game.view(seat)
        assert state_of(sample)._replace(hands=state_of(game).hands) == state_of(game)
    assert state_of(Game.from_json(sample.to_json())) == state_of(sample)


def test_the_sample_is_the_same_whatever_the_closed_cups_hold():
    one, other = (dealt("wild", hands, Bid(2, 3)).view(1) for hands in ("111 234 55", "666 234 12"))
    assert played_out(one.sample_game(7)) == played_out(other.sample_game(7))


def test_the_real_games_seed_does_not_give_its_dice_away():
    for seed in range(20):
        game = Game(PRESETS["pub"], ["Ann", "Bo", "Cy"], seed=seed)
        game.roll()
        assert state_of(game.view(2).sample_game(seed)).hands != state_of(game).hands


def test_the_other_cup_is_rolled_fairly_and_rerolled_as_the_rules_say():
    view = dealt("bar", "11234 66666", Bid(5, 6)).view(0)
    hands = [view.sample_game(seed).view(1).hand for seed in range(600)]
    assert max(len(set(hand)) for hand in hands) == 4
    assert all(420 < times < 580 for times in Counter(face for hand in hands for face in hand).values())


def test_between_rounds_and_after_the_end_there_is_nothing_to_draw():
    game = dealt("pub", "23 4", Bid(2, 6), Liar())
    assert state_of(game.view(0).sample_game()) == state_of(game)
    next_round(game, "2 4", Bid(2, 6), Liar())
    assert game.view(0).sample_game().winners == game.winners == (1,)


def test_a_game_that_seats_have_left_can_be_sampled_and_saved():
    game = game_at(state_of(dealt("pub", "11 22 33 44 55", Bid(1, 6))).without(0))
    game = game_at(state_of(next_round(game, " 22 33 44 55", Bid(1, 6), Liar())).without(3).without(1))
    view = next_round(game, "  33  55", Bid(1, 3)).view(4)
    assert Game.from_json(view.sample_game().to_json()).view(4) == view


def test_a_call_that_waits_for_closed_cups_is_settled_in_the_sample():
    start = state_of(Game(PRESETS["pub"], ["Ann", "Bo"], dice=[2, 1], opener=0))
    waiting = start.dealt(((4, 4), None)).played(Bid(2, 4)).played(Liar())
    assert waiting.view(0).sample_game().rounds[-1].losers == (1,)
