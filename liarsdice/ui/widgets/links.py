"""A link to pass on: as a QR code, or with where to paste it if this copy of the game has no address."""

from liarsdice.text import _
from liarsdice.ui.core.markup import Html, tag


def qr_code(link: str) -> Html:
    return tag("qr-code", text=link, role="img", aria_label=_("QR code of the link below"))


def where_to_paste() -> Html:
    return tag(
        "p",
        _(
            "This copy of the game is a file, so the link below cannot be tapped or scanned. "
            "It opens in any copy of the game: tap More, then Paste a link."
        ),
    )
