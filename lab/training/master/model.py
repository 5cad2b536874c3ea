"""The network in PyTorch. `liarsdice.bots.master.network` runs the same layers in plain Python.

All six faces go through the same layers, so what is learnt of one holds for the others.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import linear, pad, relu

from liarsdice.bots.master.weights import HEADS, LAYERS, ONE, SURE, pack, unpack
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


def weights_file(parameters: Parameters) -> bytes:
    return pack(
        {name: [*parameters[name].T.tolist(), parameters[f"{name} bias"].tolist()] for name in LAYERS}
    )


def read_parameters(file: bytes) -> Parameters:
    """The reverse of `weights_file`, but for its rounding."""
    parameters = {}
    for name, data in unpack(file).items():
        rows = torch.tensor(np.frombuffer(data, "<i2") / ONE, dtype=torch.float32).view(-1, LAYERS[name][1])
        parameters[name] = rows[:-1].T.contiguous().requires_grad_()
        parameters[f"{name} bias"] = rows[-1].clone().requires_grad_()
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
