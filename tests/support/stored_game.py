"""Reads the saved game from a phone's storage, by docs/formats.md and not by the game's own code."""

import json
from typing import Any, NamedTuple

from liarsdice import Game

PREFIX = "liarsdice:"


class SavedGame(NamedTuple):
    key: str
    document: dict[str, Any]
    game: Game

    @property
    def id(self) -> str:
        return str(self.document["id"])

    @property
    def seats(self) -> tuple[str | None, ...]:
        return tuple(self.document["seats"])

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.seats) if bot is None]


def saved_game(items: dict[str, str]) -> SavedGame | None:
    """The game that a reload would go back to, else the main one."""
    for key in (PREFIX + items.get(f"{PREFIX}resume", "game"), f"{PREFIX}game"):
        document = json.loads(items.get(key, "{}"))
        if document.get("format") == "liarsdice-match":
            return SavedGame(key, document, Game.from_json(json.dumps(document["game"])))
    return None
