"""Opens links and files. Neither ever replaces the game in progress."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from liarsdice.engine import documents
from liarsdice.engine.documents import MAX_BYTES, Document
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import Rules
from liarsdice.stored import links
from liarsdice.stored.cup import DiceCup
from liarsdice.stored.house_rules import SharedRules
from liarsdice.stored.replay import Replay
from liarsdice.stored.settings import Settings
from liarsdice.text import _
from liarsdice.text.load_errors import file_fault, link_fault
from liarsdice.text.rule_names import rules_name
from liarsdice.ui.core.controls import Answer
from liarsdice.ui.services.settings_changes import changes_between

if TYPE_CHECKING:
    from liarsdice.ui.context import Context


class LinkOpener:
    def __init__(self, context: "Context") -> None:
        self._context = context

    def open_link(self, fragment: str) -> None:
        """Opens the link with this fragment. One that cannot be read gets a notice, and changes nothing."""
        kind, code = links.read_fragment(fragment)
        try:
            if kind == "replay":
                self.show_replay(links.unpack(code), "link")
            elif kind == "table":
                self._context.go.join_table(code)
            elif kind == "bigscreen":
                self._context.go.reopen_big_screen()
            elif kind == "house":
                self._adopt(SharedRules.from_document(links.unpack(code)))
            elif kind == "cup":
                self._join_cup(
                    self._context.config.shown(SharedRules.from_document(links.unpack(code)).rules)
                )
        except BadSave as error:
            self._context.screens.notify(link_fault(error.fault))

    def open_file(self, use: Callable[[Document], None], wrong_kind: str) -> None:
        """Asks for a file. `use` may raise BadSave."""
        screens = self._context.screens

        def picked(data: bytes) -> None:
            try:
                use(documents.read(data))
            except BadSave as error:
                screens.notify(file_fault(error.fault, wrong_kind))

        # One byte more than the limit is enough to know that a file is over it.
        self._context.ports.device.pick_file(MAX_BYTES + 1, lambda data: screens.run(lambda: picked(data)))

    def show_replay(self, document: Document, source: str = "") -> None:
        replay = Replay.from_document(document)
        if not self._context.offers("coach"):
            self._context.screens.notify(_("This site has no coach, so it cannot open a game’s review."))
        elif replay.finished:
            self._context.go.review(replay, None, source)
        else:
            self._context.screens.notify(_("That game is not finished, so it has no replay."))

    def _adopt(self, shared: SharedRules) -> None:
        screens, config = self._context.screens, self._context.config
        before, had_chosen = config.settings, config.stored != Settings()
        replaced = config.adopt(shared)
        way_back = changes_between(config.settings, before)

        def undo() -> None:
            config.apply(way_back)
            self._show_set_up()

        self._show_set_up()
        if replaced:
            text = _("The link’s rules have replaced your house rules.")
        elif self._context.games.under_way or self._game_in_view:
            text = _("The link’s rules are set for your next game.")
        else:
            text = _("The link’s rules are ready to play.")
        if way_back and had_chosen:
            screens.notify(text, _("Undo"), undo)
        else:
            screens.notify(text)

    @property
    def _game_in_view(self) -> bool:
        """Whether a game is open. A dice cup is not one, since a link's rules do not apply to it."""
        return any(
            screen.resume_slot not in (None, self._context.saves.cup.name)
            for screen in self._context.screens.stack
        )

    def _show_set_up(self) -> None:
        if not self._game_in_view:
            self._context.go.set_up()

    def _join_cup(self, rules: Rules) -> None:
        cup = self._context.saves.cup.value
        afresh = partial(self._context.saves.cup.save, DiceCup.fresh(rules, cup))
        if cup is None or not cup.used:
            afresh()
        self._context.go.dice_cup()
        if cup and cup.used:
            question = _("Your cup already has a game in it. Rules: {rules}.", rules=rules_name(cup.rules))
            label = _("Start afresh: {rules}", rules=rules_name(rules))
            self._context.go.ask(question, Answer("afresh", label, afresh), cancel=_("Carry on"))
