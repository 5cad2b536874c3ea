"""Who will play: friends round one phone, or the computers that one person takes on."""

from collections.abc import Callable

from liarsdice.text import _
from liarsdice.text.opponents import blurbs
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.face_chooser import OpenChooser
from liarsdice.ui.widgets.layout import panel, section
from liarsdice.ui.widgets.set_up_forms import missing_files, one_phone_form, seat_list


class _SeatListScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chooser = OpenChooser()


class OnePhoneScreen(_SeatListScreen):
    def on_enter(self) -> None:
        self._context.config.set_up("friends")

    def draw(self, controls: Controls) -> Html:
        return one_phone_form(
            controls,
            self._context.config.form,
            self._choose,
            self._chooser,
            notes=[self._evening(controls), missing_files(self._context.bot_files, self._context.config)],
        )

    def _evening(self, controls: Controls) -> Child:
        keeper, config = self._context.evening, self._context.config
        if not keeper.current.games:
            return None
        from liarsdice.ui.widgets.evening_notes import evening_entry, name_changes

        bots = config.settings.seats
        return [
            name_changes(controls, keeper, config.names_for(bots), bots),
            evening_entry(controls, keeper, self._screens.today(), self._go.evening),
        ]

    def _choose(self, where: str) -> None:
        go, config = self._go, self._context.config
        ways = {
            "roll": go.new_game,
            "rules": go.rules,
            "help": lambda: go.help(config.rules, config.settings.starting_dice),
            "back": self._screens.close,
        }
        ways[where]()


class OpponentsScreen(_SeatListScreen):
    def draw(self, controls: Controls) -> Html:
        config = self._context.config
        seats = seat_list(controls, config.form, self._chooser)
        return opponents_form(
            controls, [seats, missing_files(self._context.bot_files, config)], self._screens.close
        )


def opponents_form(controls: Controls, seats: Child, close: Callable[[], None]) -> Html:
    """Draws "Who will play" around a list of seats."""
    skills = ([tag("dt", about.name), tag("dd", about.line)] for about in blurbs().values())
    return panel(
        controls,
        _("Who will play"),
        close,
        seats,
        section(_("How they play"), tag("dl.terms", skills)),
        footer=controls.button("primary", "done", _("Done"), close),
    )
