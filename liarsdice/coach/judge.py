"""The coach's only source of estimates: what `master`'s network makes of each move in a position."""

from liarsdice.bots.base import require_turn
from liarsdice.bots.master.network import Estimate, trained
from liarsdice.bots.odds import Odds
from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.moves import Bid, Move
from liarsdice.engine.observation import observe
from liarsdice.engine.view import View

# Sound play mixes its moves. One is a favourite if it is made at least this often, next to the commonest.
FAVOURITE = 0.25


class Judge:
    """Weighs the moves of a position, as against sound players, or with `habits` against these ones.

    Raises ValueError if it is not the seat's turn.
    """

    def __init__(self, view: View, *, habits: bool = False) -> None:
        require_turn(view)
        self._view = view
        self._listed = trained().run(observe(view, sound=not habits))

    @property
    def policy(self) -> dict[Move, float]:
        """How often each move of the network's shortlist is made."""
        return {move: estimate.share for move, estimate in self._listed.items()}

    def candidates(self) -> list[Move]:
        """The shortlist without the moves that the seat's own dice rule out, the commonest first."""
        possible = (move for move, estimate in self._listed.items() if estimate.odds)
        return sorted(possible, key=lambda move: -self._listed[move].share)

    def favourites(self) -> list[Move]:
        """The candidates that are often made, the safest first.

        Risk alone would be a poor guide: it leaves out what an exact call wins, and the size of a miss.
        """
        candidates = self.candidates()
        least = FAVOURITE * self._listed[candidates[0]].share
        often = (move for move in candidates if self._listed[move].share >= least)
        return sorted(often, key=lambda move: self._listed[move].risk)

    def estimate(self, move: Move) -> Estimate:
        """The estimate for any legal move. Raises IllegalMove for another."""
        if reason := self._view.bidding.refusal(move):
            raise IllegalMove(reason)
        return (
            self._unlisted(move) if isinstance(move, Bid) and move not in self._listed else self._listed[move]
        )

    def _unlisted(self, bid: Bid) -> Estimate:
        """Borrows the risks of the nearest listed count, and what the bidding did to that count's odds."""
        alike = (
            each
            for each in self._listed
            if isinstance(each, Bid) and (each.face, each.plain) == (bid.face, bid.plain)
        )
        nearest = self._listed[min(alike, key=lambda each: abs(each.count - bid.count))]
        odds = Odds(self._view).at_least(bid)
        # Bayes' rule, with the nearest count's likelihood ratio. A certainty has none to lend.
        true = odds * nearest.belief * (1 - nearest.odds)
        false = (1 - odds) * (1 - nearest.belief) * nearest.odds
        return nearest._replace(share=0.0, odds=odds, belief=true / (true + false) if true + false else odds)
