"""Percentiles, bootstrap intervals and the rows of the report."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.stats import bootstrap

# Enough that the ends of an interval move less than the two digits shown.
RESAMPLES = 2000


class Row(NamedTuple):
    figure: str
    result: str
    target: str
    met: bool

    def __str__(self) -> str:
        return f"| {self.figure} | {self.result} | {self.target} | {'yes' if self.met else 'NO'} |"


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} [{self.low:{spec}}, {self.high:{spec}}]"


def percentile(values: Sequence[float], rank: float) -> float:
    """The smallest value that `rank` percent of the values do not exceed."""
    return float(np.percentile(values, rank, method="inverted_cdf"))


def estimate(values: Sequence[float], statistic: Callable[[Sequence[float]], float]) -> Estimate:
    """A statistic with its 95% bootstrap interval."""
    value = statistic(values)
    if len(values) < 2:  # SciPy refuses to resample one value
        return Estimate(value, value, value)
    interval = bootstrap(
        (values,), statistic, n_resamples=RESAMPLES, vectorized=False, method="percentile", rng=0
    ).confidence_interval
    return Estimate(value, float(interval.low), float(interval.high))


def paired_ratio(over: Sequence[float], under: Sequence[float], rank: float = 50) -> Estimate:
    """The ratio of two medians or other percentiles, with an interval that keeps each pair together."""

    def ratio(places: Sequence[float]) -> float:
        chosen = np.asarray(places, dtype=int)
        return float(np.percentile(np.take(over, chosen), rank) / np.percentile(np.take(under, chosen), rank))

    return estimate(range(len(over)), ratio)
