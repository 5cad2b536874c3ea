"""What a spectator may know of a game, and what one seat may know."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.costs import Cost
from liarsdice.engine.moves import Call, Hand, Move
from liarsdice.engine.rounds import Bids, Round, standing_bid
from liarsdice.engine.rules import Rules
from liarsdice.engine.standings import Standing, is_over, rank

if TYPE_CHECKING:
    from liarsdice.engine.game import Game


@dataclass(frozen=True, kw_only=True)
class PublicView:
    """The public record. It holds no hidden dice, and no reference to the game."""

    rules: Rules
    names: tuple[str, ...]
    starting_dice: tuple[int, ...]
    dice_left: tuple[int, ...]
    lives: tuple[int, ...]
    turn: int | None
    palifico: bool
    bids: Bids
    rounds: tuple[Round, ...]
    costs: tuple[Cost, ...] = ()  # of each round
    opener: int = 0  # of this round, or between rounds of the next
    call: tuple[int, Call] | None = None  # made by this seat, and waiting for cups to be opened
    left: tuple[tuple[int, int], ...] = ()  # each seat that left, with the rounds finished by then

    @property
    def bidding(self) -> Bidding:
        return Bidding(self.rules, self.dice_left, self.palifico, standing_bid(self.bids))

    @property
    def over(self) -> bool:
        return is_over(self.rules, self.dice_left, self.costs)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Every seat's standing, best first."""
        return tuple(standing for _, standing in self._ranked())

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Seats that tie share the better place, as in 1, 2, 2, 4."""
        places = {standing.seat: place for place, standing in self._ranked()}
        return tuple(places[seat] for seat in range(len(self.names)))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. Empty until the game is over."""
        return tuple(sorted(each.seat for each in self.standings if each.won)) if self.over else ()

    def standing(self, seat: int) -> Standing:
        return next(each for each in self.standings if each.seat == seat)

    def _ranked(self) -> list[tuple[int, Standing]]:
        return rank(self.rules, self.dice_left, self.lives, self.rounds, self.costs, dict(self.left))


@dataclass(frozen=True, kw_only=True)
class View(PublicView):
    """One seat's own dice and the public record."""

    seat: int
    hand: Hand

    def legal_moves(self) -> list[Move]:
        """This seat's moves, lowest bid first and calls last. Empty when it is not this seat's turn."""
        return list(self.bidding.legal_moves()) if self.turn == self.seat else []

    def sample_game(self, seed: int | None = None) -> "Game":
        """A game that fits this view, with the other cups rolled afresh. The bids do not sway that roll."""
        # Imported here because a game imports its views.
        from liarsdice.engine.sampling import sample_game

        return sample_game(self, seed)
