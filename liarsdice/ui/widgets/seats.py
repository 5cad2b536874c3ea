"""One seat at the table: its cup or its open dice, who sits there, and what they last did."""

from typing import NamedTuple

from liarsdice.text import _
from liarsdice.text.players import Players
from liarsdice.text.short_names import MAX_WIDTH, width, with_short_names
from liarsdice.text.values import lives_words
from liarsdice.ui.core.markup import Child, Html, classes, part, tag
from liarsdice.ui.widgets.art import CUP
from liarsdice.ui.widgets.dice import avatar, stock

FULL_SIZE = 5.3  # the widest name, in ems, that fits a seat without smaller type


class SeatDisplay(NamedTuple):
    """What a seat shows. While `dice` is None, its cup is down."""

    seat: int
    held: int
    full: int
    lives: int | None
    did: Child  # its last bid, its call, or its fate
    state: str  # classes, such as ".turn"
    dice: Child = None
    bonus: int = 0
    remark: str = ""


def draw_seat(place: SeatDisplay, players: Players, spot: str) -> Html:
    """Draws a seat. `spot` is its place round the felt, from `SPOTS`."""
    seat, is_open = place.seat, place.dice is not None
    lives = None
    if place.lives is not None and place.held:
        lives = tag("span.heart", place.lives, role="img", aria_label=lives_words(place.lives))
    dice = None
    if place.dice:
        label = players.say(seat, _("Your dice"), _("{name}’s dice"))
        dice = tag(f"span.dice.of-{place.held}", place.dice, role="group", aria_label=label)
    return part(
        tag(
            classes(f"li.place.{spot}{place.state}", open=is_open, six=place.held == 6, out=not place.held),
            tag("span.plate", avatar(players, seat), name_plate(players, seat)),
            tag("span.spot", CUP, dice, tag("b.bonus", f"+{place.bonus}") if place.bonus else None),
            stock(place.held, place.full),
            lives,
            tag("span.did", place.did),
            tag("span.remark", place.remark) if place.remark else None,
            id=f"seat-{seat}",
        )
    )


def name_plate(players: Players, seat: int) -> Html:
    """A seat's name, with a short form that the stylesheet shows where the whole does not fit."""
    whole, short = players.name(seat), with_short_names(players).name(seat)
    ems = width(short)
    spec = classes("strong.name", long=ems > FULL_SIZE, broad=ems > MAX_WIDTH + 0.01)
    if short == whole:
        return tag(spec, whole)
    return tag(f"{spec}.cut", tag("span.whole", whole), tag("span.short", short, aria_hidden="true"))
