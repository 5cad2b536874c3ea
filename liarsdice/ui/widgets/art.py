"""The artwork, as inline SVG. Colours are in the stylesheet."""

from functools import cache

from liarsdice.ui.core.markup import Html, tag

# A pip is a stroke of no length with a round cap.
_PIPS = {
    1: "M50 50h0",
    2: "M72 28h0M28 72h0",
    3: "M72 28h0M50 50h0M28 72h0",
    4: "M28 28h0M72 28h0M28 72h0M72 72h0",
    5: "M28 28h0M72 28h0M50 50h0M28 72h0M72 72h0",
    6: "M30 26h0M70 26h0M30 50h0M70 50h0M30 74h0M70 74h0",
}

_ICONS = {
    "menu": "M5 7h14M5 12h14M5 17h14",
    "back": "M14.5 5.5 8 12l6.5 6.5",
    "forward": "M9.5 5.5 16 12l-6.5 6.5",
    "help": "M8.8 9a3.3 3.3 0 1 1 5 2.8c-1.2.7-1.8 1.3-1.8 2.7M12 18.5h0",
    "minus": "M6 12h12",
    "plus": "M6 12h12M12 6v12",
    "bin": "M5 7h14M10 7V5h4v2M7 7l1 12h8l1-12",
    "full-screen": "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
    "expand": "M14 5h5v5M19 5l-8 8M10 6H6v12h12v-4",
}

CUP = Html(
    '<svg class="cup" viewBox="0 0 120 120" aria-hidden="true">'
    '<ellipse class="shadow" cx="60" cy="109" rx="56" ry="9"/><g>'
    '<path class="leather" d="M33 6h54q6 0 7 6l13 84H13l13-84q1-6 7-6z"/>'
    '<path class="sheen" d="M33 6h14l-7 90H13l13-84q1-6 7-6z"/>'
    '<path class="shade" d="M82 6h5q6 0 7 6l13 84H93z"/>'
    '<path class="stitches" d="M26 24q34 4 68 0"/>'
    '<rect class="rim" x="8" y="92" width="104" height="17" rx="8"/></g></svg>'
)

# A die that a hand's bonus adds to the count.
BONUS_DIE = Html(
    '<span class="die star"><svg viewBox="0 0 100 100" aria-hidden="true">'
    '<path d="m50 16 10 22 24 3-18 17 5 24-21-12-21 12 5-24-18-17 24-3z"/></svg></span>'
)


@cache
def die(face: int, state: str = "", label: str | None = None) -> Html:
    """A die. Without a label it is decoration. `state` is extra classes, such as ".counted"."""
    pips = Html(f'<svg viewBox="0 0 100 100" aria-hidden="true"><path d="{_PIPS[face]}"/></svg>')
    return tag(f"span.die.face-{face}{state}", pips, role=label and "img", aria_label=label)


@cache
def icon(name: str) -> Html:
    return Html(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{_ICONS[name]}"/></svg>')
