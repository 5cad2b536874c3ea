from statistics import fmean

import pytest

from lab.bench.startup.figures import estimate, percentile


def test_a_percentile_is_one_of_the_values():
    assert [percentile(range(200, 0, -1), rank) for rank in (0, 50, 99, 99.1, 100)] == [1, 100, 198, 199, 200]


def test_the_interval_of_a_mean_is_two_standard_errors_each_way_and_repeats():
    tosses = [0, 1] * 200
    assert estimate(tosses, fmean) == pytest.approx((0.5, 0.451, 0.549), abs=0.005)
    assert estimate(tosses, fmean) == estimate(tosses, fmean)


def test_one_sample_is_its_own_interval():
    assert estimate([3.0], fmean) == (3, 3, 3)
