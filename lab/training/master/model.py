"""The network in PyTorch. `liarsdice.bots.master.network` runs the same layers in plain Python.

All six faces go through the same layers, so what is learnt of one holds for the others.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import linear, pad, relu

from liarsdice.bots.master.weights import HEADS, LAYERS, SURE
from liarsdice.engine.moves import FACES
from liarsdice.engine.observation import FACE, IS_STANDING, TABLE
from liarsdice.rl.observing import Floats

Parameters: TypeAlias = dict[str, Tensor]
# Given observations and their odds, the chances in the order of `Outputs`. The policy is still logits.
Player: TypeAlias = Callable[[Floats, Floats], Floats]

PRECISION = torch.bfloat16 if torch.backends.cpu.get_cpu_capability() == "AVX512" else torch.float32
# PyTorch prepares its code anew for each shape that it meets, so moves are chosen in batches of a few sizes.
CHUNK, PADDED_TO = 768, 64


class Outputs(NamedTuple):
    """Logits, with one for each move of each shortlist."""

    policy: Tensor
    right: Tensor  # that what the move claims is so
    risk_if_right: Tensor  # that the seat loses the round
    risk_if_wrong: Tensor


def new_parameters(seed: int) -> Parameters:
    random, parameters = torch.Generator().manual_seed(seed), {}
    for name, (inputs, outputs) in LAYERS.items():
        spread = (0.1 if name in ("bids", "calls") else 1) / inputs**0.5
        parameters[name] = (spread * torch.randn(outputs, inputs, generator=random)).requires_grad_()
        parameters[f"{name} bias"] = torch.zeros(outputs, requires_grad=True)
    return parameters


def forward(parameters: Parameters, numbers: Tensor, odds: Tensor) -> Outputs:
    """Runs the network on a batch of observations, in the precision that `numbers` has."""

    def layer(name: str, inputs: Tensor) -> Tensor:
        return linear(inputs, parameters[name].to(inputs.dtype), parameters[f"{name} bias"].to(inputs.dtype))

    table, faces = numbers[:, :TABLE].contiguous(), numbers[:, TABLE:].reshape(-1, len(FACES), FACE)
    first = relu(layer("face", faces) + layer("table to face", table)[:, None])
    standing = (first * faces[:, :, IS_STANDING, None]).sum(1)
    whole = relu(layer("whole", torch.cat([table, first.sum(1) / 2, standing], 1)))
    deep = relu(layer("deep", whole))
    second = relu(layer("face again", first) + layer("deep to face", deep)[:, None])
    calls, bids = layer("calls", deep).chunk(HEADS, -1), layer("bids", second).chunk(HEADS, -1)
    policy, shift, if_right, if_wrong = (
        torch.cat([call, bid.flatten(1)], 1).float() for call, bid in zip(calls, bids, strict=True)
    )
    return Outputs(policy, torch.logit(odds, SURE) + shift, if_right, if_wrong)


def player(parameters: Parameters) -> Player:
    """The network as it is now, for the simulator's arrays."""
    fixed = {name: each.detach().to(PRECISION) for name, each in parameters.items()}

    def run(numbers: Floats, odds: Floats) -> Floats:
        results = torch.empty(HEADS, *odds.shape)
        for start in range(0, len(odds), CHUNK):
            size = min(CHUNK, len(odds) - start)
            inputs = [torch.from_numpy(each[start : start + size]) for each in (numbers, odds)]
            if size % PADDED_TO:
                inputs = [pad(each, (0, 0, 0, -size % PADDED_TO)) for each in inputs]
            for result, output in zip(
                results, forward(fixed, inputs[0].to(PRECISION), inputs[1]), strict=True
            ):
                result[start : start + size] = output[:size]
        results[1:].sigmoid_()
        return np.asarray(results.numpy())

    return run


def log_policy(outputs: Outputs, legal: Tensor) -> Tensor:
    return (outputs.policy + (legal.float() - 1) * 40).log_softmax(1)


class Optimiser:
    """Muon for the hidden layers' weights, where it learns faster than Adam, and Adam for the rest."""

    def __init__(self, parameters: Parameters) -> None:
        self._parameters = parameters
        hidden = {name: parameters[name] for name in LAYERS if name not in ("bids", "calls")}
        rest = [each for name, each in parameters.items() if name not in hidden]
        self.parts = (
            torch.optim.Muon(
                hidden.values(), weight_decay=0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True),
        )

    def lower(self, loss: Tensor, learning_rate: float) -> None:
        """Takes one step down the loss's gradient."""
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._parameters.values(), 1.0)
        for part in self.parts:
            part.param_groups[0]["lr"] = learning_rate
            part.step()
            part.zero_grad()
