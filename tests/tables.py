"""Sets up games with known dice. A hand is written as its faces, "11423"; a seat that is out has none."""

from dataclasses import replace

from liarsdice import PRESETS, Game
from tests.strategies import NAMES


def rules(preset, **changes):
    return replace(PRESETS[preset], **changes)


def dealt(table_rules, hands, *moves, opener=0):
    """A new game under a preset or given rules, with these hands dealt and these moves made."""
    if isinstance(table_rules, str):
        table_rules = PRESETS[table_rules]
    cups = hands.split(" ")
    game = Game(table_rules, NAMES[: len(cups)], opener=opener, dice=[len(cup) for cup in cups])
    return next_round(game, hands, *moves)


def next_round(game, hands, *moves):
    """Deals hands that are separated by single spaces, then makes the moves."""
    game.roll([[int(face) for face in cup] for cup in hands.split(" ")])
    for move in moves:
        game.play(move)
    return game


def view_to_act(table_rules, hands, *bids):
    """Seat 0's view, with the opener chosen so that it is to act after these bids."""
    return dealt(table_rules, hands, *bids, opener=-len(bids) % len(hands.split(" "))).view(0)
