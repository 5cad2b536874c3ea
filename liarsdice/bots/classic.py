"""The textbook player: exact odds from its own dice, and one bluff in eight."""

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.odds import Odds
from liarsdice.bots.tactics import boldest, or_bluff, or_exact
from liarsdice.engine.moves import Bid, Liar
from liarsdice.engine.view import View

# It calls a bid whose chance of being true is below this.
CALL_BELOW = 1 / 3
BLUFF_RATE = 1 / 8
# The chance of being true that it wants of an honest raise, and of an opening bid.
SAFE_RAISE = 1 / 2
SAFE_OPENING = 3 / 4


class Classic(Bot):
    """Opens high, calls an unlikely bid, sometimes bluffs, and otherwise makes the lowest likely raise."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        odds = Odds(view)
        standing = view.bidding.standing
        raises = view.bidding.raises() if standing else self.openings(view, odds)
        if standing and (not raises or odds.at_least(standing) < CALL_BELOW):
            return {or_exact(view, odds, Liar()): 1.0}
        honest = or_exact(view, odds, _honest_move(odds, raises, standing))
        return or_bluff(honest, _bluffs(view, raises), BLUFF_RATE)

    def openings(self, view: View, odds: Odds) -> tuple[Bid, ...]:
        """The bids at the highest count that is safe on its best face, the likeliest first."""
        bids = view.bidding.raises()
        best = boldest(odds, bids, SAFE_OPENING)
        at_count = (bid for bid in bids if bid.count == best.count)
        return tuple(sorted(at_count, key=odds.at_least, reverse=True))


def _bluffs(view: View, raises: tuple[Bid, ...]) -> list[Bid]:
    """The lowest raise on each face that none of the bot's dice shows."""
    lowest: dict[int, Bid] = {}
    for bid in raises:
        if bid.face not in view.hand:
            lowest.setdefault(bid.face, bid)
    return list(lowest.values())


def _honest_move(odds: Odds, raises: tuple[Bid, ...], standing: Bid | None) -> Bid | Liar:
    for bid in raises:
        if odds.at_least(bid) >= SAFE_RAISE:
            return bid
    likeliest = max(raises, key=odds.at_least)
    return Liar() if standing and odds.fewer(standing) > odds.at_least(likeliest) else likeliest
