"""The supported API, as outside programs use it."""

import copy
import gc
import pickle

import pytest

import liarsdice
from liarsdice import PRESETS, BadSave, Bid, Exact, Game, IllegalMove, Liar, bots
from liarsdice.engine.state import State
from tests.tables import dealt

PUB = PRESETS["pub"]


def test_the_supported_names():
    assert sorted(liarsdice.__all__) == [
        *("BadSave", "Bid", "Exact", "Game", "IllegalMove", "Liar", "Move", "PRESETS"),
        *("Round", "Rules", "View", "bots", "review"),
    ]
    assert list(PRESETS) == ["pub", "wild", "dudo", "saloon", "bar", "snyd"]
    assert bots.NAMES == ("random", "easy", "classic", "shark", "solver", "gambler", "fox", "master")
    assert issubclass(IllegalMove, ValueError)
    assert issubclass(BadSave, ValueError)


def test_a_round_from_start_to_finish():
    game = Game(PRESETS["wild"], ["Ann", "Bo"], seed=1, opener=0, dice=(5, 4))
    assert (game.turn, game.legal_moves(), game.view(0).hand) == (None, [], ())
    game.roll([(1, 1, 4, 2, 3), (4, 5, 5, 6)])
    game.play(Bid(3, 4))
    mine, theirs = game.view(0), game.view(1)
    assert (mine.seat, mine.hand, mine.rules, mine.dice_left) == (0, (1, 1, 4, 2, 3), PRESETS["wild"], (5, 4))
    assert mine.bids == theirs.bids == ((0, Bid(3, 4)),)
    assert (mine.legal_moves(), theirs.legal_moves()) == ([], game.legal_moves())
    game.play(Liar())
    (finished,) = game.view(0).rounds
    assert (finished.hands, finished.bids) == (((1, 1, 4, 2, 3), (4, 5, 5, 6)), mine.bids)
    assert (finished.caller, finished.call, finished.total, finished.losers) == (1, Liar(), 4, (1,))
    assert (game.turn, game.dice_left, game.over, game.winners) == (None, (5, 3), False, ())
    assert mine.rounds == ()


def test_moves_are_hashable_values():
    moves = {Bid(3, 4), Bid(3, 4, plain=False), Bid(3, 4, plain=True), Liar(), Liar(), Exact(), Exact()}
    assert sorted(map(str, moves)) == ["3×4", "3×4 plain", "Exact", "Liar"]


