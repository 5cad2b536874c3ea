"""The table's parts: the felt, the seats behind its rail, and what lies on it.

The page's policy forbids inline styles, so a class such as `n-3` passes a number to the stylesheet.
"""

from collections.abc import Iterable
from typing import NamedTuple

from liarsdice.engine.moves import Bid, Call
from liarsdice.engine.rounds import Bids
from liarsdice.engine.rules import Rules
from liarsdice.engine.view import PublicView
from liarsdice.play import table_talk
from liarsdice.play.moods import Mood
from liarsdice.play.seats import people, turn_order_ending_with
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.players import Players
from liarsdice.text.short_names import width, with_short_names
from liarsdice.text.values import call_shout, lives_words
from liarsdice.ui.core.markup import Child, Html, classes, redrawn_alone, tag
from liarsdice.ui.widgets.art import BONUS_DIE, CUP
from liarsdice.ui.widgets.dice import bid_mark, stock
from liarsdice.ui.widgets.portraits import bust

CROWD = 5  # seats behind the rail, from which a narrow table draws them more tightly
NARROWEST = 26  # the width of the smallest felt, in ems
PLATE_PADDING = 0.75  # ems


class SeatDisplay(NamedTuple):
    """What a seat shows. While `dice` is None, its cup is down."""

    seat: int
    held: int
    lives: int | None
    mood: Mood
    state: str  # classes, such as ".turn"
    last_action: Child = None  # its last bid or its fate
    speech: Child = None  # a `bubble` or a `shout`
    dice: Child = None
    bonus: int = 0  # dice that its hand adds to the count, beyond those in it
    badge: Child = None  # what it lost or gained


def far_seats(view: TableView) -> list[int]:
    """The seats behind the rail, from left to right. Only a phone's sole player sits on the near side."""
    you = view.you
    return [seat for seat in turn_order_ending_with(you, len(view.seats)) if seat != you]


def felt(view: TableView, on_it: Child, hand: Child = None) -> Html:
    """The room and the table, which fill their box. With nobody playing on this device, no hand has room."""
    far, players = far_seats(view), with_short_names(view.players)
    widest = max(width(players.name(seat)) for seat in far) + PLATE_PADDING
    crowd = len(far) >= CROWD
    cloth = classes(
        f"div.cloth.n-{len(far)}",
        crowd=crowd,
        staggered=crowd and widest * len(far) > NARROWEST,
        watched=not people(view.seats),
    )
    return tag("div.felt", tag(cloth, tag("div.baize"), on_it, hand))


def seats(view: TableView, places: list[SeatDisplay]) -> Html:
    """Draws every seat, each in the place that it keeps from the first roll to the last verdict."""
    public, players = view.public, view.players
    drawn = [draw_seat(places[seat], public, players, column) for column, seat in enumerate(far_seats(view))]
    if players.you is not None:
        drawn.append(draw_seat(places[players.you], public, players, None))
    return tag("ul.places", drawn, aria_label=_("Players"))


def draw_seat(place: SeatDisplay, public: PublicView, players: Players, column: int | None) -> Html:
    """Draws a seat in a column behind the rail, or with None on the near side."""
    seat, far = place.seat, column is not None
    dice = held = lives = None
    if place.dice:
        label = players.say(seat, _("Your dice"), _("{name}’s dice"))
        dice = tag(classes("span.dice", lucky=place.bonus), place.dice, role="group", aria_label=label)
    left = stock(place.held, public.starting_dice[seat])
    if place.lives is not None and far:
        # The plate shows lives. Dice are never lost, so the cup shows them only if some cups hold more.
        held = tag(classes("span.cup-dice", even=len(set(public.starting_dice)) == 1), left)
        left = stock(place.lives, public.rules.lives, lives=True)
    elif place.lives is not None and (place.held or place.badge):
        lives = tag("span.heart", place.lives, role="img", aria_label=lives_words(place.lives))
    side = f"far.n-{column}" if far else "near"
    return redrawn_alone(
        tag(
            classes(f"li.place.{side}{place.state}", open=place.dice is not None),
            _figure(players, seat, place.mood) if far else None,
            tag("span.plate", name_plate(players, seat), left),
            tag("span.spot", CUP, held, dice) if far else None,
            tag("span.did", place.last_action),
            tag("span.speech", place.speech),
            lives,
            bonus_dice(place.bonus) if far else None,
            place.badge,
            id=f"seat-{seat}",
        )
    )


def _figure(players: Players, seat: int, mood: Mood) -> Html:
    # The id changes with the mood, so the page swaps the drawing and does not compare the two.
    return tag("span.figure", bust(players.face(seat), mood), id=f"{mood}-{seat}")


def bonus_dice(count: int) -> Html | None:
    return tag("span.bonus", [BONUS_DIE] * count, aria_hidden="true") if count else None


def name_plate(players: Players, seat: int) -> Html:
    """A seat's name, with a short form that the stylesheet shows where the whole does not fit."""
    whole, short = players.name(seat), with_short_names(players).name(seat)
    if short == whole:
        return tag("strong.name", whole)
    return tag("strong.name.cut", tag("span.short", short, aria_hidden="true"), tag("span.whole", whole))


def talk(view: TableView) -> dict[int, str]:
    """One computer's table talk, by its seat. Two bubbles would cover each other."""
    return dict([*table_talk.remarks(view).items()][:1])


def bubble(words: str) -> Html | None:
    return tag("span.remark", words) if words else None


def shout(call: Call, rules: Rules) -> Html:
    return tag("b.remark.shout", call_shout(call, rules))


def chip(bid: Bid) -> Html:
    return tag(classes("span.chip", plain=bid.plain), bid_mark(bid))


def centre(*lines: Child) -> Html:
    return redrawn_alone(tag("div.centre", lines, id="centre"))


def own(dice: Html | None, label: Child) -> Html:
    """The hand that is held near the player, and what it is worth."""
    return tag(
        "div.own", redrawn_alone(dice) if dice else None, redrawn_alone(tag("p.holding", label, id="holding"))
    )


def round_log(bids: Bids, call: tuple[int, Call] | None, rules: Rules, players: Players) -> Html:
    """The round's moves, for a screen with room in a corner of the felt."""
    moves: Iterable[tuple[int, Html]] = [
        *((seat, chip(bid)) for seat, bid in bids),
        *([(call[0], tag("b.stamp", call_shout(call[1], rules)))] if call else []),
    ]
    rows = (
        tag(classes("li", stands=number == len(bids)), name_plate(players, seat), move)
        for number, (seat, move) in enumerate(moves, 1)
    )
    # It scrolls from its newest end, so the keyboard must be able to reach it.
    scroller = tag("div", tag("ol", rows), role="group", aria_label=_("Bids this round"), tabindex=0)
    return redrawn_alone(tag("div.log", tag("p", _("This round")), scroller, id="log"))
