"""Liar's Dice: the rules engine and its computer players.

The names exported here are supported for good. Every other module is private.
"""

from typing import TYPE_CHECKING

from liarsdice import bots
from liarsdice.engine.errors import BadSave, IllegalMove
from liarsdice.engine.game import Game
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import PRESETS, Rules
from liarsdice.engine.view import View

if TYPE_CHECKING:
    from liarsdice.coach.report import Report

__all__ = [
    "PRESETS",
    "BadSave",
    "Bid",
    "Exact",
    "Game",
    "IllegalMove",
    "Liar",
    "Move",
    "Round",
    "Rules",
    "View",
    "bots",
    "review",
]


def review(game: Game, seat: int) -> "Report":
    """Grades each of a seat's moves so far, from what it could know at the time."""
    # Imported here, so that the page starts without the coach.
    from liarsdice.coach.report import report

    return report(game, seat)
