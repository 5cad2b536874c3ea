"""Muon for the hidden layers' weights, where it learns faster than Adam, and Adam for the rest.

`torch.optim.Muon` always works in bfloat16, which takes most of a step on a processor that lacks it.
"""

import torch
from torch import Tensor

from lab.training.master.model import PRECISION, Parameters
from liarsdice.bots.master.weights import LAYERS

MOMENTUM, WEIGHT_DECAY = 0.9, 0.05


class Optimiser:
    def __init__(self, parameters: Parameters) -> None:
        self._parameters = parameters
        hidden = [name for name in LAYERS if name not in ("bids", "calls")]
        self.momenta = {name: torch.zeros_like(parameters[name]) for name in hidden}
        rest = [each for name, each in parameters.items() if name not in hidden]
        self.adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def lower(self, loss: Tensor, learning_rate: float) -> None:
        """Takes one step down the loss's gradient."""
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._parameters.values(), 1.0)
        self.adam.param_groups[0]["lr"] = learning_rate
        self.adam.step()
        for name, momentum in self.momenta.items():
            weights, gradient = self._parameters[name].detach(), self._parameters[name].grad
            assert gradient is not None
            direction = _orthogonal(gradient.lerp(momentum.lerp_(gradient, 1 - MOMENTUM), MOMENTUM))
            size = 0.2 * max(weights.shape) ** 0.5  # so that a step is as large as one of Adam's
            weights.mul_(1 - learning_rate * WEIGHT_DECAY).sub_(direction, alpha=learning_rate * size)
        for each in self._parameters.values():
            each.grad = None


def _orthogonal(matrix: Tensor) -> Tensor:
    """Brings all singular values near 1, by five Newton-Schulz steps with Muon's coefficients."""
    if matrix.size(0) > matrix.size(1):
        return _orthogonal(matrix.T).T
    matrix = (matrix / matrix.norm().clamp(min=1e-7)).to(PRECISION)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
