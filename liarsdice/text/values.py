"""Puts the game's values into words."""

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.hands import HandScore
from liarsdice.engine.moves import Bid, Call, Hand, Liar, Move
from liarsdice.engine.rules import Rules
from liarsdice.text import _, language, ngettext, pgettext


def dice_words(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count)


def lives_words(count: int) -> str:
    return ngettext("{count} life", "{count} lives", count)


def points_words(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def face_name(face: int) -> str:
    """The name of a face, for a label."""
    match face:
        case 1:
            return pgettext("a face", "Ones")
        case 2:
            return pgettext("a face", "Twos")
        case 3:
            return pgettext("a face", "Threes")
        case 4:
            return pgettext("a face", "Fours")
        case 5:
            return pgettext("a face", "Fives")
    return pgettext("a face", "Sixes")


def of_face(count: int, face: int) -> str:
    match face:
        case 1:
            return ngettext("{count} one", "{count} ones", count)
        case 2:
            return ngettext("{count} two", "{count} twos", count)
        case 3:
            return ngettext("{count} three", "{count} threes", count)
        case 4:
            return ngettext("{count} four", "{count} fours", count)
        case 5:
            return ngettext("{count} five", "{count} fives", count)
    return ngettext("{count} six", "{count} sixes", count)


def bid_words(bid: Bid) -> str:
    count = bid.count
    match bid.plain and bid.face:
        case 2:
            return ngettext("{count} plain two", "{count} plain twos", count)
        case 3:
            return ngettext("{count} plain three", "{count} plain threes", count)
        case 4:
            return ngettext("{count} plain four", "{count} plain fours", count)
        case 5:
            return ngettext("{count} plain five", "{count} plain fives", count)
        case 6:
            return ngettext("{count} plain six", "{count} plain sixes", count)
    return of_face(count, bid.face)


def goes_wild(bid: Bid, standing: Bid | None) -> bool:
    """Whether a wild bid follows a plain one. Chinese has its own word for that raise."""
    return standing is not None and standing.plain and not bid.plain


def bid_button(bid: Bid, standing: Bid | None) -> str:
    """The bid button's label, with {bid} left to fill."""
    if goes_wild(bid, standing):
        return pgettext("from a plain bid to a wild one", "Bid {bid}")
    return _("Bid {bid}")


def move_words(move: Move, rules: Rules) -> str:
    """A bid, or the name of a call. It fits a label, or a sentence that knows which it is."""
    if isinstance(move, Bid):
        return bid_words(move)
    if isinstance(move, Liar):
        return pgettext("a call", "Liar")
    return pgettext("a call", "Calza") if rules.exact_call == "calza" else pgettext("a call", "Spot on")


def call_shout(call: Call, rules: Rules) -> str:
    if isinstance(call, Liar):
        return _("Liar!")
    return _("Calza!") if rules.exact_call == "calza" else _("Spot on!")


def standing_words(bidding: Bidding) -> str:
    if bidding.standing is None:
        return _("There is no bid yet.")
    return ngettext(
        "The bid is {bid}, with {count} die on the table.",
        "The bid is {bid}, with {count} dice on the table.",
        sum(bidding.dice_left),
        bid=bid_words(bidding.standing),
    )


def hand_words(hand: Hand) -> str:
    return _("Your dice are {faces}.", faces=language().series([*map(str, sorted(hand))]))


def holding_words(score: HandScore, face: int) -> str:
    if not score.worth:
        return (
            _("You hold no ones"),
            _("You hold no twos"),
            _("You hold no threes"),
            _("You hold no fours"),
            _("You hold no fives"),
            _("You hold no sixes"),
        )[face - 1]
    dice = of_face(score.worth, face)
    if score.bonus == "five_alike":
        return _("Five alike: your hand counts as {dice}", dice=dice)
    if score.bonus == "stair":
        return _("A stair: your hand counts as {dice}", dice=dice)
    return _("You hold {dice}, wilds included", dice=dice) if score.wilds else _("You hold {dice}", dice=dice)


def percent(chance: float) -> str:
    """A chance as a whole percentage. It shows 0% or 100% only for a certainty."""
    if 0 < chance < 0.005:
        return "<" + language().percent(0.01)
    if 0.995 <= chance < 1:
        return ">" + language().percent(0.99)
    return language().percent(chance)


def chance_words(chance: float) -> str:
    return pgettext("the odds of a bid", "{chance} true", chance=percent(chance))


def date_words(day: str) -> str:
    return language().date(day)


def streak_words(days: int) -> str:
    return ngettext("Your streak is {count} day.", "Your streak is {count} days.", days)
