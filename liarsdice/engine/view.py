"""What one seat may know."""

from dataclasses import dataclass

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import Hand, Move
from liarsdice.engine.rounds import Bids, Round
from liarsdice.engine.rules import Rules


@dataclass(frozen=True, kw_only=True)
class View:
    """One seat's own dice and the public record. It holds no reference to the game."""

    seat: int
    hand: Hand
    rules: Rules
    names: tuple[str, ...]
    starting_dice: tuple[int, ...]
    dice_left: tuple[int, ...]
    lives: tuple[int, ...]
    turn: int | None
    palifico: bool
    bids: Bids
    rounds: tuple[Round, ...]

    @property
    def bidding(self) -> Bidding:
        return Bidding(self.rules, self.dice_left, self.palifico, self.bids[-1][1] if self.bids else None)

    def legal_moves(self) -> list[Move]:
        """This seat's moves, lowest bid first and calls last. Empty when it is not this seat's turn."""
        return list(self.bidding.legal_moves()) if self.turn == self.seat else []
