"""The table between games: its code, who has sat down, and the rules."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.rules import MAX_SEATS, Rules
from liarsdice.online.client.controller import TableController
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.messages import Member, Roster
from liarsdice.stored.house_rules import SharedRules
from liarsdice.text import _, ngettext, pgettext, sentences
from liarsdice.text.online import names_words
from liarsdice.text.players import Players, player_name
from liarsdice.text.rule_names import rules_name
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.panels import FairnessScreen, drop_button
from liarsdice.ui.screens.online.widgets import (
    connection,
    leave_button,
    link_box,
    other_ways,
    table_code,
    table_url,
)
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.dice import avatar
from liarsdice.ui.widgets.layout import panel


class LobbyScreen(Screen):
    def __init__(self, context: Context, controller: TableController) -> None:
        super().__init__(context)
        self._controller, self._choosing_rules = controller, False

    def on_enter(self) -> None:
        if self._choosing_rules:
            self._choosing_rules, rules = False, self._context.config.rules
            self._controller.client.edit(lambda roster: roster._replace(rules=rules))

    def draw(self, controls: Controls) -> Html:
        link, lobby = table_url(self._context, self._controller), self._controller.client.log.lobby
        roster = lobby.roster
        assert roster is not None
        host = player_name(next(each.name for each in roster.members if each.key == lobby.host))
        share = controls.button(
            "secondary", "send", _("Send the link"), partial(self._context.sharing.share, link)
        )
        return panel(
            controls,
            _("{name}’s table", name=host),
            self._screens.close,
            table_code(link),
            tag(
                "div.company",
                tag("div.two", share, self._rules(controls, roster.rules)),
                tag("ul.guests", self._seats(controls, roster), aria_label=_("Who has sat down")),
                tag("p.quiet", _("Tap a name to move or remove it.")) if self._arranges(roster) else None,
                link_box(link),
                tag("div.links", self._links(controls, host)),
            ),
            action=connection(self._controller.connection),
            footer=self._onward(controls, roster, host),
            css_class="lobby",
        )

    def _rules(self, controls: Controls, rules: Rules) -> Html:
        def choose() -> None:
            # The chooser shows this phone's settings, and the table may have got its rules from another.
            if self._context.config.rules != self._context.config.shown(rules):
                self._context.config.adopt(SharedRules(rules))
            self._choosing_rules = True
            self._controller.client.starts_when_ready = (
                False  # or the last guest's tap would start the old rules
            )
            self._go.rules()

        name = rules_name(self._context.config.shown(rules))
        label = tag("span", tag("small", pgettext("of the game", "Rules")), " ", tag("b", name))
        act = choose if self._controller.client.hosts else partial(self._go.help, rules)
        return controls.button("chooser", "choose-rules", [label, icon("forward")], act)

    def _seats(self, controls: Controls, roster: Roster) -> Iterator[Html]:
        client, members = self._controller.client, roster.members
        players = Players([member.name for member in members], [None] * len(members), None)
        ready = {player.key for player in hosting.ready(client.log)}
        for seat, member in enumerate(members):
            away = member.key not in ready and self._controller.local_player is None
            notes = (
                pgettext("beside the player’s own name", "you") if member.key == client.me else "",
                ngettext("{count} win", "{count} wins", member.wins) if member.wins else "",
                _("not ready") if away else "",
            )
            about = tag("small", " · ".join(filter(None, notes)))
            label = [avatar(players, seat), tag("span", tag("b", players.name(seat)), " ", about)]
            css_class, arrange = classes("guest", away=away), partial(self._arrange, roster, member)
            if self._arranges(roster):
                name = _("Seat {number}: {name}", number=seat + 1, name=players.name(seat))
                named = ", ".join(filter(None, (name, *notes)))
                yield tag(
                    "li",
                    controls.button(css_class, f"guest-{member.key[:8]}", label, arrange, aria_label=named),
                )
            else:
                yield tag("li", tag(f"div.{css_class}", label))
        if free := MAX_SEATS - len(members):
            yield tag("li.free", ngettext("{count} seat free", "{count} seats free", free))

    def _arranges(self, roster: Roster) -> bool:
        return self._controller.client.hosts and len(roster.members) > 1

    def _arrange(self, roster: Roster, member: Member) -> None:
        edit, key = self._controller.client.edit, member.key
        answers = []
        if member != roster.members[0]:
            earlier = partial(hosting.moved, key=key, by=-1)
            answers.append(Answer("earlier", _("One seat earlier"), partial(edit, earlier), "secondary"))
        if member != roster.members[-1]:
            later = partial(hosting.moved, key=key, by=1)
            answers.append(Answer("later", _("One seat later"), partial(edit, later), "secondary"))
        if key != self._controller.client.me:
            remove = partial(edit, partial(hosting.without, key=key))
            answers.append(Answer("remove", _("Remove from the table"), remove))
        self._go.ask(_("Where should {name} sit?", name=player_name(member.name)), *answers)

    def _links(self, controls: Controls, host: str) -> Iterator[Html]:
        client, lobby = self._controller.client, self._controller.client.log.lobby
        yield controls.button(
            "link", "how", _("Is it fair?"), partial(self._screens.open, FairnessScreen(self._context))
        )
        if not client.hosts and client.me in lobby.members and not lobby.says_host_is_gone(client.me):
            question = _("Has {name} gone? If most of you say so, the next seat will host.", name=host)
            ask = partial(self._go.ask, question, Answer("gone", _("Yes, gone"), client.say_host_is_gone))
            yield controls.button("link", "host-gone", _("Host gone?"), ask)
        yield leave_button(self._context, controls, self._controller, "link")

    def _onward(self, controls: Controls, roster: Roster, host: str) -> Child:
        controller, client, log = self._controller, self._controller.client, self._controller.client.log
        ready = {player.key for player in hosting.ready(log)}
        late = names_words(member.name for member in roster.members if member.key not in ready)
        button = other_ways(self._context, controls, controller, "secondary")
        if button:
            words = _("Check your connection. You can also play together without one.")
        elif controller.local_player:
            awaited = names_words(controller.others_awaited)
            words = _("Waiting for {names}…", names=awaited) if awaited else _("Shaking the cups…")
            button = drop_button(self._context, controls, controller, "secondary")
        elif client.me not in log.lobby.members and len(roster.members) == MAX_SEATS:
            words = _("This table is full. You can watch, and will be seated if a place comes free.")
        elif not client.saved_seat.ready:
            words = _("The next game has room for you.")
            button = controls.button("primary", "sit", _("Sit down"), controller.play_again)
        elif client.hosts:
            words = (
                _("Everyone here is ready.") if len(roster.members) > 1 else _("Waiting for your friends…")
            )
            words = _("Waiting for {names}…", names=late) if late and len(roster.members) > 1 else words
            start = client.start if hosting.set_up(log) and client.status == "connected" else None
            button = controls.button("primary", "roll", _("Roll the dice"), start)
        elif client.me not in log.lobby.members:
            words = _("You will be seated as soon as {name}’s phone has the game on its screen.", name=host)
        else:
            voted = (
                _("You have said that the host has gone.") if log.lobby.says_host_is_gone(client.me) else ""
            )
            words = sentences(_("Waiting for {name} to roll the dice…", name=host), voted)
        return [tag("p.waiting", words, role="status"), button]
