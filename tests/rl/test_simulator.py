"""The simulator plays and observes exactly as the engine does."""

import random
from contextlib import suppress

import numpy as np
import pytest

from liarsdice import PRESETS, Bid, Game, Rules
from liarsdice.engine.errors import RulesClash
from liarsdice.engine.moves import FACES
from liarsdice.engine.numbering import MOVES, move_of, number_of
from liarsdice.engine.observation import SHORTLIST, SIZE, observe
from liarsdice.engine.rules import CHOICES
from liarsdice.rl import observing, simulator
from liarsdice.rl.tails import all_tails
from tests.strategies import NAMES


def house_rules(draw):
    while True:
        picked = {rule: draw.choice(each) for rule, each in CHOICES.items()}
        with suppress(RulesClash):
            return Rules(**picked | {"forfeit": "none", "lives": draw.randint(1, 2)})


def assert_same_observation(table, view, sound):
    numbers, odds = np.empty(SIZE, np.float32), np.empty(SHORTLIST, np.float32)
    shortlist = np.empty(SHORTLIST, np.int16)
    observing.observe(table, all_tails(), view.seat, numbers, shortlist, odds)
    expected = observe(view, sound)
    assert shortlist.tolist() == [number_of(move) if move else -1 for move in expected.shortlist]
    assert np.flatnonzero(abs(numbers - expected.numbers) > 1e-4).tolist() == []
    assert abs(odds - expected.odds).max() < 1e-5


def play_both(rules, seats, draw):
    dice = [draw.choice([rules.dice, draw.randint(1, rules.dice)]) for _ in range(seats)]
    opener, sound = draw.randrange(seats), draw.random() < 0.2
    game = Game(rules, NAMES[:seats], opener=opener, dice=dice)
    table = simulator.new_table(rules, dice, opener, sound)[0]
    generator = np.random.default_rng(draw.getrandbits(32))
    while not game.over:
        simulator.roll(table, generator)
        game.roll([np.repeat(FACES, held).tolist() for held in table["hands"][:seats]])
        while game.turn is not None:
            assert table["turn"] == game.turn
            legal = game.legal_moves()
            tried = {*map(number_of, legal[:14] + legal[-3:]), *draw.sample(range(MOVES), 10), *range(26)}
            assert [n for n in tried if simulator.is_legal(table, n) != (move_of(n) in legal)] == []
            assert_same_observation(table, game.view(draw.choice([game.turn, draw.randrange(seats)])), sound)
            calls = [move for move in legal if not isinstance(move, Bid)]
            move = draw.choice(calls if calls and draw.random() < 0.3 else legal[: draw.choice([3, 15, 99])])
            game.play(move)
            simulator.play(table, all_tails(), number_of(move))
        assert tuple(np.flatnonzero(table["lost"])) == game.rounds[-1].losers
        assert tuple(table["dice"][:seats]) == game.dice_left
        assert tuple(table["lives"][: len(game.lives)]) == game.lives
        assert table["over"] == game.over
        assert table["rewards"].sum() == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize("preset", PRESETS)
def test_it_follows_the_engine_under_each_preset(preset):
    draw = random.Random(preset)
    for seats in (2, 3, 4, 8):
        play_both(PRESETS[preset], seats, draw)


def test_it_follows_the_engine_under_house_rules():
    draw = random.Random(1)
    for _ in range(80):
        play_both(house_rules(draw), draw.choice([2, 3, 3, 4, 5]), draw)


def test_every_number_is_one_move():
    assert [number_of(move_of(number)) for number in range(MOVES)] == list(range(MOVES))
    assert [str(move_of(number)) for number in (0, 1, 2, 7, 8, 14)] == [
        *("Liar", "Exact", "1×1", "1×6", "1×1 plain", "2×1")
    ]
    with pytest.raises(ValueError, match="from 0 to 673"):
        move_of(-1)
