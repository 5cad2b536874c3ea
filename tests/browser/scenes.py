"""Every screen of the game, and how to get to it, for the tests that look at all of them."""

from typing import NamedTuple

from liarsdice import Bid, Exact, Liar
from liarsdice.engine import documents
from liarsdice.lab.soak.phone import MemoryStorage, Phone
from liarsdice.ui.stage import GUARD_MS
from liarsdice.ui.stored.record import Record, Tally
from tests.saved import at_verdict, finished, match_at, palifico, stored

LONG_NAMES = [
    "Wolfeschlegelsteinha",
    "عبد الرحمن بن خالد",
    "山田太郎と愉快な仲間たち",
    "<b>Bo</b>",
    "Þórdís",
    "Z",
]
FIVE_BIDS = [Bid(5, 2), Bid(6, 3), Bid(7, 6), Bid(10, 4), Bid(11, 4)]


class Scene(NamedTuple):
    items: dict
    taps: tuple = ()
    one_screen: bool = False  # it must fit a small phone without scrolling


def _record():
    record = Record()
    record.games = {("classic", "pub"): Tally(7, 12), ("shark", "dudo"): Tally(1, 6)}
    record.calls, record.bluffs = Tally(41, 70), Tally(22, 51)
    return {"liarsdice:record": documents.write(record.to_document())}


def _holding(match):
    match.holder = match.game.turn
    return match


def _turn(rules, bids, **options):
    return match_at(rules, bids, seats=len(bids) + 1, opener=1, **options)


FIVE_ALIKE = [(1, 1, 4, 4, 4), (2, 2, 3, 5, 6), (4, 5, 5, 6, 6)]
SCENES = {
    "menu": Scene(stored(), one_screen=True),
    "menu-friends": Scene(stored(mode="friends", people=4, rules="bar"), one_screen=True),
    "menu-continue": Scene(stored(match_at()), ("game-menu", "home"), one_screen=True),
    "options": Scene(stored(opponents=3), ("options",)),
    "house-rules": Scene(stored(rules="dudo"), ("options", "house-rules")),
    "invite": Scene(stored(rules="dudo"), ("options", "house-rules", "share-rules")),
    "help": Scene(stored(rules="bar"), ("help",)),
    "more": Scene(stored(), ("more",)),
    "opening": Scene(stored(match_at("pub")), one_screen=True),
    "four-seats": Scene(stored(_turn("wild", FIVE_BIDS[:3])), one_screen=True),
    "six-seats": Scene(stored(_turn("wild", FIVE_BIDS))),
    "calza-odds-hint": Scene(stored(_turn("dudo", FIVE_BIDS[:3]), odds=True), ("hint",), one_screen=True),
    "palifico": Scene(stored(palifico()), one_screen=True),
    "plain": Scene(stored(_turn("bar", [Bid(5, 2), Bid(6, 3), Bid(6, 4, True)]), odds=True), one_screen=True),
    "long-names": Scene(
        stored(_holding(match_at("saloon", FIVE_BIDS, names=LONG_NAMES, people=6, opener=1)))
    ),
    "plain-five": Scene(stored(_turn("bar", [Bid(7, 2), Bid(8, 3), Bid(8, 4, True), Bid(9, 4, True)]))),
    "cover": Scene(stored(match_at("pub", [Bid(3, 5)], names=LONG_NAMES[::-1], people=6, opener=4))),
    "verdict": Scene(stored(at_verdict(_turn("pub", [*FIVE_BIDS[:2], Liar()]))), one_screen=True),
    "verdict-six": Scene(stored(at_verdict(match_at("saloon", [Bid(4, 4), Exact()], seats=6, opener=5)))),
    "bonus": Scene(
        stored(at_verdict(match_at("bar", [Bid(7, 4), Liar()], hands=FIVE_ALIKE))), one_screen=True
    ),
    "knocked-out": Scene(stored(at_verdict(match_at("pub", [Bid(9, 2), Liar()], dice=(1, 5, 5))))),
    "game-menu": Scene(stored(match_at()), ("game-menu",)),
    "result": Scene(stored(finished(seats=4)), ("more", "last-game"), one_screen=True),
    "last-round": Scene(stored(finished()), ("more", "last-game", "last-round")),
    "review": Scene(stored(finished("wild")), ("more", "last-game", "review", "later")),
    "lesson": Scene(stored(), ("learn",), one_screen=True),
    "daily": Scene(stored(), ("more", "daily"), one_screen=True),
    "record": Scene(stored() | _record(), ("more", "record")),
    "confirm": Scene(stored() | _record(), ("more", "record", "reset"), one_screen=True),
    "cup": Scene(stored(), ("more", "cup", "roll"), one_screen=True),
    "cup-lifted": Scene(stored(rules="bar"), ("more", "cup", "roll", "lift", "face-4"), one_screen=True),
    "counting": Scene(stored(_turn("wild", [*FIVE_BIDS[:2], Liar()])), one_screen=True),
    "thinking": Scene(stored(match_at("bar", [Bid(5, 2)], seats=3)), one_screen=True),
    "watching": Scene(stored(match_at("snyd", seats=4, people=2, opener=2)), one_screen=True),
    "embedded-menu": Scene(stored(), one_screen=True),
    "embedded-game-menu": Scene(stored(match_at()), ("game-menu",)),
    "notice": Scene({"liarsdice:game": "{"}),
}


def show_scene(page, name):
    """Draws the scene in CPython and puts it in a page that has booted, which saves a boot for each."""
    scene = SCENES[name]
    phone = Phone(storage=MemoryStorage(scene.items), embedded=name.startswith("embedded"))
    for id in scene.taps:
        phone.tap(id)
    phone.clock.advance(GUARD_MS)
    page.evaluate("([markup, name]) => liarsdicePage.show(markup, name)", [phone.display.markup, name])
