"""A game's state: a fold over rolls and moves that draws no random numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.hands import must_reroll
from liarsdice.engine.moves import FACES, Bid, Hand, Move
from liarsdice.engine.rounds import Bids, Round, dice_after, due_to_open, lives_after, show_down
from liarsdice.engine.seating import Seating, live_from


class State(NamedTuple):
    seating: Seating
    dice_left: tuple[int, ...]
    lives: tuple[int, ...]
    opener: int
    palifico: bool = False
    had_palifico: frozenset[int] = frozenset()
    hands: tuple[Hand, ...] = ()  # empty between rounds
    bids: Bids = ()
    rounds: tuple[Round, ...] = ()

    @classmethod
    def start(cls, seating: Seating) -> "State":
        rules = seating.rules
        lives = (rules.lives,) * len(seating.names) if rules.penalty == "life" else ()
        return cls(seating, seating.dice, lives, seating.opener)

    @property
    def bidding(self) -> Bidding:
        return Bidding(
            self.seating.rules, self.dice_left, self.palifico, self.bids[-1][1] if self.bids else None
        )

    @property
    def over(self) -> bool:
        return len(self.dice_left) - self.dice_left.count(0) < 2

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        empty_cup_wins = self.seating.rules.penalty == "others_shed"
        return tuple(seat for seat, held in enumerate(self.dice_left) if (held == 0) == empty_cup_wins)

    @property
    def turn(self) -> int | None:
        if not self.hands:
            return None
        return live_from(self.dice_left, self.bids[-1][0] + 1) if self.bids else self.opener

    def check_can_roll(self) -> None:
        if self.over:
            raise IllegalMove("the game is over")
        if self.hands:
            raise IllegalMove("the dice are already rolled: this round must end with a call first")

    def rolled(self, hands: Sequence[Sequence[int]]) -> "State":
        self.check_can_roll()
        try:
            dealt = tuple(tuple(hand) for hand in hands)
        except TypeError:
            raise ValueError("hands must be a sequence of faces for each seat") from None
        sizes = tuple(map(len, dealt))
        if sizes != self.dice_left:
            raise ValueError(f"the seats hold {self.dice_left} dice, but the hands have {sizes!s:.40}")
        for seat, hand in enumerate(dealt):
            if any(type(face) is not int or face not in FACES for face in hand):
                raise ValueError(f"seat {seat} has a die that is not a number from 1 to 6")
            if must_reroll(self.seating.rules, hand):
                raise ValueError(f"seat {seat} has five different faces, which these rules roll again")
        return self._replace(hands=dealt)

    def played(self, move: Move) -> "State":
        seat = self.turn
        if seat is None:
            raise IllegalMove("the game is over" if self.over else "no round is under way: roll first")
        if reason := self.bidding.refusal(move):
            raise IllegalMove(reason)
        if isinstance(move, Bid):
            return self._replace(bids=(*self.bids, (seat, move)))
        return self._settled(show_down(self.bidding, self.hands, self.bids, seat, move))

    def _settled(self, finished: Round) -> "State":
        rules = self.seating.rules
        lives = lives_after(finished, self.lives)
        dice_left = dice_after(rules, finished, self.seating.dice, lives)
        first_time_on_one = [
            seat for seat in finished.losers if dice_left[seat] == 1 and seat not in self.had_palifico
        ]
        palifico = rules.palifico and bool(first_time_on_one) and sum(map(bool, dice_left)) >= 3
        opener = first_time_on_one[0] if palifico else due_to_open(rules, finished)
        return State(
            self.seating,
            dice_left,
            lives,
            opener=live_from(dice_left, opener),
            palifico=palifico,
            had_palifico=self.had_palifico.union(first_time_on_one),
            rounds=(*self.rounds, finished),
        )
