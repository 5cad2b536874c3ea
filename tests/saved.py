"""Games set up at a chosen point, as a browser's storage would hold them."""

import json
from dataclasses import replace

from liarsdice import PRESETS, Bid, Game, Liar, bots
from liarsdice.engine import documents
from liarsdice.ui.stored.match import Match
from liarsdice.ui.stored.settings import Settings

NAMES = ["Ann", "Mara", "Finch", "Otto", "Juno", "Bram"]
HANDS = [
    (1, 4, 4, 5, 6, 2),
    (2, 2, 3, 6, 4, 1),
    (3, 4, 5, 5, 6, 6),
    (1, 1, 2, 3, 6, 5),
    (2, 3, 3, 4, 5, 1),
    (6,) * 6,
]


def match_at(
    rules="wild", moves=(), *, seats=2, people=1, opener=0, hands=None, dice=None, names=None, **changes
):
    """A match in its first round, after these moves. People sit first, then classic bots."""
    rules = replace(PRESETS[rules], **changes)
    seats = len(hands or dice or names or range(seats))
    dice = dice or (hands and [len(hand) for hand in hands])
    game = Game(rules, names or NAMES[:seats], opener=opener, dice=dice)
    match = Match(game, (None,) * people + ("classic",) * (seats - people))
    match.roll(hands or [hand[:size] for hand, size in zip(HANDS, game.dice_left, strict=False)])
    for move in moves:
        match.play(move)
    return match


def at_verdict(match):
    match.phase = "verdict"
    return match


def palifico():
    """Mara has just dropped to one die and opened on threes, and it is the person's turn."""
    match = match_at("dudo", [Bid(9, 2), Liar()], dice=(5, 2, 5), opener=1)
    match.roll([HANDS[0][:5], (3,), HANDS[2][:5]])
    match.play(Bid(1, 3))
    match.play(Bid(2, 3))
    return match


def finished(rules="pub", seats=2, people=1, seed=3):
    """A whole game, at its result."""
    game = Game(PRESETS[rules], NAMES[:seats], seed=seed)
    players = [bots.create("classic" if seat else "random", seed) for seat in range(seats)]
    while not game.over:
        game.roll()
        while game.turn is not None:
            game.play(players[game.turn].choose(game.view(game.turn)))
    match = Match(game, (None,) * people + ("classic",) * (seats - people))
    match.phase = "result"
    return match


def stored(match=None, **settings):
    items = {"liarsdice:settings": documents.write(Settings(**settings).to_document())}
    if match:
        items["liarsdice:game"] = documents.write(match.to_document())
        if match.under_way:
            items["liarsdice:resume"] = "game"
    return items


def storing(match=None, **settings):
    """A script for a browser profile, which fills its storage once."""
    items = json.dumps(stored(match, **settings))
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {items})"
