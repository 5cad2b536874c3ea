"""Host and guests alike give a name and sit down. No relay is contacted before that."""

from liarsdice.online.client.controller import NewSeat, NewTable
from liarsdice.online.protocol.link import fragment_of
from liarsdice.stored.names import MAX_NAME
from liarsdice.stored.online import can_save, saved_seats
from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.name_form import name_form


class NameScreen(Screen):
    """`code` is that of the table's link. It is empty for a host, who opens a new table."""

    takes_early_input = True

    def __init__(self, context: Context, code: str) -> None:
        super().__init__(context)
        store = context.saves.store
        known = [
            *(seat.name for seat in saved_seats(store).values() if seat.name),
            *context.config.settings.names,
            "",
        ]
        self._code, self._name, self._can_save = code, known[0], can_save(store)
        self._name_missing = False

    @property
    def fragment(self) -> str:
        return fragment_of(self._code)

    def draw(self, controls: Controls) -> Html:
        missing = _("Type a name, so that the others know you.")
        forgetful = _("This browser is saving nothing, so reloading the page will lose your seat.")
        notes = [
            tag("p.alert", missing, role="alert") if self._name_missing else None,
            None if self._can_save else tag("p.alert", forgetful),
        ]
        close, hosting = self._screens.close, not self._code
        return name_form(
            controls, self._name, self._rename, self._sit_down, close, hosting=hosting, notes=notes
        )

    def _rename(self, name: str) -> None:
        self._name, self._name_missing = name, False

    def _sit_down(self) -> None:
        config = self._context.config
        if name := config.tidy(self._name, MAX_NAME):
            self._go.sit_down(NewSeat(self._code, name) if self._code else NewTable(name, config.rules))
        else:
            self._name_missing = True
