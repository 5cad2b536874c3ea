"""What a way to play adds to the table."""

from collections.abc import Callable

from liarsdice.play.table_view import TableView
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child


class Extras:
    """`TableScreen` has these methods, for its subclasses to override. Each adds nothing by default."""

    def status(self, view: TableView) -> Child:
        """A few words in the header, under the round."""
        return None

    def remark(self, view: TableView, seat: int) -> str:
        """Two or three words in a bubble at this seat."""
        return ""

    def tray_buttons(self, controls: Controls, view: TableView) -> Child:
        """A small button or two in the tray, from the roll to the verdict."""
        return None

    def result_line(self, view: TableView) -> Child:
        """A sentence under the standings."""
        return None

    def result_buttons(self, controls: Controls, view: TableView) -> Child:
        """A button above Review and Play again."""
        return None

    def leads_on(self, view: TableView) -> bool:
        """Whether that button is the main one, in place of Play again."""
        return False

    def rematch(self) -> Callable[[], None] | None:
        """What Play again does, where the mode cannot start a game by itself."""
        return None

    def menu_buttons(self, controls: Controls) -> Child:
        """A button in the game menu."""
        return None
