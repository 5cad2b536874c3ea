"""Refits Shark's styles to watched games, and rewrites bots/shark/styles.json.

Shark is one of the players watched, so each run is a step of self-play. Give each run a new --seed and the
same --store: fitting to all of its past versions makes it converge.
"""

import argparse
import json
import pickle
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from liarsdice.arena.command import up_to
from liarsdice.arena.matchup import Matchup, play_game
from liarsdice.arena.sparring import TUNING
from liarsdice.bots import shark
from liarsdice.bots.shark.features import (
    FEATURE_COUNT,
    GROUPS,
    SITUATIONS,
    Choice,
    choices_shown,
    situation_of,
)
from liarsdice.bots.shark.styles import FILE, NOISE, STYLES
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import PRESETS, Rules

Floats = NDArray[np.float64]

# The prior weight of each style. "anyone" is fitted to a mixture of the others, in these proportions.
PRIOR = {"anyone": 6, "shark": 2, "solver": 2, "classic": 1, "easy": 1, "random": 0.2}
PRIOR |= dict.fromkeys(TUNING, 0.7) | {"crawler": 1, "tells": 1.2, "reader": 2}
# Each game's rules and seats are drawn from these.
RULES = ("pub", "pub", "pub", "wild", "wild", "wild", "dudo", "saloon", "bar", "snyd")
SEATS = (2,) * 12 + (3, 4, 6)
# The prior variances of a log weight's three parts: shared, by style, and by style and situation.
VARIANCES = (9.0, 9.0, 0.5)
# The prior variance of the second difference across buckets. Shark would mistake noise there for a weakness.
CURVATURE_VARIANCE = 0.3
STEPS = 200  # of Adam


class WatchedRound(NamedTuple):
    """A round in which a bot was watched."""

    rules: Rules
    finished: Round
    seat: int


class WatchedChoice(NamedTuple):
    bot: str
    situation: int
    choice: Choice


def watch(bot: str, rounds: int, seed: int) -> Iterator[WatchedRound]:
    """Plays the bot against the others and itself for about this many rounds."""
    draw = random.Random(f"{bot} {seed}")
    rivals = [name for name in (*TUNING, "classic", "easy") if name != "reader"] + [bot] * 8
    while rounds > 0:
        # The solver has tables of its own only heads-up under Pub and Wild Ones.
        rules = PRESETS[draw.choice(RULES[:6] if bot == "solver" else RULES)]
        others = 1 if bot == "solver" else draw.choice(SEATS) - 1
        names = (bot, *draw.choices(rivals, k=others))
        game = play_game(Matchup(names, rules, 1, seed), draw.getrandbits(32), draw.randrange(len(names)))
        for finished in game.rounds:
            for seat, name in enumerate(game.names):
                if name == bot and finished.hands[seat]:
                    rounds -= 1
                    yield WatchedRound(rules, finished, seat)


def choices_of(bot: str, watched_rounds: Iterable[WatchedRound]) -> Iterator[WatchedChoice]:
    for rules, finished, seat in watched_rounds:
        situation = SITUATIONS.index(situation_of(Bidding(rules, finished.dice)))
        for choice in choices_shown(rules, finished, seat, len(finished.bids)):
            yield WatchedChoice(bot, situation, choice)


def fit(seen: list[WatchedChoice], styles: list[str], steps: int = STEPS) -> tuple[Floats, Floats]:
    """Fits, by Adam, the log weights [style, situation, feature] and the face noise [style, situation]."""
    shape = len(styles), len(SITUATIONS), FEATURE_COUNT
    table = np.array([styles.index(bot) * len(SITUATIONS) + situation for bot, situation, _ in seen])
    sizes = np.array([len(choice.options) for *_, choice in seen])
    choice_of = np.repeat(np.arange(len(seen)), sizes)
    options = [features for *_, choice in seen for features in choice.options]
    option_of = np.repeat(np.arange(len(options)), [len(features) for features in options])
    cell = (
        np.array([feature for features in options for feature in features])
        + FEATURE_COUNT * table[choice_of[option_of]]
    )
    taken = np.cumsum(sizes) - sizes + [choice.taken for *_, choice in seen]
    is_face = np.array([choice.question == "face" for *_, choice in seen])

    layers = [np.zeros((1, *shape[1:])), np.zeros((shape[0], 1, FEATURE_COUNT)), np.zeros(shape)]
    means, squares = [np.zeros_like(layer) for layer in layers], [np.zeros_like(layer) for layer in layers]
    roughness = _roughness()
    noises = np.full(shape[0] * shape[1], 0.1)
    for step in tqdm(range(1, steps + 1), desc="fitting", disable=None, leave=False):
        scores = layers[0] + layers[1] + layers[2]
        option_weight = np.exp(np.bincount(option_of, scores.ravel()[cell]))
        chance = option_weight / np.bincount(choice_of, option_weight)[choice_of]
        noise = np.where(is_face, noises[table], NOISE)
        meant = (1 - noise) * chance[taken]
        meant /= meant + noise / sizes  # the chance that the choice was not noise
        noisy, faces = (np.bincount(table, is_face * part, len(noises)) for part in (1 - meant, 1.0))
        # A prior of 2 in 20 covers a situation that was never seen, and the floor keeps some noise.
        noises = np.maximum((noisy + 2) / (faces + 20), 2 * NOISE)
        residual = -chance * meant[choice_of]
        residual[taken] += meant
        slope = np.bincount(cell, residual[option_of], scores.size).reshape(shape) - scores @ roughness
        slopes = slope.sum(0, keepdims=True), slope.sum(1, keepdims=True), slope
        for layer, mean, square, own, variance in zip(layers, means, squares, slopes, VARIANCES, strict=True):
            gradient = own - layer / variance
            mean += 0.1 * (gradient - mean)
            square += max(0.05, 1 / step) * (gradient**2 - square)
            layer += 0.15 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)
    return layers[0] + layers[1] + layers[2], noises.reshape(shape[:2])


