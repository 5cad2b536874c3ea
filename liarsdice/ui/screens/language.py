"""The choice of language."""

from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import panel


class LanguageScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._coming: str | None = None

    def draw(self, controls: Controls) -> Html:
        language = self._context.translator.language
        names = ((id, tag("strong", name, lang=id, translate="no")) for id, name in language.offered.items())
        choices = controls.radios("language", names, self._coming or language.tag, self._choose)
        return panel(
            controls,
            _("Language"),
            self._screens.close,
            tag("fieldset", tag("legend.unseen", _("Language")), tag("div.cards", choices)),
            footer=controls.button("primary", "done", _("Done"), self._screens.close),
        )

    def _choose(self, wanted: str) -> None:
        def arrived(whole: bool) -> None:
            self._coming = None
            if whole:
                self._context.translator.adopt()
                self._screens.notices.clear()  # they are in the old language
                self._context.config.change()  # the next first paint is in this language
                self._context.show_turn_in_title()
            else:
                self._screens.notify(_("That language could not be downloaded. Check your connection."))

        self._coming = wanted
        self._context.translator.language.switch(
            wanted, lambda whole: self._screens.run(lambda: arrived(whole))
        )
