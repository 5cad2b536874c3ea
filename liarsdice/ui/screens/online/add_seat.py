"""Seating someone who has no phone at the table: a computer, a friend who shares, or one whose phone died."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.rules import MAX_SEATS
from liarsdice.online.client.controller import OnlineController
from liarsdice.play.evening import standings
from liarsdice.stored.characters import RIVALS
from liarsdice.stored.names import MAX_NAME
from liarsdice.text import _
from liarsdice.text.faces import FACES, spare_face
from liarsdice.text.opponents import blurb
from liarsdice.text.players import player_name
from liarsdice.text.values import points_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.screens.online.seat import LobbyPanel
from liarsdice.ui.screens.online.seat_words import runner_words
from liarsdice.ui.widgets.face_chooser import FaceChoice, face_chooser
from liarsdice.ui.widgets.layout import entry, panel, section
from liarsdice.ui.widgets.name_form import name_box
from liarsdice.ui.widgets.portraits import bust, portrait


class AddComputerScreen(LobbyPanel):
    @property
    def is_outdated(self) -> bool:
        lobby = self._controller.lobby
        return super().is_outdated or not lobby.hosts or len(lobby.roster.members) == MAX_SEATS

    def draw(self, controls: Controls) -> Html:
        lobby = self._controller.lobby
        rivals = (
            entry(
                controls,
                f"add-{bot}",
                blurb(bot).name,
                blurb(bot).line,
                self._closing(partial(lobby.add_computer, bot)),
                portrait(character),
            )
            for bot, character in RIVALS.items()
        )
        return panel(
            controls,
            _("Add a computer"),
            self._screens.close,
            tag("p.quiet", runner_words(lobby)),
            tag("div.ways", rivals),
            css_class="add-computer",
        )


class AddPlayerScreen(LobbyPanel):
    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context, controller)
        faces = [member.face for member in controller.lobby.roster.members]
        face = spare_face(faces, [person.face for person in controller.lobby.evening.people])
        self._name, self._face, self._name_missing = "", face, False

    def draw(self, controls: Controls) -> Html:
        number, absent = len(self._controller.lobby.roster.members) + 1, [*self._absent(controls)]
        name_label = _("Name of player {number}", number=number)
        lead = _("They share this phone, and each player’s dice stay covered until their turn.")
        missing = _("Type a name, so that the others know you.")
        face_label = _("Face of player {number}", number=number)
        return panel(
            controls,
            _("Add a player"),
            self._screens.close,
            tag("div.gathering", bust(self._face, "pleased"), tag("p", lead)),
            section(_("Carry on from this phone"), tag("div.ways", absent)) if absent else None,
            name_box(controls, "new-name", name_label, self._name, self._set_name, "sit"),
            tag("p.alert", missing, role="alert") if self._name_missing else None,
            face_chooser(controls, "new-face", face_label, FaceChoice(self._face, self._set_face)),
            footer=controls.button(
                "primary", "sit", _("Sit down"), self._add if number <= MAX_SEATS else None
            ),
            css_class="sit-down.add-player",
        )

    def _absent(self, controls: Controls) -> Iterator[Html]:
        lobby = self._controller.lobby
        points = {score.person.id: score.points for score in standings(lobby.evening)}
        for person in lobby.absent:
            yield entry(
                controls,
                f"carry-on-{person.id}",
                player_name(person.name),
                points_words(points.get(person.id, 0)),
                self._closing(partial(lobby.carry_on, person)),
                portrait(person.face) if person.face in FACES else None,
            )

    def _set_name(self, name: str) -> None:
        self._name, self._name_missing = name, False

    def _set_face(self, face: str) -> None:
        self._face = face

    def _add(self) -> None:
        if name := self._context.config.tidy(self._name, MAX_NAME):
            self._screens.close()
            self._controller.lobby.add_player(name, self._face)
        else:
            self._name_missing = True
