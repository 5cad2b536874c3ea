"""Host and guests alike give a name and sit down. No relay is contacted before that."""

from collections.abc import Callable

from liarsdice.stored.names import MAX_NAME
from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen_manager import Screen, ScreenManager
from liarsdice.ui.services.config import Config
from liarsdice.ui.widgets.name_form import name_form


class NameScreen(Screen):
    """`fragment` is the table's link, and is empty for a host."""

    takes_early_input = True

    def __init__(
        self,
        screens: ScreenManager,
        config: Config,
        name: str,
        fragment: str,
        can_save: bool,
        sit: Callable[[str], None],
    ) -> None:
        self.fragment = fragment
        self._screens, self._config, self._name, self._can_save, self._sit = (
            screens,
            config,
            name,
            can_save,
            sit,
        )
        self._asked = False

    def draw(self, controls: Controls) -> Html:
        forgetful = _("This browser is saving nothing, so reloading the page will lose your seat.")
        notes = [
            tag("p.alert", _("Type a name, so that the others know you."), role="alert")
            if self._asked
            else None,
            None if self._can_save else tag("p.alert", forgetful),
        ]
        close, hosting = self._screens.close, not self.fragment
        return name_form(
            controls, self._name, self._rename, self._sit_down, close, hosting=hosting, notes=notes
        )

    def _rename(self, name: str) -> None:
        self._name, self._asked = name, False

    def _sit_down(self) -> None:
        if name := self._config.tidy(self._name, MAX_NAME):
            self._sit(name)
        else:
            self._asked = True
