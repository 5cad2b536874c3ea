"""Checks the coach: whose moves it calls mistakes, and how well its chances match what then happens.

Run `python build.py lab grading`. It exits with 1 if a target is missed.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from math import log
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit
from tqdm import tqdm

from liarsdice import PRESETS
from liarsdice.arena.command import MAX_GAMES, up_to
from liarsdice.arena.matchup import Matchup, play_game
from liarsdice.arena.rates import Rate, wilson
from liarsdice.bots.solver import solved_mix
from liarsdice.coach.estimates import INTERCEPT, SLOPE
from liarsdice.coach.grading import Judgement, judge_without_solver, with_solver
from liarsdice.coach.positions import positions

WEAK_TO_STRONG = ("random", "easy", "classic", "shark")
OPPONENTS = ("easy", "classic", "shark", "solver")
# The coach's MISTAKE was chosen to meet this target, so meeting it only shows that nothing has drifted.
MOST_SOLVER_MISTAKES = 0.05
BANDS = 10  # of estimated risk, in the calibration table


class Decision(NamedTuple):
    unaided: Judgement  # without the solved tables
    judgement: Judgement
    lost: bool


class Review(NamedTuple):
    """One player's decisions in one game."""

    player: str
    seats: int
    decisions: list[Decision]


Predicate = Callable[[Decision], bool]


