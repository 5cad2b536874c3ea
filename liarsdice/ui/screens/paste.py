"""A box to paste a link into, or a file's text for pages that cannot open files."""

from collections.abc import Callable

from liarsdice.engine import documents
from liarsdice.engine.documents import MAX_BYTES, Document
from liarsdice.engine.errors import BadSave
from liarsdice.stored.links import fragment_in
from liarsdice.text import _
from liarsdice.text.load_errors import text_fault
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import labelled, panel


class PasteScreen(Screen):
    """Opens a link, or gives a file's text to `use`. If that raises BadSave, the text stays in the box."""

    def __init__(
        self, context: Context, title: str, use: Callable[[Document], None], wrong_kind: str
    ) -> None:
        super().__init__(context)
        self._title, self._use, self._wrong_kind = title, use, wrong_kind
        self._text = self._fault = ""

    def draw(self, controls: Controls) -> Html:
        box = controls.text_box(
            "pasted", self._text, self._keep, maxlength=MAX_BYTES + 1, spellcheck="false", translate="no"
        )
        act = self._submit if self._text.strip() else None
        return panel(
            controls,
            self._title,
            self._screens.close,
            labelled(_("The text that you copied"), box, "field"),
            controls.button("primary", "load", _("Load"), act),
            tag("p", self._fault, role="alert"),
        )

    def _keep(self, text: str) -> None:
        self._text, self._fault = text, ""

    def _submit(self) -> None:
        self._screens.close()
        # A document can have a link in it, as a player's name or a forfeit.
        if '":' not in self._text and (fragment := fragment_in(self._text)):
            self._context.link_opener.open_link(fragment)
            return
        try:
            self._use(documents.read(_from_brace_to_brace(self._text)))
        except BadSave as error:
            self._screens.open(self)
            self._fault = text_fault(error.fault, self._wrong_kind)


def _from_brace_to_brace(text: str) -> str:
    """Drops what was copied along with a document, such as quotation marks or a greeting."""
    if len(text) > MAX_BYTES or "{" not in text:
        return text
    return text[text.index("{") : text.rfind("}") + 1] or "{"
