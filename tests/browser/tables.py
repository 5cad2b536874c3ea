"""Tables that are hard to fit on a small screen, at each moment of a round."""

import json
from dataclasses import replace
from functools import partial

from liarsdice import PRESETS, Bid, Exact, Game, Liar
from tests.saved import Save, at_verdict, stored
from tests.ui.playing import COVER, phone_after

NAMES = [
    "Wolfeschlegelsteinha",
    "Mohammed",
    "Wolfeschlegelsteinho",
    "山田太郎と愉快な",
    "عبد الرحمن بن خالد",
    "WWWWWWWW",
    "Christopher Anderson",
    "Christopher Andrews",
]
FORFEIT = {
    "forfeit": "custom",
    "forfeit_text": "Sing the second verse of a sea shanty, standing on the table",
}
SETTLED_MS = 950  # by when every button takes taps


def _drawn(language, match, *taps, wins=None, wait=SETTLED_MS):
    items = stored(match, odds=True)
    if wins:  # which become the evening's points
        items["liarsdice:game"] = json.dumps(match.document() | {"wins": wins})
    phone = phone_after(items, taps, language)
    phone.clock.advance(wait)
    assert phone.display.errors == []
    return phone.display.markup


def _table(rules, moves=(), *, hands, people=1, opener=0, **changes):
    rules, seats = replace(PRESETS[rules], dice=6, **changes), len(hands)
    game = Game(rules, NAMES[:seats], opener=opener, dice=[*map(len, hands)])
    game.roll(hands)
    for move in moves:
        game.play(move)
    return Save(
        game, (None,) * people + ("classic",) * (seats - people), "counting" if game.rounds else "bidding"
    )


def _round(rules, seats, call=None, *, people=1, hands=None, plain=False, **changes):
    """Everyone has bid twice, and it is the first seat's turn, unless that has called."""
    hands = hands or [(1, 2, 3, 4, 4, 6)] * seats
    top = min(17, sum(map(len, hands)))
    bids = [Bid(count, face, plain) for count in range(top - seats + 1, top + 1) for face in (3, 4)]
    moves = [*bids, call] if call else bids
    return replace(_table(rules, moves, hands=hands, people=people, **changes), coaching=True)


def _palifico(seats):
    hands = [(2, 3, 3, 5, 5, 6)] * (seats - 1) + [(2, 3)]
    match = _table("dudo", [Bid(9, 4), Liar()], hands=hands, opener=seats - 1)
    match.game.roll([*hands[:-1], (3,)])
    match.game.play(Bid(10, 3))
    return replace(match, phase="bidding")


def one_round(seats, people=1, language="en"):
    """The same table from the roll to the verdict."""
    drawn = partial(_drawn, language)
    look = [COVER] * (people > 1)
    bidding = _round("bar", seats, people=people, plain=True)
    called = _round("bar", seats, Liar(), people=people, plain=True, **FORFEIT)
    opening = _table("bar", hands=[(1, 2, 3, 4, 4, 6)] * seats, people=people)
    return {
        "opening": drawn(opening, *look),
        "hint": drawn(bidding, *look, "Hint"),
        "counting": drawn(called, wait=2000),
        "verdict": drawn(at_verdict(called)),
    } | ({"cover": drawn(bidding)} if look else {})


def hard_cases(seats, language="en"):
    drawn = partial(_drawn, language)
    five_alike = [(4,) * 5, (1, 4, 4, 4, 4), *[(2, 2, 3, 5, 6)] * (seats - 2)]
    stairs = [tuple(range(1, 7 - seat % 3)) for seat in range(seats)]
    last_dice = [(4,) * 6, *[(4,)] * (seats - 1)]
    exact = [Bid(seats + 5, 4), Exact()]
    swept = _table("saloon", exact, hands=last_dice, opener=seats - 1, people=2, **FORFEIT)
    missed = _round("wild", seats, Liar(), hands=[(2, 3, 5)] * seats, penalty="miss", **FORFEIT)
    out = _table("pub", [Bid(6, 2), Liar()], hands=[(3,), *[(4,) * 6] * (seats - 1)])
    cases = {
        "spot-on": drawn(_round("saloon", seats), "Hint"),
        "five-alike": drawn(at_verdict(_round("bar", seats, Liar(), hands=five_alike, lives=1, **FORFEIT))),
        "stairs": drawn(at_verdict(_round("snyd", seats, Liar(), hands=stairs, forfeit="sip"))),
        "missed": drawn(at_verdict(missed)),
        "out": drawn(at_verdict(out)),
        "swept": drawn(at_verdict(swept), wait=0),
        "result": drawn(at_verdict(swept), "See who won", wins=[11, *range(seats - 1)]),
    }
    return cases | ({"palifico": drawn(_palifico(seats), "Hint")} if seats > 2 else {})
