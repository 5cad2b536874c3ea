"""Liar's Dice: the rules engine and its computer players.

The names exported here are supported for good. Every other module is private.
"""

from liarsdice import bots
from liarsdice.engine.errors import BadSave, IllegalMove
from liarsdice.engine.game import Game
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import PRESETS, Rules
from liarsdice.engine.view import View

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
]
