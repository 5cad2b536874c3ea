"""The weak players that the network trains among, compiled for the simulator.

A known style is a variation on a simple built-in bot or one of the arena's TUNING bots. A stranger's traits
are each drawn from a wide range. None is fitted to a held-out bot.
"""

from math import exp
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from liarsdice.engine.habits import HONESTY
from liarsdice.engine.numbering import EXACT, KINDS, LIAR
from liarsdice.rl.compiled import compiled
from liarsdice.rl.simulator import FACES, Table, bid_number, can_call_exact, chance, counts, rank
from liarsdice.rl.tails import Tails

# How a style picks its bid: the lowest that is safe, the highest that is safe, or a face at random by weight.
LOWEST, BOLDEST, WEIGHTED = 0, 1, 2
NEVER = 2.0  # as a chance, one that no bid has

# Each trait, with its value in a style that does not set it and the spread of the noise that is added.
_TRAITS = {
    "picks": (WEIGHTED, 0),
    "opens": (WEIGHTED, 0),
    "safe_raise": (NEVER, 0.08),  # the chance that it wants of a bid
    "safe_opening": (NEVER, 0.08),
    "call_below": (-1, 0.07),  # it calls a bid with less than this chance
    "call_softness": (0.04, 0.01),
    "calls_if_cornered": (0, 0),  # it calls when that is likelier to be right than any raise
    "trust": (0, 0.15),  # dice that it adds for each seat that has bid a face
    "reading": (0, 0),  # and more for a seat whose shown hands were honest, or fewer for a bluffer
    "held_weight": (0, 0.5),  # the log of a face's weight rises by this for each die held
    "odds_weight": (0, 2),
    "standing_weight": (0, 0),  # for the face of the standing bid
    "repeat_weight": (0, 0),  # for a face that it has bid in this round
    "jump_rate": (0, 0.1),
    "first_bluffs": (0, 0.08),  # how often it bids a face that it lacks
    "later_bluffs": (0, 0.08),
    "safe_bluff": (NEVER, 0.08),
}
STYLE_RECORD = np.dtype([(trait, np.float32) for trait in _TRAITS])
Style: TypeAlias = Any  # one STYLE_RECORD

_TEXTBOOK = {
    "picks": LOWEST,
    "safe_raise": 0.5,
    "call_below": 0.333,
    "call_softness": 0,
    "calls_if_cornered": 1,
}
_ONE_IN_EIGHT = {"first_bluffs": 1 / 8, "later_bluffs": 1 / 8}
_BOLD = {"picks": BOLDEST, "opens": BOLDEST, "calls_if_cornered": 1, "trust": 0.6}
STYLES: dict[str, dict[str, float]] = {
    "classic": {**_TEXTBOOK, **_ONE_IN_EIGHT, "opens": BOLDEST, "safe_opening": 0.75},
    "crawler": {**_TEXTBOOK, **_ONE_IN_EIGHT, "opens": LOWEST, "safe_opening": 0.5},
    "easy": {
        "call_below": 0.22,
        "call_softness": 0.2,
        "held_weight": 0.34,
        "odds_weight": 1,
        "jump_rate": 0.4,
    },
    "gambler": {**_BOLD, "safe_raise": 0.45, "safe_opening": 0.62, "first_bluffs": 0.4, "safe_bluff": 0.19},
    "fox": {**_BOLD, "safe_raise": 0.9, "safe_opening": 0.9, "first_bluffs": 0.85, "safe_bluff": 0.4},
    "honest": {"call_below": 0.45, "held_weight": 3, "odds_weight": 12},
    "bluffer": {
        "call_below": 0.35,
        "held_weight": -1,
        "odds_weight": 2,
        "safe_raise": 0.4,
        "safe_opening": 0.4,
    },
    "jumper": {"call_below": 0.4, "held_weight": 2, "odds_weight": 8, "safe_raise": 0.5, "safe_opening": 0.5},
    "trigger": {"call_below": 0.62, "call_softness": 0.08, "odds_weight": 8},
    "random": {"call_below": 0.5, "call_softness": 10},
}
_SHARES = np.array([{"classic": 4, "random": 0.3}.get(name, 1) for name in STYLES])
_MEANS = np.array(
    [[style.get(trait, usual) for trait, (usual, _) in _TRAITS.items()] for style in STYLES.values()]
)
_SPREADS = np.array([spread for _, spread in _TRAITS.values()])
# This share of players takes each trait from a style of its own, so that the network meets new mixes.
MIXED = 0.3
# For a stranger, the chance that each trait is set, and the range that it is drawn from.
_RANGES = {
    "safe_raise": (0.6, 0.35, 0.95),
    "safe_opening": (0.65, 0.4, 0.95),
    "call_below": (1, 0.08, 0.6),
    "call_softness": (0.7, 0, 0.1),
    "calls_if_cornered": (0.35, 1, 1),
    "trust": (0.45, 0, 1.1),
    "reading": (0.3, 0.2, 1),
    "held_weight": (0.6, -1.5, 3.5),
    "odds_weight": (1, 1, 18),
    "standing_weight": (0.45, -3, 5),
    "repeat_weight": (0.3, -2, 4),
    "jump_rate": (0.2, 0, 0.5),
    "first_bluffs": (0.35, 0, 1),
    "later_bluffs": (0.25, 0, 0.5),
    "safe_bluff": (0.5, 0.2, 0.7),
}
_STRANGERS_PICK = {LOWEST: 0.12, BOLDEST: 0.2, WEIGHTED: 0.68}


