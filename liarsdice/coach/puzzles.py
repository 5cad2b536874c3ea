"""Positions to practise. Each is the first round of a game, with the player in seat 0 and to move."""

from random import Random

from liarsdice.bots.odds import Odds
from liarsdice.coach.grading import MISTAKE
from liarsdice.coach.judge import Judge
from liarsdice.coach.positions import Position
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import Bid, Hand, Liar
from liarsdice.engine.rules import Rules, with_sips
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State
from liarsdice.engine.view import View

# About one deal in two makes a puzzle.
MOST_DEALS = 4
# The range for the chance that a random puzzle's bid is true, from its bidder's own dice.
BOLDNESS = (0.2, 0.9)


def from_game(position: Position, hands: tuple[Hand, ...]) -> State | None:
    """A puzzle made from a decision in a game. None in palifico, since no game can begin with one."""
    view = position.view
    if view.palifico:
        return None
    seats = seats_from(view)
    names, dice = [view.names[seat] for seat in seats], [len(hands[seat]) for seat in seats]
    seating = seat_players(with_sips(view.rules, False), names, dice, seats.index(view.opener))
    state = State.start(seating).dealt(tuple(hands[seat] for seat in seats))
    for _, bid in view.bids:
        state = state.played(bid)
    return state


def seats_from(view: View) -> list[int]:
    """The seats still in, in playing order from the viewer."""
    return sorted(view.bidding.live, key=lambda seat: (seat - view.seat) % len(view.dice_left))


def random_puzzle(rules: Rules, names: tuple[str, str], random: Random) -> State:
    """A random bid to answer, if possible one where it matters whether to call or to raise."""
    for _ in range(MOST_DEALS - 1):
        if _matters(state := _deal(rules, names, random)):
            return state
    return _deal(rules, names, random)


def _deal(rules: Rules, names: tuple[str, str], random: Random) -> State:
    dice = [random.randint((rules.dice + 1) // 2, rules.dice) for _ in names]
    hands = tuple(roll_hand(rules, size, lambda: random.randint(1, 6)) for size in dice)
    state = State.start(seat_players(with_sips(rules, False), names, dice, 1)).dealt(hands)
    odds, wanted = Odds(state.view(1)), random.uniform(*BOLDNESS)
    answerable = [bid for bid in state.bidding.raises() if state.bidding.after(bid).raises()]
    return state.played(
        min(answerable or state.bidding.raises(), key=lambda bid: abs(odds.at_least(bid) - wanted))
    )


def _matters(state: State) -> bool:
    """Whether choosing wrongly between Liar and the best raise would be a mistake."""
    judge = Judge(state.view(0))
    raising = [judge.estimate(move).risk for move in judge.candidates() if isinstance(move, Bid)]
    return bool(raising) and 100 * abs(min(raising) - judge.estimate(Liar()).risk) > MISTAKE
