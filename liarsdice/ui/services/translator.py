"""The language of this visit. The page picks the first one, before its first paint."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from liarsdice import text
from liarsdice.ports import Language
from liarsdice.stored.slots import LANGUAGE
from liarsdice.stored.store import Store
from liarsdice.text.page import page_words


class Translator:
    def __init__(self, language: Language, store: Store, own_title: str) -> None:
        self.language, self._store, self._own_title = language, store, own_title
        self._parsed: tuple[str, NullTranslations] | None = None

    def activate(self) -> None:
        tag, catalogue = self.language.tag, self.language.catalogue
        if self._parsed is None or self._parsed[0] != tag:
            self._parsed = tag, GNUTranslations(BytesIO(catalogue)) if catalogue else NullTranslations()
        text.set_language(self.language)
        text.translate(self._parsed[1])

    def adopt(self) -> None:
        """Takes up the language that the page has switched to, and remembers it."""
        self.activate()
        self._store.write(LANGUAGE, self.language.tag)
        self.language.reword(page_words(self._own_title))
