"""Fits a copy of the network to a bot's moves. That gives a strong opponent who plays unlike itself."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from lab.training.master.model import PRECISION, Parameters, forward, log_policy
from lab.training.master.optimiser import Optimiser
from liarsdice.engine.observation import SHORTLIST, SIZE

PASSES, BATCH, LEARNING_RATE = 12, 512, 2e-3


def imitate(start: Parameters, watched: Sequence[Path], random: np.random.Generator) -> Parameters:
    """Starts from the trained network, which can already read bids, so that few moves are enough."""
    rows = np.concatenate([np.fromfile(path, np.float32) for path in watched]).reshape(
        -1, SIZE + 2 * SHORTLIST
    )
    parameters = {name: each.detach().clone().requires_grad_() for name, each in start.items()}
    optimiser, steps = Optimiser(parameters), PASSES * len(rows) // BATCH
    for step in range(steps):
        batch = torch.from_numpy(rows[random.integers(len(rows), size=BATCH)])
        numbers, odds, chances = batch.split([SIZE, SHORTLIST, SHORTLIST], 1)
        logs = log_policy(forward(parameters, numbers.to(PRECISION), odds), chances >= 0)
        optimiser.lower(-(chances.relu() * logs).sum(1).mean(), LEARNING_RATE * (1 - step / steps))
    return {name: each.detach() for name, each in parameters.items()}
