"""The network in PyTorch. `liarsdice.bots.master.network` runs the same layers in plain Python.

All six faces go through the same layers, so what is learnt of one holds for the others.
"""

from typing import NamedTuple, TypeAlias

import torch
from torch import Tensor
from torch.nn.functional import linear, relu

from liarsdice.bots.master.weights import HEADS, LAYERS, SURE
from liarsdice.engine.moves import FACES
from liarsdice.engine.observation import FACE, IS_STANDING, TABLE

Parameters: TypeAlias = dict[str, Tensor]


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
