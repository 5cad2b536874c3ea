"""What opens over an online table. The game goes on underneath."""

from liarsdice.online.client.controller import OnlineController
from liarsdice.text import _
from liarsdice.text.online import names_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.widgets import (
    how_to_join,
    leave_button,
    link_box,
    send_button,
    spoken_code,
    table_url,
)
from liarsdice.ui.widgets.layout import panel, section


def menu_buttons(context: Context, controls: Controls, controller: OnlineController) -> Child:
    """What an online table adds to the game menu."""
    screens, watching = context.screens, names_words(controller.latecomers)
    return [
        controls.button(
            "secondary",
            "invite",
            _("Invite someone"),
            lambda: screens.open(InviteSomeoneScreen(context, controller)),
        ),
        controls.button("secondary", "how", _("Is it fair?"), lambda: screens.open(FairnessScreen(context))),
        leave_button(context, controls, controller, "secondary"),
        tag("p.quiet", _("Watching until the next game: {names}.", names=watching)) if watching else None,
    ]


class InviteSomeoneScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context)
        self._controller, self._link = controller, table_url(context, controller)

    def draw(self, controls: Controls) -> Html:
        return panel(
            controls,
            _("Invite someone"),
            self._screens.close,
            how_to_join(self._link),
            tag(
                "div.company",
                tag("p", _("Whoever comes now can watch, and is seated for the next game.")),
                spoken_code(self._controller),
                link_box(self._link),
            ),
            footer=send_button(self._context, controls, self._controller, "primary"),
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
                "Relays pass the messages between the phones. Whoever runs one sees your IP address and "
                "when you send something, but no names, moves or dice."
            ),
            _("What is still possible"): _(
                "Friends can show each other their dice, take two seats, ask a computer, stall or walk "
                "away. Anyone who has the link can watch."
            ),
        }
        body = (section(title, tag("p", text)) for title, text in answers.items())
        return panel(controls, _("Is it fair?"), self._screens.close, body)
