"""Every player's face, as inline SVG: a bust for the table, and a round portrait for lists."""

from functools import cache

from liarsdice.stored.characters import ROBOT
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.widgets.portraits import robot
from liarsdice.ui.widgets.portraits.expressions import Mood
from liarsdice.ui.widgets.portraits.figure import figure
from liarsdice.ui.widgets.portraits.people import PEOPLE
from liarsdice.ui.widgets.portraits.regulars import REGULARS
from liarsdice.ui.widgets.portraits.rivals import RIVALS
from liarsdice.ui.widgets.portraits.shapes import fill, ring

__all__ = ["EVERY_FACE", "Mood", "bust", "huddle", "portrait", "silhouette"]

_LOOKS = RIVALS | REGULARS | PEOPLE
EVERY_FACE = (*_LOOKS, ROBOT)
_BLINK_PACES = 7  # as many as the stylesheet has


@cache
def bust(face: str, mood: Mood = "neutral") -> Html:
    """Head and shoulders on a square of 100, with the shoulders at the bottom edge and no background."""
    # No two faces have both the same pace and the same start, so a table never blinks in step.
    start, pace = divmod(EVERY_FACE.index(face), _BLINK_PACES)
    return Html(
        f'<svg class="bust pace-{pace} start-{start}" data-who="{face}" data-mood="{mood}" '
        f'viewBox="0 0 100 100" aria-hidden="true">{_art(face, mood)}</svg>'
    )


@cache
def portrait(face: str) -> Html:
    """The face on a disc. `--avatar` is its size."""
    return _disc(face, _art(face, "neutral"))


def huddle(*faces: str) -> Html:
    """A decorative group of portraits."""
    return tag("span.huddle", map(portrait, faces))


def silhouette(face: str) -> Html:
    """A blank figure on the face's disc, for a page that does not have the drawing yet."""
    return _disc(face, fill("#0003", ring(50, 44, 18) + "M20 90C20 58 80 58 80 90Z"))


def _art(face: str, mood: Mood) -> str:
    return robot.robot(mood) if face == ROBOT else figure(_LOOKS[face], mood)


def _disc(face: str, art: str) -> Html:
    backdrop = fill(robot.BACKDROP if face == ROBOT else _LOOKS[face].backdrop, "M0 0H100V100H0Z")
    return Html(
        f'<svg class="portrait" data-who="{face}" viewBox="8 4 84 84" aria-hidden="true">'
        f"{backdrop}{art}</svg>"
    )
