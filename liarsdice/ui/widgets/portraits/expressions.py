"""What a face does in each mood: its brows, eyes and mouth, and how it holds its head."""

from typing import Literal, NamedTuple

Mood = Literal["neutral", "thinking", "pleased", "worried", "shocked", "out"]


class Mouth(NamedTuple):
    outline: str
    teeth: str = ""
    tongue: str = ""


class Eye(NamedTuple):
    """An eye and its brow. Heights are from the eye's centre, downwards, at the outer and inner ends."""

    brow: tuple[float, float] = (-8, -8.5)
    arch: float = 2.5  # of the brow
    lid: tuple[float, float] = (-2.4, -2.4)
    size: float = 4.5
    shut: float = 0  # if not 0 the eye is a curve that bends this far: up for joy, down for weariness


class Expression(NamedTuple):
    left: Eye
    right: Eye
    mouth: Mouth
    gaze: tuple[float, float] = (0, 0)
    tilt: float = 0  # of the head, in degrees clockwise
    drop: float = 0  # of the head


SMILE = Mouth("M43.5 62Q50 66.6 56.5 62Q50 65.6 43.5 62Z")
LEVEL = Mouth("M45 63.4Q50 63 55 63.4Q50 64.4 45 63.4Z")
SMIRK = Mouth("M44.5 63.4Q52 65.4 57.5 60.4Q52 66.4 44.5 63.4Z")
PURSED = Mouth("M49 64.6Q53 62.8 56.5 63.4Q53 63.6 49 64.6Z")
FROWN = Mouth("M44.5 65.6Q50 61 55.5 65.6Q50 62.2 44.5 65.6Z")
BEAM = Mouth(
    "M42.5 61Q50 63 57.5 61Q56 67 50 67Q44 67 42.5 61Z", "M43.4 61.6Q50 63.4 56.6 61.6L55 64.4Q50 66 45 64.4Z"
)
LAUGH = Mouth(
    "M41 60Q50 62 59 60Q58 69.4 50 69.4Q42 69.4 41 60Z",
    "M42 60.6Q50 62.4 58 60.6L57 63.4Q50 65 43 63.4Z",
    "M45.5 68Q50 64.6 54.5 68Q50 70 45.5 68Z",
)
GRIN = Mouth(
    "M42 62Q51 62.6 59.5 59Q58 68 50.5 68Q44 68 42 62Z",
    "M43 62.5Q51 63.2 58.6 60Q58 63 56.4 64.6Q50 67 44.4 65Z",
)
FANGS = Mouth(
    "M40.5 60.5Q50 63 59.5 60.5Q58 69 50 69Q42 69 40.5 60.5Z",
    "M41 61Q50 63.4 59 61L56.6 65L54.6 63.4L52.4 66L50 63.8L47.6 66L45.4 63.4L43.4 65Z"
    "M45 67.4L47.4 66.6L50 67.6L52.6 66.6L55 67.4Q50 69.6 45 67.4Z",
)
GRIMACE = Mouth(
    "M43 66.4Q43 61.6 50 61.6Q57 61.6 57 66.4Q50 64.8 43 66.4Z",
    "M44 65.4Q44.6 62.4 50 62.4Q55.4 62.4 56 65.4Q50 64 44 65.4Z",
)
GASP = Mouth(
    "M45.6 66Q45.6 60.4 50 60.4Q54.4 60.4 54.4 66Q54.4 70 50 70Q45.6 70 45.6 66Z",
    tongue="M46.8 68.2Q50 65.4 53.2 68.2Q50 70.8 46.8 68.2Z",
)
OH = Mouth("M47.4 64.4Q47.4 61.4 50 61.4Q52.6 61.4 52.6 64.4Q52.6 67.2 50 67.2Q47.4 67.2 47.4 64.4Z")

OPEN = Eye()
BRIGHT = Eye((-8.5, -10), 3, (-3, -3), 4.9)
HOODED = Eye((-7.5, -7), 2, (-0.9, -0.7))
SOFT = Eye((-7.5, -8.5), 2.5, (-1.4, -1.6), 4.3)
STERN = Eye((-9, -5), 0.5, (-2.4, -0.2))
RAISED = Eye((-10, -10.5), 4)
SLY = Eye((-10.5, -9), 4, (-1.4, -0.9))
JOYFUL = Eye((-8.5, -10), 3, shut=-5)
ANXIOUS = Eye((-6.5, -11), -1.6, (-1.4, -3.6), 4.8)
STARING = Eye((-10.5, -12.5), 4, (-4.6, -4.6), 5.7)
WEARY = Eye((-4.5, -8), -1, shut=3.4)

# Resting expressions, so that a table of people does not share one.
CHEERFUL = Expression(OPEN, OPEN, BEAM, tilt=-2)
WRY = Expression(OPEN, RAISED, SMIRK, tilt=2)
CALM = Expression(SOFT, SOFT, SMILE, tilt=2)

# A face may replace any of these with its own.
USUAL: dict[Mood, Expression] = {
    "neutral": Expression(OPEN, OPEN, SMILE),
    "thinking": Expression(Eye((-7.5, -6.5), 1), RAISED, PURSED, (1.6, -1.3), -6),
    "pleased": Expression(JOYFUL, JOYFUL, LAUGH, tilt=4, drop=-1),
    "worried": Expression(ANXIOUS, ANXIOUS, GRIMACE, (-1.3, 0.3), -2, 2.5),
    "shocked": Expression(STARING, STARING, GASP, drop=-2),
    "out": Expression(WEARY, WEARY, FROWN, tilt=13, drop=11),
}
