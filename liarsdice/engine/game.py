"""A game in progress: the state, and the dice that drive it."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from random import Random
from typing import Self

from liarsdice.engine import documents, saves
from liarsdice.engine.chance import generator
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import FACES, Move
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State
from liarsdice.engine.view import View


class Game:
    """A whole game for 2 to 8 seats. Dice come from the operating system's generator unless seeded."""

    def __init__(
        self,
        rules: Rules,
        names: Sequence[str],
        *,
        seed: int | None = None,
        opener: int | None = None,
        dice: Sequence[int] | None = None,
    ) -> None:
        self._random = generator(seed)
        seating = seat_players(rules, names, dice, 0 if opener is None else opener)
        # Drawn even when an opener is given, so that naming one does not shift seeded dice.
        drawn = int(self._random.random() * len(names))
        self._state = State.start(seating._replace(opener=drawn) if opener is None else seating)

    @property
    def rules(self) -> Rules:
        return self._state.seating.rules

    @property
    def names(self) -> tuple[str, ...]:
        return self._state.seating.names

    @property
    def turn(self) -> int | None:
        """The seat to act; None between rounds and after the end."""
        return self._state.turn

    @property
    def dice_left(self) -> tuple[int, ...]:
        """One number a seat; 0 for a seat that is out."""
        return self._state.dice_left

    @property
    def lives(self) -> tuple[int, ...]:
        """One number a seat, or empty under rules without lives."""
        return self._state.lives

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self._state.rounds

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return self._state.public_view().winners

    def roll(self, hands: Sequence[Sequence[int]] | None = None) -> None:
        """Starts a round. `hands` deals given dice: one hand a seat, () for a seat that is out."""
        self._state.check_can_roll()
        if hands is None:
            roll_die = partial(self._random.choice, FACES)
            hands = [roll_hand(self.rules, size, roll_die) for size in self.dice_left]
        try:
            dealt = tuple(map(tuple, hands))
        except TypeError:
            raise ValueError("hands must be a sequence of faces for each seat") from None
        self._state = self._state.dealt(dealt)

    def legal_moves(self) -> list[Move]:
        """The moves of the seat to act, lowest bid first and calls last."""
        return [] if self._state.turn is None else list(self._state.bidding.legal_moves())

    def play(self, move: Move) -> None:
        """Plays for the seat to act. Raises IllegalMove with the reason, and then changes nothing."""
        self._state = self._state.played(move)

    def view(self, seat: int) -> View:
        """All that this seat may know, and nothing else."""
        return self._state.view(seat)

    def copy(self) -> Self:
        """An independent game in the same state. If this one is seeded, both go on to roll the same dice."""
        return self._at(self._state, copy(self._random))

    def to_json(self) -> str:
        """A save of the whole game. It holds every seat's dice, so keep it from the players.

        Raises BadSave if the game is too long for `from_json` to load.
        """
        saves.check_rounds(len(self.rounds))
        text = documents.write(saves.to_document(self._state))
        documents.check_size(text)
        return text

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Replays and checks a save. Raises BadSave for anything that it cannot load whole."""
        return cls._at(saves.from_document(documents.read(text)))

    @classmethod
    def _at(cls, state: State, random: Random | None = None) -> Self:
        game = cls.__new__(cls)
        game._state, game._random = state, random or generator(None)
        return game

    def __repr__(self) -> str:
        return f"<Game {list(self.names)}, dice left {self.dice_left}, turn {self.turn}>"


# For use inside the package. As methods of `Game`, they would be part of the public API.
def state_of(game: Game) -> State:
    return game._state


def game_at(state: State, random: Random | None = None) -> Game:
    return Game._at(state, random)
