"""The high roller: it jumps as far as it dares, and often on a face that it lacks."""

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.odds import TrustingOdds
from liarsdice.bots.tactics import boldest, boldest_bluffs, is_cornered, or_bluff, or_exact
from liarsdice.engine.moves import Liar
from liarsdice.engine.view import View

# Each die of a face is taken to make a player this many times as likely to bid it.
TRUST = 2.0
# It raises, or opens, to the highest count that has this chance of being true on its best face.
SAFE_RAISE = 0.45
SAFE_OPENING = 0.62
# How often it bluffs instead, no higher than that, if some bluff has the chance SAFE_BLUFF of being true.
BLUFF_RATE = 2 / 5
SAFE_BLUFF = 0.19


class Gambler(Bot):
    """Bids high, so that a raise is hard. It bluffs only on a face that nobody has bid in the round."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        odds, raises = TrustingOdds(view, TRUST), view.bidding.raises()
        if is_cornered(view, odds):
            return {or_exact(view, odds, Liar()): 1.0}
        jump = boldest(odds, raises, SAFE_RAISE if view.bids else SAFE_OPENING)
        named = {bid.face for _, bid in view.bids}
        fresh = (bid for bid in raises if bid.face not in named and bid.count <= jump.count)
        return or_bluff(or_exact(view, odds, jump), boldest_bluffs(view, odds, fresh, SAFE_BLUFF), BLUFF_RATE)
