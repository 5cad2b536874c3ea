"""What all computer players have in common."""

from abc import ABC, abstractmethod
from typing import TypeAlias

from liarsdice.engine.chance import generator
from liarsdice.engine.moves import Move
from liarsdice.engine.view import View

Policy: TypeAlias = dict[Move, float]


class Bot(ABC):
    """A computer player. Subclasses write `policy`."""

    def __init__(self, seed: int | None = None) -> None:
        # The prefix keeps a bot and a game with the same seed from drawing the same numbers.
        self._random = generator(None if seed is None else f"bot {seed}")

    @abstractmethod
    def policy(self, view: View) -> Policy:
        """The chance of each move that the bot might make: a pure function of the view."""

    def choose(self, view: View) -> Move:
        """One move drawn from the policy."""
        policy = self.policy(view)
        return self._random.choices(list(policy), list(policy.values()))[0]


def require_turn(view: View) -> None:
    if view.turn != view.seat:
        raise ValueError(f"seat {view.seat} has no move to choose: it is not its turn")
