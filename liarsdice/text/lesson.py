"""What the guide says in the lesson."""

from liarsdice.engine.moves import Bid
from liarsdice.engine.rules import Rules
from liarsdice.text import _, ngettext, sentences
from liarsdice.text.players import player_name
from liarsdice.text.values import bid_words


def opening(rules: Rules, bid: Bid, *, at_minimum: bool) -> str:
    if not at_minimum:
        task = _("You hold two fours: tap +, and bid {bid}.")
    elif rules.ones == "wild_or_plain":  # a plain bid opens one lower
        task = _("You hold two fours. Bid {bid}: no wild bid opens lower.")
    else:
        task = _("You hold two fours. Bid {bid}: no round opens lower.")
    return sentences(
        ngettext(
            "A bid is about all {count} die, and you see only yours.",
            "A bid is about all {count} dice, and you see only yours.",
            2 * rules.dice,
        ),
        task.format(bid=bid_words(bid)),
    )


def waiting() -> str:
    return _("Each bid must be higher: more dice, or as many of a higher face.")


def raising(name: str, bid: Bid) -> str:
    words = _("Raise! {name} may well hold fours too. Tap the four, and bid {bid}.")
    return words.format(name=player_name(name), bid=bid_words(bid))


def calling(name: str, bid: Bid) -> str:
    words = _("{bid}? You have none, so all of {name}’s dice would have to count. Call Liar!")
    return words.format(name=player_name(name), bid=bid_words(bid))


def cost(rules: Rules) -> str:
    return {
        "die": _("The cups lift and the sixes are counted. Whoever was wrong loses a die."),
        "life": _("The cups lift and the sixes are counted. Whoever was wrong loses a life."),
        "miss": _("Whoever was wrong loses as many dice as the bid was off by, and at least one."),
        "others_shed": _("Whoever was wrong keeps their dice, and everyone else sheds one."),
    }[rules.penalty]


def new_round(rules: Rules) -> str:
    if rules.next_opener == "loser":
        return _("New round, new dice. The loser opens.")
    return _("New round, new dice. The next seat opens.")


def ones(bid: Bid, *, wild: bool) -> str:
    return sentences(
        _("Your one is wild: it counts as any face, so you hold three fives.")
        if wild
        else _("Your one is just a one, the lowest face, so you hold two fives."),
        _("Tap the five, then + to bid {bid}.", bid=bid_words(bid)),
    )


def ending(rules: Rules) -> str:
    return sentences(
        _("Everyone’s fives count, so your bid held.")
        if rules.ones == "ordinary"
        else _("Wild ones count for everyone, so your bid held."),
        {
            "others_shed": _("The last player with dice loses."),
            "life": _("The last player with a life wins."),
        }.get(rules.penalty, _("The last player with dice wins.")),
    )
