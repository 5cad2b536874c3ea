"""The robot that stands for a custom bot. Its face is a screen."""

from liarsdice.ui.widgets.portraits.expressions import USUAL, Mood
from liarsdice.ui.widgets.portraits.figure import MEDIUM, pose, signs, slump
from liarsdice.ui.widgets.portraits.shapes import GOLD, dots, fill, line, pair, ring

BACKDROP = "#d5e6ea"

# The colour of the screen's light, and the paths of its eyes and mouth.
_SCREENS: dict[Mood, tuple[str, str, str]] = {
    "neutral": ("#6ff0d8", pair("M41 43L41 49"), "M44 58Q50 62 56 58"),
    "thinking": ("#6ff0d8", "M40 45H45M61 40V45", "M44 59h0M50 59h0M56 59h0"),
    "pleased": ("#9cf58a", pair("M37 47Q41 40 45 47"), "M41 55Q50 66 59 55Z"),
    "worried": ("#ffd166", pair("M37 44L44 41M41 48L41 49"), "M41 60L45.5 57L50 60L54.5 57L59 60"),
    "shocked": ("#ff9a8a", ring(40, 45, 4.6) + ring(60, 45, 4.6), ring(50, 59, 2.6)),
    "out": ("#7d959c", pair("M37 43L44 50M44 43L37 50"), "M45 60H55"),
}


def robot(mood: Mood) -> str:
    """The elements of the robot's head and shoulders."""
    light, eyes, mouth = _SCREENS[mood]
    return "".join(
        (
            slump(mood),
            fill("#6a8290", MEDIUM),
            line("#42545f", 14, "M50 66V76"),
            line("#42545f", 8, "M40 92H60"),
            dots(GOLD, 3.4, "42 92 50 92 58 92"),
            "</g>",
            pose(USUAL[mood]),
            line("#6a8290", 2.4, "M50 24V13"),
            dots("#e8574c", 8, "50 11"),
            line("#e8574c", 8, pair("M24 44L24 53")),
            line("#b4c6d0", 20, "M35 33H65V62H35Z"),
            line("#17262e", 14, "M37 38H63V60H37Z") + fill("#17262e", "M37 38H63V60H37Z"),
            f'<g class="eyes">{line(light, 3.8, eyes)}</g>',
            line(light, 2.6, mouth),
            signs(mood),
            "</g>",
        )
    )
