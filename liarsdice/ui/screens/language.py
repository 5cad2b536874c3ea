"""The choice of language."""

from collections.abc import Callable

from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen_manager import Screen, ScreenManager
from liarsdice.ui.services.translator import Translator
from liarsdice.ui.widgets.layout import group, panel


class LanguageScreen(Screen):
    def __init__(self, screens: ScreenManager, translator: Translator, changed: Callable[[], None]) -> None:
        self._screens, self._translator, self._changed = screens, translator, changed
        self._coming: str | None = None

    def draw(self, controls: Controls) -> Html:
        language = self._translator.language
        names = ((id, tag("strong", name, lang=id, translate="no")) for id, name in language.offered.items())
        choices = controls.radios("language", names, self._coming or language.tag, self._choose)
        return panel(
            controls,
            _("Language"),
            self._screens.close,
            group("cards", _("Language"), choices),
            footer=controls.button("primary", "done", _("Done"), self._screens.close),
        )

    def _choose(self, wanted: str) -> None:
        def arrived(whole: bool) -> None:
            self._coming = None
            if whole:
                self._translator.adopt()
                self._screens.clear_notices()  # they are in the old language
                self._changed()
            else:
                self._screens.notify(_("That language could not be downloaded. Check your connection."))

        self._coming = wanted
        self._translator.language.switch(wanted, lambda whole: self._screens.run(lambda: arrived(whole)))
