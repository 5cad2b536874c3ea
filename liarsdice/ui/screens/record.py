"""The player's record, with export, import and reset."""

from functools import partial

from liarsdice.engine.documents import Document
from liarsdice.ports import HostPage
from liarsdice.stored.history import Tally
from liarsdice.stored.record import Totals
from liarsdice.stored.record_file import RecordFile
from liarsdice.stored.store import ASIDE, PREFIX
from liarsdice.text import _, sentences
from liarsdice.text.opponents import blurb
from liarsdice.text.rule_names import preset_names
from liarsdice.text.values import percent
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.widgets.coach_cards import accuracy_card, habit_card, old_accuracies, recent_games
from liarsdice.ui.widgets.layout import panel, section
from liarsdice.ui.widgets.rating import rating_card


class RecordScreen(Screen):
    @property
    def route(self) -> Route:
        return ("record",)

    def draw(self, controls: Controls) -> Html:
        go, record = self._go, self._context.saves.record.current.totals
        import_file = partial(
            self._context.link_opener.open_file,
            self._import,
            _("That file is not an exported record from this game."),
        )
        import_text = partial(
            go.paste,
            _("Paste a record"),
            self._import,
            _("That text is not an exported record from this game."),
        )
        reset = partial(
            go.ask,
            _("Erase your whole record, with your accuracy, your rating, your scores and your streak?"),
            Answer("confirm", _("Erase my record"), self._reset),
        )
        return panel(
            controls,
            _("Your record"),
            self._screens.close,
            rating_card(self._context.ladder.progress().rating) if self._context.offers("rivals") else None,
            _figures(record)
            if record.games
            else tag("p", _("Finish a game against the computer and it shows up here.")),
            self._progress(controls) if self._context.offers("coach") else None,
            tag(
                "p.quiet",
                _(
                    "Your record stays on this device. It counts games that you play alone against the "
                    "computer."
                ),
            ),
            _safari_note(self._context.ports.host),
            tag(
                "div.two",
                controls.button("secondary", "export", _("Export"), self._export),
                controls.button("secondary", "import", _("Import"), import_file),
                controls.button("secondary", "reset", _("Reset"), reset),
            ),
            controls.button("link", "paste-record", _("Paste a record"), import_text),
            self._set_aside(controls),
        )

    def _progress(self, controls: Controls) -> Child:
        progress = self._context.trainer.progress
        games = progress.games
        return [
            accuracy_card(games[-1].accuracy, recent_games(games, games[-1].id)) if games else None,
            old_accuracies(progress.old_games),
            habit_card(controls, self._context.trainer, self._go.practise),
        ]

    def _reset(self) -> None:
        self._context.games.reset_record()
        self._context.trainer.reset()

    def _set_aside(self, controls: Controls) -> Child:
        store = self._context.saves.store
        aside = store.with_prefix(ASIDE)
        if not aside:
            return None

        def delete() -> None:
            for name in aside:
                store.delete(name)

        texts = {PREFIX + name: text for name, text in aside.items()}
        download = partial(
            self._context.sharing.save_file,
            "liarsdice-set-aside.json",
            texts,
            _("What was set aside also stays in this browser."),
        )
        question = _("Delete the saves that were set aside? They cannot be brought back.")
        ask = partial(self._go.ask, question, Answer("confirm", _("Delete them"), delete))
        return [
            controls.button("link", "aside", _("Download what was set aside"), download),
            controls.button("link", "delete-aside", _("Delete what was set aside"), ask),
        ]

    def _export(self) -> None:
        self._context.sharing.save_file(
            "liarsdice-record.json",
            RecordFile(self._context.saves.record.current, self._context.trainer.progress).to_document(),
            _("To bring your record back, choose “Paste a record” under Your record."),
        )

    def _import(self, document: Document) -> None:
        slot, trainer = self._context.saves.record, self._context.trainer
        imported, their_progress = RecordFile.from_document(document)
        before, progress_before = slot.current, trainer.progress
        merged, progress = before.merged(imported), progress_before.merged(their_progress)
        slot.save(merged)
        trainer.save(progress)
        totals = _(
            "Games in your record: {before}. In the import: {imported}. Merged: {merged}.",
            before=before.totals.all_games.total,
            imported=imported.totals.all_games.total,
            merged=merged.totals.all_games.total,
        )
        kept = (
            _("The record has been imported.")
            if self._context.saves.store.all_saved
            else _("This browser cannot save it, so a reload will lose it.")
        )

        def undo() -> None:
            if slot.value == merged:  # or a game played since would be lost
                slot.erase_to(before)
            if trainer.progress == progress:
                trainer.save(progress_before)

        self._screens.notify(sentences(totals, kept), _("Undo"), undo)


def _safari_note(host: HostPage) -> Html | None:
    if not host.on_ios:
        return None
    return tag(
        "p",
        _(
            "Safari deletes the saves of a game inside another site when you quit. Export your "
            "record to keep it."
        )
        if host.saves_apart
        else _(
            "Safari deletes saves after seven days without a visit, and a copy on the Home Screen"
            " starts empty. Export your record to keep it."
        ),
    )


def _figures(record: Totals) -> list[Html]:
    games = record.all_games
    tiles = {
        _("Games won"): games,
        _("Calls that were right"): record.calls,
        _("Bluffs that got through"): record.bluffs,
    }
    rows = (
        tag("tr", tag("td", blurb(opponent).name), tag("td", preset_names()[id]), tag("td", _out_of(tally)))
        for (opponent, id), tally in sorted(record.games.items())
    )
    head = tag(
        "thead", tag("tr", (tag("th", title, scope="col") for title in (_("Opponent"), _("Rules"), _("Won"))))
    )
    return [
        tag("ul.tiles", (_tile(title, tally) for title, tally in tiles.items())),
        section(_("Games won"), tag("table", head, tag("tbody", rows))),
        tag(
            "p.quiet",
            _(
                "A bluff is a bid that was less than even on your own dice. It gets through if nobody"
                " calls it."
            ),
        ),
    ]


def _tile(title: str, tally: Tally) -> Html:
    share = percent(tally.successes / tally.total) if tally.total else "–"
    return tag("li", tag("strong", share), " ", tag("span", title), " ", tag("small", _out_of(tally)))


def _out_of(tally: Tally) -> str:
    return _("{good} of {total}", good=tally.successes, total=tally.total)
