"""Times the learning environments beside OpenSpiel's `liars_dice` and PettingZoo's poker games.

All are driven from Python with random legal moves, and give an observation and a mask for each. The two of a
pair take turns, and are timed in CPU time. Exits with 1 if a target is missed.
"""

import argparse
import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import median
from time import process_time
from typing import Any, TypeAlias

import numpy as np
import pettingzoo

from lab.bench.startup.figures import Row, paired_ratio
from liarsdice import rl
from liarsdice.arena.command import up_to

Run: TypeAlias = Callable[[], int]  # plays for a moment, and returns the number of moves

BATCH_STEPS, OPENSPIEL_ROUNDS, AEC_MOVES = 100, 2000, 400  # each about 40 ms
BATCH_TARGET, AEC_TARGET = 5, 1


def batched(dice: int) -> Run:
    """One round of Pub, which has the same bids in the same order as OpenSpiel's game.

    The moves are drawn beforehand, so that only the environment is timed.
    """
    env, draw = rl.batch_env("pub", dice=(dice, dice), one_round=True), np.random.default_rng(0)
    step, moves = env.reset(seed=0), []
    for _ in range(BATCH_STEPS):
        moves.append((draw.random(step.action_mask.shape) * step.action_mask).argmax(1))
        step = env.step(moves[-1])

    def run() -> int:
        env.reset(seed=0)
        return sum(len(env.step(actions).seat) for actions in moves)

    return run


def openspiel(dice: int, arrays: bool) -> Run:
    """OpenSpiel's bare states, without its `rl_environment`. Its dice are drawn beforehand too.

    It gives Python lists. With `arrays` it gives NumPy arrays as ours does, by the quickest way that it has.
    """
    import pyspiel
    from open_spiel.python.observation import make_observation

    game, draw, rounds = pyspiel.load_game("liars_dice", {"numdice": dice}), random.Random(0), []
    for _ in range(OPENSPIEL_ROUNDS):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(draw.choice(state.legal_actions()))
        rounds.append((state.history()[: 2 * dice], state.history()[2 * dice :]))

    observer = make_observation(game)

    def run() -> int:
        for faces, moves in rounds:
            state = game.new_initial_state()
            for face in faces:
                state.apply_action(face)
            for move in moves:
                if arrays:
                    observer.set_from(state, state.current_player())
                    observer.tensor.copy()
                    np.frombuffer(bytes(state.legal_actions_mask()), np.int8)
                else:
                    state.observation_tensor()
                    state.legal_actions_mask()
                state.apply_action(move)
            state.returns()
        return sum(len(moves) for _, moves in rounds)

    return run


def aec(env: Any) -> Run:
    """PettingZoo's usual loop, over whole episodes."""
    draw = random.Random(0)
    env.reset(seed=0)

    def run() -> int:
        moves = 0
        while moves < AEC_MOVES:
            env.reset()
            for _ in env.agent_iter():
                observation, _, terminated, truncated, _ = env.last()
                over = terminated or truncated
                env.step(None if over else draw.choice(np.flatnonzero(observation["action_mask"]).tolist()))
                moves += not over
        return moves

    return run


def compare(figure: str, ours: Run, theirs: Run, target: int, pairs: int) -> Row:
    ours(), theirs()  # Compiles, and fills the caches.
    our_rates, their_rates = zip(*((_rate(ours), _rate(theirs)) for _ in range(pairs)), strict=True)
    ratio = paired_ratio(our_rates, their_rates)
    rates = f"{median(our_rates):,.0f} against {median(their_rates):,.0f}"
    return Row(figure, f"{ratio:.2f} ×: {rates}", f"{target} ×", ratio.value >= target)


def _rate(run: Run) -> float:
    start = process_time()
    return run() / (process_time() - start)


def rows(pairs: int) -> Iterator[Row]:
    compared = partial(compare, pairs=pairs)
    for dice, form in product((5, 1), ("arrays", "lists")):
        figure = f"`batch_env` against OpenSpiel's {form}, dice {dice}v{dice}"
        yield compared(figure, batched(dice), openspiel(dice, form == "arrays"), BATCH_TARGET)
    for name in ("leduc_holdem", "texas_holdem"):
        poker = pettingzoo.make("aec", f"classic/{name}-v4")
        yield compared(f"`env()` against `{name}`", aec(rl.env()), aec(poker), AEC_TARGET)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab environments", description=__doc__)
    parser.add_argument(
        "--pairs", type=up_to(1000), default=15, help="timings of each (default: %(default)s)"
    )
    pairs, met = parser.parse_args(arguments).pairs, True
    print("| Moves a second | Result | Target | Met |\n|---|---|---|---|")
    for row in rows(pairs):
        print(row, flush=True)
        met &= row.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
