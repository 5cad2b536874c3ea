"""Draws a game that fits one seat's view, for bots that search. The literature calls this determinization."""

from functools import partial

from liarsdice.engine.chance import generator
from liarsdice.engine.events import Event, Leave, Roll
from liarsdice.engine.game import Game, game_at
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import FACES
from liarsdice.engine.seating import Seating
from liarsdice.engine.state import State
from liarsdice.engine.view import View


def sample_game(view: View, seed: int | None) -> Game:
    # Without the prefix, the real game's seed would draw the real game's dice again.
    random = generator(None if seed is None else f"sample {seed}")
    state = _before_the_roll(view)
    if view.turn is not None or view.call:
        roll_die = partial(random.choice, FACES)
        hands = tuple(
            view.hand if seat == view.seat and view.hand else roll_hand(view.rules, size, roll_die)
            for seat, size in enumerate(view.dice_left)
        )
        state = state._replace(hands=hands, bids=view.bids)
    return game_at(state.played(view.call[1]) if view.call else state, random)


def _before_the_roll(view: View) -> State:
    """The game as it stood before this round's dice were rolled. All of that is public."""
    first_opener = view.rounds[0].bids[0][0] if view.rounds else view.opener
    dropped_to_one = (
        seat
        for finished, cost in zip(view.rounds, view.costs, strict=True)
        for seat in finished.losers
        if cost.dice_left[seat] == 1
    )
    return State(
        Seating(view.rules, view.names, view.starting_dice, first_opener),
        view.dice_left,
        view.lives,
        view.opener,
        view.palifico,
        had_palifico=frozenset(dropped_to_one),
        rounds=view.rounds,
        costs=view.costs,
        left=view.left,
        past=_past_events(view),
    )


def _past_events(view: View) -> tuple[tuple[Event, ...], ...]:
    """The events before this round. A void round is left out, as its dice were never shown."""
    past: list[tuple[Event, ...]] = [
        (Roll(finished.hands), *[bid for _, bid in finished.bids], finished.call) for finished in view.rounds
    ]
    for seat, rounds_finished in reversed(view.left):
        past.insert(rounds_finished, (Leave(seat),))
    return tuple(past)
