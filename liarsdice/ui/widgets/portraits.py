"""The computers' faces, as inline SVG. Colours are in the stylesheet."""

from functools import cache
from typing import Literal, NamedTuple

from liarsdice.stored.characters import REGULARS, ROBOT
from liarsdice.text.faces import FACES
from liarsdice.ui.core.markup import Html

Mood = Literal["neutral", "thinking", "pleased", "worried", "shocked", "out"]


class Features(NamedTuple):
    """Paths on a square of 40. The head is centred on (20, 20)."""

    behind: str  # hair behind the head
    front: str  # hair over it
    lines: str  # brows and mouth
    trim: str = ""  # a hat, a collar or jewellery
    light: str = ""  # teeth, and whatever else is pale


_SMILE = "M17 25.4q3 2.2 6 0"
_SMIRK = "M17.6 26q3.2 1 5.6-1.2"
_GRIN = "M16.4 24.6h7.2q-.6 3.4-3.6 3.4t-3.6-3.4z"
_BROWS = "M14.6 17q1.6-1 3.2-.3M22.2 16.7q1.6-.7 3.2.3"
_ONE_BROW_UP = "M14.6 17.4h3.3M22.2 16.2q1.7-1.3 3.3 0"

_FEATURES = {
    "mara": Features(
        "M9 20C7 2 33 2 31 20c0 5 4 8 2 13-3 2-6 1-8 0H15c-2 1-5 2-8 0-2-5 2-8 2-13z",
        "M10.4 20C9 5 31 5 29.6 20c-1.6-4-6.6-5-10.6-8-1.5 3-6 4-8.6 8z",
        "M14.6 16.9q1.4-1.3 3-.9M22.4 16q1.6-.4 3 .9",
        "M28 7.5l1.2 2 2.3-.3-.8 2.2 1.6 1.6-2.3.5-.6 2.2-1.7-1.6-2.2.7.6-2.2-1.5-1.8 2.3-.4z",
        _GRIN,
    ),
    "otto": Features(
        "M12 12c-4 1-5 7-2 10h20c3-3 2-9-2-10z",
        "M13.5 26.5c1-3.5 4.5-3.7 6.5-2.5 2-1.2 5.5-1 6.5 2.5-2.5 1-5 .3-6.5-.7-1.5 1-4 1.7-6.5.7z",
        "M19.2 20a3 3 0 1 0 0 .1h1.6a3 3 0 1 0 0-.1M14.4 15.2h3.4M22.2 15.2h3.4",
        "M20 35l-4.5-2.2v4.4l9-4.4v4.4z",
    ),
    "finch": Features(
        "",
        "M10.8 14h2.4v5.5h-2zM26.8 14h2.4l-.4 5.5h-2z",
        _ONE_BROW_UP,
        "M10.4 14.6C9.5 2.5 29 2.5 29.4 12l6 1.2q1 1.4-.6 1.4z",
        "M16.2 25.2l8-1.2q-.2 4-3.8 4.2-3.2 0-4.2-3z",
    ),
    "juno": Features(
        "M20 1.5a4.6 4.6 0 1 0 .1 0zM20 7a10.8 10.8 0 1 0 .1 0z",
        "M10.8 18C10 6 30 6 29.2 18c-2-2-6-3-9.2-6-3.2 3-7.2 4-9.2 6z",
        "M14.6 17.2l3.2.5M22.2 17q1.7-1.4 3.3-.4M16 19.4l-1.6-.4M24 19.4l1.6-.4" + _SMIRK,
        "M10.6 23a2 2 0 1 0 .1 0zM29.4 23a2 2 0 1 0 .1 0zM16 7.4q4-1.6 8 0v1.4q-4-1.5-8 0z",
    ),
    "bram": Features(
        "",
        "M10.8 18h1.6q.6 6 4 5.6 3.6-1.2 7.2 0 3.4.4 4-5.6h1.6C31 39 9 39 10.8 18z",
        "M14.4 17l3.6 1M22 18l3.6-1",
        "M4.5 14.5l7-2.5c0-5 1.5-8 4-8q4.5 1.6 9 0c2.5 0 4 3 4 8l7 2.5q-15.5 2.5-31 0z",
        "M16.8 25.6h6.4q-.8 2-3.2 2t-3.2-2zM11.7 10h16.6l.2 1.6h-17z",
    ),
    "sable": Features(
        "M8.5 29C4 0 36 0 31.5 29z",
        "M10.6 16.6C10 4.5 30 4.5 29.4 16.6z",
        "M14.2 19.2h3.8M22 19.2h3.8",
        "M17.2 25.8q1.6-1.2 2.8-.5 1.2-.9 3.2-.1-1 2.4-3.2 2.4-1.8 0-2.8-1.8z",
        "M23 7.6c3 1.6 4 5 4.2 9h-1.6c0-4-.8-7-2.6-9zM20 34.6l1.5 1.9-1.5 1.9-1.5-1.9z",
    ),
    "ines": Features(
        "M8 31C2 1 38 1 32 31l-4-3H12z",
        "M10.6 21C9 5 31 5 29.4 21 27 17 22 15 20 11c-2 4-7 6-9.4 10z",
        _SMILE,
        "M11 23.5a1.2 1.2 0 1 0 .1 0zM29 23.5a1.2 1.2 0 1 0 .1 0z",
    ),
    "kit": Features("", "M10.8 19L10 9l4 1 3-5 3 3 5-3 1 4 4 1-.8 9-2.2-5q-7-2-14 0z", _BROWS + _SMIRK),
    "hugo": Features(
        "",
        "M10.8 19C8 8 14 6 18 6.5 25 3 32 9 29.2 19L27 13q-7 1.5-13-.5zM15.5 25q4.5-3 9 0z",
        _BROWS + "M18 27h4",
        "M18.4 33.5h3.2l.6 6.5h-4.4z",
    ),
    "noor": Features(
        "",
        "M20 5C6 5 6 22 8.5 30l3 6q8.5 4 17 0l3-6C34 22 34 5 20 5zM20 12c11 2 11 18 0 18.4C9 30 9 14 20 12z",
        _BROWS + _SMILE,
    ),
    "teo": Features(
        "M10 20a4 4 0 0 1-1.5-7A5 5 0 0 1 14 6a6 6 0 0 1 12 0 5 5 0 0 1 5.5 7A4 4 0 0 1 30 20z",
        "M11 16C11 6 29 6 29 16q-2-3-9-3t-9 3z",
        _BROWS,
        light=_GRIN,
    ),
    "wren": Features(
        "M10 14q-4 9-1 19 4-3 4-10h14q0 7 4 10 3-10-1-19z",
        "",
        _BROWS + _SMILE,
        "M10 14.5C9.5 2 30.5 2 30 14.5z",
        "M20 1.6a2.2 2.2 0 1 0 .1 0zM9.8 12h20.4v2.6H9.8z",
    ),
    "lars": Features(
        "",
        "M10.8 18C9 5 31 5 29.2 18L27 12.5H13zM11 21q3 8 9 7.4 6 .6 9-7.4c1 16-19 16-18 0z",
        _BROWS + "M17.4 25.6h5.2",
    ),
    "yuki": Features(
        "M10 5a4.2 4.2 0 1 0 .1 0zM30 5a4.2 4.2 0 1 0 .1 0z",
        "M10.4 22C7 3 33 3 29.6 22L27 15h-5l-1-3-2 3h-6z",
        _SMILE,
        "M13 32q7 4 14 0v3q-7 4-14 0z",
    ),
}