def _roughness() -> Floats:
    """The quadratic form that sums the squared second differences in every bucketed group of features."""
    bucketed = ("odds", "raise", "fair")
    features = np.eye(FEATURE_COUNT)
    bends = [
        np.diff(features[group], n=2, axis=0) for name, group in GROUPS.items() if name.endswith(bucketed)
    ]
    return np.vstack(bends).T @ np.vstack(bends) / CURVATURE_VARIANCE


def with_anyone(seen: list[WatchedChoice]) -> list[WatchedChoice]:
    """Adds the choices of a player who is a new bot each time, drawn by PRIOR."""
    watched = Counter(one.bot for one in seen)
    shares = [PRIOR[one.bot] / watched[one.bot] for one in seen]
    return seen + [
        one._replace(bot="anyone") for one in random.Random(0).choices(seen, shares, k=len(seen) // 5)
    ]


def as_json(styles: list[str], scores: Floats, noises: Floats) -> str:
    """The styles just fitted, and the rest of PRIOR as they are now."""
    fitted = {
        style: {"prior": float(PRIOR[style])}
        | dict(zip(SITUATIONS, map(_by_name, style_scores, face_noises), strict=True))
        for style, style_scores, face_noises in zip(styles, scores, noises, strict=True)
    }
    document = {style: fitted.get(style) or STYLES[style] for style in PRIOR}
    # One line for each group of features, so that a refit can be read as a diff.
    return re.sub(r"\[[^]]*]", lambda row: "".join(row[0].split()), json.dumps(document, indent=1)) + "\n"


def _by_name(scores: Floats, face_noise: float) -> dict[str, object]:
    rounded = [round(10 * score) / 10 for score in scores]
    return {
        "face_noise": round(float(face_noise), 2),
        "log_weights": {name: rounded[group] for name, group in GROUPS.items()},
    }


def rounds_of(bot: str, rounds: int, seed: int, store: Path | None) -> list[WatchedRound]:
    """This run's rounds and those of earlier runs. A run that was stopped picks up where it left off."""
    if store is None:
        return list(watch(bot, rounds, seed))
    store.mkdir(parents=True, exist_ok=True)
    if not (this_run := store / f"{bot}.{seed}").exists():
        this_run.write_bytes(pickle.dumps([tuple(watched) for watched in watch(bot, rounds, seed)]))
    runs = (pickle.loads(path.read_bytes()) for path in sorted(store.glob(f"{bot}.*")))
    return [WatchedRound(*watched) for run in runs for watched in run]


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python build.py lab fit-styles", description=__doc__)
    parser.add_argument("--rounds", type=up_to(100_000), default=4000, help="rounds to watch of each bot")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--store", type=Path, help="a folder of your own that keeps the rounds watched")
    parser.add_argument("--out", type=Path, default=Path(shark.__file__).with_name(FILE))
    watchable = list(PRIOR)[1:]
    parser.add_argument("--only", choices=watchable, nargs="+", help="refit these, and keep the other styles")
    args = parser.parse_args(arguments)
    styles = list(dict.fromkeys(args.only or PRIOR))
    seen: list[WatchedChoice] = []
    for bot in tqdm(styles if args.only else watchable, desc="watching", disable=None, leave=False):
        seen += choices_of(bot, rounds_of(bot, args.rounds, args.seed, args.store))
    fitted = fit(seen if args.only else with_anyone(seen), styles)
    args.out.write_text(as_json(styles, *fitted), encoding="utf-8")
    print(f"Fitted {len(styles)} styles to {len(seen):,} choices: {args.out}")


if __name__ == "__main__":
    main()
