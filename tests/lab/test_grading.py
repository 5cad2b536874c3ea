"""The coach's benchmark measures what it says, and can fail."""

from math import exp

import pytest

from lab.bench import grading
from liarsdice import PRESETS, Bid
from liarsdice.arena.matchup import Matchup
from liarsdice.coach.grading import Judgement
from liarsdice.coach.positions import Position
from tests.tables import view_to_act

SOLVED = Position(0, 0, view_to_act("pub", "6 2"), Bid(1, 6))
MISTAKES = {"random": 40, "easy": 30, "classic": 20, "shark": 1, "solver": 5}


def reviews(mistakes, excused_by_tables=0):
    """A hundred decisions for each player and table size."""
    mistake, sound = (Judgement(SOLVED, None, None, 0.5, None, best_risk) for best_risk in (0.2, 0.4))
    for seats in (2, 3):
        for player in MISTAKES:
            decisions = [grading.Decision(mistake, mistake, True)] * mistakes[player]
            decisions += [grading.Decision(mistake, sound, True)] * excused_by_tables
            decisions += [grading.Decision(sound, sound, False)] * (100 - len(decisions))
            yield grading.Review(player, seats, decisions)


@pytest.mark.parametrize(
    ("changes", "excused", "met"),
    [({}, 0, True), ({"solver": 6}, 0, False), ({}, 1, False), ({"easy": 20}, 0, False)],
)
def test_each_target_can_be_missed(changes, excused, met, capsys):
    assert grading.report_mistakes(list(reviews(MISTAKES | changes, excused))) == met
    assert ("MISSED" in capsys.readouterr().out) != met


def test_the_calibration_table_compares_estimates_with_losses(capsys):
    grading.report_calibration(list(reviews(MISTAKES)), ["easy"])
    printed = capsys.readouterr().out
    assert "50.0%    200   30.0%" in printed
    assert "Mean gap 20.0%. Brier score 0.250, against 0.210" in printed


def test_the_interval_is_wilsons_and_widens_when_hits_bunch():
    even = grading.clustered_rate([(1, 10)] * 10)
    bunched = grading.clustered_rate([(10, 10)] + [(0, 10)] * 9)
    assert (even.low, even.high) == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert (bunched.low, bunched.high) == pytest.approx((0.0179, 0.4042), abs=1e-4)  # as for 1 in 10


def test_the_fit_finds_a_known_line():
    points = [(x, draw < 1000 / (1 + exp(-0.5 - 0.7 * x))) for x in (-3, -1, 0, 1) for draw in range(1000)]
    assert grading.fit_line(points) == pytest.approx((0.5, 0.7), abs=0.01)


@pytest.mark.parametrize("deal", [0, 1, 2])
def test_the_first_entrant_is_reviewed_in_whichever_seat(deal):
    review = grading.review(Matchup(("random", "classic", "classic"), PRESETS["snyd"], deals=3), deal)
    views = [decision.judgement.position.view for decision in review.decisions]
    assert {view.names[view.seat] for view in views} == {review.player} == {"random"}
