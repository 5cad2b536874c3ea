"""Saves and links as the first release wrote them, spelled out so that no test needs the UI to write one."""

import base64
import json
import zlib
from dataclasses import dataclass, replace

from liarsdice import PRESETS, Bid, Game, Liar, bots

NAMES = ["Ann", "Mara", "Finch", "Otto", "Juno", "Bram"]
HANDS = [
    (1, 4, 4, 5, 6, 2),
    (2, 2, 3, 6, 4, 1),
    (3, 4, 5, 5, 6, 6),
    (1, 1, 2, 3, 6, 5),
    (2, 3, 3, 4, 5, 1),
    (6,) * 6,
]
SETTINGS = {
    "mode": "computer",
    "opponents": 2,
    "people": 2,
    "fillers": 0,
    "names": [""] * 6,
    "skills": ["classic"] * 5,
    "rules": "pub",
    "house": None,
    "handicaps": [6] * 6,
    "sips": None,
    "speed": "normal",
    "sound": True,
    "vibration": True,
    "odds": False,
    "shortcuts": True,
}


def document(format, /, **fields):
    return {"format": f"liarsdice-{format}", "version": 1, **fields}


def as_written_now(value):
    """A stored document, and those within it, in the newest versions."""
    if isinstance(value, list):
        return [*map(as_written_now, value)]
    if not isinstance(value, dict):
        return value
    value = {name: as_written_now(each) for name, each in value.items() if name != "holder"}
    if value.get("format") == "liarsdice-game":
        return value | {"version": 3, "rules": {"short": False} | value["rules"]}
    if value.get("format") == "liarsdice-cup":
        return value | {"version": 2, "rules": {"short": False} | value["rules"]}
    if value.get("format") in ("liarsdice-match", "liarsdice-replay"):
        return value | {"version": 2}
    if (value.get("format"), value.get("version")) == ("liarsdice-progress", 1):
        return value | {"version": 2, "games": [], "old_games": value["games"]}
    if (value.get("format"), value.get("version")) == ("liarsdice-record", 1):
        old = {name: value.pop(name) for name in ("games", "calls", "bluffs", "days", "days_won", "counted")}
        empty = {"version": 2, "outcomes": [], "games": "", "skipped": [], "erasures": 0}
        return value | empty | {"old": [old | {"ladder": {}}]}
    return value


def text(document):
    return json.dumps(document, separators=(",", ":"))


def pack(document):
    """The part of a link after its "="."""
    return base64.urlsafe_b64encode(zlib.compress(text(document).encode())).decode().rstrip("=")


def unpack(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link.rpartition("=")[2] + "===")))


def rules_document(rules):
    """The rules as the first release wrote them."""
    return {name: value for name, value in vars(rules).items() if name != "short"}


@dataclass
class Save:
    game: Game
    seats: tuple
    phase: str = "bidding"
    kind: str = "game"
    day: str = ""
    id: str = "5f3a9c01d2e4"
    coaching: bool = False

    def document(self):
        fields = {name: value for name, value in vars(self).items() if value is not False}
        return document("match", **fields | {"picker": None, "game": json.loads(self.game.to_json())})


def match_at(
    rules="wild",
    moves=(),
    *,
    seats=2,
    people=1,
    bot="classic",
    opener=0,
    hands=None,
    dice=None,
    names=None,
    **changes,
):
    """A game in its first round, after these moves. People sit first."""
    rules = replace(PRESETS[rules], **changes)
    seats = len(hands or dice or names or range(seats))
    dice = dice or (hands and [len(hand) for hand in hands])
    game = Game(rules, names or NAMES[:seats], opener=opener, dice=dice)
    game.roll(hands or [hand[:size] for hand, size in zip(HANDS, game.dice_left, strict=False)])
    for move in moves:
        game.play(move)
    return Save(game, (None,) * people + (bot,) * (seats - people), "counting" if game.rounds else "bidding")


def at_verdict(match):
    return replace(match, phase="verdict")


def at_result(match):
    return replace(match, phase="result")


def palifico():
    """Mara has just dropped to one die and opened on threes, and it is the person's turn."""
    match = match_at("dudo", [Bid(9, 2), Liar()], dice=(5, 2, 5), opener=1)
    match.game.roll([HANDS[0][:5], (3,), HANDS[2][:5]])
    match.game.play(Bid(1, 3))
    match.game.play(Bid(2, 3))
    return replace(match, phase="bidding")


def finished(rules="pub", seats=2, people=1, seed=3):
    """A whole game, at its result."""
    game = Game(PRESETS[rules], NAMES[:seats], seed=seed)
    players = [bots.create("classic" if seat else "random", seed) for seat in range(seats)]
    while not game.over:
        game.roll()
        while game.turn is not None:
            game.play(players[game.turn].choose(game.view(game.turn)))
    return Save(game, (None,) * people + ("classic",) * (seats - people), "result")


def stored(match=None, **settings):
    items = {"liarsdice:settings": text(document("settings", **SETTINGS | settings))}
    if match:
        slot = {"game": "game", "daily": "daily"}.get(match.kind, "practice")
        items[f"liarsdice:{slot}"] = text(match.document())
        if match.phase != "result":
            items["liarsdice:resume"] = slot
    return items


def storing(match=None, **settings):
    """A script for a browser profile, which fills its storage once."""
    items = json.dumps(stored(match, **settings))
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {items})"
