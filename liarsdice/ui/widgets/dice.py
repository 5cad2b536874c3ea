"""Bids, hands and what a player has left."""

from functools import lru_cache

from liarsdice.engine.moves import Bid, Hand
from liarsdice.text import _
from liarsdice.text.players import Players
from liarsdice.text.values import bid_words, dice_words, lives_words
from liarsdice.ui.core.markup import Html, classes, tag
from liarsdice.ui.widgets.art import die
from liarsdice.ui.widgets.portraits import portrait


def bid_mark(bid: Bid) -> Html:
    return _bid_mark(bid.count, bid.face, _("plain") if bid.plain and bid.face != 1 else "", bid_words(bid))


@lru_cache(maxsize=256)
def _bid_mark(count: int, face: int, plain: str, label: str) -> Html:
    times = tag("b", count, tag("i", "×"))
    return tag(
        "span.bid", times, die(face), tag("small", plain) if plain else None, role="img", aria_label=label
    )


def hand_dice(hand: Hand, lit: list[int], wild: bool) -> list[Html]:
    """A hand's dice in order, with those at the `lit` places picked out."""
    dice = []
    for place, face in enumerate(sorted(hand)):
        is_wild = wild and face == 1
        label = _("{face}, wild") if is_wild else _("{face}, counted") if place in lit else "{face}"
        dice.append(die(face, classes("", counted=place in lit, wild=is_wild), label.format(face=face)))
    return dice


def own_hand(hand: Hand, lit: list[int], wild: bool, id: str) -> Html:
    """The player's dice. They tumble in whenever `id` changes."""
    return tag("div.hand", hand_dice(hand, lit, wild), role="group", aria_label=_("Your dice"), id=id)


def stock(left: int, full: int, lives: bool = False) -> Html:
    """How many dice or lives a player has, as a row of filled and empty marks."""
    marks = Html(tag("i") * left + tag("i.gone") * (full - left))
    label = lives_words(left) if lives else dice_words(left)
    return tag(classes("span.stock", lives=lives), marks, role="img", aria_label=label)


def avatar(players: Players, seat: int) -> Html:
    """A seat's portrait. `--avatar` is its size."""
    return portrait(players.face(seat))
