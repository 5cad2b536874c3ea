"""What opens over an online table. The game goes on underneath."""

from collections.abc import Iterator
from functools import partial

from liarsdice.engine.rules import MIN_SEATS
from liarsdice.online.client.controller import TableController
from liarsdice.online.protocol.local_player import LocalPlayer
from liarsdice.online.protocol.messages import SeatNumbers
from liarsdice.text import _
from liarsdice.text.online import names_words, reaction_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.widgets import connection, leave_button, link_box, table_code, table_url
from liarsdice.ui.widgets.layout import panel, section


class TalkScreen(Screen):
    def __init__(self, context: Context, controller: TableController) -> None:
        super().__init__(context)
        self._controller = controller

    def draw(self, controls: Controls) -> Html:
        context, controller, screens = self._context, self._controller, self._screens
        status, local_player = controller.connection, controller.local_player

        def react(reaction: str) -> None:
            controller.client.react(reaction)
            screens.close()

        reactions = (
            controls.button("secondary", id, words, partial(react, id) if status == "connected" else None)
            for id, words in reaction_words().items()
        )
        watching = names_words(controller.latecomers)
        return panel(
            controls,
            _("At the table"),
            screens.close,
            tag(
                "div.two",
                controls.button(
                    "secondary",
                    "invite",
                    _("Invite someone"),
                    partial(screens.open, InviteScreen(context, controller)),
                ),
                controls.button(
                    "secondary", "how", _("Is it fair?"), partial(screens.open, FairnessScreen(context))
                ),
            ),
            leave_button(context, controls, controller, "link"),
            tag("p.quiet", _("Watching until the next game: {names}.", names=watching)) if watching else None,
            section(_("Say something"), tag("div.reactions", reactions))
            if local_player and local_player.seat is not None
            else None,
            action=connection(status),
            footer=controls.button("primary", "resume", _("Back to the game"), screens.close),
            css_class="table-talk",
        )


def drop_button(context: Context, controls: Controls, controller: TableController, style: str) -> Child:
    """Stop waiting, once someone is late or another player thinks so."""
    player = controller.local_player
    if player is None or not controller.playing:
        return None
    proposed = any(player.seat not in seats for seats in player.proposals)
    if not proposed and not (controller.overdue and controller.others_awaited):
        return None
    screen = DropScreen(context, controller, player)
    return controls.button(style, "drop", _("Stop waiting"), partial(context.screens.open, screen))


class DropScreen(Screen):
    """Offers to go on without whoever is holding up the game. It closes as soon as play goes on."""

    def __init__(self, context: Context, controller: TableController, local_player: LocalPlayer) -> None:
        super().__init__(context)
        self._controller, self._player, self._head = controller, local_player, local_player.node.head

    @property
    def is_outdated(self) -> bool:
        player = self._controller.local_player
        return not (self._controller.playing and player and player.node.head == self._head)

    def draw(self, controls: Controls) -> Html:
        screens, awaited = self._screens, names_words(self._controller.others_awaited)
        rule = (
            _("If all the others agree, a player is dropped and has lost. The round is then dealt again.")
            if len(self._player.node.live) > MIN_SEATS
            else _("Nobody else is left to play with. You can wait, or end the game.")
        )
        return panel(
            controls,
            _("Stop waiting"),
            screens.close,
            tag("p.lead", _("Waiting for {names}…", names=awaited)) if awaited else None,
            tag("p", rule),
            self._choices(controls),
            leave_button(self._context, controls, self._controller, "link"),
            action=connection(self._controller.connection),
            footer=controls.button("primary", "resume", _("Keep waiting"), screens.close),
            css_class="drop",
        )

    def _choices(self, controls: Controls) -> Iterator[Html]:
        local_player = self._player
        # Those who are asked get time to answer, before they can be left out too.
        patient = self._controller.has_proposed and not self._controller.overdue
        for seats in local_player.proposals if patient else local_player.droppable:
            if local_player.seat in seats:
                continue
            backers = local_player.proposals.get(seats, set())
            others = [seat for seat in local_player.node.live if seat not in (*seats, local_player.seat)]
            names = self._names(seats)
            body: Child
            if not local_player.may_drop(seats):
                body = tag("p.quiet", _("Too few of you are left to go on without {names}.", names=names))
            elif local_player.seat in backers:
                late = self._names(
                    tuple(seat for seat in others if seat not in backers) or local_player.awaited
                )
                body = tag(
                    "p",
                    _(
                        "You would go on without {names}. Waiting for {others} to agree…",
                        names=names,
                        others=late,
                    ),
                )
            else:
                label = (
                    _("Go on without {names}", names=names) if others else _("End the game with no winner")
                )
                propose = partial(self._controller.client.propose, self._head, seats)
                agreed = _("Agreed so far: {names}.", names=self._names(tuple(sorted(backers))))
                id = "without-" + "-".join(map(str, seats))
                body = [
                    controls.button("danger", id, tag("span", label), propose),
                    tag("p.quiet", agreed) if backers else None,
                ]
            yield tag("section", body)

    def _names(self, seats: SeatNumbers) -> str:
        return names_words(self._controller.names(seats))


class InviteScreen(Screen):
    def __init__(self, context: Context, controller: TableController) -> None:
        super().__init__(context)
        self._link = table_url(context, controller)

    def draw(self, controls: Controls) -> Html:
        return panel(
            controls,
            _("Invite someone"),
            self._screens.close,
            table_code(self._link),
            tag(
                "div.company",
                tag("p", _("Whoever comes now can watch, and is seated for the next game.")),
                link_box(self._link),
            ),
            footer=controls.button(
                "primary", "send", _("Send the link"), partial(self._context.sharing.share, self._link)
            ),
            css_class="lobby.late-invite",
        )


class FairnessScreen(Screen):
    def draw(self, controls: Controls) -> Html:
        answers = {
            _("Nobody sees your dice"): _(
                "They come from a secret that stays on your phone until the call. The host has no more "
                "to go on than anyone else."
            ),
            _("Nobody chooses them"): _(
                "Each phone locks in its secrets before the game, and every roll mixes in a secret from "
                "each player. Every phone checks every move and every cup, and names any that cheats."
            ),
            _("What relays see"): _(
                "Messages travel through relays run by other people. They see your internet address and "
                "when you send something, but no names, moves or dice."
            ),
            _("What is still possible"): _(
                "Friends can show each other their dice, take two seats, ask a computer, stall or walk "
                "away. Anyone who has the link can watch."
            ),
        }
        body = (section(title, tag("p", text)) for title, text in answers.items())
        return panel(controls, _("Is it fair?"), self._screens.close, body)
