"""What all computer players have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import inf
from typing import TypeAlias

from liarsdice.engine.chance import generator
from liarsdice.engine.moves import Move
from liarsdice.engine.view import View

Policy: TypeAlias = dict[Move, float]

# The tolerance for a negative weight: 1 minus the other chances can come out just below zero.
ROUNDING = 1e-12


class Bot(ABC):
    """A computer player. Subclasses write `policy`."""

    def __init__(self, seed: int | None = None) -> None:
        # The prefix keeps a bot and a game with the same seed from drawing the same numbers.
        self._random = generator(None if seed is None else f"bot {seed}")

    @abstractmethod
    def policy(self, view: View) -> Policy:
        """The chance of each move that the bot might make: a pure function of the view."""

    def choose(self, view: View) -> Move:
        """One move drawn from the policy. Raises TypeError or ValueError if there is none to draw."""
        name = type(self).__name__
        if not hasattr(self, "_random"):
            raise TypeError(f"{name}.__init__ must call super().__init__(seed)")
        _require_view(view)
        policy = self.policy(view)
        check_policy(policy, f"{name}.policy")
        return self._random.choices(list(policy), list(policy.values()))[0]


def require_turn(view: View) -> None:
    """Raises TypeError unless `view` is a View, and ValueError unless it is its seat's turn."""
    _require_view(view)
    if view.turn != view.seat:
        raise ValueError(f"seat {view.seat} has no move to choose: it is not its turn")


def _require_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError(f"a bot takes a View, such as game.view(game.turn), not a {type(view).__name__}")


def check_policy(policy: object, source: str) -> None:
    wanted = "a dict of moves and their weights, such as {Liar(): 1.0}"
    if isinstance(policy, Move):
        raise TypeError(f"{source} returned the move {policy}: it must return a dict, {{{policy!r}: 1.0}}")
    if not isinstance(policy, Mapping):
        raise TypeError(f"{source} returned {policy!r:.60}: it must return {wanted}")
    if not policy:
        raise ValueError(f"{source} returned an empty dict: it must give at least one move a weight")
    for move, weight in policy.items():
        try:
            negative, finite = weight < -ROUNDING, weight < inf
        except TypeError:
            raise TypeError(f"{source} gave {move} the weight {weight!r:.60}, which is no number") from None
        if negative or not finite:
            fault = "negative" if negative else "not finite"
            raise ValueError(f"{source} gave {move} the weight {weight}, which is {fault}")
    if sum(policy.values()) <= 0:
        raise ValueError(f"{source} gave every move a weight of zero")
