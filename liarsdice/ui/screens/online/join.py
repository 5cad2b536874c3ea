"""Finds a table from the code that someone has read out."""

import re
from collections.abc import Callable

from liarsdice.online.protocol.link import KIND
from liarsdice.online.table_code import read_code
from liarsdice.ports import Lookup
from liarsdice.text import _, sentences
from liarsdice.text.faces import FACES
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import panel
from liarsdice.ui.widgets.portraits import huddle

LINK_CODE = "[A-Za-z0-9_-]+"
MAX_TYPED = 1000  # enough for a whole link, which people paste here too


class JoinScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.ports.transport is not None
        self._transport = context.ports.transport
        self._typed = self._problem = ""
        self._search: object | None = None  # a new object for each search, so that a late answer is ignored

    def on_enter(self) -> None:
        self._transport.load(lambda _: None)  # from this site, while the player types

    def on_leave(self) -> None:
        self._search = None

    @property
    def has_fixed_layout(self) -> bool:
        return True

    def draw(self, controls: Controls) -> Html:
        return join_form(
            controls,
            self._retype,
            None if self._search else self._find,
            self._screens.close,
            typed=self._typed,
            problem=self._problem,
        )

    def _retype(self, text: str) -> None:
        if text != self._typed:
            self._typed, self._problem, self._search = text, "", None

    def _find(self) -> None:
        if pasted := re.search(f"#{KIND}=({LINK_CODE})", self._typed):
            self._go.join_table(pasted[1])
        elif code := read_code(self._typed):
            self._look_up(code)
        else:
            self._problem = "malformed"

    def _look_up(self, code: str) -> None:
        self._problem, self._search = "", (search := object())

        def answer(found: Lookup) -> None:
            self._screens.run(lambda: self._on_answer(found) if self._search is search else None)

        self._transport.load(
            lambda loaded: self._transport.look_up(code, answer) if loaded else answer(Lookup(None, False))
        )

    def _on_answer(self, found: Lookup) -> None:
        self._search = None
        if found.link and re.fullmatch(LINK_CODE, found.link):
            self._go.join_table(found.link)
        else:
            self._problem = "unknown" if found.reached else "unreachable"


def join_form(
    controls: Controls,
    retype: Callable[[str], None],
    find: Callable[[], None] | None,
    close: Callable[[], None],
    *,
    typed: str = "",
    problem: str = "",
) -> Html:
    """Draws the screen. `find` is None during a search."""
    box = controls.text_box(
        "table-code",
        typed,
        retype,
        maxlength=MAX_TYPED,
        autocapitalize="characters",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        data_submit="find",
        aria_describedby="join-status",
        aria_invalid="true" if problem in ("malformed", "unknown") else None,
    )
    status = {
        "": "" if find else _("Looking for the table…"),
        "malformed": _("That is not a table code. A code has eight letters and digits."),
        "unknown": _("No table has that code. Check it, or ask for the link."),
        "unreachable": sentences(_("No relay is in reach."), _("Check your connection.")),
    }[problem]
    relays = _("To find the table, this page will contact relays run by other people.")
    return panel(
        controls,
        _("Join a table"),
        close,
        tag("div.gathering", huddle(*FACES[2:5]), tag("p", _("Ask anyone at the table for its code."))),
        tag("label.your-name", tag("span", _("Table code")), box),
        tag("p.alert" if problem else "p.quiet", status, id="join-status", role="status"),
        tag("p.quiet.small-print", relays),
        footer=controls.button("primary", "find", _("Find the table"), find),
        css_class="sit-down.join",
    )
