"""What the set-up screens share once Python is running."""

from functools import partial

from liarsdice.bots import roster
from liarsdice.engine.rules import Rules
from liarsdice.play.bot_files import BotFiles
from liarsdice.stored.house import SharedRules
from liarsdice.text import _
from liarsdice.text.opponents import blurb
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen_manager import ScreenManager
from liarsdice.ui.services.config import Config


def missing_files(files: BotFiles, config: Config) -> list[Html]:
    sentence = _("{bot} is not all on this device yet. Without the network, {stand_in} stands in.")
    return [
        tag("p.quiet", sentence.format(bot=blurb(bot).name, stand_in=blurb(roster.stand_in(bot)).name))
        for bot in files.unready(config.settings.seats, config.rules)
    ]


def edit_rules(screens: ScreenManager, config: Config, edited: Rules) -> None:
    """Changes the rules now selected. If that replaces the house rules, it says so and offers an undo."""

    def restore(earlier: SharedRules) -> None:
        config.adopt(earlier)

    if replaced := config.adopt(SharedRules(edited), editing=True):
        text = _("These are your house rules now. The earlier ones are kept under “Start from”.")
        screens.notify(text, _("Undo"), partial(restore, replaced))
