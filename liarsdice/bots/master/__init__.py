"""The champion: a small network, trained by self-play and among weak styles, for any rules and seats."""

from liarsdice.bots.base import Bot, Policy, require_turn
from liarsdice.bots.master.network import Estimate, trained
from liarsdice.engine.moves import Liar, Move
from liarsdice.engine.observation import observe
from liarsdice.engine.view import View

# Training keeps a little of every move in the policy. One with less than this share is dropped as noise.
RAREST_MOVE = 0.03


class Master(Bot):
    """Plays soundly against sound players, and exploits the habits of the others."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        return policy_from(trained().run(observe(view)))


def policy_from(estimates: dict[Move, Estimate]) -> Policy:
    """The network's policy without its rare moves, and without a call that its own dice refute."""
    shares = {move: estimate.share for move, estimate in estimates.items()}
    if len(shares) > 1 and Liar() in shares and not estimates[Liar()].odds:
        del shares[Liar()]
    least = min(RAREST_MOVE * sum(shares.values()), max(shares.values()))
    kept = {move: share for move, share in shares.items() if share >= least}
    total = sum(kept.values())
    return {move: share / total for move, share in kept.items()}
