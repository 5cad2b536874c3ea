"""Draws a person from what is particular to them and an expression.

The head is centred on x = 50, with the crown at y = 23, the eyes at 48 and the chin at 73. Moods share their
elements, in the same order, so a change of mood changes a few attributes in the page and adds at most a hand
or a sign.
"""

from collections.abc import Mapping
from typing import NamedTuple

from liarsdice.ui.widgets.portraits.expressions import USUAL, Expression, Eye, Mood, Mouth
from liarsdice.ui.widgets.portraits.shapes import INK, WHITE, dots, fill, line, mix, pair, ring

OVAL = "M28 46C28 15 72 15 72 46C72 62 62 73 50 73C38 73 28 62 28 46Z"
ROUND = "M28 46C28 15 72 15 72 46C74 64 64 73 50 73C36 73 26 64 28 46Z"
SQUARE = "M28 46C28 15 72 15 72 46L71 60Q68 74 50 74Q32 74 29 60Z"
POINTED = "M28 46C28 15 72 15 72 46C72 61 59 74 50 74C41 74 28 61 28 46Z"

SLIM = "M15 100C16 86 26 81 42 78H58C74 81 84 86 85 100Z"
MEDIUM = "M10 100C11 85 23 80 41 76H59C77 80 89 85 90 100Z"
BROAD = "M4 100C5 82 20 77 40 73H60C80 77 95 82 96 100Z"

BUTTON_NOSE = "M47.4 56Q50 58.2 52.6 56"
LONG_NOSE = "M51 50.5L53 56Q51.5 58 48 57.2"
WIDE_NOSE = "M46 55.4Q45.6 57.6 48 57.4Q50 58.6 52 57.4Q54.4 57.6 54 55.4"

HEADSCARF = (
    "M50 14C16 14 18 56 24 68Q34 82 50 82Q66 82 76 68C82 56 84 14 50 14Z"
    "M50 26C76 30 76 68 50 73C24 68 24 30 50 26Z"
)

_SHADOW = "#5a1c14"
_EYE_Y = 48
_EYES = ((40.5, -1), (59.5, 1))  # each eye's x, and the way to its outer end
_SWEAT = "M70 33Q75.5 41 73 43.4Q70 45.4 67.4 43.2Q65.4 40.4 70 33Z"
_JOLT = pair("M17 29L10 24M14 39L6 38M23 20L19 13")
_HAND = "M56 88Q49 86 48.6 79Q47 74 51 73.4L60 72.6L64.4 62Q67.6 59.6 68.8 63.4L67.6 73Q72 81 67 88Z"
_FINGERS = "M49.4 78L58 77.2M50.6 82.4L58.4 81.4"
_SLEEVE = "M54 87Q61 88 68.6 85L75 100H55Z"


class Appearance(NamedTuple):
    """What is particular to one face. The last four layers are SVG elements, listed from back to front."""

    backdrop: str  # the colour of the disc behind a round portrait
    skin: str
    brows: str
    coat: str
    head: str = OVAL
    build: str = MEDIUM
    nose: str = BUTTON_NOSE
    brow_width: float = 2
    lipstick: str = ""
    lashes: bool = False
    ears: bool = True  # false if the hair covers them
    moods: Mapping[Mood, Expression] = {}  # in place of the usual expressions
    behind: str = ""  # hair behind the head and shoulders
    clothes: str = ""  # over the coat
    under: str = ""  # on the skin, under the eyes and mouth
    over: str = ""  # hair, hats, glasses and moustaches


def pose(expression: Expression) -> str:
    """The opening tag of a group that moves with the head."""
    return f'<g class="head" transform="translate(0 {expression.drop:g}) rotate({expression.tilt:g} 50 68)">'


def slump(mood: Mood) -> str:
    """The opening tag of the group that holds the shoulders."""
    return f'<g class="shoulders" transform="translate(0 {6 if mood == "out" else 0})">'


def figure(look: Appearance, mood: Mood) -> str:
    """The elements of a person's head and shoulders."""
    expression, shade = look.moods.get(mood, USUAL[mood]), mix(look.skin, _SHADOW, 0.26)
    head = pose(expression)
    return "".join(
        (
            look.behind and f"{head}{look.behind}</g>",
            slump(mood),
            fill(look.coat, look.build),
            fill(shade, "M42 62V79Q50 88 58 79V62Z"),
            look.clothes,
            "</g>",
            head,
            _skin(look),
            look.under,
            line(mix(look.skin, _SHADOW, 0.45), 1.5, look.nose),
            _mouth(look, expression.mouth),
            _eyes(look, expression),
            look.over,
            line(look.brows, look.brow_width, _brows(expression)),
            signs(mood),
            "</g>",
            _hand(look, shade) if mood == "thinking" else "",
        )
    )


