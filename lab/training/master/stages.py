"""The two stages of training. The first learns the game, and the second learns to read strangers."""

from typing import NamedTuple


class Stage(NamedTuple):
    steps: int
    # Each of these two moves from its first value to its second as the stage goes on.
    learning_rate: tuple[float, float]
    entropy_bonus: tuple[float, float]  # in units of risk
    # The shares of the games: self-play with no habits shown, self-play, one weak style, and a mixed table.
    company: tuple[float, float, float, float]
    strangers: float  # the share of weak styles that are drawn from nothing, and not from a known bot
    imitations_join: float  # how far into the stage


STAGES = (
    Stage(10_000, (2e-3, 2e-5), (0.035, 0.006), (0.28, 0.24, 0.38, 0.1), 0, 0.6),
    Stage(10_000, (1.2e-3, 2e-5), (0.014, 0.005), (0.15, 0.13, 0.65, 0.07), 0.7, 0.2),
)
