"""Shares of games and other means, with 95% intervals."""

from collections.abc import Callable, Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

from liarsdice.arena.matchup import Outcome

Z = NormalDist().inv_cdf(0.975)
# With fewer deals their variance is unreliable, so each deal counts as only one independent game.
ENOUGH_DEALS = 20


class Rate(NamedTuple):
    wins: int
    games: int
    low: float
    high: float

    @property
    def share(self) -> float:
        return self.wins / self.games

    def __str__(self) -> str:
        return f"{self.share:6.1%} ({self.low:.1%} to {self.high:.1%})"


class Mean(NamedTuple):
    value: float
    margin: float

    @property
    def low(self) -> float:
        return self.value - self.margin

    @property
    def high(self) -> float:
        return self.value + self.margin

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ± {self.margin:{spec}}"


def pooled_mean(games: Sequence[Sequence[float]]) -> Mean:
    """The mean of all the values, with a margin that allows for correlation within each game."""
    mean = fmean(value for game in games for value in game)
    if len(games) < 2:
        return Mean(mean, inf)
    spread = variance(sum(game) - mean * len(game) for game in games)
    return Mean(mean, Z * sqrt(spread * len(games)) / sum(map(len, games)))


def rate(deals: Sequence[Sequence[Outcome]], won: Callable[[Outcome], bool]) -> Rate:
    """The share of games won, with Wilson's interval for the paired games' effective sample size."""
    wins = [sum(map(won, games)) for games in deals]
    games = sum(map(len, deals))
    shares = [count / len(deals[0]) for count in wins]
    share, worth = fmean(shares), float(len(deals))
    if len(deals) >= ENOUGH_DEALS:
        spread = variance(shares)
        worth = len(deals) * share * (1 - share) / spread if spread else games
    return Rate(sum(wins), games, *wilson(share, worth))


def wilson(share: float, trials: float) -> tuple[float, float]:
    """Wilson's interval for a share of independent trials, whose number need not be whole."""
    pull = Z * Z / trials
    centre, margin = share + pull / 2, sqrt(pull * share * (1 - share) + pull * pull / 4)
    return max(0.0, (centre - margin) / (1 + pull)), min(1.0, (centre + margin) / (1 + pull))


def entrant_rate(deals: Sequence[Sequence[Outcome]], entrant: int) -> Rate:
    return rate(deals, lambda game: entrant in game.winners)