@pytest.mark.parametrize(
    ("preset", "bids", "move", "reason"),
    [
        ("pub", [], Liar(), "the opener must bid"),
        ("pub", [], Bid(0, 2), "at least 1"),
        ("pub", [Bid(1, 1)], Bid(-(10**5000), 2), "at least 1"),
        ("pub", [], Bid(11, 2), "more than 10"),
        ("pub", [], Bid(1, 7), "from 1 to 6"),
        ("pub", [], Bid(1.0, 2), "whole numbers"),
        ("pub", [], Bid(True, 2), "whole numbers"),
        ("pub", [], Bid([1], 2), "whole numbers"),
        ("pub", [], Bid(1, 2, True), "no plain bids"),
        ("pub", [], (1, 2), "a move is"),
        ("pub", [Bid(1, 1)], Liar, "a move is"),
        ("pub", [Bid(3, 4)], Bid(3, 3), "at least 4"),
        ("pub", [Bid(10, 4)], Bid(10, 3), "no count is high enough"),
        ("pub", [Bid(3, 4)], Exact(), "no exact call"),
        ("wild", [], Bid(2, 1), "cannot be bid"),
        ("dudo", [], Bid(2, 1), "cannot open on ones"),
        ("dudo", [Bid(1, 2)], Exact(), "two live seats"),
        ("bar", [], Bid(3, 1), "must be plain"),
        ("bar", [], Bid(2, 2), "at least 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_move_is_refused_with_its_reason(preset, bids, move, reason):
    game = dealt(preset, "11423 45566", *bids)
    before = game.to_json()
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)
    assert game.to_json() == before


def test_rolling_and_playing_out_of_time():
    with pytest.raises(IllegalMove, match="roll first"):
        Game(PUB, ["Ann", "Bo"]).play(Bid(1, 2))
    with pytest.raises(IllegalMove, match="already rolled"):
        dealt(PUB, "1 2").roll()
    ended = dealt(PUB, "1 2", Bid(1, 1), Liar())
    assert (ended.over, ended.winners, ended.turn, ended.legal_moves()) == (True, (0,), None, [])
    with pytest.raises(IllegalMove, match="over"):
        ended.roll()
    with pytest.raises(IllegalMove, match="over"):
        ended.play(Liar())


def test_a_refused_roll_does_not_shift_seeded_dice():
    tried, untried = (Game(PUB, ["Ann", "Bo"], seed=3) for _ in range(2))
    tried.roll()
    untried.roll()
    with pytest.raises(IllegalMove):
        tried.roll()
    for game in (tried, untried):
        game.play(Bid(1, 1))
        game.play(Liar())
        game.roll()
    assert tried.to_json() == untried.to_json()


@pytest.mark.parametrize(
    "hands", [[], [(1,)], [(1,), ()], [(1,), (2, 3)], [(1,), (7,)], [(1,), (True,)], ["1", "2"], [1, 2], 5]
)
def test_hands_that_do_not_fit_the_table(hands):
    game = Game(PUB, ["Ann", "Bo"], dice=(1, 1))
    with pytest.raises(ValueError, match="seat") as refusal:
        game.roll(hands)
    assert not isinstance(refusal.value, IllegalMove)
    assert game.turn is None


def test_the_game_keeps_its_own_copy_of_what_it_is_given():
    names, dice, hands = ["Ann", "Bo"], [1, 1], [[1], [2]]
    game = Game(PUB, names, dice=dice)
    game.roll(hands)
    before = game.to_json()
    names[0], dice[0], hands[0][0] = "Cy", 2, 6
    game.legal_moves().clear()
    assert (game.to_json(), len(game.legal_moves())) == (before, 12)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"rules": "pub"}, "must be a Rules"),
        ({"names": ["Ann"]}, "2 to 8 names"),
        ({"names": list("ABCDEFGHI")}, "2 to 8 names"),
        ({"names": "AB"}, "2 to 8 names"),
        ({"names": 2}, "2 to 8 names"),
        ({"names": ["Ann", None]}, "a name is text"),
        ({"names": ["Ann", "o" * 201]}, "at most 200"),
        ({"dice": (5,)}, "dice must"),
        ({"dice": (5, 0)}, "dice must"),
        ({"dice": (5, 6)}, "dice must"),
        ({"dice": 5}, "dice must"),
        ({"opener": 2}, "the opener"),
        ({"opener": -1}, "the opener"),
    ],
)
def test_a_bad_table_is_refused(changes, reason):
    with pytest.raises(ValueError, match=reason):
        Game(**{"rules": PUB, "names": ["Ann", "Bo"], **changes})


@pytest.mark.parametrize("seat", [-1, 2, None, True])
def test_there_is_no_view_for_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="a seat from 0 to 1"):
        dealt(PUB, "1 2").view(seat)


def test_no_reference_leads_from_a_view_to_the_game_or_another_cup():
    game = dealt(PUB, "11423 45566", Bid(1, 2))
    reachable = [game.view(0)]
    for value in reachable:
        reachable += [part for part in gc.get_referents(value) if not isinstance(part, type)]
    assert (1, 1, 4, 2, 3) in reachable
    assert (4, 5, 5, 6, 6) not in reachable
    assert not any(isinstance(value, Game | State) for value in reachable)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_an_unseeded_game_and_bot_can_be_copied(clone):
    game = dealt(PUB, "11423 45566", Bid(10, 6))
    twin = clone(game)
    twin.play(clone(bots.create("classic")).choose(twin.view(1)))
    twin.roll()
    assert (game.dice_left, twin.dice_left) == ((5, 5), (4, 5))


def test_an_unknown_bot_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="choose from random, easy"):
        bots.create("odds")
