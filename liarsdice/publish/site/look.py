"""A site owner's own title, logo and colours, and the stylesheet and icon that show them."""

from typing import NamedTuple

from liarsdice.publish.site import palette
from liarsdice.publish.site.palette import Colour

# A title of up to this many characters fits one line of a phone at full size. A longer one is set smaller.
FULL_SIZE_TITLE = 14
SMALLEST_TITLE = 0.6

# The logo takes the place of the cup and dice on the home screen, and heads a big screen's lobby.
LOGO_RULES = """
.menu .hero > * { display: none; }
.menu .hero::before { content: ""; width: min(8em, 100vw - 15rem); height: 2.3em; }
.big-lobby .invitation::before { content: ""; width: 12em; height: 3.4em; }
.big-lobby .invitation qr-code { max-width: 16em; }
.menu .hero::before, .big-lobby .invitation::before { background: var(--logo) center / contain no-repeat; }
"""


class Look(NamedTuple):
    """What the file of `--look` sets. An empty value leaves the game's own. Colours are #rrggbb."""

    title: str = ""
    logo: str = ""  # a data: URL, so that an SVG is only ever loaded as a picture, where it can run no script
    felt: str = ""
    rail: str = ""
    buttons: str = ""
    dice: str = ""
    pips: str = ""
    cups: str = ""

    @property
    def is_light(self) -> bool:
        """Whether it is built on the `light` theme, and not on the default."""
        return bool(self.felt) and Colour.read(self.felt).is_light

    def stylesheet(self) -> str:
        """The CSS to load after the game's own. It is empty if there is nothing to change."""
        felt, rail, buttons, dice, pips, cups = (Colour.read(text) if text else None for text in self[2:])
        room: palette.Properties = {
            **(palette.button_properties(buttons) if buttons else {}),
            **(palette.felt_properties(felt, buttons) if felt else {}),
            **(palette.rail_properties(rail) if rail else {}),
        }
        pieces: palette.Properties = {
            **(palette.dice_properties(dice or palette.DICE, pips) if dice or pips else {}),
            **(palette.cup_properties(cups) if cups else {}),
            **({"logo": f'url("{self.logo}")'} if self.logo else {}),
        }
        # A `theme=` in the URL replaces the room's colours, and leaves those of the pieces.
        own_theme = ':root[data-theme="light"]' if self.is_light else ":root:where(:not([data-theme]))"
        css = _rule(own_theme, room) + _rule(':root, :root[data-theme="felt"]', pieces)
        if len(self.title) > FULL_SIZE_TITLE:
            size = max(SMALLEST_TITLE, FULL_SIZE_TITLE / len(self.title))
            css += f".game-title {{ display: block; font-size: {size:.0%}; text-wrap: balance; }}\n"
        return css + (LOGO_RULES if self.logo else "")

    def icon(self, felt: str) -> bytes:
        """The logo on a square of felt, as SVG. It keeps clear of the edges, which a phone may cut off."""
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
            f'<rect width="512" height="512" rx="96" fill="{felt}"/>'
            f'<image x="80" y="80" width="352" height="352" href="{self.logo}"/></svg>'
        ).encode()


def _rule(selector: str, properties: palette.Properties) -> str:
    lines = "".join(f"  --{name}: {value};\n" for name, value in properties.items())
    return f"{selector} {{\n{lines}}}\n" if lines else ""
