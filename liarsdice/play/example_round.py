"""Plays the example round that How to play shows, under the given rules."""

from liarsdice.engine.moves import Bid, Liar
from liarsdice.engine.rules import Rules
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State
from liarsdice.engine.view import PublicView
from liarsdice.stored.characters import CHARACTERS
from liarsdice.text.players import Players

# Cut to most sizes, these show a matching die, a wild one and a miss. Neither ever needs a reroll.
HANDS = ((4, 1, 4, 2, 6, 3), (5, 5, 3, 4, 6, 2))
BID = Bid(4, 4)


def example(rules: Rules) -> tuple[PublicView, Players]:
    ids, names = [*CHARACTERS][:2], [*CHARACTERS.values()][:2]
    state = State.start(seat_players(rules, names, None, 0)).dealt(
        tuple(hand[: rules.dice] for hand in HANDS)
    )
    bid = Bid(min(BID.count, state.bidding.counts(BID.face)[-1]), BID.face)
    return state.played(bid).played(Liar()).public_view(), Players(names, ids, None)
