"""Every screen of the game, and how to get to it, for the tests that look at all of them."""

import json
from pathlib import Path
from typing import NamedTuple

from liarsdice import Bid, Exact, Liar, Rules
from tests.browser.guessing_scenes import GUESSING_SCENES, guessing_markup
from tests.browser.online_scenes import ONLINE_SCENES, online_markup
from tests.evenings import stored_evening
from tests.saved import (
    at_verdict,
    document,
    finished,
    match_at,
    palifico,
    rules_document,
    stored,
    text,
)
from tests.ui.playing import (
    COVER,
    ROLL,
    TO_HOUSE,
    TO_REVIEW,
    phone_after,
)
from tests.ui.rivals import TO_RESULT, halfway, last_call, rated

SETTLED_MS = 500  # by when the buttons of a new screen take taps
LONG_NAMES = [
    "Wolfeschlegelsteinha",
    "عبد الرحمن بن خالد",
    "山田太郎と愉快な仲間たち",
    "<b>Bo</b>",
    "Þórdís",
    "Z",
]
FRIENDS = ["Ann", "José", *[""] * 4]
HANDICAPS = {"rules": "house", "house": rules_document(Rules()), "handicaps": [3, 6, 4, 6, 6, 6]}
FIVE_BIDS = [Bid(5, 2), Bid(6, 3), Bid(7, 6), Bid(10, 4), Bid(11, 4)]


class Scene(NamedTuple):
    items: dict
    taps: tuple = ()
    one_screen: bool = False  # it must fit a small phone without scrolling


def _friends(names=("Ann", "José")):
    return stored(mode="friends", people=len(names), names=[*names, *[""] * 6][:6])


def _record():
    games = [
        {"opponent": "classic", "rules": "pub", "won": [7, 12]},
        {"opponent": "shark", "rules": "dudo", "won": [1, 6]},
    ]
    record = document(
        "record", games=games, calls=[41, 70], bluffs=[22, 51], days={}, days_won=[], counted=[]
    )
    return {"liarsdice:record": text(record)}


def _progress():
    slips = [{"habit": "early_call", "gap": 31, "puzzle": None}]
    games = [{"id": str(score), "accuracy": score, "slips": slips} for score in (58, 71, 49, 77, 80, 66, 84)]
    return {
        "liarsdice:progress": text(
            document("progress", version=2, games=games, counted=[], old_games=games[:3])
        )
    }


def _drill(**changes):
    drill = json.loads((Path(__file__).parents[1] / "fixtures" / "drill-1.json").read_text()) | changes
    known = document("topics", topics=["ones_ordinary", "ones_wild", "penalty_die", "penalty_life"])
    return {"liarsdice:drill": text(drill), "liarsdice:resume": "drill", "liarsdice:topics": text(known)}


def _turn(rules, bids, **options):
    return match_at(rules, bids, seats=len(bids) + 1, opener=1, **options)


