"""The coach's benchmark measures what it says, and can fail."""

import pytest

from lab.bench.coach import accuracy, calibration, hints
from lab.bench.coach.players import play
from liarsdice import PRESETS, Bid, Liar
from tests.tables import dealt

RANKS = {bot: rank for rank, bot in enumerate(accuracy.BOTS)}


@pytest.mark.parametrize(
    ("changes", "from_dice", "missed"),
    [
        ({}, 1, []),
        ({"best-face-caller": 66}, 1, ["`best-face-caller` scores at most 65"]),
        ({"easy": 99, "classic": 98}, 1, ["The correlation is at least 0.85"]),
        ({}, 6, ["Good dice add at most 3"]),
    ],
)
def test_each_target_for_accuracy_can_be_missed(changes, from_dice, missed):
    games = [
        accuracy.Scored(
            bot, mean + number % 3 + from_dice * (number >= 15), [False], number, number < RANKS[bot]
        )
        for bot, mean in (RANKS | changes).items()
        for number in range(30)
    ]
    assert [target for target, met in accuracy.report(games).items() if not met] == missed


def test_luck_is_the_edge_in_matching_dice():
    game = dealt("wild", "11444 23456", Bid(1, 2), Liar())
    assert (accuracy.luck(game, 0), accuracy.luck(game, 1)) == pytest.approx((4, -4))


def test_calibration_compares_each_band_with_what_happened(capsys):
    games = [
        [calibration.Forecast(0.5, number < 3), calibration.Forecast(0.0, False)] for number in range(10)
    ]
    assert calibration.report("Risk", games) == pytest.approx(0.1)
    assert "| 50 | 30 ± 30 | 10 |" in capsys.readouterr().out


def test_hints_must_win_more_games():
    game = play(("preselected", "best-face"), PRESETS["snyd"], seed=0, deal=1)
    assert game.names == ("best-face", "preselected")
    won, lost = ([(game, seat)] for seat in (game.winners[0], 1 - game.winners[0]))
    assert [*hints.report({"easy": (won, lost), "fox": (won, won)}).values()] == [True, False]


def test_a_bluff_is_compared_with_calling_in_its_place():
    game = dealt("pub", "12 34", Bid(1, 6), Bid(2, 5), Liar())
    assert [[*hints.bluffs_over_a_bid(game, seat)] for seat in (0, 1)] == [[], [(True, False)]]
