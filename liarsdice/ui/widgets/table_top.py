"""The felt, with every seat in a place that it keeps from the first roll to the last verdict."""

from collections.abc import Iterable

from liarsdice.engine.moves import Bid, Call
from liarsdice.engine.rounds import Bids
from liarsdice.engine.rules import Rules
from liarsdice.play.seats import ending_with, people
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.players import Players
from liarsdice.text.values import call_shout
from liarsdice.ui.core.markup import Child, Html, classes, part, tag
from liarsdice.ui.widgets.dice import avatar, bid_mark
from liarsdice.ui.widgets.seats import SeatDisplay, draw_seat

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


def seats(view: TableView, places: list[SeatDisplay]) -> Html:
    """Draws every seat round the felt, with the first person on this phone nearest."""
    order, players = ending_with(next(iter(people(view.seats)), 0), len(places)), view.players
    spots = (*SPOTS[len(places) - 2], "near")
    drawn = (draw_seat(places[seat], players, spot) for seat, spot in zip(order, spots, strict=True))
    return tag("ul.places", drawn, aria_label=_("Players"))


def felt(view: TableView, on_it: Child, hand: Child) -> Html:
    spec = f"div.felt.seats-{len(view.seats)}" + ".with-lives" * bool(view.public.lives)
    return tag(spec, tag("div.cloth" + ".with-hand" * bool(hand), on_it, hand))


def chip(bid: Bid) -> Html:
    return tag(classes("span.chip", plain=bid.plain), bid_mark(bid))


def centre(*lines: Child) -> Html:
    return part(tag("div.centre", lines, id="centre"))


def own(dice: Html | None, label: Child) -> Html:
    """The hand that is held near the player, and what it is worth."""
    return tag("div.own", part(dice) if dice else None, part(tag("p.holding", label, id="holding")))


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
    return part(tag("div.log", tag("p", _("This round")), scroller, id="log"))
