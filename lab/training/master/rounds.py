"""Plays one round at each of many tables, and turns the network's moves into samples to learn from."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from lab.training.master import weak_styles
from lab.training.master.games import Games
from lab.training.master.model import Player
from liarsdice.engine.numbering import CALLS, EXACT, KINDS, LIAR
from liarsdice.engine.observation import SHORTLIST, SIZE
from liarsdice.rl.compiled import compiled
from liarsdice.rl.observing import ILLEGAL, Floats, Moves, observe
from liarsdice.rl.simulator import Table, Tables, play, roll, total
from liarsdice.rl.tails import Tails, all_tails

Indices: TypeAlias = NDArray[np.int64]

# This share of moves is drawn evenly from the shortlist, so that the risks of bad moves are learnt too.
EXPLORATION = 0.03


class Samples(NamedTuple):
    """One row for each move that the network made. A cost is a reward on the scale of a risk."""

    numbers: Floats
    odds: Floats
    legal: NDArray[np.bool_]
    right: NDArray[np.bool_]  # whether what each move claims is so
    risks: Floats  # of each move, as the network saw them
    made: Indices  # the move's place in the shortlist
    drawn_with: Floats  # the chance that it had of being made
    lost: Floats  # the target for its risk
    surprise: Floats  # its cost less its risk


class _Turn(NamedTuple):
    samples: Samples
    tables: Indices
    seats: Indices
    # With the cups known: the risk of the move made, and the mean risk of the policy.
    risk: Floats
    mean_risk: Floats
    weight: Floats  # the move's chance under the policy over `drawn_with`, and at most 1


def play_round(
    games: Games, network: Player, imitations: Sequence[Player], random: np.random.Generator
) -> tuple[Samples, Floats]:
    """Returns the samples, and the reward of each table's first seat."""
    tables, tails = games.tables, all_tails()
    others = tables["live"] - 1
    _roll_all(tables, random)
    playing, turns = np.arange(len(tables)), []
    while len(playing := _play_weak_seats(tables, tails, playing, games.weak, games.styles, random)):
        imitated = games.imitated[playing, tables["turn"][playing]]
        for number, imitation in enumerate(imitations, 1):
            if number in imitated:
                _imitate(tables, tails, playing[imitated == number], imitation, random)
        if not imitated.all():
            turns.append(_take_turn(tables, tails, playing[imitated == 0], network, random))

    # Work back from the result. Each later move of a seat takes its luck out of the earlier ones' targets.
    lost = tables["lost"].astype(np.float32)
    cost = ((1 - tables["rewards"] * others[:, None]) / (others[:, None] + 1)).astype(np.float32)
    for turn in reversed(turns):
        at = turn.tables, turn.seats
        turn.samples.lost[:], turn.samples.surprise[:] = lost[at], cost[at] - turn.risk
        for result in (lost, cost):
            result[at] = turn.mean_risk + turn.weight * (result[at] - turn.risk)
    columns = zip(*(turn.samples for turn in turns), strict=True)
    return Samples(*map(np.concatenate, columns)), tables["rewards"][:, 0].copy()


class _Seen(NamedTuple):
    numbers: Floats
    shortlists: Moves
    odds: Floats
    right: NDArray[np.bool_]


def _look(tables: Tables, tails: Tails, playing: Indices) -> _Seen:
    by_move = (np.empty((len(playing), SHORTLIST), kind) for kind in (np.int16, np.float32, bool))
    seen = _Seen(np.empty((len(playing), SIZE), np.float32), *by_move)
    _observe_all(tables, tails, playing, *seen)
    return seen


def _softmax(logits: Floats, legal: NDArray[np.bool_]) -> Floats:
    highest = logits.max(1, where=legal, initial=-np.inf, keepdims=True)
    weights: Floats = np.exp(logits - highest, where=legal, out=np.zeros_like(logits))
    weights /= weights.sum(1, keepdims=True)
    return weights