_COAT = '<path class="coat" d="M3 42c1-13 33-13 34 0z"/>'
_HEAD = (
    '<path class="skin" d="M16.6 27h6.8v5.5q-3.4 3-6.8 0zM10.8 19a2 2 0 1 0 .1 0z'
    'M29.2 19a2 2 0 1 0 .1 0z"/><path class="shadow" d="M16.6 29h6.8v2q-3.4 2.4-6.8 0z"/>'
    '<ellipse class="skin" cx="20" cy="19.8" rx="9.2" ry="10.8"/>'
    '<path class="cheeks" d="M14 23.2h0M26 23.2h0"/>'
    '<path class="shadow" d="M20 20l1.4 3.2q-1.4.8-2.8 0z"/>'
)
_EYES = '<path class="eyes" d="M16.3 19.8v.4M23.7 19.8v.4"/>'
_ROBOT = (
    '<path class="hair" d="M19.2 6h1.6v6h-1.6zM7.5 17h25v7h-25zM17 28h6v5h-6z"/>'
    '<circle class="trim" cx="20" cy="6" r="2.2"/>'
    '<rect class="skin" x="10" y="10.5" width="20" height="19" rx="5"/>'
    '<path class="light" d="M16 16a3 3 0 1 0 .1 0zM24 16a3 3 0 1 0 .1 0z"/>'
    '<path class="eyes" d="M16 19h0M24 19h0"/><path class="lines" d="M16 25.4h8"/>'
)


def _art_of(face: str) -> str:
    return REGULARS[FACES.index(face) % len(REGULARS)] if face in FACES else face


@cache
def bust(face: str, mood: Mood = "neutral") -> Html:
    """Head and shoulders on a square of 100, with the shoulders at the bottom edge and no background."""
    art = _art_of(face)
    body = _ROBOT if art == ROBOT else _person(_FEATURES[art])
    return Html(
        f'<svg class="bust {art}" data-mood="{mood}" viewBox="0 0 100 100" aria-hidden="true">'
        f'<g transform="scale(2.5)">{_COAT}{body}</g></svg>'
    )


@cache
def portrait(face: str) -> Html:
    character = _art_of(face)
    body = _ROBOT if character == ROBOT else _person(_FEATURES[character])
    return Html(
        f'<svg class="portrait {character}" viewBox="0 0 40 40" aria-hidden="true">{_COAT}{body}</svg>'
    )


def _person(features: Features) -> str:
    over = {"hair": features.front, "lines": features.lines, "trim": features.trim, "light": features.light}
    return _path("hair", features.behind) + _HEAD + _EYES + "".join(map(_path, over, over.values()))


def _path(paint: str, path: str) -> str:
    return f'<path class="{paint}" d="{path}"/>' if path else ""
