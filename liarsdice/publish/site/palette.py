"""Works out the stylesheet's colours from the few that a site's owner chooses.

A chosen colour is used as it is. Its shades and the lettering on it are moved towards white or black until
they meet WCAG AA. site/css/05-themes.css says what each property is for.
"""

from collections.abc import Iterable
from typing import NamedTuple

# The least contrast that WCAG AA allows.
LETTERING, OUTLINE = 4.5, 3.0
STEPS = 50  # from a colour to white or black


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def read(cls, text: str) -> "Colour":
        """Read #rgb or #rrggbb."""
        digits = text.removeprefix("#")
        return cls(*bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)))

    def __str__(self) -> str:
        return f"#{bytes(self).hex()}"

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(round(own + (its - own) * share) for own, its in zip(self, other, strict=True)))

    def contrast(self, other: "Colour") -> float:
        """WCAG's contrast ratio, from 1 to 21."""
        darker, lighter = sorted((self._luminance, other._luminance))
        return (lighter + 0.05) / (darker + 0.05)

    @property
    def is_light(self) -> bool:
        """Whether black reads better on it than white. The better of the two always meets `LETTERING`."""
        return self.contrast(BLACK) > self.contrast(WHITE)

    @property
    def opposite(self) -> "Colour":
        return BLACK if self.is_light else WHITE

    def apart_from(self, others: Iterable["Colour"], ratio: float) -> "Colour":
        """The nearest shade with this contrast against all of `others`, which are all light or all dark."""
        others = list(others)
        end = others[0].opposite
        shades = (self.mixed(end, step / STEPS) for step in range(STEPS))
        return next((shade for shade in shades if min(map(shade.contrast, others)) >= ratio), end)

    @property
    def _luminance(self) -> float:
        shares = (channel / 255 for channel in self)
        red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue


WHITE, BLACK = Colour(255, 255, 255), Colour(0, 0, 0)
# The built-in look's.
IVORY, INK, GOLD, RED, DICE = map(Colour.read, ("#f8efdb", "#22180f", "#f2b53c", "#b9302a", "#f1e5c9"))
# Of the built-in backgrounds, the hardest to read on in a dark look and in a light one.
DARK_CLOTH, LIGHT_CLOTH = Colour.read("#1c604c"), Colour.read("#b0d2b9")
RAISED_OPACITY = 0.11

Properties = dict[str, Colour | str]


def felt_properties(felt: Colour, buttons: Colour | None) -> Properties:
    """The backgrounds, and all the lettering and lines that go on them."""
    lettering = felt.opposite
    # How far each background is from the felt: towards white, or if negative, towards black.
    shares = (0.4, -0.06, -0.1, -0.16, 0.7) if felt.is_light else (0.05, -0.48, 0.08, -0.06, -0.4)
    backgrounds = {"felt": felt} | {
        name: _shade(felt, share).apart_from([lettering], LETTERING)
        for name, share in zip(("felt-light", "felt-dark", "cloth", "cloth-dark", "bar"), shares, strict=True)
    }
    behind = [*backgrounds.values(), LIGHT_CLOTH if felt.is_light else DARK_CLOTH]

    # A quiet button is a veil of the lettering's colour, or of the opposite if that would spoil the contrast.
    # It is judged as a little more opaque than it is, because browsers round its colour their own way.
    veiled = [colour.mixed(lettering, RAISED_OPACITY + 0.02) for colour in behind]
    has_room = min(map(lettering.contrast, veiled)) >= LETTERING
    return {
        **backgrounds,
        "well": "rgb(255 255 255 / 60%)" if felt.is_light else "rgb(0 0 0 / 34%)",
        "raised": f"{lettering}{round(255 * RAISED_OPACITY):02x}" if has_room else f"{lettering.opposite}40",
        "text": (INK if felt.is_light else IVORY).apart_from(behind + veiled * has_room, LETTERING),
        "muted": felt.mixed(lettering, 0.76).apart_from(behind, LETTERING),
        "accent": (buttons or GOLD).apart_from(behind, LETTERING),
        "alert": RED.apart_from(behind, LETTERING),
        "line": felt.mixed(lettering, 0.5).apart_from(behind, OUTLINE),
    }


def button_properties(buttons: Colour) -> Properties:
    return {
        "gold": buttons,
        "gold-dark": _shade(buttons, -0.3),
        "on-gold": (INK if buttons.is_light else WHITE).apart_from([buttons], LETTERING),
        "accent": buttons.apart_from([DARK_CLOTH], LETTERING),
    }


def rail_properties(rail: Colour) -> Properties:
    return {"rail": rail, "rail-light": _shade(rail, 0.18), "rail-dark": _shade(rail, -0.36)}


def dice_properties(dice: Colour, pips: Colour | None) -> Properties:
    pips = pips or (INK if dice.is_light else WHITE)
    lit = _shade(dice, 0.12).apart_from([dice.opposite], LETTERING)
    return {
        "dice": dice,
        "dice-light": lit,
        "dice-dark": _shade(dice, -0.18),
        "pip": pips,
        # Red would turn to a dull pink on dark dice.
        "wild": (RED if dice.is_light else GOLD).apart_from([dice, lit], OUTLINE),
    }


def cup_properties(cups: Colour) -> Properties:
    return {
        "cup": cups,
        "cup-light": _shade(cups, 0.15),
        "cup-dark": _shade(cups, -0.18),
        "cup-rim": _shade(cups, -0.42),
        "stitches": cups.mixed(cups.opposite, 0.6),
    }


def _shade(colour: Colour, share: float) -> Colour:
    return colour.mixed(WHITE if share > 0 else BLACK, abs(share))
