"""Fits Bradley-Terry ratings, on the Elo scale, to the results of all against all."""

from collections.abc import Mapping, Sequence
from math import exp, log, sqrt
from typing import TypeAlias

from liarsdice.arena.rates import Mean, Z
from liarsdice.play.rating import SCALE

POINTS_PER_LOG_ODDS = SCALE / log(10)
# Newton's method, in log odds. The cap on a step keeps lopsided results from making it overshoot.
MOST_STEPS, LONGEST_STEP, CLOSE_ENOUGH = 100, 1.0, 1e-9

Matrix: TypeAlias = list[list[float]]


def fit_ratings(names: Sequence[str], wins: Mapping[tuple[str, str], float]) -> dict[str, Mean]:
    """Each player's rating above the players' mean, with a 95% margin that takes the games as independent.

    `wins` has the games that the first of each pair won against the second. Each must be above zero, since a
    player who never lost would have no finite rating.
    """
    won = [[0.0 if one == other else wins[one, other] for other in names] for one in names]
    players = range(len(names))
    strength = [0.0] * len(names)
    for _ in range(MOST_STEPS):
        chance = [[1 / (1 + exp(theirs - own)) for theirs in strength] for own in strength]
        surplus = [sum(won[i][j] * chance[j][i] - won[j][i] * chance[i][j] for j in players) for i in players]
        covariance = _covariance(
            [[(won[i][j] + won[j][i]) * chance[i][j] * chance[j][i] for j in players] for i in players]
        )
        step = [sum(row[j] * surplus[j] for j in players) for row in covariance]
        longest = max(map(abs, step))
        if longest < CLOSE_ENOUGH:
            break
        strength = [strength[i] + step[i] * min(1, LONGEST_STEP / longest) for i in players]
    return {
        name: Mean(POINTS_PER_LOG_ODDS * strength[i], POINTS_PER_LOG_ODDS * Z * sqrt(covariance[i][i]))
        for i, name in enumerate(names)
    }


def _covariance(information: Matrix) -> Matrix:
    """The covariance of strengths that add up to zero, given the Fisher information in each pair's games.

    It is the pseudo-inverse of the pairs' Laplacian: add 1/n to each entry, invert, and take 1/n off again.
    """
    shift = 1 / len(information)
    shifted = [
        [(sum(row) if i == j else -entry) + shift for j, entry in enumerate(row)]
        for i, row in enumerate(information)
    ]
    return [[entry - shift for entry in row] for row in _inverse(shifted)]


def _inverse(matrix: Matrix) -> Matrix:
    """Inverts a positive definite matrix by Gauss-Jordan elimination."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for k in range(size):
        pivot = [entry / rows[k][k] for entry in rows[k]]
        rows = [[entry - row[k] * by for entry, by in zip(row, pivot, strict=True)] for row in rows]
        rows[k] = pivot
    return [row[size:] for row in rows]
