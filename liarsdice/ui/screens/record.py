"""The player's record, with export, import and reset."""

from liarsdice.engine import documents
from liarsdice.ui.controls import Controls
from liarsdice.ui.markup import Html, tag
from liarsdice.ui.opening import open_file
from liarsdice.ui.parts.layout import panel, section
from liarsdice.ui.phrases import percent
from liarsdice.ui.screens.dialogs import ConfirmScreen
from liarsdice.ui.session import Session
from liarsdice.ui.stage import Screen
from liarsdice.ui.stored.record import Record, Tally
from liarsdice.ui.words import general, players, rules, storage
from liarsdice.ui.words import menu as words


class RecordScreen(Screen):
    def __init__(self, session: Session) -> None:
        self._session = session

    def draw(self, controls: Controls) -> Html:
        session, device = self._session, self._session.ports.device
        record, aside = session.record.value or Record(), session.memory.set_aside()

        def export() -> None:
            device.download("liarsdice-record.json", documents.write(record.to_document()))

        def download_aside() -> None:
            device.download("liarsdice-set-aside.json", documents.write(dict(aside)))

        return panel(
            controls,
            words.RECORD,
            session.stage.close,
            _figures(record) if record.games else tag("p", words.RECORD_EMPTY),
            tag("p.quiet", words.RECORD_PRIVATE),
            tag(
                "div.two",
                controls.button("secondary", "export", words.EXPORT, export),
                controls.button("secondary", "import", words.IMPORT, self._import),
                controls.button("secondary", "reset", words.RESET, self._reset),
            ),
            controls.button("link", "aside", words.SET_ASIDE, download_aside) if aside else None,
        )

    def _import(self) -> None:
        session, stage = self._session, self._session.stage

        def adopt(record: Record) -> None:
            session.record.save(record)
            stage.mention(words.IMPORTED)

        def offer(record: Record) -> None:
            if session.record.value and session.record.value.games:
                stage.open(
                    ConfirmScreen(stage, words.IMPORT_QUESTION, words.IMPORT_YES, lambda: adopt(record))
                )
            else:
                adopt(record)

        open_file(session, Record.from_document, offer, storage.NOT_A_RECORD)

    def _reset(self) -> None:
        stage, slot = self._session.stage, self._session.record
        stage.open(ConfirmScreen(stage, words.RESET_QUESTION, words.RESET_YES, lambda: slot.save(Record())))


def _figures(record: Record) -> list[Html]:
    games = Tally(*map(sum, zip(*record.games.values(), strict=True)))
    tiles = {words.GAMES_WON: games, words.CALLS_RIGHT: record.calls, words.BLUFFS_THROUGH: record.bluffs}
    rows = (
        tag("tr", tag("td", players.SKILLS[opponent]), tag("td", rules.NAMES[id]), tag("td", _out_of(tally)))
        for (opponent, id), tally in sorted(record.games.items())
    )
    head = tag("thead", tag("tr", (tag("th", title, scope="col") for title in words.COLUMNS)))
    return [
        tag("ul.tiles", (_tile(title, tally) for title, tally in tiles.items())),
        section(words.GAMES_WON, tag("table", head, tag("tbody", rows))),
        tag("p.quiet", words.BLUFF_MEANING),
    ]


def _tile(title: str, tally: Tally) -> Html:
    share = percent(tally.good / tally.total) if tally.total else "–"
    return tag("li", tag("strong", share), " ", tag("span", title), " ", tag("small", _out_of(tally)))


def _out_of(tally: Tally) -> str:
    return general.OUT_OF.format(good=tally.good, total=tally.total)
