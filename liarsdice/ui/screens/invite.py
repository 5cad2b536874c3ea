"""A table's rules as a QR code and a link."""

from typing import Literal

from liarsdice.engine.rules import Rules
from liarsdice.ui.controls import Controls
from liarsdice.ui.markup import Html, tag
from liarsdice.ui.parts.layout import panel, selectable
from liarsdice.ui.screens.dialogs import share
from liarsdice.ui.session import Session
from liarsdice.ui.stage import Screen
from liarsdice.ui.stored.settings import NO_HANDICAPS
from liarsdice.ui.words import menu as words


class InviteScreen(Screen):
    def __init__(
        self,
        session: Session,
        opens: Literal["house", "cup"],
        rules: Rules,
        handicaps: tuple[int, ...] = NO_HANDICAPS,
    ) -> None:
        from liarsdice.ui.stored import links

        self._session, self._to_cup = session, opens == "cup"
        self._link = session.link(opens, links.pack(links.SharedRules(rules, handicaps).to_document()))

    def draw(self, controls: Controls) -> Html:
        return panel(
            controls,
            words.INVITE_CUP_TITLE if self._to_cup else words.INVITE_TITLE,
            self._session.stage.close,
            tag("p", words.INVITE_CUP if self._to_cup else words.INVITE),
            tag("qr-code", text=self._link, role="img", aria_label=words.QR_CODE),
            selectable(self._link, words.LINK),
            footer=controls.button(
                "primary", "send", words.SEND_LINK, lambda: share(self._session, self._link)
            ),
        )