FIVE_ALIKE = [(1, 1, 4, 4, 4), (2, 2, 3, 5, 6), (4, 5, 5, 6, 6)]
SCENES = {
    "menu": Scene(stored(), one_screen=True),
    "menu-handicap": Scene(stored(opponents=5, **HANDICAPS), one_screen=True),
    "menu-continue": Scene(stored(match_at()), ("Game menu", "Main menu"), one_screen=True),
    "friends": Scene(stored(), ("With friends",), one_screen=True),
    "one-phone": Scene(
        stored(mode="friends", people=3, fillers=1, names=FRIENDS, rules="bar"), one_screen=True
    ),
    "one-phone-full": Scene(stored(mode="friends", people=6, names=LONG_NAMES, **HANDICAPS)),
    "choosing-a-face": Scene(stored(mode="friends", people=3, names=FRIENDS), ("Face of player 2",)),
    "one-phone-evening": Scene(_friends(["Ann", "Josefa", "Dan"]) | stored_evening(3)),
    "standings": Scene(_friends() | stored_evening(5), ("Standings",), one_screen=True),
    "standings-full": Scene(_friends() | stored_evening(8), ("Standings",)),
    "podium": Scene(_friends() | stored_evening(3, ended=True), ("Podium",)),
    "podium-full": Scene(_friends() | stored_evening(8, ended=True), ("Podium",)),
    "result-evening": Scene(stored(finished(seats=4, people=3)), ("More", "Last game"), one_screen=True),
    "opponents": Scene(stored(opponents=3), ("Skill",)),
    "rules": Scene(stored(), ("Rules", ("Forfeit", "custom"))),
    "house-rules": Scene(stored(rules="dudo"), TO_HOUSE),
    "invite": Scene(stored(rules="dudo"), (*TO_HOUSE, "Share these rules")),
    "help": Scene(stored(rules="bar"), ("How to play",)),
    "more": Scene(stored(), ("More",)),
    "opening": Scene(stored(match_at("pub")), one_screen=True),
    "four-seats": Scene(stored(_turn("wild", FIVE_BIDS[:3])), one_screen=True),
    "six-seats": Scene(stored(_turn("wild", FIVE_BIDS)), one_screen=True),
    "calza-odds-hint": Scene(stored(_turn("dudo", FIVE_BIDS[:3]), odds=True), ("Hint",), one_screen=True),
    "palifico": Scene(stored(palifico()), one_screen=True),
    "plain": Scene(stored(_turn("bar", [Bid(5, 2), Bid(6, 3), Bid(6, 4, True)]), odds=True), one_screen=True),
    "long-names": Scene(
        stored(match_at("saloon", FIVE_BIDS, names=LONG_NAMES, people=6, opener=1)), (COVER,)
    ),
    "plain-five": Scene(stored(_turn("bar", [Bid(7, 2), Bid(8, 3), Bid(8, 4, True), Bid(9, 4, True)]))),
    "cover": Scene(stored(match_at("pub", [Bid(3, 5)], names=LONG_NAMES[::-1], people=6, opener=4))),
    "verdict": Scene(stored(at_verdict(_turn("pub", [*FIVE_BIDS[:2], Liar()]))), one_screen=True),
    "verdict-six": Scene(stored(at_verdict(match_at("saloon", [Bid(4, 4), Exact()], seats=6, opener=5)))),
    "bonus": Scene(
        stored(at_verdict(match_at("bar", [Bid(7, 4), Liar()], hands=FIVE_ALIKE))), one_screen=True
    ),
    "knocked-out": Scene(stored(at_verdict(match_at("pub", [Bid(9, 2), Liar()], dice=(1, 5, 5))))),
    "game-menu": Scene(stored(match_at()), ("Game menu",)),
    "result": Scene(stored(finished(seats=4)), ("More", "Last game"), one_screen=True),
    "last-round": Scene(stored(finished()), ("More", "Last game", "Last round")),
    "review": Scene(stored(finished("wild")), ("More", "Last game", "Review", "Later round")),
    "review-progress": Scene(stored(finished("wild")) | _progress(), TO_REVIEW),
    "drill": Scene(stored() | _drill(answers=[], at=0), one_screen=True),
    "drill-answered": Scene(stored() | _drill(), one_screen=True),
    "drill-score": Scene(stored() | _drill(answers=[["liar"]] * 5, at=4), ("See your score",)),
    "new-rules": Scene(stored(rules="bar"), (ROLL, "Explain")),
    "lesson": Scene(stored(), ("Learn in a minute",), one_screen=True),
    "menu-rivals": Scene(stored() | halfway(), one_screen=True),
    "rivals": Scene(stored(), ("Rivals",), one_screen=True),
    "rivals-halfway": Scene(stored() | halfway(), ("Rivals",)),
    "rivals-rated": Scene(stored() | rated(), ("Rivals",)),
    "rival-abandoning": Scene(last_call("fox", won=False), ("Game menu", "Start again"), one_screen=True),
    "rival-resigned": Scene(last_call("fox", won=False), ("Game menu", "Resign", "confirm"), one_screen=True),
    "rival-beaten": Scene(last_call("gambler", won=True) | halfway(), TO_RESULT, one_screen=True),
    "rivals-after-a-loss": Scene(last_call("easy", won=False), (*TO_RESULT, "Main menu", "Rivals")),
    "rival-lost": Scene(last_call("fox", won=False) | halfway(), TO_RESULT, one_screen=True),
    "menu-rivals-continue": Scene(
        stored(match_at()) | halfway(), ("Game menu", "Main menu"), one_screen=True
    ),
    "daily": Scene(stored(), ("Today’s table",), one_screen=True),
    "record": Scene(stored() | _record() | _progress(), ("More", "Your record")),
    "confirm": Scene(stored() | _record(), ("More", "Your record", "Reset"), one_screen=True),
    "cup-ready": Scene(stored(), ("With friends", "Dice cups"), one_screen=True),
    "cup": Scene(stored(), ("With friends", "Dice cups", "Shake and roll"), one_screen=True),
    "cup-lifted": Scene(
        stored(rules="bar"),
        ("With friends", "Dice cups", "Shake and roll", "Lift the cup", "Fours"),
        one_screen=True,
    ),
    "counting": Scene(stored(_turn("wild", [*FIVE_BIDS[:2], Liar()])), one_screen=True),
    "thinking": Scene(stored(match_at("bar", [Bid(5, 2)], seats=3)), one_screen=True),
    "watching": Scene(stored(match_at("snyd", seats=4, people=2, opener=2)), one_screen=True),
    "embedded-menu": Scene(stored(), one_screen=True),
    "embedded-game-menu": Scene(stored(match_at()), ("Game menu",)),
    "notice": Scene({"liarsdice:game": "{"}),
    "table-notice": Scene(stored(opponents=5, rules="wild"), ("Roll the dice",)),
    "shared-notice": Scene(stored(mode="friends", people=3, names=FRIENDS, rules="wild"), (ROLL, COVER)),
    **{name: Scene({}, one_screen=fits) for name, fits in (ONLINE_SCENES | GUESSING_SCENES).items()},
}


def phone_at(name, language="en", **settings):
    scene = SCENES[name]
    items = scene.items | (stored(**settings) if settings else {})
    phone = phone_after(items, scene.taps, language, embedded=name.startswith("embedded"))
    phone.clock.advance(SETTLED_MS)
    return phone


def markup_of(name, language="en", **settings):
    if name in GUESSING_SCENES:
        return guessing_markup(language)[name]
    if name in ONLINE_SCENES:
        return online_markup(language)[name]
    return phone_at(name, language, **settings).display.markup


def show_scene(page, name, language="en", **settings):
    """Draws the scene in CPython and puts it in a page that has booted, which saves a boot for each."""
    markup = markup_of(name, language, **settings)
    page.evaluate("(tag) => { document.documentElement.lang = tag; }", language)
    page.evaluate("([markup, name]) => liarsdicePage.show(markup, name)", [markup, name])
