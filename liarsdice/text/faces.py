"""The faces that people choose from: their ids, their descriptions, and who gets which by default."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from liarsdice.text import _

# Saves, links and online messages hold these ids, so none may be renamed.
FACES = (
    "curls",
    "bob",
    "beard",
    "braids",
    "cap",
    "scarf",
    "silver",
    "turban",
    "ginger",
    "shaved",
    "pink",
    "elder",
)


def descriptions() -> dict[str, str]:
    """What a screen reader calls each face."""
    return {
        "curls": _("Black curls"),
        "bob": _("Short bob"),
        "beard": _("Full beard"),
        "braids": _("Long braids"),
        "cap": _("Baseball cap"),
        "scarf": _("Headscarf"),
        "silver": _("Silver hair and pearls"),
        "turban": _("Turban"),
        "ginger": _("Red hair and freckles"),
        "shaved": _("Shaved head"),
        "pink": _("Pink hair"),
        "elder": _("White beard and glasses"),
    }


def person_face(chosen: Sequence[str], seat: int) -> str:
    """The face that the person in this seat chose, or else one that nobody at the table has.

    `chosen` is by seat, and may stop short of the last seats. "" and an unknown id both mean no choice.
    """
    return _with_defaults((*chosen, *[""] * (seat + 1 - len(chosen))))[seat]


def spare_face(at_table: Collection[str], away: Collection[str] = ()) -> str:
    """A face that nobody has, or failing that, one that nobody at the table has."""
    return min(FACES, key=lambda face: (face in at_table, face in away))


@lru_cache(maxsize=32)  # called for every face that is drawn
def _with_defaults(chosen: tuple[str, ...]) -> tuple[str, ...]:
    faces = list(chosen)
    # Spares come from the far end, so that one person's choice changes as few other faces as it can.
    spare = (face for face in reversed(FACES) if face not in faces)
    for seat, face in enumerate(chosen):
        if face not in FACES:
            usual = FACES[seat % len(FACES)]
            faces[seat] = next(spare, usual) if usual in faces else usual
    return tuple(faces)
