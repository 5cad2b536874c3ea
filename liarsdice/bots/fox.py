"""The trickster: it first bids a face that it lacks, then calls or jumps on its real one."""

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.odds import Odds, TrustingOdds
from liarsdice.bots.tactics import boldest, boldest_bluffs, is_cornered, or_bluff, or_exact
from liarsdice.engine.moves import Liar
from liarsdice.engine.view import View

# Each die of a face is taken to make a player this many times as likely to bid it.
TRUST = 2.0
# How often its first bid of a round is a bluff, if some bluff has the chance SAFE_BLUFF of being true.
BLUFF_RATE = 0.85
SAFE_BLUFF = 0.4
# An honest bid goes to the highest count that has this chance of being true.
SAFE_RAISE = 0.9


class Fox(Bot):
    """Its first bid of a round is seldom what it holds. Its later ones are never bluffs."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        odds, raises = TrustingOdds(view, TRUST), view.bidding.raises()
        if is_cornered(view, odds):
            return {or_exact(view, odds, Liar()): 1.0}
        honest = or_exact(view, odds, boldest(odds, raises, SAFE_RAISE))
        if any(seat == view.seat for seat, _ in view.bids):
            return {honest: 1.0}
        return or_bluff(honest, boldest_bluffs(view, Odds(view), raises, SAFE_BLUFF), BLUFF_RATE)
