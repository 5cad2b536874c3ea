"""The ways to play with other people."""

from collections.abc import Iterator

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
        go, online = self._go, self._context.offers_online
        ways = [
            self._online_ways(controls) if online else None,
            entry(
                controls,
                "one-phone",
                _("Pass one phone"),
                _("Your dice stay covered until your turn."),
                go.one_phone,
                tag("span.handset", die(5)),
            ),
            entry(
                controls,
                "cup",
                _("Dice cups"),
                _("Each phone is a cup, and you bid out loud."),
                go.dice_cup,
                CUP,
            ),
        ]
        return panel(
            controls,
            _("With friends"),
            self._screens.close,
            tag("div.gathering", huddle(*FACES[:5]), tag("p", _("Two to eight can play."))),
            tag("div.ways.large.many" if online else "div.ways.large", ways),
            css_class="friends",
        )

    def _online_ways(self, controls: Controls) -> Iterator[Html]:
        go = self._go
        if go.last_table:
            yield controls.button("primary", "back-to-table", _("Back to your table"), go.back_to_table)
        yield entry(
            controls,
            "phone-each",
            _("A phone each"),
            _("Open a table, in one room or far apart."),
            go.phone_each,
            tag("span.handsets", tag("span.handset", die(2)), tag("span.handset", die(6))),
        )
        yield entry(
            controls,
            "big-screen",
            _("Big screen"),
            _("Open a table on a TV or laptop."),
            go.big_screen,
            tag("span.television", die(3), die(4)),
        )
        yield entry(
            controls,
            "join",
            _("Join a table"),
            _("Type the code that a friend reads out."),
            go.ask_table_code,
            tag("span.code-card"),
        )
