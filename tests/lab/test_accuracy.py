"""The benchmark of the review's accuracy measures what it says, and can fail."""

import pytest

from lab.bench import accuracy
from liarsdice import Bid, Liar
from tests.tables import dealt

MEANS = {"random": 40, "easy": 60, "classic": 70, "shark": 90}


@pytest.mark.parametrize(
    ("changes", "from_dice", "met"), [({}, 1, True), ({"easy": 70}, 1, False), ({}, 6, False)]
)
def test_each_target_can_be_missed(changes, from_dice, met):
    games = [
        accuracy.Scored(player, mean + number % 3 + from_dice * (number >= 15), number, number % 2 == 0)
        for player, mean in (MEANS | changes).items()
        for number in range(30)
    ]
    assert accuracy.report(games) == met


def test_luck_is_the_edge_in_matching_dice():
    game = dealt("wild", "11444 23456", Bid(1, 2), Liar())
    assert (accuracy.luck(game, 0), accuracy.luck(game, 1)) == pytest.approx((4, -4))
