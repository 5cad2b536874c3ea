"""Everything that screens share for the length of a visit."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from liarsdice.play.bot_files import BotFiles
from liarsdice.play.daily_games import DailyGames
from liarsdice.play.ladder import RivalLadder
from liarsdice.play.phone_evening import EveningKeeper
from liarsdice.play.saved_games import SavedGames
from liarsdice.play.table import TableServices
from liarsdice.ports import Ports
from liarsdice.stored.slots import DRILL, FINISHED_DAILY, SET_UP_FIELDS, Saves
from liarsdice.stored.store import StorageProblem, Store
from liarsdice.text import _
from liarsdice.text.page import game_title
from liarsdice.ui.core.screen_manager import EventHooks, ScreenManager
from liarsdice.ui.first_paint import remembered_fields
from liarsdice.ui.services.announcer import Announcer
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.services.sharing import Sharing
from liarsdice.ui.services.translator import Translator

if TYPE_CHECKING:
    from liarsdice.play.training import Trainer
    from liarsdice.ui.router import Router
    from liarsdice.ui.services.link_opener import LinkOpener

# The saves that belong to each part of the game that `hide` can name. They are kept, but not opened.
_SLOTS = {"rivals": ("rival",), "daily": ("daily", FINISHED_DAILY), "coach": ("practice", DRILL)}


class Context:
    """The services that every screen is given. Those that a plain game can do without load on first use."""

    def __init__(self, ports: Ports, hooks: EventHooks, router: Callable[["Context"], "Router"]) -> None:
        self.ports = ports
        self.screens = screens = ScreenManager(ports.display, ports.clock, hooks)
        self.go = router(self)
        self.saves = saves = Saves(Store(ports.storage, self._report_storage_problem))
        self.translator = Translator(ports.language, saves.store, ports.host.own_title)
        # An embedded game starts without sound or vibration, whatever is remembered.
        self.config = config = Config(saves, ports.language, ports.host.embedded, self.on_settings_changed)
        self.feedback = Feedback(ports.display, ports.device, config)
        self.announcer = Announcer(screens, self.feedback, config, ports.host)
        self.sharing = Sharing(self)
        self.bot_files = BotFiles(ports.downloads, screens.run)
        self.table_services = TableServices(
            screens,
            ports.random,
            self.bot_files,
            lambda: config.settings.speed,
            self.announcer.on_table_event,
        )
        self.evening = EveningKeeper(saves, screens.today, ports.host.post)
        self.games = SavedGames(saves, self.table_services, self.evening, self._offer_undo)
        self.daily = DailyGames(self.games, saves, config)
        self.ladder = RivalLadder(self.games, saves, config)

    @cached_property
    def link_opener(self) -> "LinkOpener":
        from liarsdice.ui.services.link_opener import LinkOpener

        return LinkOpener(self)

    @cached_property
    def trainer(self) -> "Trainer":
        from liarsdice.play.training import Trainer

        return Trainer(self.saves, self.ports.random)

    @property
    def title(self) -> str:
        """The game's name on this site."""
        return game_title(self.ports.host.own_title)

    def offers(self, part: str) -> bool:
        """Whether the URL's `hide` leaves this part of the game in, such as "coach"."""
        return part not in self.config.hidden

    @property
    def offers_online(self) -> bool:
        return self.ports.transport is not None and self.offers("online")

    def offers_log_check(self, source: str) -> bool:
        """Whether a game from this source is the finished one of the online table that is open."""
        own_seats = self.go.online.own_seats if self.go.online and source == "online" else None
        return own_seats is not None and own_seats.finished

    @property
    def hidden_slots(self) -> set[str]:
        return {slot for part in self.config.hidden for slot in _SLOTS.get(part, ())}

    def on_settings_changed(self) -> None:
        """Prepares the next visit: its first paint, and the chosen bots' files for offline play."""
        self.saves.store.write(SET_UP_FIELDS, remembered_fields(self.config.stored))
        self.keep_bots_offline()

    def show_turn_in_title(self) -> None:
        """Puts "Your turn" in the tab's title while an online table is waiting for the player's move."""
        if self.ports.transport and self.go.online:
            self.ports.transport.set_title(_("Your turn") if self.go.online.your_turn else "")

    def keep_bots_offline(self) -> None:
        self.bot_files.keep_offline(self.config.settings.seats, self.config.rules)

    def _report_storage_problem(self, trouble: StorageProblem, name: str) -> None:
        from liarsdice.text.load_errors import cannot_save, set_aside

        self.screens.notify(
            cannot_save() if trouble == "cannot_save" else set_aside(name, trouble == "newer")
        )

    def _offer_undo(self, key: str) -> None:
        undo = partial(self.go.bring_back, key)
        self.screens.notify(_("Your unfinished game is kept under Earlier games."), _("Undo"), undo)
