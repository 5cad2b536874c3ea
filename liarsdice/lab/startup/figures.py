"""Percentiles, bootstrap intervals and the rows of the report."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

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
    return sorted(values)[max(0, math.ceil(len(values) * rank / 100) - 1)]


def estimate(values: Sequence[float], statistic: Callable[[Sequence[float]], float]) -> Estimate:
    """A statistic with its 95% bootstrap interval."""
    chance = random.Random(0)
    draws = [statistic(chance.choices(values, k=len(values))) for _ in range(RESAMPLES)]
    return Estimate(statistic(values), percentile(draws, 2.5), percentile(draws, 97.5))