def _imitate(
    tables: Tables, tails: Tails, playing: Indices, imitation: Player, random: np.random.Generator
) -> None:
    numbers, shortlists, odds, _ = _look(tables, tails, playing)
    policy = _softmax(imitation(numbers, odds)[0], shortlists != ILLEGAL)
    _draw_and_play(tables, tails, playing, shortlists, policy, 0.0, random)


def _take_turn(
    tables: Tables, tails: Tails, playing: Indices, network: Player, random: np.random.Generator
) -> _Turn:
    rows, seats = np.arange(len(playing)), tables["turn"][playing]
    numbers, shortlists, odds, right = _look(tables, tails, playing)
    logits, belief, if_right, if_wrong = network(numbers, odds)
    if_right[:, :CALLS], if_wrong[:, :CALLS] = 0, 1
    legal = shortlists != ILLEGAL
    policy = _softmax(logits, legal)
    made, drawn_with = _draw_and_play(tables, tails, playing, shortlists, policy, EXPLORATION, random)
    known = if_wrong + right * (if_right - if_wrong)
    risks = if_wrong + belief * (if_right - if_wrong)
    samples = Samples(
        numbers, odds, legal, right, risks, made, drawn_with, *np.empty((2, len(rows)), np.float32)
    )
    weight = np.minimum(1, policy[rows, made] / drawn_with)
    return _Turn(samples, playing, seats, known[rows, made], np.einsum("ij,ij->i", policy, known), weight)


@compiled
def _roll_all(tables: Tables, random: np.random.Generator) -> None:
    for table in tables:
        roll(table, random)


@compiled
def _play_weak_seats(
    tables: Tables,
    tails: Tails,
    playing: Indices,
    weak: NDArray[np.bool_],
    styles: NDArray[Any],
    random: np.random.Generator,
) -> Indices:
    """Plays on until a network has to move, and returns the tables whose rounds are not over."""
    going_on = np.empty(len(playing), np.bool_)
    for row, number in enumerate(playing):
        table = tables[number]
        while table.turn >= 0 and weak[number, table.turn]:
            play(table, tails, weak_styles.choose(table, tails, styles[number, table.turn], random))
        going_on[row] = table.turn >= 0
    return playing[going_on]


@compiled
def _observe_all(
    tables: Tables,
    tails: Tails,
    playing: Indices,
    numbers: Floats,
    shortlists: Moves,
    odds: Floats,
    right: NDArray[np.bool_],
) -> None:
    for row, number in enumerate(playing):
        table = tables[number]
        observe(table, tails, table.turn, numbers[row], shortlists[row], odds[row])
        for place in range(SHORTLIST):
            right[row, place] = shortlists[row, place] != ILLEGAL and _is_right(table, shortlists[row, place])


@compiled
def _is_right(table: Table, move: int) -> bool:
    if move == LIAR:
        return bool(total(table, table.kind) < table.count)
    if move == EXACT:
        return bool(total(table, table.kind) == table.count)
    return total(table, (move - CALLS) % KINDS) > (move - CALLS) // KINDS


@compiled
def _draw_and_play(
    tables: Tables,
    tails: Tails,
    playing: Indices,
    shortlists: Moves,
    policy: Floats,
    exploration: float,
    random: np.random.Generator,
) -> tuple[Indices, Floats]:
    made, drawn_with = np.empty(len(playing), np.int64), np.empty(len(playing), np.float32)
    for row, number in enumerate(playing):
        legal = 0
        for move in shortlists[row]:
            legal += move != ILLEGAL
        left = random.random()
        for place in range(SHORTLIST):
            if shortlists[row, place] != ILLEGAL and left >= 0:
                made[row], drawn_with[row] = (
                    place,
                    (1 - exploration) * policy[row, place] + exploration / legal,
                )
                left -= drawn_with[row]
        play(tables[number], tails, shortlists[row, made[row]])
    return made, drawn_with
