"""Who will play: friends round one phone, or the computers that one person takes on."""

from liarsdice.play.bot_files import BotFiles
from liarsdice.text import _
from liarsdice.text.opponents import blurbs
from liarsdice.ui.kit.controls import Controls
from liarsdice.ui.kit.markup import Html, tag
from liarsdice.ui.kit.routes import Routes
from liarsdice.ui.kit.stage import Screen
from liarsdice.ui.parts.layout import panel, section
from liarsdice.ui.parts.seating import one_phone_form, seat_list
from liarsdice.ui.parts.set_up import missing_files
from liarsdice.ui.visit.options import Options


class OnePhoneScreen(Screen):
    def __init__(self, go: Routes, options: Options, files: BotFiles) -> None:
        self._go, self._options, self._files = go, options, files

    def enter(self) -> None:
        self._options.set_up("friends")

    def draw(self, controls: Controls) -> Html:
        return one_phone_form(
            controls, self._options.choices, self._choose, notes=missing_files(self._files, self._options)
        )

    def _choose(self, where: str) -> None:
        go, options = self._go, self._options
        ways = {
            "roll": go.new_game,
            "rules": go.rules,
            "help": lambda: go.help(options.rules, options.settings.starting_dice),
            "back": go.stage.close,
        }
        ways[where]()


class OpponentsScreen(Screen):
    def __init__(self, go: Routes, options: Options, files: BotFiles) -> None:
        self._go, self._options, self._files = go, options, files

    def draw(self, controls: Controls) -> Html:
        stage = self._go.stage
        skills = ([tag("dt", about.name), tag("dd", about.line)] for about in blurbs().values())
        return panel(
            controls,
            _("Who will play"),
            stage.close,
            seat_list(controls, self._options.choices),
            missing_files(self._files, self._options),
            section(_("How they play"), tag("dl.terms", skills)),
            footer=controls.button("primary", "done", _("Done"), stage.close),
        )
