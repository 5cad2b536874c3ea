"""Messages to a page that embeds the game. They are built from public facts, and hold no dice and no sips."""

from liarsdice.engine.documents import Document, write
from liarsdice.engine.saves import move_to_event
from liarsdice.ui.stored.match import Match
from liarsdice.ui.stored.settings import HOUSE, preset_of

VERSION = 1


def ready() -> str:
    return _message("ready", {})


def round_end(match: Match) -> str:
    finished = match.game.rounds[-1]
    bid = finished.bid
    return _message(
        "round_end",
        _table(match)
        | {
            "round": len(match.game.rounds),
            "bid": {"count": bid.count, "face": bid.face, "plain": bid.plain},
            "bidder": finished.bidder,
            "call": move_to_event(finished.call)[0],
            "caller": finished.caller,
            "total": finished.total,
            "losers": finished.losers,
            "dice_left": match.game.dice_left,
            "lives": match.game.lives,
        },
    )


def game_end(match: Match) -> str:
    return _message(
        "game_end", _table(match) | {"rounds": len(match.game.rounds), "winners": match.game.winners}
    )


def _table(match: Match) -> Document:
    players = [{"name": name, "bot": bot} for name, bot in zip(match.game.names, match.seats, strict=True)]
    return {"kind": match.kind, "rules": preset_of(match.game.rules) or HOUSE, "players": players}


def _message(kind: str, facts: Document) -> str:
    return write({"source": "liarsdice", "version": VERSION, "type": kind, **facts})
