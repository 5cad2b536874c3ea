"""The baseline: it never looks at its dice."""

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.engine.moves import Liar
from liarsdice.engine.view import View


class Random(Bot):
    """Calls half the time that it can, and otherwise picks one of the six lowest raises."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        raises = view.bidding.raises()[:6]
        if not raises:
            return {Liar(): 1.0}
        if not view.bids:
            return dict.fromkeys(raises, 1 / len(raises))
        return {**dict.fromkeys(raises, 0.5 / len(raises)), Liar(): 0.5}
