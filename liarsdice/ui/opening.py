"""Opens what comes from outside, a link or a file. None of it replaces the game in progress."""

from collections.abc import Callable
from typing import TypeVar

from liarsdice.engine import documents
from liarsdice.engine.documents import MAX_BYTES, Document
from liarsdice.engine.errors import BadSave
from liarsdice.ui.session import Session
from liarsdice.ui.stored import links
from liarsdice.ui.stored.replay import Replay
from liarsdice.ui.stored.settings import Settings
from liarsdice.ui.words import menu
from liarsdice.ui.words import storage as words

T = TypeVar("T")


def open_link(session: Session, fragment: str) -> None:
    kind, _, code = fragment.partition("=")
    if kind == "replay":
        try:
            _show_replay(session, Replay.from_document(links.unpack(code)), fragment)
        except BadSave as error:
            session.stage.notify(words.LINK_FAULTS[error.fault])
    elif kind in ("house", "cup"):
        _adopt_rules(session, code, to_cup=kind == "cup")


def open_replay_file(session: Session) -> None:
    open_file(session, Replay.from_document, lambda replay: _show_replay(session, replay), words.NOT_A_GAME)


def open_file(
    session: Session, parse: Callable[[Document], T], use: Callable[[T], None], wrong_kind: str
) -> None:
    def picked(data: bytes) -> None:
        try:
            use(parse(documents.read(data)))
        except BadSave as error:
            session.stage.notify(words.FILE_FAULTS.get(error.fault, wrong_kind).format(cause=error))

    # One byte more than the limit is enough to know that a file is over it.
    session.ports.device.pick_file(MAX_BYTES + 1, lambda data: session.stage.run(lambda: picked(data)))


def _show_replay(session: Session, replay: Replay, fragment: str = "") -> None:
    from liarsdice.ui.screens.review import ReviewScreen

    if replay.game.over:
        screen = ReviewScreen(session, replay.game, replay.seats, you=None)
        screen.fragment = fragment
        session.stage.open(screen)
    else:
        session.stage.notify(words.UNFINISHED)


def _adopt_rules(session: Session, code: str, to_cup: bool) -> None:
    try:
        rules, handicaps = links.SharedRules.from_document(links.unpack(code))
    except BadSave as error:
        session.settings = session.settings._replace(rules=Settings().rules)
        session.stage.notify(words.BAD_RULES_LINK.format(fault=words.LINK_FAULTS[error.fault]))
        return
    if to_cup:
        from liarsdice.ui.screens.cup import open_cup

        open_cup(session, session.shown(rules))
        return
    before = session.settings
    session.remember(before.with_rules(rules, handicaps))
    if before.house and (before.house, before.handicaps) != (
        session.settings.house,
        session.settings.handicaps,
    ):
        session.stage.notify(words.HOUSE_RULES_REPLACED, menu.UNDO, lambda: session.remember(before))
    else:
        session.stage.notify(words.RULES_FOR_NEXT_GAME if session.game_under_way else words.RULES_FROM_LINK)
