"""Draws the games to train on: their rules, their seats and who sits in them."""

from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lab.training.master.stages import Stage
from lab.training.master.weak_styles import STYLE_RECORD, random_styles
from liarsdice.engine.errors import RulesClash
from liarsdice.engine.rules import CHOICES, MAX_SEATS, MIN_SEATS, PRESETS, Rules
from liarsdice.rl.simulator import Tables, new_table

# The shares of the games. Large tables have few, since their games are long and end as small ones.
RULES = {"pub": 0.22, "wild": 0.22, "dudo": 0.11, "saloon": 0.1, "bar": 0.13, "snyd": 0.1, "house": 0.12}
SEATS = (0.64, 0.08, 0.19, 0.025, 0.025, 0.015, 0.025)
HANDICAPPED = 0.15
# Self-play with no habits gives the coach its sound players. The other games teach reading an opponent.
SOUND_SELF_PLAY, SELF_PLAY, ONE_WEAK_STYLE, MIXED_TABLE = range(4)
# The imitations of other bots, and the share of games that each joins. The solver's joins only two-seat games
# of Pub and Wild Ones.
SHARK, SOLVER = 1, 2
SHARK_GAMES, SOLVER_GAMES = 0.15, 0.35
# At this share of its tables an imitation has one seat, and at the rest all but one.
LONE = 0.25


class Games(NamedTuple):
    tables: Tables
    weak: NDArray[np.bool_]  # by table and seat
    styles: NDArray[Any]
    imitated: NDArray[np.int8]  # SHARK, SOLVER or 0. The network plays the seats that are left.


def random_games(random: np.random.Generator, number: int, stage: Stage, imitations: bool = False) -> Games:
    """Draws games that have not begun."""
    company = random.choice(len(stage.company), (number, 1), p=stage.company)
    presets = random.choice(list(RULES), number, p=list(RULES.values()))
    seats = MIN_SEATS + random.choice(len(SEATS), number, p=SEATS)
    tables = np.concatenate([_table(random, *each) for each in zip(presets, seats, strict=True)])
    tables["sound"] = company[:, 0] == SOUND_SELF_PLAY
    weak = (company == ONE_WEAK_STYLE) | (
        (company == MIXED_TABLE) & (random.random((number, MAX_SEATS)) < 0.7)
    )
    styles = random_styles(random, number * MAX_SEATS, stage.strangers).reshape(number, MAX_SEATS)
    styles = np.where(company == ONE_WEAK_STYLE, styles[:, :1], styles).astype(STYLE_RECORD)
    solved = (np.isin(presets, ("pub", "wild")) & (seats == 2))[:, None]
    drawn = random.random((number, 1)) if imitations else np.ones((number, 1))
    joins = np.select([drawn < SHARK_GAMES, solved & (drawn < SHARK_GAMES + SOLVER_GAMES)], [SHARK, SOLVER])
    imitated = joins * ((random.random((number, 1)) > LONE) | (np.arange(MAX_SEATS) == 1))
    tables["sound"] &= joins[:, 0] == 0
    weak[:, 0] = imitated[:, 0] = 0
    return Games(tables, weak & (joins == 0), styles, imitated.astype(np.int8))


def _table(random: np.random.Generator, preset: str, seats: int) -> Tables:
    rules = PRESETS.get(preset) or _house_rules(random)
    fewest = 1 if random.random() < HANDICAPPED else rules.dice
    return new_table(
        rules, random.integers(fewest, rules.dice + 1, seats).tolist(), int(random.integers(seats))
    )


def _house_rules(random: np.random.Generator) -> Rules:
    while True:
        picked: dict[str, Any] = {rule: each[random.integers(len(each))] for rule, each in CHOICES.items()}
        picked.update(forfeit="none", short=False, dice=int(random.integers(3, 7)))
        with suppress(RulesClash):
            return Rules(**picked)
