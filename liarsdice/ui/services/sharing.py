"""Sends things out of the page: links, text and files."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from liarsdice.engine import documents
from liarsdice.engine.documents import Document
from liarsdice.ports import PictureResult, ShareResult
from liarsdice.text import _, ngettext, sentences
from liarsdice.text.daily import table_words
from liarsdice.text.values import date_words

if TYPE_CHECKING:
    from liarsdice.ui.context import Context


class Sharing:
    def __init__(self, context: "Context") -> None:
        self._context = context

    def link(self, kind: str, document: Document) -> str:
        """A link back to this site. Whoever opens it gets no sips if the host hides them."""
        from liarsdice.stored.links import pack

        return self.address(f"{kind}={pack(document)}")

    def share_replay(self, document: Document) -> None:
        """Shares a link to the replay, unless it would be too long to open."""
        from liarsdice.stored.links import fits

        if fits(document):
            self.share_link(self.link("replay", document))
        else:
            self._context.screens.notify(_("This game is too long for a link. Save it as a file instead."))

    @property
    def has_address(self) -> bool:
        """Whether a link can lead someone else to this copy of the game. It cannot to a file."""
        return bool(self._context.ports.host.public_url)

    def address(self, fragment: str) -> str:
        """The link with this fragment. With no address it is only the fragment, to paste into any copy."""
        hidden = ",".join(sorted(self._context.config.hidden)) if self.has_address else ""
        return f"{self._context.ports.host.public_url}{hidden and f'?hide={hidden}'}#{fragment}"

    def share_link(self, link: str) -> None:
        """Shares a link from `address`. One that cannot be tapped comes after a line on where to paste it."""
        how = _("Open {game}, tap More, then Paste a link, and paste this:", game=self._context.title)
        self.share(link if self.has_address else f"{how} {link}")

    def share(self, text: str) -> None:
        """Shares text by the share sheet, or else the clipboard, or else shows it to be copied by hand."""
        screens = self._context.screens

        def done(how: ShareResult) -> None:
            if how == "copied":
                screens.notify_here(_("Copied. Paste it wherever you like."))
            elif how == "failed":
                self._context.go.copy_text(_("Copy and share"), _("Select this text and copy it."), text)

        self._context.ports.device.share(text, lambda how: screens.run(lambda: done(how)))

    def share_picture(self, draw: Callable[[str, str], Document]) -> None:
        """Shares a picture by the share sheet, or else downloads it. A sandbox may silently block that.

        `draw` makes the picture, given the game's title and its address.
        """
        screens, ports = self._context.screens, self._context.ports
        filename = f"liars-dice-{screens.today()}.png"
        picture = draw(self._context.title, ports.host.public_url)

        def done(how: PictureResult) -> None:
            if how == "failed":
                screens.notify_here(_("The picture could not be made. Take a screenshot instead."))
            elif how == "saved" and ports.host.embedded:
                screens.notify_here(_("If no picture arrived in your downloads, take a screenshot instead."))
            elif how == "saved":
                screens.notify_here(_("The picture is in your downloads."))

        ports.device.share_picture(
            filename, documents.write(picture), lambda how: screens.run(lambda: done(how))
        )

    def share_daily(self, day: str) -> None:
        """Shares a daily result, without the dice or which rounds were won."""
        record, table = self._context.daily.record, self._context.daily.table_on(day)
        words = table_words(table.rules, table.rival_names)
        heading = _("{game}, {day}: {table}.", game=self._context.title, day=date_words(day), table=words)
        good, total = record.days[day]
        if day in record.days_won:
            result = ngettext(
                "I won, taking {good} of {count} round.",
                "I won, taking {good} of {count} rounds.",
                total,
                good=good,
            )
        else:
            result = ngettext(
                "I lost, but took {good} of {count} round.",
                "I lost, but took {good} of {count} rounds.",
                total,
                good=good,
            )
        streak = ngettext("Streak: {count} day.", "Streak: {count} days.", record.streak(day))
        self.share(f"{sentences(heading, result, streak)} {self._context.ports.host.public_url}".rstrip())

    def save_file(self, filename: str, document: Document, way_back: str) -> None:
        """Downloads a document. An embedded game also shows its text, as a sandbox may silently block that.

        `way_back` tells the player how to load that text again.
        """
        text = documents.write(document)
        self._context.ports.device.download(filename, text)
        if self._context.ports.host.embedded:
            self._context.go.copy_text(
                _("Keep a copy"),
                _("The site around this game may block downloads. If no file arrived, copy this text."),
                text,
                way_back,
            )