def matches(deals: int, seed: int) -> Iterator[Matchup]:
    """The matches to play, each with its own seed. The first entrant is the one reviewed."""
    duels = [
        ((player, opponent), preset, deals * (2 if player == "solver" else 1))
        for player, opponent, preset in product((*WEAK_TO_STRONG, "solver"), OPPONENTS, ("pub", "wild"))
    ]
    crowds = [
        ((player, "classic", "shark"), preset, (deals + 1) // 2)
        for player, preset in product(WEAK_TO_STRONG, PRESETS)
    ]
    tables = duels + crowds
    for number, (entrants, preset, games) in enumerate(tables):
        yield Matchup(entrants, PRESETS[preset], games, seed * len(tables) + number)


def review(match: Matchup, deal: int) -> Review:
    seats = len(match.entrants)
    game, seat = play_game(match, deal, shift=deal % seats), -deal % seats
    decisions = [
        Decision(unaided, with_solver(unaided), seat in game.rounds[unaided.position.round].losers)
        for unaided in map(judge_without_solver, positions(game, seat))
    ]
    return Review(match.entrants[0], seats, decisions)


def share(reviews: Sequence[Review], hit: Predicate, among: Predicate = lambda _: True) -> Rate:
    games = [[hit(decision) for decision in game.decisions if among(decision)] for game in reviews]
    return clustered_rate([(sum(hits), len(hits)) for hits in games if hits])


def clustered_rate(games: Sequence[tuple[int, int]]) -> Rate:
    """Wilson's interval from each game's (hits, decisions), widened for correlation within games."""
    hits, decisions = map(sum, zip(*games, strict=True))
    mean = hits / decisions
    spread = sum((hit - mean * made) ** 2 for hit, made in games)
    bunching = max(1.0, spread / (hits * (1 - mean))) if 0 < hits < decisions else 1.0
    return Rate(hits, decisions, *wilson(mean, decisions / bunching))


def report_mistakes(reviews: Sequence[Review]) -> bool:
    """Prints the share of mistakes by player, and says whether the targets are met."""
    met = True
    for seats, title in ((2, "Two seats, Pub and Wild Ones"), (3, "Three seats, all six presets")):
        print(f"\n{title}: moves called mistakes")
        print(f"{'player':8}{'moves':>7}  {'with the tables':27}without them")
        table = [game for game in reviews if game.seats == seats]
        shares = [_mistakes(table, player)[0] for player in WEAK_TO_STRONG]
        if seats == 2:
            # Off its tables the solver plays as shark, which would flatter the grader.
            worst = max(_mistakes(table, "solver", _is_solved))
            target = f"At most {MOST_SOLVER_MISTAKES:.0%} of the moves from the solver's tables"
            met &= _verdict(target, worst <= MOST_SOLVER_MISTAKES)
        met &= _verdict("The share falls from random to shark", all(a > b for a, b in pairwise(shares)))
    return met


def _mistakes(
    reviews: Sequence[Review], player: str, among: Predicate = lambda _: True
) -> tuple[float, float]:
    """Prints and returns one player's share, graded with the tables and without."""
    games = [game for game in reviews if game.player == player]
    aided = share(games, lambda decision: decision.judgement.grade == "mistake", among)
    unaided = share(games, lambda decision: decision.unaided.grade == "mistake", among)
    print(f"{player:8}{aided.games:7}  {aided!s:27}{unaided}")
    return aided.share, unaided.share


def report_calibration(reviews: Sequence[Review], players: Sequence[str]) -> None:
    games = [game for game in reviews if game.player in players]
    decisions = [decision for game in games for decision in game.decisions]
    print(f"\nChance of losing the round, for moves by {', '.join(players)}")
    print(f"{'estimated':>9}{'moves':>7}  really lost")
    gap = 0.0
    for band in sorted(set(map(_band, decisions))):

        def in_band(decision: Decision, band: int = band) -> bool:
            return _band(decision) == band

        estimated = fmean(decision.judgement.risk for decision in filter(in_band, decisions))
        lost = share(games, lambda decision: decision.lost, in_band)
        gap += abs(estimated - lost.share) * lost.games / len(decisions)
        print(f"{estimated:9.1%}{lost.games:7}  {lost}")
    brier = fmean((decision.judgement.risk - decision.lost) ** 2 for decision in decisions)
    base = fmean(decision.lost for decision in decisions)
    print(
        f"Mean gap {gap:.1%}. Brier score {brier:.3f}, against {base * (1 - base):.3f} for a constant guess."
    )


def report_line(reviews: Sequence[Review]) -> None:
    """Prints the correction of the shark's estimates that would have fitted these games best."""
    points = [
        ((log(judgement.risk / (1 - judgement.risk)) - INTERCEPT) / SLOPE, lost)
        for game in reviews
        if game.player != "random"
        for _, judgement, lost in game.decisions
        if 0.01 < judgement.risk < 0.99  # a certainty has no log-odds
    ]
    intercept, slope = fit_line(points)
    print(f"\nINTERCEPT, SLOPE are {INTERCEPT}, {SLOPE}. The best fit here is {intercept:.2f}, {slope:.2f}.")


def fit_line(points: Sequence[tuple[float, bool]]) -> tuple[float, float]:
    """Logistic regression: the intercept and the slope under which the outcomes are likeliest."""
    x, happened = np.array(points).T
    sign = 2 * happened - 1

    def surprise(line: NDArray[np.float64]) -> float:
        return -float(log_expit(sign * (line[0] + line[1] * x)).mean())

    best = minimize(surprise, np.zeros(2))
    return float(best.x[0]), float(best.x[1])


def _is_solved(decision: Decision) -> bool:
    return solved_mix(decision.judgement.position.view) is not None


def _band(decision: Decision) -> int:
    return min(int(decision.judgement.risk * BANDS), BANDS - 1)


def _verdict(target: str, met: bool) -> bool:
    print(f"{target}: {'met' if met else 'MISSED'}.")
    return met


def read_options(command: str, description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=f"python build.py lab {command}", description=description)
    parser.add_argument("--games", type=up_to(MAX_GAMES), default=8, help="a pairing and preset (default: 8)")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def main() -> int:
    options = read_options("grading", __doc__)
    games = [(match, deal) for match in matches(options.games, options.seed) for deal in range(match.deals)]
    reviews = [review(*game) for game in tqdm(games, unit="game", disable=None)]
    print(f"{len(reviews)} games, seed {options.seed}, with 95% intervals.")
    met = report_mistakes(reviews)
    for players in (OPPONENTS, OPPONENTS[:2], OPPONENTS[2:]):
        report_calibration(reviews, players)
    report_line(reviews)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
