"""How the rules mix away from the presets."""

import dataclasses

import pytest

from liarsdice import Bid, Exact, Liar, Rules
from liarsdice.engine.errors import RulesClash
from tests.tables import dealt, next_round, rules


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"exact_call": "calza", "penalty": "life"}, "calza needs"),
        ({"exact_call": "calza", "penalty": "others_shed"}, "calza needs"),
        ({"palifico": True, "penalty": "life"}, "palifico needs"),
        ({"palifico": True, "penalty": "others_shed"}, "palifico needs"),
        ({"palifico": True, "exact_call": "spot_on"}, "palifico cannot"),
        ({"exact_call": "spot_on", "penalty": "others_shed"}, "spot on cannot"),
        ({"hand_bonus": "stair"}, "needs wild ones"),
    ],
)
def test_a_mix_that_makes_no_sense_is_refused_with_the_reason(fields, reason):
    with pytest.raises(RulesClash, match=reason):
        Rules(**fields)


@pytest.mark.parametrize(
    "fields",
    [
        {"dice": 0},
        {"dice": 7},
        {"dice": True},
        {"dice": 5.0},
        {"lives": 0},
        {"ones": "Wild"},
        {"ones": ["wild"]},
        {"palifico": 1},
        {"forfeit": "custom"},
        {"forfeit_text": "Sing"},
        {"forfeit_text": None},
        {"forfeit_text": " ", "forfeit": "custom"},
        {"forfeit_text": "x" * 61, "forfeit": "custom"},
    ],
)
def test_a_bad_value_is_refused_by_name(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        Rules(**fields)


def test_rules_are_frozen_and_keyword_only():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Rules().dice = 4
    with pytest.raises(TypeError):
        Rules(4)


def test_the_opening_minimum_is_clamped_to_the_highest_count():
    assert {bid.count for bid in dealt(rules("bar", dice=1), "2 3 4").legal_moves()} == {3}


def test_the_palifico_seat_opens_whatever_the_rule():
    game = dealt(rules("dudo", next_opener="winner"), "22 333 444", Bid(1, 6), Liar())
    assert next_round(game, "2 333 444").turn == 0


@pytest.mark.parametrize(("rule", "opener"), [("loser", 2), ("winner", 3), ("next_seat", 1)])
def test_who_opens_next(rule, opener):
    game = dealt(Rules(next_opener=rule), "22 22 22 22", Bid(1, 2), Bid(1, 3), Bid(1, 4), Liar())
    game.roll()
    assert game.turn == opener


@pytest.mark.parametrize(
    ("count", "call", "dice_left"),
    [
        (4, Liar(), (4, 3, 2)),
        (2, Liar(), (4, 2, 2)),
        (7, Liar(), (1, 4, 2)),
        (10, Liar(), (0, 4, 2)),
        (1, Exact(), (4, 1, 2)),
        (4, Exact(), (3, 4, 1)),
    ],
)
def test_the_size_of_the_miss(count, call, dice_left):
    game = dealt(rules("saloon", penalty="miss"), "5522 5533 44", Bid(count, 5), call)
    assert game.dice_left == dice_left


def test_a_big_miss_can_start_palifico():
    game = dealt(rules("dudo", penalty="miss"), "222 333 444", Bid(2, 6), Liar())
    assert next_round(game, "2 333 444").view(0).palifico


def test_spot_on_costs_each_other_seat_a_life():
    assert dealt(rules("saloon", penalty="life"), "55 23 44", Bid(2, 5), Exact()).lives == (2, 3, 2)


@pytest.mark.parametrize(("hand", "total"), [("4444", 4), ("444444", 6), ("444442", 5), ("123456", 2)])
def test_five_alike_and_the_reroll_apply_only_to_five_dice(hand, total):
    assert dealt(rules("bar", dice=6), f"{hand} 2356", Bid(3, 4), Liar()).rounds[-1].total == total


@pytest.mark.parametrize(("bid", "total"), [(Bid(2, 3), 4), (Bid(2, 1), 1)])
def test_the_stair_counts_only_while_ones_are_wild(bid, total):
    game = dealt(rules("dudo", hand_bonus="stair"), "123 22", Bid(1, 2), bid, Liar())
    assert game.rounds[-1].total == total


def test_a_stair_that_must_be_rolled_again_does_not_lift_the_highest_count():
    assert dealt(rules("snyd", dice=5, reroll=True), "22222 22").legal_moves()[-1] == Bid(8, 6)


def test_calza_refills_a_seat_up_to_its_own_starting_number():
    game = dealt("dudo", "22222 333 4444", Bid(1, 2), Liar())
    for hands in ("22222 33 4444", "22222 333 4444"):
        next_round(game, hands, Bid(1, 2), Bid(2, 2), Bid(5, 2), Exact())
        assert (game.rounds[-1].losers, game.dice_left) == ((), (5, 3, 4))
