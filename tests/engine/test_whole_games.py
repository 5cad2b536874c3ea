"""Random games under the presets and house rules, checked against the naive rules at every turn."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from liarsdice import PRESETS, Bid, Exact, Game, IllegalMove, Liar, bots
from liarsdice.engine.hands import roll_hand
from tests import naive
from tests.strategies import Table, games_in_play, random_move, tables

# Every count to 42 on every face, wild and plain, is 504 bids, and none can come twice in a round.
LONGEST_ROUND = 504
# Six seats of six dice or lives need 35 rounds; right calzas add a few.
LONGEST_GAME = 100
SHARE_OF_TURNS_RELOADED = 0.1  # loading replays the whole game, so it is not done at every turn


def with_other_cups_rerolled(game, seat, rng):
    save = json.loads(game.to_json())
    roll = next(event for event in reversed(save["events"]) if event[0] == "roll")
    for other, size in enumerate(game.dice_left):
        if other != seat:
            roll[1 + other] = roll_hand(game.rules, size, lambda: rng.randint(1, 6))
    return Game.from_json(json.dumps(save))


def check_save(game):
    loaded = Game.from_json(game.to_json())
    assert loaded.to_json() == game.to_json()
    assert (loaded.over, loaded.winners) == (game.over, game.winners)
    assert all(loaded.view(seat) == game.view(seat) for seat in range(len(game.names)))


def check_turn(game, rng):
    view = game.view(game.turn)
    legal = naive.legal_moves(view)
    assert legal
    assert sorted(game.legal_moves(), key=str) == sorted(legal, key=str)
    assert view.legal_moves() == game.legal_moves()
    near = view.bids[-1][1].count if view.bids else 1
    bids = [Bid(rng.randint(0, 2 * near + 1), rng.randint(0, 7), rng.random() < 0.3) for _ in range(4)]
    for move in {Liar(), Exact(), *bids} - legal:
        with pytest.raises(IllegalMove):
            game.play(move)
    assert game.view(view.seat) == view
    if rng.random() < SHARE_OF_TURNS_RELOADED:
        check_save(game)
        seat = rng.randrange(len(game.names))
        assert with_other_cups_rerolled(game, seat, rng).view(seat) == game.view(seat)


def check_round(game, rng):
    game.roll()
    hands = tuple(game.view(seat).hand for seat in range(len(game.names)))
    assert tuple(map(len, hands)) == game.dice_left
    if game.rounds:
        assert (game.turn, game.view(0).palifico) == naive.next_start(game.view(0))
    for _ in range(LONGEST_ROUND + 1):
        check_turn(game, rng)
        before, move = game.view(game.turn), random_move(game, rng)
        game.play(move)
        if not isinstance(move, Bid):
            break
        assert game.turn == naive.first_live(game.dice_left, before.seat + 1)
    assert game.turn is None
    last = game.rounds[-1]
    assert (last.hands, last.bids, last.caller, last.call) == (hands, before.bids, before.seat, move)
    assert (last.total, last.losers, game.dice_left, game.lives) == naive.settle(before, last)


def with_every_preset(test):
    for rules in PRESETS.values():
        test = example(Table(rules, (rules.dice,) * 4, seed=1))(test)
        test = example(Table(replace(rules, short=True), (rules.dice,) * 4, seed=1))(test)
    return test


@with_every_preset
@given(tables())
def test_a_random_game_keeps_every_rule(table):
    game, rng = table.start(), random.Random(table.seed)
    while not game.over:
        assert game.winners == ()
        assert len(game.rounds) < LONGEST_GAME
        check_round(game, rng)
        assert game.over == naive.is_over(game.view(0))
    check_save(game)
    view = game.view(0)
    assert game.winners == naive.winners(view)
    assert tuple(sum(place < other for other in view.places) for place in view.places) == naive.points(view)


@pytest.mark.parametrize("name", bots.NAMES)
@settings(max_examples=25)
@given(games_in_play() | games_in_play(st.sampled_from([PRESETS["pub"], PRESETS["wild"]]), max_seats=2))
def test_the_other_cups_change_no_policy(name, game):
    twin = with_other_cups_rerolled(game, game.turn, random.Random(0))
    policy = bots.create(name, seed=1).policy(game.view(game.turn))
    assert bots.create(name, seed=2).policy(twin.view(twin.turn)) == policy
    assert set(policy) <= set(game.legal_moves())
    assert min(policy.values()) >= 0
    assert sum(policy.values()) == pytest.approx(1)
