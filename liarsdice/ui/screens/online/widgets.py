"""What an online table's lobby and its game both show."""

from functools import partial
from math import ceil

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.protocol.link import fragment_of
from liarsdice.online.table_code import spaced
from liarsdice.text import _
from liarsdice.text.online import countdown_words, status_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.widgets.layout import selectable
from liarsdice.ui.widgets.links import qr_code


def connection(status: str) -> Html:
    return tag(classes("span.connection", lost=status != "connected"), status_words(status))


def how_to_join(link: str) -> Html:
    """The link as a QR code. With no link, it says where to type the table's code."""
    if not link:
        return tag(
            "p.by-code",
            _("Friends open their own copy of the game, and tap With friends, then Join a table."),
        )
    return tag("figure.table-code", qr_code(link), tag("figcaption", _("Scan to sit down")))


def spoken_code(controller: OnlineController) -> Html:
    code = tag("b", spaced(controller.table_code), translate="no")
    return tag("p.spoken-code", tag("small", _("Table code")), " ", code)


def link_box(link: str) -> Child:
    return selectable(link, _("Link"), rows=1) if link else None


def table_url(context: Context, controller: OnlineController) -> str:
    """The table's link. It is empty if this copy of the game has no address, and only the code leads here."""
    return context.sharing.address(fragment_of(controller.code)) if context.sharing.has_address else ""


def send_button(context: Context, controls: Controls, controller: OnlineController, style: str) -> Html:
    """Shares the table's link, or with no link, its code."""
    if link := table_url(context, controller):
        return controls.button(style, "send", _("Send the link"), partial(context.sharing.share, link))
    text = _(
        "Open {game}, tap With friends, then Join a table, and type {code}",
        game=context.title,
        code=spaced(controller.table_code),
    )
    return controls.button(style, "send", _("Send the code"), partial(context.sharing.share, text))


def other_ways(context: Context, controls: Controls, controller: OnlineController, style: str) -> Child:
    """In a long outage, a button that leads to playing without the network. The seat is kept meanwhile."""
    stranded = controller.connection in ("stranded", "limited", "refused")
    return (
        controls.button(style, "other-ways", _("Play another way"), context.go.friends) if stranded else None
    )


def stop_waiting(controls: Controls, controller: OnlineController, style: str) -> Child:
    """Once someone is late, the button that starts the countdown for them."""
    if not controller.may_stop_waiting:
        return None
    return controls.button(style, "drop", _("Stop waiting"), controller.stop_waiting)


def countdown(controller: OnlineController, step: int = 1) -> Child:
    """The countdown, in steps of this many seconds. The listener speaks it, less often."""
    if (running := controller.countdown) is None:
        return None
    words = countdown_words(running.names, step * ceil(running.seconds / step), running.yours)
    return tag(classes("span.countdown", yours=running.yours), words, role="timer")


def leave_button(context: Context, controls: Controls, controller: OnlineController, style: str) -> Html:
    label = _("Resign and leave") if controller.playing else _("Leave the table")
    return controls.button(style, "leave", label, partial(leave_table, context, controller))


def leave_table(context: Context, controller: OnlineController) -> None:
    """Leaves the table, after asking if that means resigning."""

    def leave() -> None:
        context.screens.go_home()
        controller.leave()

    if controller.playing:
        cost = _("You lose this game, and the others play on.")
        context.go.ask(_("Resign?"), Answer("resign", _("Resign and leave"), leave), detail=cost)
    else:
        leave()
