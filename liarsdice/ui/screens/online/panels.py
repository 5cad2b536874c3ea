"""What opens over an online table. The game goes on underneath."""

from functools import partial

from liarsdice.online.client.controller import OnlineController
from liarsdice.text import _
from liarsdice.text.online import names_words, reaction_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.widgets import connection, leave_button, link_box, table_code, table_url
from liarsdice.ui.widgets.layout import panel, section


class TalkScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController) -> None:
        super().__init__(context)
        self._controller = controller

    def draw(self, controls: Controls) -> Html:
        context, controller, screens = self._context, self._controller, self._screens
        status = controller.connection

        def react(reaction: str) -> None:
            controller.react(reaction)
            screens.close()

        reactions = (
            controls.button("secondary", id, words, partial(react, id) if controller.can_react else None)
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
            section(_("Say something"), tag("div.reactions", reactions)) if controller.lobby.people else None,
            action=connection(status),
            footer=controls.button("primary", "resume", _("Back to the game"), screens.close),
            css_class="table-talk",
        )


class InviteScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController) -> None:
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
