"""The ways to play with other people."""

from collections.abc import Callable, Iterator
from functools import partial

from liarsdice.text import _
from liarsdice.text.faces import FACES
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.art import CUP, die
from liarsdice.ui.widgets.layout import entry, panel
from liarsdice.ui.widgets.portraits import huddle


class FriendsScreen(Screen):
    def draw(self, controls: Controls) -> Html:
        online = self._context.offers_online
        return friends_form(controls, self._choose, online=online, has_table=bool(self._go.last_table))

    def _choose(self, where: str) -> None:
        go = self._go
        ways = {
            "back-to-table": go.back_to_table,
            "phone-each": go.phone_each,
            "big-screen": go.big_screen,
            "join": go.ask_table_code,
            "one-phone": go.one_phone,
            "cup": go.dice_cup,
            "back": self._screens.close,
        }
        ways[where]()


def friends_form(
    controls: Controls, go: Callable[[str], None], *, online: bool, has_table: bool = False
) -> Html:
    """Draws the screen. `go` is called with the id of the button that was tapped."""
    ways = [
        _online_ways(controls, go, has_table) if online else None,
        entry(
            controls,
            "one-phone",
            _("Pass one phone"),
            _("Your dice stay covered until your turn."),
            partial(go, "one-phone"),
            tag("span.handset", die(5)),
        ),
        entry(
            controls,
            "cup",
            _("Dice cups"),
            _("Each phone is a cup, and you bid out loud."),
            partial(go, "cup"),
            CUP,
        ),
    ]
    return panel(
        controls,
        _("With friends"),
        partial(go, "back"),
        tag("div.gathering", huddle(*FACES[:5]), tag("p", _("Two to eight can play."))),
        tag("div.ways.large.many" if online else "div.ways.large", ways),
        css_class="friends",
    )


def _online_ways(controls: Controls, go: Callable[[str], None], has_table: bool) -> Iterator[Html]:
    if has_table:
        yield controls.button(
            "primary", "back-to-table", _("Back to your table"), partial(go, "back-to-table")
        )
    yield entry(
        controls,
        "phone-each",
        _("A phone each"),
        _("Open a table, in one room or far apart."),
        partial(go, "phone-each"),
        tag("span.handsets", tag("span.handset", die(2)), tag("span.handset", die(6))),
    )
    yield entry(
        controls,
        "big-screen",
        _("Big screen"),
        _("Open a table on a TV or laptop."),
        partial(go, "big-screen"),
        tag("span.television", die(3), die(4)),
    )
    yield entry(
        controls,
        "join",
        _("Join a table"),
        _("Type the code that a friend reads out."),
        partial(go, "join"),
        tag("span.code-card"),
    )
