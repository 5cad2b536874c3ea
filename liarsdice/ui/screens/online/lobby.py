"""The table between games: its code, who has sat down, and the rules."""

from collections.abc import Callable, Iterator
from functools import partial

from liarsdice.engine.rules import MAX_SEATS
from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.lobby_actions import Guest
from liarsdice.stored.house_rules import SharedRules
from liarsdice.text import _, pgettext
from liarsdice.text.online import names_words
from liarsdice.text.players import player_name
from liarsdice.text.rule_names import rules_name
from liarsdice.text.rulebook import forfeit_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.add_seat import AddComputerScreen, AddPlayerScreen
from liarsdice.ui.screens.online.evening import end_evening_button, standings_button
from liarsdice.ui.screens.online.panels import FairnessScreen
from liarsdice.ui.screens.online.rules_words import hints_words, in_brief, in_full
from liarsdice.ui.screens.online.seat import SeatScreen
from liarsdice.ui.screens.online.seat_words import players_of, runner_words, seat_notes
from liarsdice.ui.screens.online.widgets import (
    connection,
    countdown,
    how_to_join,
    leave_button,
    link_box,
    other_ways,
    send_button,
    spoken_code,
    stop_waiting,
    table_url,
)
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.dice import avatar
from liarsdice.ui.widgets.layout import facts, panel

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
        lobby = self._controller.lobby
        has_computer = any(member.bot for member in lobby.roster.members)
        seats = tag("ul", self._seats(controls), aria_label=_("Who has sat down"))
        return panel(
            controls,
            _("{name}’s table", name=player_name(lobby.host_name)) if lobby.host_name else _("At the table"),
            self._screens.close,
            self._invitation(controls),
            tag(
                "div.company",
                tag("div.guests", seats, self._add_buttons(controls)),
                tag("p.quiet", runner_words(lobby)) if has_computer else None,
                self._evening(controls),
                self._unseated(controls),
                self._rules(controls),
                tag("div.links", self._links(controls)),
            ),
            action=connection(self._controller.connection),
            footer=self._onward(controls),
            css_class="lobby",
        )

    def _invitation(self, controls: Controls) -> Html:
        link = table_url(self._context, self._controller)
        return tag(
            "div.ways-in",
            how_to_join(link),
            spoken_code(self._controller),
            send_button(self._context, controls, self._controller, "secondary"),
            link_box(link),
        )

    def _opener(self, screen: Callable[[Context, OnlineController], Screen]) -> Callable[[], None]:
        return lambda: self._screens.open(screen(self._context, self._controller))

    # Who is here.

    def _seats(self, controls: Controls) -> Iterator[Html]:
        controller, lobby = self._controller, self._controller.lobby
        members = lobby.roster.members
        players, plays = players_of(members), controller.client.saved_seat.role == "player"
        for number, seat in enumerate(lobby.seats):
            away = not (seat.ready or seat.member.bot) and controller.own_seats is None
            notes, css_class = seat_notes(seat, members, away), classes("guest", away=away)
            words = tag("span", tag("b", players.name(number)), " ", tag("small", facts(notes)))
            label = [avatar(players, number), words]
            if lobby.hosts or seat.here or (away and plays):
                name = _("Seat {number}: {name}", number=number + 1, name=players.name(number))
                button = controls.button(
                    css_class,
                    f"guest-{seat.member.id}",
                    [label, icon("forward")],
                    self._opener(partial(SeatScreen, id=seat.member.id)),
                    aria_label=", ".join((name, *notes)),
                )
                yield tag("li", button)
            else:
                yield tag("li", tag(f"div.{css_class}", label))

    def _add_buttons(self, controls: Controls) -> Iterator[Html]:
        controller, lobby = self._controller, self._controller.lobby
        if len(lobby.roster.members) == MAX_SEATS:
            return
        if controller.client.saved_seat.role == "player":
            label = [icon("plus"), tag("span", _("Add a player"))]
            yield controls.button("free-seat", "add-player", label, self._opener(AddPlayerScreen))
        if lobby.hosts:
            label = [icon("plus"), tag("span", _("Add a computer"))]
            yield controls.button("free-seat", "add-computer", label, self._opener(AddComputerScreen))

    def _evening(self, controls: Controls) -> Child:
        standings = standings_button(self._context, controls, self._controller, "secondary")
        end = end_evening_button(controls, self._controller, "secondary")
        return tag("div.so-far", standings, end) if standings else None

    def _unseated(self, controls: Controls) -> Child:
        """The watchers, and for the host those who have been removed."""
        lobby = self._controller.lobby
        rows = [self._watcher(controls, guest) for guest in lobby.watchers]
        for key, names in lobby.removed if lobby.hosts else ():
            if names:
                label = tag("span", _("Let {names} back in", names=names_words(names)))
                rows.append(controls.button("link", f"back-in-{key}", label, partial(lobby.let_back_in, key)))
        return tag("div.links.unseated", rows) if rows else None

    def _watcher(self, controls: Controls, guest: Guest) -> Html:
        lobby, names = self._controller.lobby, names_words(guest.names)
        words, id = _("Watching: {names}", names=names), f"watcher-{guest.key}"
        label = tag("span", words)
        if guest.key == self._controller.client.me:
            return controls.button(
                "link", id, label, self._opener(partial(SeatScreen, id=lobby.people[0].id))
            )
        if not lobby.hosts:
            return tag("p.quiet", label)
        remove = Answer("remove", _("Remove from the table"), partial(lobby.remove_watcher, guest.key))
        return controls.button("link", id, label, partial(self._go.ask, words, remove))

    # The rules.

    def _rules(self, controls: Controls) -> Html:
        """A guest, who did not choose the rules, gets them in full."""
        lobby, roster = self._controller.lobby, self._controller.lobby.roster
        rules = self._context.config.shown(roster.rules)
        dice = [member.dice or rules.dice for member in roster.members]
        label = tag(
            "span",
            tag("span.unseen", pgettext("of the game", "Rules")),
            " ",
            tag("b", rules_name(rules)),
            [" ", tag("small", facts(in_brief(rules)))] if lobby.hosts else None,
        )
        act = self._choose_rules if lobby.hosts else partial(self._go.help, roster.rules, dice)
        forfeit = "" if lobby.hosts and rules.forfeit == "sip" else forfeit_words(rules)
        # Even where the coach is hidden, a guest should know that the others may use it.
        hints = hints_words(roster.hints) if roster.hints or self._context.offers("coach") else ""
        return tag(
            "div.rows.table-rules",
            controls.button("entry", "choose-rules", [label, icon("forward")], act),
            tag("p.forfeit", forfeit) if forfeit else None,
            self._hints_switch(controls)
            if lobby.hosts
            else tag("ul", (tag("li", each) for each in (*in_full(rules), hints) if each)),
        )

    def _hints_switch(self, controls: Controls) -> Child:
        if not self._context.offers("coach"):
            return None
        lobby = self._controller.lobby
        return controls.switch("hints", _("Allow Hint and the odds"), lobby.roster.hints, lobby.set_hints)

    def _choose_rules(self) -> None:
        config, lobby = self._context.config, self._controller.lobby
        # The chooser shows this phone's settings, and the table may have got its rules from another.
        if config.rules != config.shown(lobby.roster.rules):
            config.adopt(SharedRules(lobby.roster.rules))
        self._choosing_rules = True
        lobby.hold_rematch()  # or the last guest's tap would start the old rules
        self._go.rules()

    # What happens next.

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
        if button and controller.connection == "stranded":
            words = _("Check your connection. You can also play together without one.")
        elif button:
            words = _("No relay will carry this table for now. You can play together without one.")
        elif running := countdown(controller, COUNTDOWN_STEP):
            return tag("p.waiting", running)
        elif controller.own_seats:
            awaited = names_words(controller.others_awaited)
            words = _("Waiting for {names}…", names=awaited) if awaited else _("Shaking the cups…")
            button = stop_waiting(controls, controller, "secondary")
        elif not seated and not lobby.hosts and len(seats) == MAX_SEATS:
            words = _("This table is full. You can watch, and will be seated if a place comes free.")
        elif controller.client.saved_seat.role == "watcher" and not (lobby.hosts and lobby.can_roll):
            words = _("You will watch the next game, unless you sit down.")
            button = controls.button("secondary", "sit", _("Sit down"), partial(lobby.set_role, "player"))
        elif not controller.client.saved_seat.ready:
            words = _("The next game has room for you.")
            button = controls.button("primary", "sit", _("Sit down"), controller.play_again)
        elif lobby.may_roll:
            late = names_words(
                seat.member.name for seat in seats if not (seat.ready or seat.here or seat.member.bot)
            )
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
