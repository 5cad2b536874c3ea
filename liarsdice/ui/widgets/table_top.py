"""The felt, with every seat in a place that it keeps from the first roll to the last verdict."""

from collections.abc import Iterable
from typing import NamedTuple

from liarsdice.engine.moves import Bid, Call
from liarsdice.engine.rounds import Bids
from liarsdice.engine.rules import Rules
from liarsdice.play.seats import people, turn_order_ending_with
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.players import Players
from liarsdice.text.short_names import MAX_WIDTH, width, with_short_names
from liarsdice.text.values import call_shout, lives_words
from liarsdice.ui.core.markup import Child, Html, classes, patchable, tag
from liarsdice.ui.widgets.art import CUP
from liarsdice.ui.widgets.dice import avatar, bid_mark, stock

FULL_SIZE = 5.3  # the widest name, in ems, that fits a seat without smaller type

# Clockwise from the player's left, for each number of other seats.
SPOTS = (
    ("top",),
    ("top-left", "top-right"),
    ("top-left", "top", "top-right"),
    ("left", "top-left", "top-right", "right"),
    ("left", "top-left", "top", "top-right", "right"),
    ("low-left", "left", "top-left", "top-right", "right", "low-right"),
    ("low-left", "left", "top-left", "top", "top-right", "right", "low-right"),
)


class SeatDisplay(NamedTuple):
    """What a seat shows. While `dice` is None, its cup is down."""

    seat: int
    held: int
    full: int
    lives: int | None
    last_action: Child  # its last bid, its call, or its fate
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
    return patchable(
        tag(
            classes(f"li.place.{spot}{place.state}", open=is_open, six=place.held == 6, out=not place.held),
            tag("span.plate", avatar(players, seat), name_plate(players, seat)),
            tag("span.spot", CUP, dice, tag("b.bonus", f"+{place.bonus}") if place.bonus else None),
            stock(place.held, place.full),
            lives,
            tag("span.did", place.last_action),
            tag("span.remark", place.remark) if place.remark else None,
            id=f"seat-{seat}",
        )
    )


def name_plate(players: Players, seat: int) -> Html:
    """A seat's name, with a short form that the stylesheet shows where the whole does not fit."""
    whole, short = players.name(seat), with_short_names(players).name(seat)
    ems = width(short)
    selector = classes("strong.name", long=ems > FULL_SIZE, broad=ems > MAX_WIDTH + 0.01)
    if short == whole:
        return tag(selector, whole)
    return tag(f"{selector}.cut", tag("span.whole", whole), tag("span.short", short, aria_hidden="true"))


def seats(view: TableView, places: list[SeatDisplay]) -> Html:
    """Draws every seat round the felt, with the first person on this phone nearest."""
    order, players = turn_order_ending_with(next(iter(people(view.seats)), 0), len(places)), view.players
    spots = (*SPOTS[len(places) - 2], "near")
    drawn = (draw_seat(places[seat], players, spot) for seat, spot in zip(order, spots, strict=True))
    return tag("ul.places", drawn, aria_label=_("Players"))


def felt(view: TableView, on_it: Child, hand: Child) -> Html:
    selector = f"div.felt.seats-{len(view.seats)}" + ".with-lives" * bool(view.public.lives)
    return tag(selector, tag("div.cloth" + ".with-hand" * bool(hand), on_it, hand))


def chip(bid: Bid) -> Html:
    return tag(classes("span.chip", plain=bid.plain), bid_mark(bid))


def centre(*lines: Child) -> Html:
    return patchable(tag("div.centre", lines, id="centre"))


def own(dice: Html | None, label: Child) -> Html:
    """The hand that is held near the player, and what it is worth."""
    return tag("div.own", patchable(dice) if dice else None, patchable(tag("p.holding", label, id="holding")))


def stamp(call: Call, rules: Rules) -> Html:
    return tag("b.stamp", call_shout(call, rules))


def round_log(bids: Bids, call: tuple[int, Call] | None, rules: Rules, players: Players) -> Html:
    """The round's moves, for a screen with room beside the table."""
    moves: Iterable[tuple[int, Html]] = [
        *((seat, chip(bid)) for seat, bid in bids),
        *([(call[0], stamp(call[1], rules))] if call else []),
    ]
    rows = (
        tag(
            classes("li", stands=number == len(bids)),
            avatar(players, seat),
            tag("strong", players.name(seat)),
            move,
        )
        for number, (seat, move) in enumerate(moves, 1)
    )
    # It scrolls from its newest end, so the keyboard must be able to reach it.
    scroller = tag("div", tag("ol", rows), role="group", aria_label=_("Bids this round"), tabindex=0)
    return patchable(tag("div.log", tag("p", _("This round")), scroller, id="log"))
