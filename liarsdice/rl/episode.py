"""One game or round, for the PettingZoo and Gymnasium environments."""

import operator
from typing import Any

import numpy as np

from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.game import Game, state_of
from liarsdice.engine.moves import FACES, Move
from liarsdice.engine.numbering import move_of, number_of
from liarsdice.engine.observation import SHORTLIST, SIZE
from liarsdice.rl import observing, simulator
from liarsdice.rl.observing import Floats, Mask
from liarsdice.rl.options import TableOptions
from liarsdice.rl.tails import all_tails

# For an illegal move, as in PettingZoo's classic games. No result of play is worse.
ILLEGAL_REWARD = -1.0


def draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**63))


class Episode:
    """The engine plays the game. The simulator follows it, because it observes far faster.

    The simulator is not given the last call, so a finished episode is observed as it stood at that call.
    """

    def __init__(self, options: TableOptions, random: np.random.Generator) -> None:
        self.game = Game(options.rules, options.names, seed=draw_seed(random), dice=options.dice)
        self._options = options
        self._tables = simulator.new_table(options.rules, options.dice, state_of(self.game).opener)
        self._offender: int | None = None  # the seat that ended the episode with an illegal move
        self._roll()

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the episode is over."""
        return self.game.turn if self._offender is None else None

    def play(self, move: Move) -> None:
        """Plays a move, and rolls the next round if one is due. Raises IllegalMove with the reason."""
        self.game.play(move)
        round_over = self.game.turn is None
        if round_over and (self._options.one_round or self.game.over):
            return
        simulator.play(self._tables[0], all_tails(), number_of(move))
        if round_over:
            self._roll()

    def try_action(self, action: Any) -> bool:
        """Plays an agent's action, and returns whether it was legal. An illegal one ends the episode.

        Raises TypeError or ValueError for something that is not in the action space at all.
        """
        if not 0 <= (number := operator.index(action)) < self._options.actions:
            raise ValueError(
                f"an action at this table is from 0 to {self._options.actions - 1}, not {number}"
            )
        try:
            self.play(move_of(number))
        except IllegalMove:
            self._offender = self.game.turn
        return self._offender is None

    def observation(self, seat: int) -> Floats:
        numbers = np.empty(SIZE, np.float32)
        shortlist, odds = np.empty(SHORTLIST, np.int16), np.empty(SHORTLIST, np.float32)
        observing.observe(self._tables[0], all_tails(), seat, numbers, shortlist, odds)
        return numbers

    def action_mask(self, seat: int) -> Mask:
        """Holds 1 for each legal move, and so none unless it is this seat's turn."""
        mask = np.zeros(self._options.actions, np.int8)
        if seat == self.turn:
            observing.mark_legal(self._tables[0], mask)
        return mask

    def rewards(self) -> list[float]:
        """Each seat's reward at the end: the winners share 1, and the losers share −1."""
        seats = range(len(self._options.names))
        if self._offender is not None:
            return [ILLEGAL_REWARD if seat == self._offender else 0.0 for seat in seats]
        if self._options.one_round:
            losers = set(self.game.rounds[0].losers)
        else:
            losers = set(seats).difference(self.game.winners)
        if not losers:  # a right calza
            return [0.0 for _ in seats]
        return [-1 / len(losers) if seat in losers else 1 / (len(seats) - len(losers)) for seat in seats]

    def _roll(self) -> None:
        self.game.roll()
        table, hands = self._tables[0], state_of(self.game).hands
        table["hands"][: len(hands)] = [[(hand or ()).count(face) for face in FACES] for hand in hands]
        simulator.deal(table)
