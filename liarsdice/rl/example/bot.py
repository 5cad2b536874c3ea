"""A bot that plays a trained network. It needs only liarsdice and the standard library."""

from math import tanh
from operator import mul

from liarsdice import Bid, Move, View, bots
from liarsdice.encoding import observe

# For each layer, a row for each unit: its bias, then its weights. Training adds them at the end of this file.
LAYERS: list[list[list[float]]] = []


def choices(view: View) -> dict[int, Move]:
    """The legal moves among the network's outputs: 0 is Liar, and 1 to 6 are the lowest bid on that face."""
    found: dict[int, Move] = {}
    for move in view.legal_moves():
        found.setdefault(move.face if isinstance(move, Bid) else 0, move)
    return found


def scores(view: View) -> list[float]:
    inputs = [1.0, *observe(view)]
    for layer in LAYERS:
        outputs = [sum(map(mul, row, inputs)) for row in layer]
        inputs = [1.0, *map(tanh, outputs)]
    return outputs


class Trained(bots.Bot):
    def policy(self, view: View) -> dict[Move, float]:
        moves, scored = choices(view), scores(view)
        return {moves[max(moves, key=scored.__getitem__)]: 1.0}
