"""Storage for a player who is on the ladder."""

from liarsdice import Bid
from liarsdice.stored.characters import CHARACTERS, RIVALS
from liarsdice.stored.history import GameOutcome, History, PlayedGame
from liarsdice.stored.record import Record
from tests.saved import document, match_at, stored, text

TO_RESULT = ("Liar", "advance", "advance")


def last_call(bot, won):
    """A ladder game in which calling Liar wins or loses it."""
    names, bid = ["Ann", CHARACTERS[RIVALS[bot]]], Bid(2, 6) if won else Bid(1, 2)
    match = match_at("pub", [bid], hands=[(1,), (2,)], names=names, bot=bot, opener=1).document()
    saved = match | {"version": 2, "kind": "rival", "id": f"{bot} {won}"}
    return stored() | {"liarsdice:rival": text(saved), "liarsdice:resume": "rival"}


def record_of(*games):
    """A record of rival games, one a day. Each is a bot, whether it was beaten, and any other outcome."""
    played = [
        PlayedGame(
            f"2029-12-{day:02}", 0, f"{day:012x}", GameOutcome(bot, "pub", won, bot)._replace(**dict(*more))
        )
        for day, (bot, won, *more) in enumerate(games, 1)
    ]
    return Record(History.of(played))


def rated():
    games = [(bot, bool(won)) for bot in ("easy", "classic", "gambler") for won in (1, 1, 0, 1, 0, 0, 1, 1)]
    return {"liarsdice:record": text(record_of(*games).to_document())}


def halfway():
    ladder = {"easy": [5, 6], "classic": [4, 6], "gambler": [2, 4], "fox": [0, 1]}
    return {"liarsdice:rivals": text(document("rivals", games=[], ladder=ladder))}
