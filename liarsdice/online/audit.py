"""Checks a finished game again, from nothing but its messages."""

from collections.abc import Iterable
from typing import NamedTuple

from liarsdice.engine import documents
from liarsdice.engine.documents import Document, Format
from liarsdice.engine.errors import BadSave
from liarsdice.engine.game import Game, game_at
from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.log_keys import LogKeys, log_keys
from liarsdice.online.protocol import wire
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import Start
from liarsdice.online.protocol.referee import Referee
from liarsdice.ports import Message, game_of
from liarsdice.stored.online import read_messages


def _keys_for_secret(document: Document) -> Document:
    """Version 1 held the table's secret, and every envelope in it was sealed for game 0."""
    return document | log_keys(documents.field(document, "secret", str), 0)._asdict()


FORMAT = Format("liarsdice-log", (_keys_for_secret,))
# A game's length is bounded by its hash chains: about 250 rounds, and as many again after each drop.
MAX_LOG_BYTES = 300_000_000


class CheckedLog(NamedTuple):
    """What a log proves."""

    game: Game  # as far as it went; a cup that was never opened stays closed
    keys: tuple[str, ...]  # by seat
    stopped: str | None  # why it ended with no winner, if it did
    stopped_by: int | None  # the seat that did it


def check_log(text: str | bytes) -> CheckedLog:
    """Verifies every message of a saved log against its signed envelope, and referees the game again.

    Raises BadSave if the log is unreadable or forged, or does not lead to the end of a game.
    """
    # Imported here because it needs installed packages, and the browser and the build load this module.
    from liarsdice.online.envelopes import verify_messages

    document = FORMAT.upgrade(documents.read(text, MAX_LOG_BYTES))
    heard = read_messages(document)
    verify_messages(LogKeys(*(documents.field(document, name, str) for name in LogKeys._fields)), heard)
    game = referee_again(heard)
    stop = game.stop
    return CheckedLog(
        game_at(game.tip.state), game.keys, stop and stop.reason, stop and game.device_of(stop.by)
    )


def referee_again(heard: Iterable[Message]) -> Referee:
    """Referees messages that are already verified. The first is the set-up. Raises BadSave."""
    entries = [wire.read(message) for message in heard]
    if not entries or not isinstance(entries[0].body, Start):
        raise BadSave("the log does not begin with a set-up")
    log = Log(entries[0].sender)
    log.add(entries)
    log.judge()
    game = log.games.get(entries[0].id)
    if game is None or not game.ended:
        raise BadSave("the log does not lead to the end of a game: a message is missing or altered")
    return game


def log_document(game: Referee, secret: str) -> Document:
    """A game's log as a file. Its key is the one that opens the set-up, and it opens no other game."""
    heard = [entry.message for entry in game.entries.values()]
    keys = log_keys(secret, game_of(heard[0].envelope))
    return FORMAT.stamp(**keys._asdict(), messages=heard)


class Recheck:
    """Verifies a game's envelopes afresh, with no network, and referees only what comes out of them."""

    def __init__(self, services: OnlineServices, secret: str, game: Referee) -> None:
        self.holds: bool | None = None  # until the answer has come
        self._game = game
        self._channel = services.transport.open(secret, (), (), lambda _: None, lambda _: None)
        envelopes = [entry.message.envelope for entry in game.entries.values()]
        self._channel.check(envelopes, lambda heard: services.run(lambda: self._judge(heard)))

    def _judge(self, heard: list[Message]) -> None:
        self._channel.close()
        game = self._game
        try:
            again = referee_again(heard)
        except BadSave:
            self.holds = False
        else:
            same_end = (again.tip.head, again.stop) == (game.tip.head, game.stop)
            self.holds = same_end and again.entries.keys() == game.entries.keys()
