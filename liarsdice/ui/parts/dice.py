"""Bids, hands and what a player has left."""

from functools import lru_cache

from liarsdice.engine.hands import Score
from liarsdice.engine.moves import Bid, Hand
from liarsdice.ui.markup import Html, classes, tag
from liarsdice.ui.parts.art import die, portrait
from liarsdice.ui.phrases import Cast, bid_words
from liarsdice.ui.words import general, players, table


@lru_cache(maxsize=256)
def bid_mark(bid: Bid) -> Html:
    plain = tag("small", general.PLAIN_MARK) if bid.plain and bid.face != 1 else None
    count = tag("b", bid.count, tag("i", "×"))
    return tag("span.bid", count, die(bid.face), plain, role="img", aria_label=bid_words(bid))


def counting_dice(hand: Hand, face: int, score: Score) -> list[int]:
    """The places, in the sorted hand, of the dice that count."""
    return [
        place
        for place, shown in enumerate(sorted(hand))
        if shown == face or score.bonus or (shown == 1 and score.wilds)
    ]


def hand_dice(hand: Hand, lit: list[int], wild: bool) -> list[Html]:
    """A hand's dice in order, with those at the `lit` places picked out."""
    dice = []
    for place, face in enumerate(sorted(hand)):
        is_wild = wild and face == 1
        label = general.WILD_DIE if is_wild else general.COUNTED_DIE if place in lit else "{face}"
        dice.append(die(face, classes("", counted=place in lit, wild=is_wild), label.format(face=face)))
    return dice


def own_hand(hand: Hand, lit: list[int], wild: bool, id: str) -> Html:
    """The player's dice. They tumble in whenever `id` changes."""
    return tag("div.hand", hand_dice(hand, lit, wild), role="group", aria_label=table.YOUR_DICE, id=id)


@lru_cache(maxsize=128)
def stock(left: int, full: int, lives: bool = False) -> Html:
    """How many dice or lives a player has, as a row of filled and empty marks."""
    marks = (tag("i" if index < left else "i.gone") for index in range(full))
    label = (general.LIVES if lives else general.DICE).of(left)
    return tag(classes("span.stock", lives=lives), marks, role="img", aria_label=label)


def face_of(cast: Cast, seat: int) -> Html | None:
    """A computer player's portrait. People have none."""
    if not cast.seats[seat]:
        return None
    name = cast.names[seat]
    return portrait(players.COMPUTERS.index(name) if name in players.COMPUTERS else seat)
