"""A table's rules as a QR code and a link."""

from liarsdice.stored.house_rules import SharedRules
from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.layout import panel, selectable
from liarsdice.ui.widgets.links import qr_code, where_to_paste


class InviteScreen(Screen):
    def __init__(self, context: Context, shared: SharedRules, to_cup: bool) -> None:
        super().__init__(context)
        self._to_cup = to_cup
        self._link = context.sharing.link("cup" if to_cup else "house", shared.to_document())

    def draw(self, controls: Controls) -> Html:
        sharing = self._context.sharing
        how = (
            _("Everyone scans this to get a cup with the same rules. Each phone rolls its own dice.")
            if self._to_cup
            else _("Scan this to get the same table: its rules, its seats and their dice.")
        )
        return panel(
            controls,
            _("Invite the table") if self._to_cup else _("Share the rules"),
            self._screens.close,
            [tag("p", how), qr_code(self._link)] if sharing.has_address else where_to_paste(),
            selectable(self._link, _("Link")),
            footer=controls.button(
                "primary", "send", _("Send the link"), lambda: sharing.share_link(self._link)
            ),
            css_class="invite",
        )
