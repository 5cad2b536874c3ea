from collections import Counter

import pytest

from liarsdice import Bid, Liar, bots
from tests.tables import dealt, view_to_act


def policy(preset, *bids):
    return bots.create("random").policy(view_to_act(preset, "11423 45566", *bids))


def test_it_opens_with_one_of_the_six_lowest_bids():
    assert policy("wild") == dict.fromkeys([*(Bid(1, face) for face in range(2, 7)), Bid(2, 2)], 1 / 6)


def test_it_calls_half_the_time_and_shares_the_rest_among_the_raises_left():
    assert policy("saloon", Bid(10, 4)) == {Liar(): 0.5, Bid(10, 5): 0.25, Bid(10, 6): 0.25}


def test_it_calls_when_no_raise_is_left():
    assert policy("pub", Bid(10, 6)) == {Liar(): 1}


def test_in_dudo_ones_sit_just_above_twice_as_many_sixes():
    lowest = [Bid(4, 5), Bid(4, 6), Bid(2, 1), Bid(5, 2), Bid(5, 3), Bid(5, 4)]
    assert list(policy("dudo", Bid(4, 4))) == [*lowest, Liar()]


def test_in_chinese_bar_lowest_is_by_count_then_face_rank_then_wild_before_plain():
    lowest = ["3×2 plain", "3×3 plain", "3×4 plain", "3×5", "3×5 plain", "3×6"]
    assert list(map(str, policy("bar", Bid(3, 4)))) == [*lowest, "Liar"]


def test_choices_follow_the_policy_and_repeat_with_the_seed():
    view = view_to_act("pub", "11423 45566", Bid(10, 4))
    first, second = (
        [bot.choose(view) for _ in range(2000)]
        for bot in (bots.create("random", 7), bots.create("random", 7))
    )
    assert first == second
    shares = {move: times / 2000 for move, times in Counter(first).items()}
    assert shares == pytest.approx({Liar(): 0.5, Bid(10, 5): 0.25, Bid(10, 6): 0.25}, abs=0.05)


def test_it_has_no_move_out_of_turn():
    with pytest.raises(ValueError, match="not its turn"):
        bots.create("random").choose(dealt("pub", "1 2").view(1))
