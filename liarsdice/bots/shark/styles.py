"""Estimates a player's style from the hands that they showed in finished rounds.

The known styles are averaged by their posterior probability, which settles in a round or two. Gradient steps
on the player's own choices then slowly pick up habits that no known style has.

The known styles are in styles.json, which the lab's `fit_styles` writes. Each has a `prior`, and for each
situation a `face_noise` and the `log_weights` of each group of features.
"""

import json
import pkgutil
from dataclasses import dataclass
from functools import cache, lru_cache
from math import exp, prod
from typing import NamedTuple

from liarsdice.bots.shark.features import (
    CALL_FEATURES,
    SIZES,
    Choice,
    choices_shown,
    option_weight,
    situation_of,
)
from liarsdice.bots.shark.vectors import dot, normalised, times
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.engine.view import View

FILE = "styles.json"

STYLES = json.loads(pkgutil.get_data("liarsdice.bots.shark", FILE) or b"")
PRIOR: list[float] = [style["prior"] for style in STYLES.values()]

# The chance that a choice is made at random. It keeps any move from having a likelihood of zero.
NOISE = 0.02
# The turns used in all, and of one player in one round. These limits bound the work after a reload.
TURNS_REMEMBERED = 48
TURNS_A_ROUND = 3
# Likelihoods are raised to this power, because nobody plays exactly in a known style.
EVIDENCE_WEIGHT = 0.85
# Calling and bidding have separate posteriors. Each gives the other's evidence this weight.
CARRY_OVER = 0.6
# The step in a log weight for a wholly unexpected choice. Larger steps chase noise in sound players.
LEARNING_RATE = 0.12
# The styles that infer hands from bids themselves, and so play better than their features predict.
# An unknown player is most like "anyone", and may do so too.
STRATEGIC = frozenset({"shark", "solver", "reader", "anyone"})


class Style(NamedTuple):
    """One player's estimated style in one situation."""

    weights: tuple[float, ...]  # one for each feature
    face_noise: float  # how often a face is picked without regard to the hand
    strategic: float  # the chance that the player is one of the STRATEGIC


@dataclass(frozen=True, eq=False)  # hashed by identity, which makes it a cheap key
class Likelihoods:
    """A seat's choices in one round, and each style's chance of making those calls and those bids."""

    choices: list[Choice]
    calls: list[float]
    bids: list[float]


def style_of(view: View, seat: int, excluded_styles: frozenset[str] = frozenset()) -> Style:
    """Estimates the seat's style from its recent turns, without using `excluded_styles`."""
    turns_left = TURNS_REMEMBERED // max(2, view.bidding.live_seats - 1)
    shown: list[Likelihoods] = []
    for finished in reversed(view.rounds):
        turns = (finished.caller == seat) + sum(bidder == seat for bidder, _ in finished.bids)
        if turns:
            shown.insert(0, _likelihoods(view.rules, finished, seat))
        turns_left -= min(turns, TURNS_A_ROUND)
        if turns_left <= 0:
            break
    return _style(tuple(shown), situation_of(view.bidding), excluded_styles)


@lru_cache(maxsize=16)
def _style(shown: tuple[Likelihoods, ...], situation: str, excluded_styles: frozenset[str]) -> Style:
    """The style that best explains these rounds. All players with no rounds shown share one result."""
    prior = [0.0 if name in excluded_styles else share for name, share in zip(STYLES, PRIOR, strict=True)]
    calls = bids = [1.0] * len(prior)
    for likelihoods in shown:
        calls, bids = normalised(times(calls, likelihoods.calls)), normalised(times(bids, likelihoods.bids))
    as_caller, as_bidder = _posterior(prior, calls, bids), _posterior(prior, bids, calls)
    scores = log_weights(situation)
    weights = [exp(dot(as_caller, column)) for column in scores[:CALL_FEATURES]]
    weights += [exp(dot(as_bidder, column)) for column in scores[CALL_FEATURES:]]
    face_noise = dot(as_bidder, face_noises(situation))
    for likelihoods in shown:
        for choice in likelihoods.choices:
            _gradient_step(weights, choice, face_noise if choice.question == "face" else NOISE)
    strategic = dot(as_bidder, (name in STRATEGIC for name in STYLES))
    return Style(tuple(weights), face_noise, strategic)


def _posterior(prior: list[float], direct: list[float], indirect: list[float]) -> list[float]:
    """Each style's probability, from the likelihoods of one kind of choice and, less so, of the other."""
    fits = (
        (first * second**CARRY_OVER) ** EVIDENCE_WEIGHT
        for first, second in zip(direct, indirect, strict=True)
    )
    return normalised(times(prior, fits))


def _gradient_step(weights: list[float], choice: Choice, noise: float) -> None:
    """Moves `weights` one step up the gradient of the choice's log likelihood."""
    chances = normalised([option_weight(weights, features) for features in choice.options])
    meant = (1 - noise) * chances[choice.taken]
    step = LEARNING_RATE * meant / (meant + noise / len(chances))
    for option, (features, chance) in enumerate(zip(choice.options, chances, strict=True)):
        factor = exp(step * ((option == choice.taken) - chance))
        for feature in features:
            weights[feature] *= factor


@lru_cache(maxsize=256)
def _likelihoods(rules: Rules, finished: Round, seat: int) -> Likelihoods:
    situation = situation_of(Bidding(rules, finished.dice))
    columns, noises = feature_weights(situation), face_noises(situation)
    choices = list(choices_shown(rules, finished, seat, TURNS_A_ROUND))
    calls = bids = [1.0] * len(PRIOR)
    for question, options, taken in choices:
        option_weights = [
            list(map(prod, zip(*map(columns.__getitem__, features), strict=True))) for features in options
        ]
        by_style = noises if question == "face" else [NOISE] * len(PRIOR)
        chances = [
            (1 - noise) * own[taken] / sum(own) + noise / len(options)
            for noise, own in zip(by_style, zip(*option_weights, strict=True), strict=True)
        ]
        if question == "call":
            calls = times(calls, chances)
        else:
            bids = times(bids, chances)
    return Likelihoods(choices, calls, bids)


@cache
def log_weights(situation: str) -> list[tuple[float, ...]]:
    """For each feature, the logarithm of its weight in each style."""
    columns: list[tuple[float, ...]] = []
    for group, size in SIZES.items():
        rows = [style[situation]["log_weights"].get(group, ()) for style in STYLES.values()]
        if any(len(row) != size for row in rows):
            raise ValueError(f"{FILE} needs {size} weights for {group!r} in every style")
        columns += zip(*rows, strict=True)
    return columns


@cache
def feature_weights(situation: str) -> list[list[float]]:
    return [list(map(exp, column)) for column in log_weights(situation)]


@cache
def face_noises(situation: str) -> list[float]:
    return [style[situation]["face_noise"] for style in STYLES.values()]
