"""Players that only this benchmark needs, and its way of playing one game."""

from liarsdice.arena.entrants import BotFactory
from liarsdice.arena.matchup import Matchup, play_game
from liarsdice.bots.base import Bot, Policy
from liarsdice.bots.odds import Odds
from liarsdice.coach.hints import hint
from liarsdice.engine.game import Game
from liarsdice.engine.moves import Liar
from liarsdice.engine.rules import Rules
from liarsdice.engine.view import View
from liarsdice.play.picker import first_draft


class Preselected(Bot):
    """Makes whichever bid the picker starts on."""

    def policy(self, view: View) -> Policy:
        draft = first_draft(view)
        return {draft.bid if draft else Liar(): 1.0}


class BestFace(Bot):
    """Makes the lowest raise on its best face, unless the standing bid's chance is under `call_below`."""

    call_below = 0.0

    def policy(self, view: View) -> Policy:
        bidding = view.bidding
        if bidding.standing and (
            not bidding.raises() or Odds(view).at_least(bidding.standing) < self.call_below
        ):
            return {Liar(): 1.0}
        return {max(bidding.raises(), key=lambda bid: bidding.score(view.hand, bid).worth): 1.0}


class BestFaceCaller(BestFace):
    call_below = 1 / 3


class Hinted(Bot):
    """Follows every hint."""

    def policy(self, view: View) -> Policy:
        return {hint(view).move: 1.0}


PLAYERS: dict[str, BotFactory] = {
    "preselected": Preselected,
    "best-face": BestFace,
    "best-face-caller": BestFaceCaller,
    "hinted": Hinted,
}


def play(entrants: tuple[str, ...], rules: Rules, seed: int, deal: int) -> Game:
    """One game, in which each seat bears its entrant's name. They take turns to open, deal by deal."""
    return play_game(Matchup(entrants, rules, 1, seed, PLAYERS), deal, shift=deal % len(entrants))
