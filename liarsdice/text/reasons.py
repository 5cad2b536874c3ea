"""Explains a showdown's total and what it cost."""

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.hands import HandScore
from liarsdice.engine.moves import Bid, Exact
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.text import _, ngettext
from liarsdice.text.values import of_face


def total_words(finished: Round) -> str:
    """What was on the table, against what was bid."""
    dice, miss = of_face(finished.total, finished.bid.face), finished.miss
    if not finished.total:
        return _("No die matches the bid.")
    if not miss:
        return _("Exactly {dice}.", dice=dice)
    if finished.total < finished.bid.count:
        return ngettext("Only {dice}: one short.", "Only {dice}: {count} short.", miss, dice=dice)
    if isinstance(finished.call, Exact):
        return ngettext("{dice}: one too many.", "{dice}: {count} too many.", miss, dice=dice)
    return ngettext("{dice}: one to spare.", "{dice}: {count} to spare.", miss, dice=dice)


def wilds_words(wilds: int) -> str:
    return ngettext("That includes a wild.", "That includes {count} wilds.", wilds) if wilds else ""


def bonus_words(score: HandScore) -> str:
    if score.bonus == "stair" and score.worth == 2:
        return _("A lone 1 is a stair, and counts as 2 of any face.")
    if score.bonus == "stair":
        return _(
            "A stair, 1 to {top} in a row, counts as {count} of any face.",
            top=score.worth - 1,
            count=score.worth,
        )
    if score.bonus and score.wilds:
        return _("Five alike with a wild counts as {count}.", count=score.worth)
    return _("Five alike with no wild counts as {count}.", count=score.worth) if score.bonus else ""


def ones_words(rules: Rules, bid: Bid, palifico: bool) -> str:
    """Why ones do not help this bid, under rules where they often would."""
    if rules.ones == "ordinary" or bid.face == 1:
        return ""
    if palifico:
        return _("Palifico: ones are not wild.")
    return _("A plain bid: ones do not count.") if bid.plain else ""


def miss_words(rules: Rules, finished: Round) -> str:
    """Why the loser gives up that many dice, where the size of the miss decides it."""
    if rules.penalty != "miss" or not finished.losers:
        return ""
    if not finished.miss:
        return _("An exact bid still costs a die.")
    if finished.miss > finished.dice[finished.losers[0]]:
        return _("Off by {miss} empties the cup.", miss=finished.miss)
    return ngettext("Off by one costs one die.", "Off by {count} costs {count} dice.", finished.miss)


def minimum_words(bidding: Bidding) -> str:
    if not bidding.rules.opening_minimum or bidding.standing:
        return ""
    lowest = [
        counts.start
        for face in bidding.faces()
        for plain in bidding.kinds(face)
        if (counts := bidding.counts(face, plain))
    ]
    if min(lowest) == max(lowest):
        words = _("With {players} playing, open at {low} or more.")
    else:
        words = _("With {players} playing, open at {high}, or {low} without wilds.")
    return words.format(players=bidding.live_seats, low=min(lowest), high=max(lowest))


def reroll_words() -> str:
    return _("A cup with five different faces is rolled again.")
