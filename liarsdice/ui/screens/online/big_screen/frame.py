"""What goes round everything on a big screen: its header, and the corner that latecomers scan."""

from collections.abc import Iterable
from functools import partial

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.table_code import spaced
from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls, DrawControls
from liarsdice.ui.core.markup import Child, Html, redrawn_alone, tag
from liarsdice.ui.screens.online.widgets import connection, table_url
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.layout import facts


def header(
    context: Context,
    controls: Controls,
    controller: OnlineController,
    known: Iterable[str],
    *buttons: Child,
    in_menu: DrawControls | None = None,
) -> Html:
    """A line of facts and the few buttons. page/big-screen.js handles those for sound and full screen."""

    def menu_buttons(controls: Controls) -> Child:
        close = controls.button("secondary", "leave", _("Close the big screen"), leave)
        return [close, in_menu(controls) if in_menu else None]

    def leave() -> None:
        context.screens.go_home()
        controller.leave()

    ring, open_menu = partial(context.feedback.cue, "turn"), partial(context.go.game_menu, menu_buttons)
    has_sound, status = context.config.settings.sound, controller.connection
    full_screen = tag(
        "button.round", icon("full-screen"), type="button", id="full-screen", aria_label=_("Full screen")
    )
    menu = controls.button(
        "round", "game-menu", icon("menu"), open_menu, keys=["Escape"], aria_label=_("Game menu")
    )
    return redrawn_alone(
        tag(
            "header",
            tag("p.facts", facts(known), [" ", connection(status)] if status != "connected" else None),
            controls.button("exact", "start-sound", _("Turn on the sound"), ring) if has_sound else None,
            tag("div.tools", buttons, full_screen, menu),
            id="big-header",
        )
    )


def qr_code(context: Context, controller: OnlineController) -> Child:
    link = table_url(context, controller)
    return (
        tag("qr-code", text=link, role="img", aria_label=_("QR code of the table’s link")) if link else None
    )


def code(controller: OnlineController) -> Html:
    return tag("p.big-code", spaced(controller.table_code), translate="no")


def corner(context: Context, controller: OnlineController) -> Html:
    return tag("div.latecomers", qr_code(context, controller), code(controller))
