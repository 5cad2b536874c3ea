"""What the page shows before Python runs, in each language: the menu and the loading messages."""

import html
import json
from html.parser import HTMLParser
from typing import NamedTuple

from liarsdice.publish import catalogues
from liarsdice.publish.cache import cached
from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import Files, add_hashed
from liarsdice.publish.paths import PACKAGE
from liarsdice.publish.site.early_screens import early_screens_json
from liarsdice.stored.slots import LANGUAGE
from liarsdice.stored.store import PREFIX
from liarsdice.text.languages import SOURCE, own_name
from liarsdice.text.page import page_words
from liarsdice.ui.first_paint import first_paint_html


class FirstPaint(NamedTuple):
    """The first paint in one language."""

    tag: str
    language_name: str
    catalogue: bytes | None  # None for English
    menu: str  # markup
    screens: bytes  # the early screens, which arrive just after it
    words: dict[str, str]  # by their names in site/index.html

    def strings(self) -> list[str]:
        """Return every text and attribute, in an order that is the same in all languages."""
        paragraphs = "".join(f"<p>{html.escape(text)}</p>" for text in self.words.values())
        return _StringCollector(self.menu + paragraphs).strings


def first_paints() -> list[FirstPaint]:
    """Draw the first paint in English, and then in each language that has a catalogue."""
    sources = [path.read_bytes() for path in sorted(PACKAGE.rglob("*.py"))]
    paints = []
    for tag in (SOURCE, *catalogues.translated()):
        catalogue = None if tag == SOURCE else catalogues.compiled(tag)
        with catalogues.in_language(catalogue):
            # Cached because it takes seconds: the menu is drawn once for every URL option.
            inputs = [*sources, catalogue or b""]
            menu = cached("menu", inputs, lambda: first_paint_html().encode()).decode()
            screens = cached("screens", inputs, lambda: early_screens_json().encode())
            paints.append(FirstPaint(tag, own_name(), catalogue, menu, screens, page_words()))
    return paints


def language_table(paints: list[FirstPaint], files: Files) -> dict[str, object]:
    """Return the `LANGUAGES` of site/page/first-words.js, and add the files that it names to `files`."""
    english = paints[0].strings()
    offered: dict[str, dict[str, object]] = {}
    for paint in paints:
        if len(strings := paint.strings()) != len(english):
            raise BuildError(
                f"{paint.tag}.po: a message on the first screen must start or end with a field "
                "exactly where the English one does."
            )
        words = {source: word for source, word in zip(english, strings, strict=True) if source != word}
        screens = add_hashed(files, f"screens-{paint.tag}.json", paint.screens)
        offered[paint.tag] = {"name": paint.language_name, "words": words, "screens": screens}
        if paint.catalogue:
            offered[paint.tag]["catalogue"] = add_hashed(files, f"{paint.tag}.mo", paint.catalogue)
    return {"key": PREFIX + LANGUAGE, "source": SOURCE, "offered": offered}


class _StringCollector(HTMLParser):
    """Collects the texts and attribute values of some markup, and the strings in its JSON `data-plan`."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.strings: list[str] = []
        self.feed(markup)

    def handle_data(self, data: str) -> None:
        self.strings.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            self._collect(json.loads(value or "") if name == "data-plan" else value)

    def _collect(self, value: object) -> None:
        if isinstance(value, str):
            self.strings.append(value)
        elif isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                self._collect(part)
