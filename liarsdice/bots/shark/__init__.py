"""Shark, a Bayesian player. A move takes four steps.

1. `styles` estimates each opponent's style, a weight for each of the `features`, from finished rounds.
2. `beliefs` infers their hands from this round's bids, with an `opponent_model` made from that style.
3. `duel_lookahead` or `multiway_lookahead` uses the same models to predict the replies to each bid.
4. `player` turns that into each move's risk of losing the round, and draws one of the safest.
"""

from liarsdice.bots.shark.player import Shark, risks

__all__ = ["Shark", "risks"]
