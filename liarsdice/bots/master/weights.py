"""The network's layers, and the file that holds their weights.

The file is zlib data. Unpacked, it is each layer in turn: a row of weights for each input, then a row of
biases. Each number is a little-endian 16-bit integer, in units of 1/ONE.
"""

import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence

from liarsdice.engine.numbering import CALLS
from liarsdice.engine.observation import COUNTS, FACE, TABLE

# For each move: its logit in the policy, the change to the log-odds that its claim is so, and the log-odds of
# losing the round if it is and if it is not.
HEADS = 4
# Odds are kept this far from 0 and 1 before their logarithm is taken.
SURE = 1e-4
# Each layer's inputs and outputs. `Network.run` shows how they connect.
LAYERS = {
    "face": (FACE, 64),
    "table to face": (TABLE, 64),
    "whole": (TABLE + 2 * 64, 192),
    "deep": (192, 128),
    "face again": (64, 64),
    "deep to face": (128, 64),
    "bids": (64, 2 * COUNTS * HEADS),
    "calls": (128, CALLS * HEADS),
}
ONE = 1024

_BYTES = sum(2 * (inputs + 1) * outputs for inputs, outputs in LAYERS.values())


def pack(layers: Mapping[str, Iterable[Sequence[float]]]) -> bytes:
    """Makes the file from each layer's rows."""
    numbers = [round(weight * ONE) for name in LAYERS for row in layers[name] for weight in row]
    return zlib.compress(struct.pack(f"<{len(numbers)}h", *numbers), 9)


def unpack(data: bytes) -> dict[str, bytes]:
    """Cuts the file into its layers. Raises ValueError if it is damaged or is for other layers."""
    try:
        numbers = zlib.decompress(data)
    except zlib.error as error:
        raise ValueError(f"the network's file is damaged: {error}") from None
    if len(numbers) != _BYTES:
        raise ValueError("the network's file is for other layers")
    layers, start = {}, 0
    for name, (inputs, outputs) in LAYERS.items():
        layers[name] = numbers[start : (start := start + 2 * (inputs + 1) * outputs)]
    return layers
