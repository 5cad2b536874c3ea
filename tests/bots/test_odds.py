"""The odds against counting every roll."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings

from liarsdice import PRESETS, Bid, Game, Liar
from liarsdice.bots.odds import Odds, TrustingOdds
from liarsdice.engine.totals import possible_hands
from tests import naive
from tests.strategies import views
from tests.tables import dealt, next_round, rules, view_to_act


def kinds_of_bid(view):
    return [Bid(1, face, plain) for face in view.bidding.faces() for plain in view.bidding.kinds(face)]


def check_against_enumeration(view):
    """Equality is exact: both sides divide one whole number of rolls by another."""
    odds = Odds(view)
    sizes = [size for seat, size in enumerate(view.dice_left) if seat != view.seat]
    for kind in kinds_of_bid(view):
        held = naive.worth(view.rules, view.hand, kind, view.palifico)
        cups = [
            [naive.worth(view.rules, hand, kind, view.palifico) for hand in naive.rolls(view.rules, size)]
            for size in sizes
        ]
        totals = Counter(held + sum(worths) for worths in product(*cups))
        rolls = totals.total()
        for count in range(1, max(totals) + 2):
            bid = Bid(count, kind.face, kind.plain)
            true = sum(ways for total, ways in totals.items() if total >= count)
            assert odds.at_least(bid) == true / rolls
            assert odds.fewer(bid) == (rolls - true) / rolls
            assert odds.exactly(bid) == totals[count] / rolls
            assert odds.proves(bid) == (held >= count)


@pytest.mark.parametrize(
    ("table_rules", "hands"),
    [
        ("pub", "11423 45 56"),
        ("wild", "11423 4 556"),
        ("dudo", "11346 12 25"),
        ("saloon", "6 1234"),
        ("bar", "11444 22335"),
        ("snyd", "123 2222"),
        ("snyd", "1 22 3 44"),
        (rules("snyd", dice=5, reroll=True), "12 22335"),
        (rules("bar", dice=3, hand_bonus="stair"), "21 223 4"),
        (rules("dudo", hand_bonus="five_alike"), "11111 22335"),
    ],
)
def test_odds_match_enumeration(table_rules, hands):
    check_against_enumeration(view_to_act(table_rules, hands))


def test_odds_match_enumeration_in_palifico():
    view = next_round(dealt("dudo", "22 33 44", Bid(1, 6), Liar()), "1 33 44").view(0)
    assert view.palifico
    check_against_enumeration(view)


@settings(max_examples=30)
@given(views(max_seats=3).filter(lambda view: sum(view.dice_left) - len(view.hand) <= 4))
def test_odds_match_enumeration_under_any_rules(view):
    check_against_enumeration(view)


def test_a_stair_helps_a_face_that_it_does_not_show_more_than_one_that_it_does():
    odds = Odds(view_to_act("snyd", "3 44"))
    assert (odds.at_least(Bid(2, 2)), odds.at_least(Bid(2, 6))) == (4 / 36, 6 / 36)


def test_before_the_roll_no_die_is_known():
    view = Game(PRESETS["pub"], ["Ann", "Bo"], dice=(1, 1)).view(0)
    assert Odds(view).at_least(Bid(2, 6)) == 1 / 36


@pytest.mark.parametrize(("preset", "hands", "rolls"), [("pub", 252, 6**5), ("bar", 246, 6**5 - 720)])
def test_possible_hands_cover_every_roll_that_can_stand(preset, hands, rolls):
    ways = dict(possible_hands(PRESETS[preset], 5))
    assert (len(ways), sum(ways.values())) == (hands, rolls)


def test_trust_makes_each_die_of_a_named_face_that_many_times_as_likely():
    view = view_to_act("pub", "6 2", Bid(1, 2))
    trusting = TrustingOdds(view, 2.0)
    assert trusting.at_least(Bid(1, 2)) == pytest.approx(2 / 7)
    assert trusting.at_least(Bid(1, 3)) == Odds(view).at_least(Bid(1, 3))
