"""What a tap on a seat in the lobby opens: all that this device can do with that seat."""

from collections.abc import Callable, Iterator
from functools import partial

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.protocol.link import fragment_of
from liarsdice.online.protocol.messages import Member
from liarsdice.stored.evening import Person
from liarsdice.text import _
from liarsdice.text.faces import FACES
from liarsdice.text.players import player_name
from liarsdice.text.values import dice_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.seat_words import players_of, runner_words
from liarsdice.ui.widgets.face_chooser import FaceChoice, face_chooser
from liarsdice.ui.widgets.layout import labelled, panel, selectable
from liarsdice.ui.widgets.links import qr_code, where_to_paste
from liarsdice.ui.widgets.name_form import name_box
from liarsdice.ui.widgets.portraits import bust


class LobbyPanel(Screen):
    """A screen over the lobby. It closes itself once the lobby is no longer there to go back to."""

    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context)
        self._controller = controller

    @property
    def is_outdated(self) -> bool:
        return not self._controller.is_open or self._controller.trouble is not None

    def _closing(self, act: Callable[[], None]) -> Callable[[], None]:
        def close_and_act() -> None:
            self._screens.close()
            act()

        return close_and_act


class SeatScreen(LobbyPanel):
    """`id` is a seat's, or that of someone on this device who has none.

    A new name or face is sent when the screen is left, so that typing costs no messages.
    """

    def __init__(self, context: Context, controller: OnlineController, id: str) -> None:
        super().__init__(context, controller)
        self._id = id
        person = self._own or self._member
        self._name, self._face = (person.name, person.face) if person else ("", "")

    @property
    def _member(self) -> Member | None:
        return next((each for each in self._controller.lobby.roster.members if each.id == self._id), None)

    @property
    def _own(self) -> Person | None:
        """The person, if they play from this device."""
        return next((each for each in self._controller.lobby.people if each.id == self._id), None)

    @property
    def is_outdated(self) -> bool:
        return super().is_outdated or not (self._member or self._own)

    def on_leave(self) -> None:
        own, lobby = self._own, self._controller.lobby
        if own and self._name != own.name:
            lobby.rename(own.id, self._name)
        if own and self._face != own.face:
            lobby.set_face(own.id, self._face)

    def draw(self, controls: Controls) -> Html:
        lobby, member, own = self._controller.lobby, self._member, self._own
        members = lobby.roster.members
        number = members.index(member) if member else 0
        face = self._face if (own and self._face in FACES) or not member else players_of(members).face(number)
        person = member or own
        assert person is not None
        return panel(
            controls,
            player_name(person.name),
            self._screens.close,
            tag("div.gathering", bust(face, "pleased")) if face else None,
            self._name_and_face(controls, own, number, face) if own else None,
            tag("p.quiet", runner_words(lobby)) if member and member.bot else None,
            self._arrange(controls, member, number) if member and lobby.hosts else None,
            tag("div.actions", self._actions(controls)),
            footer=controls.button("primary", "done", _("Done"), self._screens.close),
            css_class="sit-down.one-seat",
        )

    def _name_and_face(self, controls: Controls, own: Person, number: int, face: str) -> Child:
        if own == self._controller.lobby.people[0]:
            name_label, face_label = _("Your name"), _("Your face")
        else:
            name_label = _("Name of player {number}", number=number + 1)
            face_label = _("Face of player {number}", number=number + 1)
        return [
            name_box(controls, "new-name", name_label, self._name, self._set_name, "done"),
            face_chooser(controls, "new-face", face_label, FaceChoice(face, self._set_face)),
        ]

    def _set_name(self, name: str) -> None:
        self._name = name

    def _set_face(self, face: str) -> None:
        self._face = face

    def _arrange(self, controls: Controls, member: Member, number: int) -> Child:
        lobby = self._controller.lobby
        full, last = lobby.roster.rules.dice, len(lobby.roster.members) - 1
        dice = controls.select(
            "starting-dice",
            [(str(size), dice_words(size)) for size in range(full, 0, -1)],
            str(member.dice or full),
            lambda size: lobby.set_dice(member.id, int(size)),
        )

        def move(id: str, label: str, by: int) -> Html:
            act = self._closing(partial(lobby.move_seat, member.id, by))
            return controls.button("secondary", id, label, act if 0 <= number + by <= last else None)

        moves = move("earlier", _("One seat earlier"), -1), move("later", _("One seat later"), 1)
        return [
            tag("div.rows", labelled(_("Starts with"), dice)) if full > 1 else None,
            tag("div.two", moves) if last else None,
        ]

    def _actions(self, controls: Controls) -> Iterator[Html]:
        controller, lobby, member, own = self._controller, self._controller.lobby, self._member, self._own
        absent = next((each for each in lobby.absent if each.id == self._id), None)
        if absent and controller.client.saved_seat.role == "player":
            carry_on = self._closing(partial(lobby.carry_on, absent))
            yield controls.button("secondary", "carry-on", _("Carry on from this phone"), carry_on)
            yield tag("p.quiet", _("They keep their points, and share this phone from the next game."))
        if own:
            show_link = partial(self._screens.open, PrivateLinkScreen(self._context, controller))
            yield controls.button("link", "move-seat", _("Move to another browser or phone"), show_link)
        if own and len(lobby.people) > 1:
            remove = self._closing(partial(lobby.remove_player, own.id))
            yield controls.button("danger", "remove", _("Remove from the table"), remove)
        elif own and member and not lobby.hosts:
            watch = self._closing(partial(lobby.set_role, "watcher"))
            yield controls.button("link", "watch", _("Just watch"), watch)
        elif member and not own and lobby.hosts:
            remove = self._closing(partial(lobby.remove, member.id))
            yield controls.button("danger", "remove", _("Remove from the table"), remove)
            if member.key and sum(each.key == member.key for each in lobby.roster.members) > 1:
                yield tag("p.quiet", _("Everyone on that phone goes too."))


class PrivateLinkScreen(LobbyPanel):
    """Shows the link that moves this device's seats. The address bar never has it."""

    def draw(self, controls: Controls) -> Html:
        sharing = self._context.sharing
        link = sharing.address(fragment_of(self._controller.lobby.private_code))
        return panel(
            controls,
            _("Move your seat"),
            self._screens.close,
            tag("p", _("Open this link in the other browser, or scan it with the other phone."))
            if sharing.has_address
            else where_to_paste(),
            tag("p.alert", _("Keep it to yourself: whoever has it can take your seat and see your dice.")),
            qr_code(link) if sharing.has_address else None,
            selectable(link, _("Private link"), rows=1),
            footer=controls.button("primary", "send", _("Send the link"), partial(sharing.share_link, link)),
            css_class="sit-down.private-link",
        )
