"""What an online table's lobby and its game both show."""

from collections.abc import Callable

from liarsdice.text import _
from liarsdice.text.online import status_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.core.routes import Routes
from liarsdice.ui.services.gathering import TableController
from liarsdice.ui.widgets.layout import selectable


def connection(status: str) -> Html:
    return tag(classes("span.connection", lost=status != "connected"), status_words(status))


def table_code(link: str) -> Html:
    code = tag("qr-code", text=link, role="img", aria_label=_("QR code of the link below"))
    return tag("figure.table-code", code, tag("figcaption", _("Scan to sit down")))


def link_box(link: str) -> Html:
    return selectable(link, _("Link"), rows=1)


def other_ways(controls: Controls, controller: TableController, go: Routes, style: str) -> Child:
    """The seat is kept meanwhile."""
    stranded = controller.connection == "stranded"
    return controls.button(style, "other-ways", _("Play another way"), go.friends) if stranded else None


def drop_button(
    controls: Controls, controller: TableController, act: Callable[[], None], style: str
) -> Child:
    """Once someone is late, or another player thinks so."""
    local_player = controller.local_player
    if local_player is None or not controller.playing:
        return None
    proposed = any(local_player.seat not in seats for seats in local_player.proposals)
    if proposed or (controller.overdue and controller.others_awaited):
        return controls.button(style, "drop", _("Stop waiting"), act)
    return None