def signs(mood: Mood) -> str:
    """A bead of sweat or lines of surprise, which tell the mood when the face is too small to."""
    if mood == "worried":
        return fill("#a8e1fa", _SWEAT)
    return line("#f2b53c", 2, _JOLT) if mood == "shocked" else ""


def _skin(look: Appearance) -> str:
    """The ears, and the head with a lamp above and to its left."""
    edge = mix(look.skin, _SHADOW, 0.12)
    return (
        fill(edge, look.head)
        + (dots(edge, 9, "27 51 73 51") if look.ears else "")
        + f'<path fill="{look.skin}" transform="matrix(.94 0 0 .97 1.7 .6)" d="{look.head}"/>'
        + dots(mix(look.skin, "#e8483c", 0.17 if look.lashes else 0.09), 8, "36 57.5 64 57.5")
    )


def _mouth(look: Appearance, mouth: Mouth) -> str:
    lips = look.lipstick or mix(look.skin, "#2a0806", 0.8)
    width = 1.3 if mouth.teeth or mouth.tongue else 2.2 if look.lipstick else 1.5
    outline = f'<path fill="#47120f" stroke="{lips}" stroke-width="{width}" d="{mouth.outline}"/>'
    return outline + fill(WHITE, mouth.teeth) + fill("#e8706a", mouth.tongue)


def _eyes(look: Appearance, expression: Expression) -> str:
    whites = pupils = glints = lids = lashes = ""
    for (x, outwards), eye in zip(_EYES, (expression.left, expression.right), strict=True):
        edge = _lid_edge(eye, x, outwards)
        lashes += edge + (f"l{2 * outwards} -1.5" if look.lashes else "")
        if not eye.shut:
            across, down = x + expression.gaze[0] - 0.3 * outwards, _EYE_Y + 0.3 + expression.gaze[1]
            whites += ring(x, _EYE_Y, eye.size)
            pupils += f"{across:g} {down:g} "
            glints += f"{across - 0.9:g} {down - 0.7:g} "
            lids += f"{edge}h{outwards}V{_EYE_Y - eye.size - 0.6:g}H{x - eye.size * outwards:g}z"
    # A staring eye has a small pupil.
    pupil = 3.8 if expression.left.size > 5 else 5.4
    layers = fill(WHITE, whites), dots(INK, pupil, pupils), dots(WHITE, pupil / 3.6, glints)
    return f'<g class="eyes">{"".join(layers)}{fill(look.skin, lids)}{line(INK, 1.5, lashes)}</g>'


def _lid_edge(eye: Eye, x: float, outwards: int) -> str:
    """The curve of an upper lid, from its inner end to its outer."""
    if eye.shut:
        y = _EYE_Y - eye.shut / 4 + 0.5
        return f"M{x - 4.2 * outwards:g} {y:g}Q{x:g} {y + eye.shut:g} {x + 4.2 * outwards:g} {y:g}"
    outer, inner = eye.lid
    # Each end lies just outside the eye's circle, and a higher lid is more curved.
    near, far = (round((eye.size**2 - height**2) ** 0.5 + 0.3, 1) * outwards for height in (inner, outer))
    top = round(_EYE_Y + (outer + inner) * 0.8 - 1.2 + max(0, eye.size - 5), 1)
    return f"M{x - near:g} {_EYE_Y + inner:g}Q{x:g} {top:g} {x + far:g} {_EYE_Y + outer:g}"


def _brows(expression: Expression) -> str:
    path = ""
    for (x, outwards), eye in zip(_EYES, (expression.left, expression.right), strict=True):
        outer, inner = (_EYE_Y + height for height in eye.brow)
        top = (outer + inner) / 2 - eye.arch
        path += f"M{x - 4.5 * outwards:g} {inner:g}Q{x + outwards:g} {top:g} {x + 5 * outwards:g} {outer:g}"
    return path


def _hand(look: Appearance, shade: str) -> str:
    """A hand that holds the chin."""
    hand = f'<path fill="{look.skin}" stroke="{shade}" d="{_HAND}{_FINGERS}"/>'
    return f"<g>{hand}{fill(mix(look.coat, INK, 0.25), _SLEEVE)}</g>"