def random_styles(random: np.random.Generator, number: int, strangers: float) -> NDArray[Any]:
    """Draws this many players, of whom about this share are strangers."""
    return np.where(random.random(number) < strangers, _strangers(random, number), _known(random, number))


def _strangers(random: np.random.Generator, number: int) -> NDArray[Any]:
    styles = np.zeros(number, STYLE_RECORD)
    for trait, (share, lowest, highest) in _RANGES.items():
        drawn = random.uniform(lowest, highest, number)
        styles[trait] = np.where(random.random(number) < share, drawn, _TRAITS[trait][0])
    picks, other = random.choice(list(_STRANGERS_PICK), (2, number), p=list(_STRANGERS_PICK.values()))
    styles["picks"], styles["opens"] = picks, np.where(random.random(number) < MIXED, other, picks)
    return styles


def _known(random: np.random.Generator, number: int) -> NDArray[Any]:
    sources = random.choice(len(STYLES), (number, len(_TRAITS)), p=_SHARES / _SHARES.sum())
    sources = np.where(random.random((number, 1)) < MIXED, sources, sources[:, :1])
    noise = random.normal(0, _SPREADS, sources.shape) * random.uniform(0, 1.5, (number, 1))
    traits: NDArray[np.float64] = np.take_along_axis(_MEANS, sources, axis=0) + noise
    return traits.astype(np.float32).view(STYLE_RECORD)[:, 0]


@compiled
def choose(table: Table, tails: Tails, style: Style, random: np.random.Generator) -> int:
    """The move of a player of this style, whose turn it is."""
    best_raise = -1.0
    for kind in range(KINDS):
        lowest, highest = counts(table, kind)
        if lowest <= highest:
            best_raise = max(best_raise, _belief(table, tails, style, kind, lowest))
    if table.bids:
        true = _belief(table, tails, style, table.kind, table.count)
        exact = true - _belief(table, tails, style, table.kind, table.count + 1)
        if style.calls_if_cornered and can_call_exact(table) and exact > max(1 - true, best_raise):
            return EXACT
        cornered = style.calls_if_cornered > 0 and 1 - true > best_raise
        doubts = true < style.call_below + abs(style.call_softness) * random.logistic()
        if best_raise <= 0 or (table.worth[table.turn, table.kind] < table.count and (cornered or doubts)):
            return LIAR
    bluff_rate = style.later_bluffs if table.named[table.turn].any() else style.first_bluffs
    bluff = _bid(table, tails, style, random, True) if random.random() < bluff_rate else LIAR
    return bluff if bluff != LIAR else _bid(table, tails, style, random, False)


@compiled
def _bid(table: Table, tails: Tails, style: Style, random: np.random.Generator, bluffing: bool) -> int:
    """The bid that the style scores highest, or LIAR if it wants to bluff and has no face for it."""
    picks = style.picks if table.bids else style.opens
    safe = style.safe_bluff if bluffing else style.safe_raise if table.bids else style.safe_opening
    best, best_score = LIAR, -np.inf
    for kind in range(KINDS):
        lowest, highest = counts(table, kind)
        if lowest > highest or (bluffing and table.hands[table.turn, kind % FACES]):
            continue
        count, odds = lowest, _belief(table, tails, style, kind, lowest)
        while picks != LOWEST and count < highest and _belief(table, tails, style, kind, count + 1) >= safe:
            count += 1
        if bluffing:
            score = random.random() + (count if odds >= safe else 0)
        elif picks == WEIGHTED:
            # Adding Gumbel noise and taking the best draws each face in proportion to its weight.
            score = style.held_weight * table.worth[table.turn, kind] + style.odds_weight * odds
            score += style.standing_weight * (table.bids > 0 and kind % FACES == table.kind % FACES)
            score += style.repeat_weight * (table.named[table.turn, kind % FACES] > 0)
            score -= np.log(random.exponential())
        elif odds < safe:
            score = odds
        elif picks == LOWEST:
            score = exp(-count / 10 - rank(table, kind % FACES) / 100) + 1
        else:
            score = count + _belief(table, tails, style, kind, count)
        if score > best_score:
            jumps = count < highest and random.random() < style.jump_rate
            best, best_score = bid_number(kind, count + jumps), score
    return best


@compiled
def _belief(table: Table, tails: Tails, style: Style, kind: int, count: int) -> float:
    """The chance of a bid from the player's own dice, raised for each other seat that has bid its face."""
    added = 0.0
    for seat in range(table.seats):
        if seat != table.turn and table.named[seat, kind % FACES]:
            honesty = table.tally[seat, HONESTY] / (table.tally[seat, 0] + 1)
            added += max(0.0, style.trust + style.reading * honesty)
    whole, part = int(added), added % 1
    fewer = chance(table, tails, table.turn, kind, max(0, count - whole - 1))
    return (1 - part) * chance(table, tails, table.turn, kind, max(0, count - whole)) + part * fewer
