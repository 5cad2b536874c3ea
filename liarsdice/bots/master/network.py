"""Runs the trained network in plain Python. `lab/training/master/model.py` has the same layers in PyTorch."""

import pkgutil
import struct
from collections.abc import Sequence
from functools import cache
from math import exp, log
from typing import NamedTuple

from liarsdice.bots.master import weights
from liarsdice.bots.master.weights import LAYERS, ONE, SURE
from liarsdice.engine.moves import Bid, Move
from liarsdice.engine.numbering import CALLS
from liarsdice.engine.observation import COUNTS, FACE, IS_STANDING, SIZE, TABLE, Observation


class Estimate(NamedTuple):
    """What the network makes of one move."""

    share: float  # of the policy
    odds: float  # that what the move claims is so, exactly, from the seat's own dice alone
    belief: float  # the same chance, estimated after reading the bids
    risk_if_right: float  # of losing the round
    risk_if_wrong: float

    @property
    def risk(self) -> float:
        """The chance of losing the round with this move."""
        return self.belief * self.risk_if_right + (1 - self.belief) * self.risk_if_wrong


class _Layer:
    """A fixed-point matrix. Each row is one long integer with 64 bits for each output.

    So one multiplication weighs an input for all the outputs at once, which is ten times as fast as a loop.
    It is exact too, so the network plays alike on every device.
    """

    def __init__(self, data: bytes, outputs: int) -> None:
        self._format = struct.Struct(f"<{outputs}q")
        self._signs = int.from_bytes(self._format.pack(*[-(2**63)] * outputs), "little")
        *self._rows, biases = (
            (int.from_bytes(self._format.pack(*row), "little") ^ self._signs) - self._signs
            for row in struct.iter_unpack(f"<{outputs}h", data)
        )
        self._biases = biases * ONE

    def weigh(self, inputs: Sequence[int]) -> int:
        """The outputs, still packed, so that those of two layers can be added."""
        return sum(
            [value * row for value, row in zip(inputs, self._rows, strict=True) if value], self._biases
        )

    def outputs(self, inputs: Sequence[int], added: int = 0) -> tuple[int, ...]:
        packed = (self.weigh(inputs) + added + self._signs) ^ self._signs
        return self._format.unpack(packed.to_bytes(self._format.size, "little"))

    def relu(self, inputs: Sequence[int], added: int = 0) -> list[int]:
        return [(value + ONE // 2) // ONE if value > 0 else 0 for value in self.outputs(inputs, added)]


class Network:
    def __init__(self, file: bytes) -> None:
        self._layers = {name: _Layer(data, LAYERS[name][1]) for name, data in weights.unpack(file).items()}

    def run(self, seen: Observation) -> dict[Move, Estimate]:
        """Estimates each legal move of the shortlist."""
        layers, numbers = self._layers, [round(number * ONE) for number in seen.numbers]
        table, faces = numbers[:TABLE], [numbers[at : at + FACE] for at in range(TABLE, SIZE, FACE)]
        from_table = layers["table to face"].weigh(table)
        first = [layers["face"].relu(face, from_table) for face in faces]
        together = [sum(values) // 2 for values in zip(*first, strict=True)]
        on_standing = (values for values, face in zip(first, faces, strict=True) if face[IS_STANDING])
        whole = layers["whole"].relu([*table, *together, *next(on_standing, [0] * len(together))])
        deep = layers["deep"].relu(whole)
        from_deep = layers["deep to face"].weigh(deep)

        # Each block of outputs has one head for all of its moves, then the next head.
        calls = layers["calls"].outputs(deep)
        heads = [calls[place::CALLS] for place in range(CALLS)]
        for values in first:
            bids = layers["bids"].outputs(layers["face again"].relu(values, from_deep))
            heads += [bids[place :: 2 * COUNTS] for place in range(2 * COUNTS)]
        return _estimates(seen, heads)


@cache
def trained() -> Network:
    """The network that comes with the game."""
    return Network(pkgutil.get_data(__package__, "weights.bin") or b"")


def _estimates(seen: Observation, heads: list[tuple[int, ...]]) -> dict[Move, Estimate]:
    legal = {
        move: (odds, [output / ONE**2 for output in outputs])
        for move, odds, outputs in zip(seen.shortlist, seen.odds, heads, strict=True)
        if move
    }
    highest = max(logits[0] for _, logits in legal.values())
    total = sum(exp(logits[0] - highest) for _, logits in legal.values())
    return {
        move: Estimate(
            exp(policy - highest) / total,
            odds,
            _shifted(odds, shift),
            *((_logistic(if_right), _logistic(if_wrong)) if isinstance(move, Bid) else (0.0, 1.0)),
        )
        for move, (odds, (policy, shift, if_right, if_wrong)) in legal.items()
    }


def _shifted(odds: float, shift: float) -> float:
    """Adds to a chance's log-odds. A certainty stays one."""
    if odds in (0, 1):
        return odds
    odds = min(max(odds, SURE), 1 - SURE)
    return _logistic(log(odds / (1 - odds)) + shift)


def _logistic(logit: float) -> float:
    return 1 / (1 + exp(-max(logit, -40)))
