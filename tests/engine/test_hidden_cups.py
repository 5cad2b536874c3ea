"""Games in which a cup stays unknown until it is opened, or a seat leaves."""

import json
import random
from dataclasses import asdict, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice import PRESETS, Bid, Exact, Game, IllegalMove, Liar
from liarsdice.engine import saves
from liarsdice.engine.game import state_of
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State

NAMES = list("ABCDEFGH")


def start(preset, dice, **changes):
    return State.start(seat_players(replace(PRESETS[preset], **changes), NAMES[: len(dice)], dice, 0))


def reloaded(state):
    return saves.from_document(json.loads(json.dumps(saves.to_document(state))))


@given(st.sampled_from(list(PRESETS)), st.integers(2, 8), st.integers(0, 2**32))
def test_a_game_with_hidden_cups_matches_the_ordinary_one(preset, seats, seed):
    chance = random.Random(seed)
    game = Game(PRESETS[preset], NAMES[:seats], seed=seed)
    me = chance.choice([None, *range(seats)])
    phone = State.start(state_of(game).seating)
    while not game.over:
        game.roll()
        hands = state_of(game).hands
        phone = phone.dealt(tuple(hand if seat == me else None for seat, hand in enumerate(hands)))
        while game.turn is not None:
            assert phone.public_view() == state_of(game).public_view()
            assert me is None or phone.view(me) == game.view(me)
            moves = game.legal_moves()
            move = chance.choice([moves[0], moves[-1], chance.choice(moves)])
            game.play(move)
            phone = phone.played(move)
        closed = [seat for seat, hand in enumerate(phone.hands) if hand is None]
        for seat in chance.sample(closed, len(closed)):
            assert phone.turn is None
            assert len(phone.rounds) == len(game.rounds) - 1
            phone = phone.revealed(seat, hands[seat])
        assert phone == state_of(game)
    assert phone.public_view().winners == game.winners


def test_a_spectator_sees_no_hand():
    twins = [start("wild", (2, 2)).dealt(hands) for hands in (((1, 2), (3, 4)), ((6, 6), (5, 5)))]
    first, second = (asdict(state.played(Bid(1, 2)).public_view()) for state in twins)
    assert first == second


def test_a_cup_is_checked_when_it_is_opened():
    state = start("bar", (5, 5)).dealt(((2, 2, 3, 4, 5), None)).played(Bid(3, 2))
    with pytest.raises(IllegalMove, match="before the call"):
        state.revealed(1, (2, 2, 2, 2, 2))
    state = state.played(Liar())
    assert reloaded(state) == state
    assert saves.to_document(state)["version"] == 3
    with pytest.raises(IllegalMove, match="opened first"):
        state.played(Liar())
    for seat, hand, cause in [
        (1, (1, 2, 3, 4, 5), "roll again"),
        (1, (2, 2), "does not hold"),
        (1, (2, 2, 2, 2, 7), "1 to 6"),
        (0, (6, 6, 6, 6, 6), "does not hold"),
    ]:
        with pytest.raises(ValueError, match=cause):
            state.revealed(seat, hand)
    opened = state.revealed(1, (2, 2, 3, 3, 3))
    assert saves.to_document(opened)["events"][0] == ["roll", [2, 2, 3, 4, 5], [2, 2, 3, 3, 3]]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_seat_that_leaves_has_lost_and_the_round_is_void(preset):
    state = start(preset, (2, 2, 2)).dealt(((2, 2), None, None))
    state = state.played(state.bidding.raises()[0]).without(0)
    assert (state.dice_left, state.rounds, state.hands, state.opener) == ((0, 2, 2), (), (), 1)
    with pytest.raises(IllegalMove, match="already out"):
        state.without(0)
    state = state.without(2)
    assert state.public_view().winners == (1,)
    assert [each.fate for each in state.public_view().standings] == ["winner", "left", "left"]
    assert reloaded(state) == state


def test_in_snyd_a_walkover_adds_to_those_who_were_safe():
    state = start("snyd", (1, 2, 2)).dealt(((2,), (2, 3), (2, 4))).played(Bid(1, 2)).played(Liar())
    assert state.dice_left == (0, 2, 1)
    assert state.without(2).public_view().winners == (0, 1)


def test_leaving_keeps_the_others_palifico():
    hands = ((2, 2), (3, 3), (4, 4), (5, 5))
    state = start("dudo", (2, 2, 2, 2)).dealt(hands).played(Bid(3, 6)).played(Liar())
    assert state.without(3).palifico
    assert not state.without(0).palifico
    assert not state.without(3).without(2).palifico


def test_calza_still_wins_back_a_die_after_a_seat_has_left():
    state = start("dudo", (3, 3, 3, 3)).dealt(((2, 2, 2),) * 4).played(Bid(1, 2)).played(Liar()).without(3)
    state = state.dealt(((2, 2, 2), (3, 3), (4, 4, 4), ()))
    for move in (Bid(1, 2), Bid(2, 2), Bid(3, 2), Exact()):
        state = state.played(move)
    assert state.dice_left == (3, 3, 3, 0)


@pytest.mark.parametrize(
    ("preset", "changes", "call", "bid", "dice", "lives", "emptied"),
    [
        ("pub", {}, Liar(), Bid(4, 2), (-1, 0, 0), (), ()),
        ("pub", {"penalty": "miss"}, Liar(), Bid(5, 6), (-2, 0, 0), (), (0,)),
        ("saloon", {}, Exact(), Bid(3, 2), (-1, 0, -1), (), (2,)),
        ("dudo", {}, Exact(), Bid(3, 2), (0, 0, 0), (), ()),
        ("snyd", {}, Liar(), Bid(4, 2), (0, -1, -1), (), (2,)),
        ("bar", {"lives": 1}, Liar(), Bid(4, 2), (0, 0, 0), (-1, 0, 0), (0,)),
    ],
)
def test_the_engine_says_what_a_round_cost(preset, changes, call, bid, dice, lives, emptied):
    state = start(preset, (2, 2, 1), **changes).dealt(((2, 2), (2, 3), (4,))).played(bid).played(call)
    (cost,) = state.costs
    assert (cost.dice, cost.lives, cost.emptied) == (dice, lives, emptied)
    assert cost.dice_left == state.dice_left


@pytest.mark.parametrize("seats", [2, 6, 8])
def test_a_game_is_saved_in_the_newest_version(seats):
    assert json.loads(Game(PRESETS["pub"], NAMES[:seats]).to_json())["version"] == 3
