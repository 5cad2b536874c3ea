"""Plays from the solved tables against a sound opponent, and as Shark against one with habits to exploit."""

from math import exp

from liarsdice.bots.base import Policy, require_turn
from liarsdice.bots.odds import Odds
from liarsdice.bots.shark import Shark, risks
from liarsdice.bots.shark.styles import style_of
from liarsdice.bots.solver import solved_mix
from liarsdice.engine.moves import Liar
from liarsdice.engine.view import View

# It plays as Shark once the opponent's chance of being sound falls below this. An unknown one starts at 0.3.
# Testing for sound play, not for known habits, also catches habits that Shark has no style for.
MIN_SOUNDNESS = 0.15
# A solved move's share is divided by e for each this much risk that Shark sees in it.
TEMPERATURE = 0.08


class Master(Shark):
    """Stronger than Solver against most players, but exploitable by one who feigns a habit."""

    def policy(self, view: View) -> Policy:
        require_turn(view)
        mix = solved_mix(view)
        if mix and not _calls_own_dice(view, mix) and _faces_a_sound_player(view):
            return _reweighted(view, mix)
        return super().policy(view)


def _calls_own_dice(view: View, mix: Policy) -> bool:
    """Whether the mix may call a bid that the seat's own dice prove, as it can if every raise loses too."""
    return Liar() in mix and Odds(view).proves(view.bids[-1][1])


def _faces_a_sound_player(view: View) -> bool:
    (opponent,) = set(view.bidding.live) - {view.seat}
    return style_of(view, opponent).soundness >= MIN_SOUNDNESS


def _reweighted(view: View, mix: Policy) -> Policy:
    """Shifts the mix towards the moves best against this opponent. Against perfect play all are equal."""
    if len(mix) == 1:
        return mix
    prices = risks(view, also=mix)
    weights = {move: chance * exp(-prices[move] / TEMPERATURE) for move, chance in mix.items()}
    total = sum(weights.values())
    return {move: weight / total for move, weight in weights.items()}
