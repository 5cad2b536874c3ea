"""The SVG elements that faces are made of, on a square of 100.

Colours are attributes, not styles: a face keeps them in every theme, and costs nothing until it is drawn.
"""

import re

INK = "#24140d"
WHITE = "#fffaf0"
GOLD = "#f6c445"

_POINT = re.compile(r"([\d.]+) ([\d.]+)")


def fill(colour: str, path: str) -> str:
    return f'<path fill="{colour}" d="{path}"/>'


def line(colour: str, width: float, path: str) -> str:
    return f'<path stroke="{colour}" stroke-width="{width:g}" d="{path}"/>'


def dots(colour: str, size: float, points: str) -> str:
    """Discs of one size in one element. `points` is their centres, as in "40 50 60 50"."""
    return line(colour, size, _POINT.sub(r"M\1 \2h0", points))


def ring(x: float, y: float, radius: float) -> str:
    """The path of a circle."""
    return f"M{x:g} {y - radius:g}a{radius:g} {radius:g} 0 1 0 .01 0z"


def pair(left: str) -> str:
    """A path or list of points, and its mirror image. A path may use only M, L, Q, C and Z."""
    return left + " " + _POINT.sub(lambda point: f"{100 - float(point[1]):g} {point[2]}", left)


def mix(colour: str, other: str, share: float) -> str:
    """A colour with a share of another in it. Both are written as #rrggbb."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in channels).hex()
