"""Who will play: friends round one phone, or the computers that one person takes on."""

from liarsdice.play.bot_files import BotFiles
from liarsdice.text import _
from liarsdice.text.opponents import blurbs
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.routes import Routes
from liarsdice.ui.core.screen_manager import Screen
from liarsdice.ui.services.config import Config
from liarsdice.ui.widgets.layout import panel, section
from liarsdice.ui.widgets.seating import one_phone_form, seat_list
from liarsdice.ui.widgets.set_up import missing_files


class OnePhoneScreen(Screen):
    def __init__(self, go: Routes, config: Config, files: BotFiles) -> None:
        self._go, self._config, self._files = go, config, files

    def enter(self) -> None:
        self._config.set_up("friends")

    def draw(self, controls: Controls) -> Html:
        return one_phone_form(
            controls, self._config.choices, self._choose, notes=missing_files(self._files, self._config)
        )

    def _choose(self, where: str) -> None:
        go, config = self._go, self._config
        ways = {
            "roll": go.new_game,
            "rules": go.rules,
            "help": lambda: go.help(config.rules, config.settings.starting_dice),
            "back": go.screens.close,
        }
        ways[where]()


class OpponentsScreen(Screen):
    def __init__(self, go: Routes, config: Config, files: BotFiles) -> None:
        self._go, self._config, self._files = go, config, files

    def draw(self, controls: Controls) -> Html:
        screens = self._go.screens
        skills = ([tag("dt", about.name), tag("dd", about.line)] for about in blurbs().values())
        return panel(
            controls,
            _("Who will play"),
            screens.close,
            seat_list(controls, self._config.choices),
            missing_files(self._files, self._config),
            section(_("How they play"), tag("dl.terms", skills)),
            footer=controls.button("primary", "done", _("Done"), screens.close),
        )
