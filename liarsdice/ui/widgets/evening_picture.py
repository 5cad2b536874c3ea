"""The picture of an ended evening, as shapes for site/page/picture.js to paint, and its Share button."""

from collections.abc import Sequence
from functools import partial

from liarsdice.engine.documents import Document
from liarsdice.play.evening import Award, Score, awards, standings
from liarsdice.stored.evening import Evening
from liarsdice.text import _
from liarsdice.text.players import player_name
from liarsdice.text.values import points_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html
from liarsdice.ui.services.sharing import Sharing
from liarsdice.ui.widgets.evening import face_of, mood_of, on_podium
from liarsdice.ui.widgets.evening_words import (
    award_name,
    award_words,
    games_words,
    headline,
    wins_words,
)
from liarsdice.ui.widgets.portraits import bust, portrait

# All in pixels.
WIDTH, MARGIN, GAP = 1080, 60, 14
INNER = WIDTH - 2 * MARGIN
PODIUM_TOP, PODIUM_FLOOR = 230, 860
STEP_HEIGHTS = {1: 340, 2: 285, 3: 235}
WIDEST_STEP = 320
ROW, LINE = 88, 46


def share_button(controls: Controls, sharing: Sharing, evening: Evening) -> Html:
    draw = partial(picture, evening)
    return controls.button("primary", "share", _("Share"), lambda: sharing.share_picture(draw))


def picture(evening: Evening, title: str, address: str) -> Document:
    """The picture's size and its shapes, back to front. It grows taller to hold every player."""
    top = on_podium(evening)
    shapes = [
        *_podium(top),
        _text(headline(evening), WIDTH / 2, 110, 76, INNER, display=True),
        _text(games_words(evening), WIDTH / 2, 184, 36, INNER, "--muted"),
    ]
    y = PODIUM_FLOOR + 2 * GAP if top else PODIUM_TOP + GAP
    for score in standings(evening)[len(top) :]:
        shapes += _row(score, y)
        y += ROW + GAP
    for award in awards(evening):
        height = ROW + LINE * len(award.winners)
        shapes += _award(award, y, height)
        y += height + GAP
    shapes += [
        _text(title, WIDTH / 2, y + 56, 46, INNER, "--accent", display=True),
        _text(address.partition("://")[2].rstrip("/"), WIDTH / 2, y + 108, 28, INNER, "--muted"),
    ]
    return {"width": WIDTH, "height": y + 164, "shapes": shapes}


def _podium(scores: Sequence[Score]) -> list[Document]:
    if not scores:
        return []
    width = min(WIDEST_STEP, INNER // len(scores))
    left = (WIDTH - width * len(scores)) / 2
    shapes: list[Document] = [{"kind": "glow", "x": WIDTH / 2, "y": 420, "size": 380, "colour": "--gold"}]
    for column, score in enumerate([*scores[1::2][::-1], *scores[::2]]):
        height = STEP_HEIGHTS[score.place]
        x, y, size = left + column * width, PODIUM_FLOOR - height, width - 24
        middle, room = x + width / 2, width - 36
        shapes += [
            _drawing(bust(face_of(score.person), mood_of(score)), middle - size / 2, y - size + 2, size),
            _box(x + 4, y, width - 8, height, 10, "--bar"),
            _box(x, y, width, 14, 7, "--gold" if score.place == 1 else "--rail-light"),
            _text(str(score.place), middle, y + 62, 72, room, "--accent", display=True),
            _text(player_name(score.person.name), middle, y + 124, 42, room, display=True),
            _text(points_words(score.points), middle, y + 170, 32, room),
            _text(wins_words(score.wins) if score.wins else "", middle, y + 208, 27, room, "--muted"),
        ]
    return shapes


def _row(score: Score, y: int) -> list[Document]:
    middle = y + ROW / 2
    return [
        _box(MARGIN, y, INNER, ROW, 26, "--well"),
        _text(str(score.place), MARGIN + 48, middle, 42, 60, "--accent", display=True),
        _drawing(portrait(face_of(score.person)), MARGIN + 92, y + 12, ROW - 24, disc=True),
        _text(player_name(score.person.name), MARGIN + 176, middle, 38, 520, display=True, align="left"),
        _text(points_words(score.points), WIDTH - MARGIN - 32, middle, 32, 210, align="right"),
    ]


def _award(award: Award, y: int, height: int) -> list[Document]:
    size, left, room = (height - 36) // len(award.winners), MARGIN + 144, INNER - 170
    shapes = [
        _box(MARGIN, y, INNER, height, 26, "--well"),
        _text(award_name(award.kind), left, y + 44, 40, room, "--accent", display=True, align="left"),
    ]
    for number, (person, tally) in enumerate(award.winners):
        words = award_words(award.kind, person, tally)
        shapes += [
            _drawing(
                portrait(face_of(person)), MARGIN + 72 - size / 2, y + 18 + number * size, size, disc=True
            ),
            _text(words, left, y + 94 + number * LINE, 33, room, align="left"),
        ]
    return shapes


def _text(
    text: str,
    x: float,
    y: float,
    size: int,
    room: int,
    colour: str = "--text",
    *,
    display: bool = False,
    align: str = "center",
) -> Document:
    """One line, centred on `y`. It is made smaller if it is wider than `room`."""
    place = {"x": x, "y": y, "size": size, "width": room, "align": align}
    return {"kind": "text", "text": text, "colour": colour, "display": display, **place}


def _box(x: float, y: float, width: int, height: int, radius: int, colour: str) -> Document:
    return {
        "kind": "box",
        "x": x,
        "y": y,
        "width": width,
        "height": height,
        "radius": radius,
        "colour": colour,
    }


def _drawing(svg: str, x: float, y: float, size: int, disc: bool = False) -> Document:
    return {"kind": "drawing", "svg": svg, "x": x, "y": y, "size": size, "disc": disc}
