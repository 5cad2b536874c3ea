"""A game's state: a fold over events that draws no random numbers."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.costs import Cost, cost_of
from liarsdice.engine.errors import IllegalMove
from liarsdice.engine.events import Event, Hands, Leave, Roll
from liarsdice.engine.hands import must_reroll
from liarsdice.engine.moves import FACES, Bid, Call, Hand, Move
from liarsdice.engine.rounds import Bids, Round, due_to_open, show_down, standing_bid
from liarsdice.engine.seating import Seating, check_seat, live_from
from liarsdice.engine.standings import is_over
from liarsdice.engine.view import PublicView, View

FEWEST_FOR_PALIFICO = 3


class State(NamedTuple):
    """A game at one moment, hidden dice included. Each event gives a new state."""

    seating: Seating
    dice_left: tuple[int, ...]
    lives: tuple[int, ...]
    opener: int
    palifico: bool = False
    had_palifico: frozenset[int] = frozenset()
    hands: Hands = ()  # empty between rounds
    bids: Bids = ()
    call: tuple[int, Call] | None = None  # waiting for cups to be opened
    rounds: tuple[Round, ...] = ()
    costs: tuple[Cost, ...] = ()
    left: tuple[tuple[int, int], ...] = ()  # each seat that left, with the rounds finished by then
    # The events before the round under way, in one group a round, so that a move does not copy them all.
    past: tuple[tuple[Event, ...], ...] = ()

    @classmethod
    def start(cls, seating: Seating) -> "State":
        rules = seating.rules
        lives = (rules.lives,) * len(seating.names) if rules.penalty == "life" else ()
        return cls(seating, seating.dice, lives, seating.opener)

    @property
    def events(self) -> tuple[Event, ...]:
        """Every event so far, oldest first."""
        return tuple(chain(*self.past, self._round_events()))

    @property
    def position(self) -> int:
        """The number of events so far. Opening a cup is not an event, so every phone has the same number."""
        return sum(map(len, self.past)) + bool(self.hands) + len(self.bids) + bool(self.call)

    @property
    def bidding(self) -> Bidding:
        return Bidding(self.seating.rules, self.dice_left, self.palifico, standing_bid(self.bids))

    @property
    def over(self) -> bool:
        return is_over(self.seating.rules, self.dice_left, self.costs)

    @property
    def turn(self) -> int | None:
        if not self.hands or self.call:
            return None
        return live_from(self.dice_left, self.bids[-1][0] + 1) if self.bids else self.opener

    def public_view(self) -> PublicView:
        return PublicView(**self._public_facts())

    def view(self, seat: int) -> View:
        check_seat(seat, len(self.dice_left), "the viewer")
        return View(seat=seat, hand=(self.hands[seat] or ()) if self.hands else (), **self._public_facts())

    def after(self, event: Event) -> "State":
        if isinstance(event, Roll):
            return self.dealt(event.hands)
        return self.without(event.seat) if isinstance(event, Leave) else self.played(event)

    def history(self) -> Iterator[tuple["State", Event]]:
        """Each event, with the state in which it happened."""
        state = State.start(self.seating)
        for event in self.events:
            yield state, event
            state = state.after(event)

    def turns(self) -> Iterator[tuple["State", Move]]:
        """Yields each move of the finished rounds, with the state before it. Void rounds are left out."""
        turns: list[tuple[State, Move]] = []
        for state, event in self.history():
            if isinstance(event, Roll | Leave):
                turns = []
                continue
            turns.append((state, event))
            # A call settles the round only if every cup was opened.
            if not isinstance(event, Bid) and None not in state.hands:
                yield from turns

    def at_turn(self, round: int, step: int) -> "State | None":
        """The game as it stood after `step` bids of a finished round, if there was such a turn."""
        states = (state for state, _ in self.turns())
        return next((each for each in states if (len(each.rounds), len(each.bids)) == (round, step)), None)

    def check_can_roll(self) -> None:
        if self.over:
            raise IllegalMove("the game is over")
        if self.hands:
            raise IllegalMove("the dice are already rolled: this round must end with a call first")

    def dealt(self, hands: Hands) -> "State":
        """Starts a round with these hands. A hand that this phone does not know is None."""
        self.check_can_roll()
        due = self.dice_left
        if len(hands) == len(due):
            hands = tuple(hand if hand is not None or due[seat] else () for seat, hand in enumerate(hands))
        sizes = tuple(None if hand is None else len(hand) for hand in hands)
        if len(sizes) != len(due) or any(size not in (None, due[seat]) for seat, size in enumerate(sizes)):
            raise ValueError(f"the seats hold {due} dice, but the hands have {sizes!s:.40}")
        for seat, hand in enumerate(hands):
            self._check_faces(seat, hand or ())
        return self._replace(hands=hands)

    def played(self, move: Move) -> "State":
        seat = self.turn
        if self.call:
            raise IllegalMove("the bid has been called: the cups must be opened first")
        if seat is None:
            raise IllegalMove("the game is over" if self.over else "no round is under way: roll first")
        if reason := self.bidding.refusal(move):
            raise IllegalMove(reason)
        if isinstance(move, Bid):
            return self._replace(bids=(*self.bids, (seat, move)))
        return self._replace(call=(seat, move))._settled()

    def revealed(self, seat: int, faces: Sequence[int]) -> "State":
        """Opens a cup after the call. The last one settles the round."""
        check_seat(seat, len(self.dice_left), "the cup")
        if not self.call:
            raise IllegalMove("no cup is opened before the call")
        hand = tuple(faces)
        if len(hand) != self.dice_left[seat] or self.hands[seat] not in (None, hand):
            raise ValueError(f"seat {seat} does not hold those dice")
        self._check_faces(seat, hand)
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        return self._replace(hands=hands)._settled()

    def without(self, seat: int) -> "State":
        """Removes a seat, which loses. The round under way is void, and every seat keeps its number."""
        check_seat(seat, len(self.dice_left), "the leaver")
        if self.over or not self.dice_left[seat]:
            raise IllegalMove("the game is over" if self.over else f"seat {seat} is already out of the game")
        dice_left = _emptied(self.dice_left, seat)
        enough = sum(map(bool, dice_left)) >= FEWEST_FOR_PALIFICO
        return self._replace(
            dice_left=dice_left,
            lives=_emptied(self.lives, seat),
            opener=live_from(dice_left, self.opener),
            palifico=self.palifico and seat != self.opener and enough,
            hands=(),
            bids=(),
            call=None,
            left=(*self.left, (seat, len(self.rounds))),
            past=(*self.past, (*self._round_events(), Leave(seat))),
        )

    def _round_events(self) -> tuple[Event, ...]:
        """The events of the round under way."""
        if not self.hands:
            return ()
        moves = (*self.bids, self.call) if self.call else self.bids
        return (Roll(self.hands), *(move for _, move in moves))

    def _public_facts(self) -> dict[str, Any]:
        """The fields of a `PublicView`. This is an allow-list: nothing else reaches a view."""
        return {
            "rules": self.seating.rules,
            "names": self.seating.names,
            "starting_dice": self.seating.dice,
            "dice_left": self.dice_left,
            "lives": self.lives,
            "turn": self.turn,
            "palifico": self.palifico,
            "bids": self.bids,
            "rounds": self.rounds,
            "costs": self.costs,
            "opener": self.opener,
            "call": self.call,
            "left": self.left,
        }

    def _check_faces(self, seat: int, hand: Hand) -> None:
        if any(type(face) is not int or face not in FACES for face in hand):
            raise ValueError(f"seat {seat} has a die that is not a number from 1 to 6")
        if must_reroll(self.seating.rules, hand):
            raise ValueError(f"seat {seat} has five different faces, which these rules roll again")

    def _settled(self) -> "State":
        hands = tuple(hand for hand in self.hands if hand is not None)
        if self.call is None or len(hands) < len(self.hands):
            return self
        rules, finished = self.seating.rules, show_down(self.bidding, hands, self.bids, *self.call)
        cost = cost_of(rules, finished, self.seating.dice, self.lives)
        first_time_on_one = [
            seat for seat in finished.losers if cost.dice_left[seat] == 1 and seat not in self.had_palifico
        ]
        enough = sum(map(bool, cost.dice_left)) >= FEWEST_FOR_PALIFICO
        palifico = rules.palifico and bool(first_time_on_one) and enough
        opener = first_time_on_one[0] if palifico else due_to_open(rules, finished)
        return self._replace(
            dice_left=cost.dice_left,
            lives=cost.lives_left,
            opener=live_from(cost.dice_left, opener),
            palifico=palifico,
            had_palifico=self.had_palifico.union(first_time_on_one),
            hands=(),
            bids=(),
            call=None,
            rounds=(*self.rounds, finished),
            costs=(*self.costs, cost),
            past=(*self.past, self._round_events()),
        )


def _emptied(held: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(0 if other == seat else number for other, number in enumerate(held))
