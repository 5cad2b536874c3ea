"""Host and guests alike give a name and sit down. No relay is contacted before that."""

from liarsdice.online.client.controller import NewSeat, NewTable
from liarsdice.online.protocol.link import fragment_of
from liarsdice.stored.names import MAX_NAME
from liarsdice.stored.online import Role, can_save, saved_seats
from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.face_chooser import FaceChoice
from liarsdice.ui.widgets.name_form import name_form


class NameScreen(Screen):
    """`code` is that of the table's link. It is empty for a host, who opens a new table."""

    def __init__(self, context: Context, code: str) -> None:
        super().__init__(context)
        store = context.saves.store
        known = [
            *(seat.name for seat in saved_seats(store).values() if seat.name),
            *context.config.settings.names,
            "",
        ]
        self._code, self._name, self._can_save = code, known[0], can_save(store)
        self._face = context.config.settings.solo.people[0].face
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
        return name_form(
            controls,
            self._name,
            self._rename,
            FaceChoice(self._face, self._set_face),
            self._come_as,
            self._screens.close,
            hosting=not self._code,
            notes=notes,
        )

    def _rename(self, name: str) -> None:
        self._name, self._name_missing = name, False

    def _set_face(self, face: str) -> None:
        self._face = face
        self._context.config.apply({("solo", "people", 0, "face"): face})

    def _come_as(self, role: Role) -> None:
        config = self._context.config
        if role == "screen":
            self._go.sit_down(NewSeat(self._code, "", role))
        elif not (name := config.tidy(self._name, MAX_NAME)):
            self._name_missing = True
        elif self._code:
            self._go.sit_down(NewSeat(self._code, name, role, self._face))
        else:
            self._go.sit_down(NewTable(name, config.rules, role, self._face))
