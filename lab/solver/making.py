"""Trains both sides of a table, keeping each as a checkpoint, and packs them into its file."""

from pathlib import Path

import numpy as np
from tqdm import trange

from lab.solver.cfr import Trained, Training
from lab.solver.recipes import Recipe
from lab.solver.round_graph import RoundSeat
from lab.solver.rounding import sections
from liarsdice.bots.solved_table_file import pack, table_name


def train(seat: RoundSeat, recipe: Recipe, checkpoints: Path, bar_line: int = 0) -> Trained:
    """Train one seat, unless a checkpoint holds the result of the same training."""
    label = f"{table_name(*seat[:3]).removesuffix('.bin')}-{'opens' if seat.opens else 'answers'}"
    checkpoint = checkpoints / f"{label}-{'-'.join(map(str, (*recipe.limits, recipe.iterations)))}.npz"
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            return Trained(**saved)
    training = Training(seat, recipe.limits)
    for _ in trange(recipe.iterations, desc=label, position=bar_line, leave=False, disable=None):
        training.iterate()
    trained = training.result()
    checkpoints.mkdir(parents=True, exist_ok=True)
    # Renamed when whole, so that an interrupted run leaves no broken checkpoint.
    partial = checkpoint.with_suffix(".partial.npz")
    np.savez(partial, **trained._asdict())
    partial.replace(checkpoint)
    return trained


def make_table(seat: RoundSeat, recipe: Recipe, checkpoints: Path, bar_line: int = 0) -> bytes:
    """The file for `seat`'s dice counts, whichever player opens."""
    written = []
    for side in (seat._replace(opens=False), seat._replace(opens=True)):
        written += sections(side, recipe.limits, train(side, recipe, checkpoints, bar_line), recipe.precision)
    return pack(table_name(*seat[:3]), recipe.limits.memory, written)
