"""A big screen between games: how to join, the rules, and who has sat down with their points."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.rules import MAX_SEATS, Rules, preset_of
from liarsdice.online.client.lobby_actions import LobbySeat
from liarsdice.text import _, pgettext, sentences
from liarsdice.text.online import names_words
from liarsdice.text.players import player_name
from liarsdice.text.rule_names import preset_lines, rules_name
from liarsdice.text.rulebook import forfeit_words
from liarsdice.text.topics import gist
from liarsdice.text.values import dice_words, points_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, fill, tag
from liarsdice.ui.screens.online.add_seat import AddComputerScreen
from liarsdice.ui.screens.online.big_screen import frame
from liarsdice.ui.screens.online.lobby import COUNTDOWN_STEP, LobbyScreen
from liarsdice.ui.screens.online.rules_words import hints_words
from liarsdice.ui.screens.online.seat import SeatScreen
from liarsdice.ui.screens.online.seat_words import players_of, runner_words
from liarsdice.ui.screens.online.widgets import countdown, link_box, send_button, stop_waiting, table_url
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.dice import avatar
from liarsdice.ui.widgets.evening_words import headline
from liarsdice.ui.widgets.layout import heading

SEATS_DRAWN = 6  # empty or not; more than these are drawn smaller


class BigLobbyScreen(LobbyScreen):
    """Does what a phone's lobby does, in a layout of its own."""

    def draw(self, controls: Controls) -> Html:
        context, controller, lobby = self._context, self._controller, self._controller.lobby
        evening, seats = lobby.evening, lobby.seats
        scored = bool(evening.games) and not evening.ended
        options = self._host_options if lobby.hosts else None
        link = table_url(context, controller)
        send = send_button(context, controls, controller, "link")
        return tag(
            "div.screen.big.big-lobby",
            frame.header(context, controls, controller, (), link_box(link), send, in_menu=options),
            self._how_to_join(),
            tag(
                "div.party",
                self._rules_in_brief(controls, headline(evening) if scored else ""),
                tag(
                    classes("ul.big-seats", crowded=len(seats) + lobby.hosts > SEATS_DRAWN),
                    self._seat_cards(controls, seats, scored),
                    self._free_seat(controls) if len(seats) < MAX_SEATS else None,
                    [tag("li.empty", aria_hidden="true")] * (SEATS_DRAWN - len(seats) - lobby.hosts),
                    aria_label=_("Who has sat down"),
                ),
                tag("p.waiting", self._status(seats), role="status"),
                tag("div.go", self._buttons(controls, scored)),
            ),
        )

    def _how_to_join(self) -> Html:
        context, controller = self._context, self._controller
        address = context.ports.host.public_url.partition("//")[2].removesuffix("index.html").rstrip("/")
        where = fill(_("or open {address}"), address=tag("b", address, translate="no"))
        return tag(
            "div.invitation",
            heading(_("Scan to sit down") if address else _("Join a table")),
            frame.qr_code(context, controller),
            tag("p", where if address else _("Open your own copy of the game.")),
            tag("p.steps", _("Tap With friends, then Join a table, and type")),
            frame.code(controller),
        )

    def _rules_in_brief(self, controls: Controls, leader: str) -> Html:
        """The rules in brief. Once someone leads the evening, that takes the heading from their name."""
        config, lobby = self._context.config, self._controller.lobby
        rules = config.shown(lobby.roster.rules)
        act = self._choose_rules if lobby.hosts else partial(self._go.help, rules)
        label = _("Change the rules") if lobby.hosts else _("How to play")
        hints = hints_words(True) if lobby.roster.hints else ""
        brief = sentences(*_in_brief(rules), forfeit_words(rules), hints)
        return tag(
            classes("div.big-rules", scored=leader),
            tag("h2", leader or rules_name(rules)),
            controls.button("link", "choose-rules", label, act),
            tag("p", [tag("b", rules_name(rules)), " · "] if leader else None, brief),
        )

    def _seat_cards(self, controls: Controls, seats: list[LobbySeat], scored: bool) -> Iterator[Html]:
        """The seats in the order of play, or in the order of the standings once there are any."""
        players, hosts = players_of([seat.member for seat in seats]), self._controller.lobby.hosts
        points = [seat.score.points if scored and seat.score else None for seat in seats]
        places = [seat.score.place if scored and seat.score else float("inf") for seat in seats]
        for number in sorted(range(len(seats)), key=places.__getitem__):
            seat, earned = seats[number], points[number]
            about = [
                None if earned is None else tag("em", points_words(earned)),
                " ",
                " · ".join(self._notes(seat, seats)),
            ]
            notes = tag("small", about)
            label = [avatar(players, number), tag("span", tag("b", players.name(number)), " ", notes)]
            away = not (seat.ready or seat.member.bot) and self._controller.own_seats is None
            style = classes("guest", away=away, first=earned and places[number] == 1)
            if hosts:
                edit = self._opener(partial(SeatScreen, id=seat.member.id))
                yield tag("li", controls.button(style, f"guest-{seat.member.id}", label, edit))
            else:
                yield tag("li", tag(f"div.{style}", label))

    def _notes(self, seat: LobbySeat, seats: list[LobbySeat]) -> Iterator[str]:
        member = seat.member
        owner = next(each.member for each in seats if each.member.key == member.key)
        if member.bot:
            yield pgettext("beside a computer player’s name", "computer")
        elif owner != member:
            yield _("on {name}’s phone", name=player_name(owner.name))
        if member.dice:
            yield dice_words(member.dice)

    def _host_options(self, controls: Controls) -> Child:
        """What a host seldom needs, and so finds in the menu."""
        return tag("div.rows.host-options", self._hints_switch(controls), self._unseated(controls))

    def _free_seat(self, controls: Controls) -> Child:
        if not self._controller.lobby.hosts:
            return None
        add = self._opener(AddComputerScreen)
        return tag("li", controls.button("add", "add-computer", [icon("plus"), _("Add a computer")], add))

    def _status(self, seats: list[LobbySeat]) -> Child:
        controller, lobby = self._controller, self._controller.lobby
        if running := countdown(controller, COUNTDOWN_STEP):
            return running
        if controller.own_seats or lobby.busy:
            awaited = names_words(controller.others_awaited)
            return _("Waiting for {names}…", names=awaited) if awaited else _("Shaking the cups…")
        if late := names_words(seat.member.name for seat in seats if not (seat.ready or seat.member.bot)):
            words = _("Waiting for {names}…", names=late)
        else:
            words = _("Any phone can roll the dice.") if lobby.can_roll else _("Waiting for your friends…")
        has_computer = any(seat.member.bot for seat in seats)
        watchers = names_words(name for guest in lobby.watchers for name in guest.names)
        return sentences(
            words,
            _("Watching: {names}.", names=watchers) if watchers else "",
            runner_words(lobby) if has_computer else "",
        )

    def _buttons(self, controls: Controls, scored: bool) -> Child:
        controller, lobby = self._controller, self._controller.lobby
        if button := stop_waiting(controls, controller, "secondary"):
            return button
        end = None if controller.own_seats else lobby.end_evening
        return [
            controls.button("secondary", "end-evening", _("End the evening"), end) if scored else None,
            controls.button("primary", "roll", _("Roll the dice"), lobby.roll if lobby.can_roll else None),
        ]


def _in_brief(rules: Rules) -> Iterator[str]:
    """The rules in two lines or so."""
    yield gist("dice", rules).words
    if preset := preset_of(rules):
        yield preset_lines()[preset]
    else:
        yield gist("ones_ordinary", rules).words if rules.ones == "ordinary" else preset_lines()["wild"]
        yield "" if rules.short else gist(f"penalty_{rules.penalty}", rules).words
    if rules.short:
        yield _("The game ends at the first knockout.")
