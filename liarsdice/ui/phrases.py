"""Puts the game's values into words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.hands import Score
from liarsdice.engine.moves import Bid, Hand, Liar, Move
from liarsdice.engine.rules import Rules
from liarsdice.ui.markup import Child, Html, fill, join, name_tag
from liarsdice.ui.stored.settings import HOUSE, preset_of
from liarsdice.ui.words import Person, general, players, table
from liarsdice.ui.words import rules as rule_words


class Cast(NamedTuple):
    """The players as a screen speaks of them."""

    names: Sequence[str]
    seats: Sequence[str | None]
    you: int | None

    def name(self, seat: int) -> Html:
        return join(players.YOU) if seat == self.you else name_tag(self.names[seat])

    def say(self, sentence: Person, seat: int, **values: Child) -> Html:
        return fill(sentence.you if seat == self.you else sentence.other, name=self.name(seat), **values)


def bid_words(bid: Bid) -> str:
    return (general.PLAIN_OF_FACE if bid.plain else general.OF_FACE)[bid.face].of(bid.count)


def standing_words(bidding: Bidding) -> str:
    if bidding.standing is None:
        return table.NO_BID_YET
    return table.STANDING_BID.format(
        bid=bid_words(bidding.standing), dice=general.DICE.of(sum(bidding.dice_left))
    )


def move_words(move: Move, rules: Rules) -> str:
    if isinstance(move, Bid):
        return bid_words(move)
    return general.LIAR if isinstance(move, Liar) else general.EXACT_CALLS[rules.exact_call]


def hand_words(hand: Hand) -> str:
    return table.YOUR_DICE_ARE.format(faces=listed(map(str, sorted(hand))))


def holding_words(score: Score, face: int) -> str:
    if not score.worth:
        return table.YOU_HOLD_NONE[face]
    sentence = table.YOU_HOLD_WILD if score.wilds else table.YOU_HOLD
    if score.bonus:
        sentence = table.YOU_HOLD_BONUS[score.bonus]
    return sentence.format(dice=general.OF_FACE[face].of(score.worth))


def rules_name(rules: Rules) -> str:
    return rule_words.NAMES[preset_of(rules) or HOUSE]


def percent(chance: float) -> str:
    """Rounds, but never to a certainty that is not one."""
    if 0 < chance < 0.005:
        return general.ALMOST_NEVER
    if 0.995 <= chance < 1:
        return general.ALMOST_ALWAYS
    return general.PERCENT.format(number=round(100 * chance))


def date_words(day: str) -> str:
    year, month, number = map(int, day.split("-"))
    return general.DATE.format(day=number, month=general.MONTHS.split()[month - 1], year=year)


def listed(things: Iterable[str]) -> str:
    return general.LIST_SEPARATOR.join(things)
