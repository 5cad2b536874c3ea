"""The player that reads the table.

`habits` finds each opponent's style from the rounds shown so far. `opponent` turns a style into the chance of
each move from each hand, which `reading` runs backwards to tell the hands from the bids. `duel` and `crowd`
run it forwards to price the shark's own bids, and `player` picks among them.
"""

from liarsdice.bots.shark.player import Shark, risks

__all__ = ["Shark", "risks"]
