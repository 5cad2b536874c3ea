"""Many tables at once in the simulator. Observations, actions and rewards are as in `liarsdice.rl.aec`."""

from typing import NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.observation import SHORTLIST, SIZE
from liarsdice.rl.compiled import compiled, in_place
from liarsdice.rl.observing import Floats, Mask, Moves, mark_legal, observe
from liarsdice.rl.options import TableOptions
from liarsdice.rl.simulator import LIFE, OTHERS_SHED, Table, Tables, is_legal, new_table, play, roll
from liarsdice.rl.tails import Tails, all_tails


class Step(NamedTuple):
    """Each array has a row for each table. A table whose episode ended has already started the next."""

    seat: NDArray[np.int64]  # whose turn it is
    observation: Floats  # of that seat
    action_mask: Mask
    rewards: Floats  # for each seat, from the move just made
    terminated: NDArray[np.bool_]  # whether that move ended an episode


class BatchEnv:
    def __init__(self, options: TableOptions, tables: int) -> None:
        if not isinstance(tables, int | np.integer) or tables < 1:
            raise ValueError(f"tables must be a whole number from 1 up, not {tables!r:.40}")
        self.single_observation_space = options.observation_space()
        self.single_action_space = options.action_space()
        self._options = options
        self._start = new_table(options.rules, options.dice)
        self._tables = np.repeat(self._start, tables)
        self._random = np.random.default_rng()

    def reset(self, seed: int | None = None) -> Step:
        """Starts a new episode at every table."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        count = len(self._tables)
        _start_all(self._tables, self._start, self._random)
        return self._observed(np.zeros((count, len(self._options.dice)), np.float32), np.zeros(count, bool))

    def step(self, actions: ArrayLike) -> Step:
        """Plays one move at each table. If any is illegal, it raises IllegalMove and plays none."""
        tables, moves = self._tables, np.asarray(actions)
        if tables[0]["turn"] < 0:
            raise ResetNeeded("no episode has started: call reset()")
        if moves.shape != tables.shape or moves.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {len(tables)} integers, one for each table, "
                f"not {moves.dtype} of shape {moves.shape}"
            )
        moves = moves.astype(np.int64)
        if (row := _first_illegal(tables, moves)) >= 0:
            raise IllegalMove(f"action {moves[row]} is not legal at table {row}: see its action_mask")
        rewards = np.zeros((len(tables), len(self._options.dice)), np.float32)
        ended = np.zeros(len(tables), bool)
        _play_all(
            tables, all_tails(), moves, self._start, self._options.one_round, self._random, rewards, ended
        )
        return self._observed(rewards, ended)

    def _observed(self, rewards: Floats, ended: NDArray[np.bool_]) -> Step:
        tables = self._tables
        numbers = np.empty((len(tables), SIZE), np.float32)
        masks = np.zeros((len(tables), self._options.actions), np.int8)
        unused = np.empty(SHORTLIST, np.int16), np.empty(SHORTLIST, np.float32)
        _observe_all(tables, all_tails(), numbers, masks, *unused)
        return Step(tables["turn"].copy(), numbers, masks, rewards, ended)


@compiled
def _start_all(tables: Tables, start: Tables, random: np.random.Generator) -> None:
    for row in range(len(tables)):
        _start(tables, row, start, random)


@compiled
def _start(tables: Tables, row: int, start: Tables, random: np.random.Generator) -> None:
    tables[row] = start[0]
    tables[row].opener = int(random.random() * start[0].seats)
    roll(tables[row], random)


@compiled
def _first_illegal(tables: Tables, moves: NDArray[np.int64]) -> int:
    """Returns the first table whose move is illegal, or -1."""
    for row in range(len(tables)):
        if not is_legal(tables[row], moves[row]):
            return row
    return -1


@compiled
def _play_all(
    tables: Tables,
    tails: Tails,
    moves: NDArray[np.int64],
    start: Tables,
    one_round: bool,
    random: np.random.Generator,
    rewards: Floats,
    ended: NDArray[np.bool_],
) -> None:
    for row in range(len(tables)):
        table = tables[row]
        play(table, tails, moves[row])
        if table.turn >= 0:
            continue
        ended[row] = one_round or table.over
        if ended[row]:
            _share_rewards(table, one_round, rewards[row])
            _start(tables, row, start, random)
        else:
            roll(table, random)


@compiled
def _share_rewards(table: Table, one_round: bool, rewards: Floats) -> None:
    losers = 0
    for seat in range(table.seats):
        rewards[seat] = table.lost[seat] if one_round else _lost_game(table, seat)
        losers += int(rewards[seat])
    if losers:  # A right calza has none.
        for seat in range(table.seats):
            rewards[seat] = -1 / losers if rewards[seat] else 1 / (table.seats - losers)


@compiled
def _lost_game(table: Table, seat: int) -> bool:
    if table.penalty == OTHERS_SHED:
        return bool(table.dice[seat] > 0)
    held = table.lives if table.penalty == LIFE else table.dice
    behind = False
    for other in range(table.seats):
        behind |= held[other] > held[seat]
    return behind


@in_place
def _observe_all(
    tables: Tables, tails: Tails, numbers: Floats, masks: Mask, shortlist: Moves, odds: Floats
) -> None:
    for row in range(len(tables)):
        observe(tables[row], tails, tables[row].turn, numbers[row], shortlist, odds)
        mark_legal(tables[row], masks[row])
