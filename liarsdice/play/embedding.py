"""Messages to a page that embeds the game. They are built from public facts, and hold no dice and no sips."""

from liarsdice.engine.documents import Document, write
from liarsdice.engine.rules import preset_of
from liarsdice.engine.saves import move_to_event
from liarsdice.play.evening import standings
from liarsdice.play.table_view import TableView
from liarsdice.stored.evening import Evening
from liarsdice.stored.settings import HOUSE

VERSION = 1
KINDS_IN_VERSION_1 = ("game", "daily", "lesson", "retry")


def ready() -> str:
    return _message("ready", {})


def height(pixels: int) -> str:
    return _message("height", {"height": pixels})


def at_verdict(view: TableView) -> list[str]:
    return [round_end(view), game_end(view)] if view.public.over else [round_end(view)]


def round_end(view: TableView) -> str:
    public = view.public
    finished = public.rounds[-1]
    bid = finished.bid
    return _message(
        "round_end",
        _table(view)
        | {
            "round": len(public.rounds),
            "bid": {"count": bid.count, "face": bid.face, "plain": bid.plain},
            "bidder": finished.bidder,
            "call": move_to_event(finished.call)[0],
            "caller": finished.caller,
            "total": finished.total,
            "losers": finished.losers,
            "dice_left": public.dice_left,
            "lives": public.lives,
        },
    )


def game_end(view: TableView) -> str:
    public = view.public
    return _message("game_end", _table(view) | {"rounds": len(public.rounds), "winners": public.winners})


def evening_standings(evening: Evening) -> str:
    lines = [
        {"id": each.person.id, "name": each.person.name, "bot": each.person.bot}
        | {"place": each.place, "points": each.points, "wins": each.wins, "games": each.games}
        for each in standings(evening)
    ]
    return _message("standings", {"games": len(evening.games), "ended": evening.ended, "standings": lines})


def _table(view: TableView) -> Document:
    players = [{"name": name, "bot": bot} for name, bot in zip(view.public.names, view.bots, strict=True)]
    # Version 1 of the messages has four kinds. Any other is sent as a "game", and named in "mode".
    kind = {"kind": view.kind} if view.kind in KINDS_IN_VERSION_1 else {"kind": "game", "mode": view.kind}
    return {**kind, "rules": preset_of(view.public.rules) or HOUSE, "players": players}


def _message(kind: str, facts: Document) -> str:
    return write({"source": "liarsdice", "version": VERSION, "type": kind, **facts})
