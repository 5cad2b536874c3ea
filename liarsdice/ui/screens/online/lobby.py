"""The table between games: its code, who has sat down, and the rules."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.rules import MAX_SEATS, Rules
from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.lobby_actions import LobbySeat
from liarsdice.stored.characters import character_of
from liarsdice.stored.house_rules import SharedRules
from liarsdice.text import _, ngettext, pgettext
from liarsdice.text.online import names_words
from liarsdice.text.players import Players, player_name
from liarsdice.text.rule_names import rules_name
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.panels import FairnessScreen
from liarsdice.ui.screens.online.widgets import (
    connection,
    countdown,
    leave_button,
    link_box,
    other_ways,
    stop_waiting,
    table_code,
    table_url,
)
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.dice import avatar
from liarsdice.ui.widgets.layout import panel

COUNTDOWN_STEP = 5  # seconds; off the table, each change of words holds every control for a moment


class LobbyScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context)
        self._controller, self._choosing_rules = controller, False

    def on_enter(self) -> None:
        if self._choosing_rules:
            self._choosing_rules = False
            self._controller.lobby.set_rules(self._context.config.rules)

    def draw(self, controls: Controls) -> Html:
        link, lobby = table_url(self._context, self._controller), self._controller.lobby
        share = controls.button(
            "secondary", "send", _("Send the link"), partial(self._context.sharing.share, link)
        )
        return panel(
            controls,
            _("{name}’s table", name=player_name(lobby.host_name)) if lobby.host_name else _("At the table"),
            self._screens.close,
            table_code(link),
            tag(
                "div.company",
                tag("div.two", share, self._rules(controls, lobby.roster.rules)),
                tag("ul.guests", self._seats(controls), aria_label=_("Who has sat down")),
                tag("p.quiet", _("Tap a name to move or remove it.")) if self._arranges else None,
                link_box(link),
                tag("div.links", self._links(controls)),
            ),
            action=connection(self._controller.connection),
            footer=self._onward(controls),
            css_class="lobby",
        )

    def _rules(self, controls: Controls, rules: Rules) -> Html:
        def choose() -> None:
            # The chooser shows this phone's settings, and the table may have got its rules from another.
            if self._context.config.rules != self._context.config.shown(rules):
                self._context.config.adopt(SharedRules(rules))
            self._choosing_rules = True
            self._controller.lobby.hold_rematch()  # or the last guest's tap would start the old rules
            self._go.rules()

        name = rules_name(self._context.config.shown(rules))
        label = tag("span", tag("small", pgettext("of the game", "Rules")), " ", tag("b", name))
        act = choose if self._controller.lobby.hosts else partial(self._go.help, rules)
        return controls.button("chooser", "choose-rules", [label, icon("forward")], act)

    def _seats(self, controls: Controls) -> Iterator[Html]:
        seats = self._controller.lobby.seats
        members = [seat.member for seat in seats]
        portraits = [
            character_of(each.name, n, each.bot) if each.bot else None for n, each in enumerate(members)
        ]
        players = Players([each.name for each in members], portraits, None, [each.face for each in members])
        for number, (member, here, ready, score) in enumerate(seats):
            away = not ready and self._controller.own_seats is None
            notes = (
                pgettext("beside the player’s own name", "you") if here else "",
                ngettext("{count} win", "{count} wins", score.wins) if score and score.wins else "",
                _("not ready") if away else "",
            )
            about = tag("small", " · ".join(filter(None, notes)))
            label = [avatar(players, number), tag("span", tag("b", players.name(number)), " ", about)]
            css_class, arrange = classes("guest", away=away), partial(self._arrange, seats, number)
            if self._arranges:
                name = _("Seat {number}: {name}", number=number + 1, name=players.name(number))
                named = ", ".join(filter(None, (name, *notes)))
                yield tag(
                    "li", controls.button(css_class, f"guest-{member.id}", label, arrange, aria_label=named)
                )
            else:
                yield tag("li", tag(f"div.{css_class}", label))
        if free := MAX_SEATS - len(members):
            yield tag("li.free", ngettext("{count} seat free", "{count} seats free", free))

    @property
    def _arranges(self) -> bool:
        lobby = self._controller.lobby
        return lobby.hosts and len(lobby.roster.members) > 1

    def _arrange(self, seats: list[LobbySeat], number: int) -> None:
        lobby, member, answers = self._controller.lobby, seats[number].member, []
        if number > 0:
            answers.append(
                Answer("earlier", _("One seat earlier"), partial(lobby.move_seat, member.id, -1), "secondary")
            )
        if number < len(seats) - 1:
            answers.append(
                Answer("later", _("One seat later"), partial(lobby.move_seat, member.id, 1), "secondary")
            )
        if not seats[number].here or len(lobby.people) > 1:
            answers.append(Answer("remove", _("Remove from the table"), partial(lobby.remove, member.id)))
        self._go.ask(_("Where should {name} sit?", name=player_name(member.name)), *answers)

    def _links(self, controls: Controls) -> Iterator[Html]:
        controller, lobby = self._controller, self._controller.lobby
        yield controls.button(
            "link", "how", _("Is it fair?"), partial(self._screens.open, FairnessScreen(self._context))
        )
        if not lobby.may_roll and controller.own_seats is None and controller.connection == "connected":
            act = None if lobby.busy else lobby.stop_waiting
            yield controls.button("link", "host-gone", _("Stop waiting"), act)
        yield leave_button(self._context, controls, controller, "link")

    def _onward(self, controls: Controls) -> Child:
        controller, lobby = self._controller, self._controller.lobby
        seats, host = lobby.seats, player_name(lobby.host_name)
        seated = any(seat.here for seat in seats)
        button = other_ways(self._context, controls, controller, "secondary")
        if button:
            words = _("Check your connection. You can also play together without one.")
        elif running := countdown(controller, COUNTDOWN_STEP):
            return tag("p.waiting", running)
        elif controller.own_seats:
            awaited = names_words(controller.others_awaited)
            words = _("Waiting for {names}…", names=awaited) if awaited else _("Shaking the cups…")
            button = stop_waiting(controls, controller, "secondary")
        elif not seated and not lobby.hosts and len(seats) == MAX_SEATS:
            words = _("This table is full. You can watch, and will be seated if a place comes free.")
        elif not controller.client.saved_seat.ready:
            words = _("The next game has room for you.")
            button = controls.button("primary", "sit", _("Sit down"), controller.play_again)
        elif lobby.may_roll:
            late = names_words(seat.member.name for seat in seats if not seat.ready and not seat.here)
            words = _("Everyone here is ready.") if len(seats) > 1 else _("Waiting for your friends…")
            words = _("Waiting for {names}…", names=late) if late else words
            words = _("Shaking the cups…") if lobby.busy else words
            button = controls.button(
                "primary", "roll", _("Roll the dice"), lobby.roll if lobby.can_roll else None
            )
        elif not lobby.host_name:
            words = _("Connecting…")
        elif not seated:
            words = _("You will be seated as soon as {name}’s phone has the game on its screen.", name=host)
        else:
            words = _("Waiting for {name} to roll the dice…", name=host)
        return [tag("p.waiting", words, role="status"), button]
