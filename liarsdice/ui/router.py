"""Makes each screen and gives it what it needs. Most are imported on first use."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from liarsdice.engine.documents import Document
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import Rules
from liarsdice.play import topics
from liarsdice.play.daily_games import DailyGames
from liarsdice.play.ladder import Ladder
from liarsdice.play.modes import game
from liarsdice.play.saved_games import SavedGames
from liarsdice.play.table import Table
from liarsdice.ports import Ports
from liarsdice.stored.house import SharedRules
from liarsdice.stored.match import Origin
from liarsdice.stored.replay import Replay
from liarsdice.stored.saves import DRILL, ONLINE, ONLINE_GAME, Saves
from liarsdice.text import _
from liarsdice.ui.core.routes import Answer, More
from liarsdice.ui.core.screen_manager import Route, ScreenManager
from liarsdice.ui.screens.home import HomeScreen
from liarsdice.ui.screens.players import OnePhoneScreen, OpponentsScreen
from liarsdice.ui.screens.table.screen import TableScreen
from liarsdice.ui.services.announcer import Announcer
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.services.sharing import Sharing
from liarsdice.ui.services.translator import Translator

if TYPE_CHECKING:
    from liarsdice.ui.coach_router import CoachRouter
    from liarsdice.ui.online_router import OnlineRouter
    from liarsdice.ui.screens.review import ReviewScreen
    from liarsdice.ui.services.link_opener import LinkOpener

_PLAIN_ROUTES: dict[str, Route] = {
    "MoreScreen": ("more",),
    "RecordScreen": ("record",),
    "EarlierGamesScreen": ("earlier_games",),
    "DailyScreen": ("daily",),
    "RivalsScreen": ("rivals",),
}


class Router:
    def __init__(
        self,
        screens: ScreenManager,
        ports: Ports,
        saves: Saves,
        games: SavedGames,
        config: Config,
        feedback: Feedback,
        announcer: Announcer,
        translator: Translator,
    ) -> None:
        self.screens = screens
        self._ports, self._saves, self._games = ports, saves, games
        self._config, self._feedback, self._announcer = config, feedback, announcer
        self._translator = translator
        self._online: OnlineRouter | None = None
        self._sharing = Sharing(self, ports.device, ports.host, config)
        self._daily = DailyGames(games, saves, config.names_for)
        self._ladder = Ladder(games, saves, config.names_for)

    @cached_property
    def opener(self) -> "LinkOpener":
        from liarsdice.ui.services.link_opener import LinkOpener

        return LinkOpener(self, self._ports.device, self._config, self._games, self._saves.cup)

    @cached_property
    def _coach(self) -> "CoachRouter":
        from liarsdice.ui.coach_router import CoachRouter

        return CoachRouter(
            self, self._saves, self._games.services, self._config, self._feedback, self._sharing
        )

    def home(self) -> None:
        """Puts the bottom screen in place."""
        self.screens.open(
            HomeScreen(self, self._config, self._games, self._daily, self._ports.host, self._ladder)
        )

    def set_up(self) -> None:
        """To where the table in the settings is one tap away."""
        self.screens.go_home()
        if self._config.settings.mode == "friends":
            self.one_phone()

    @property
    def at_set_up(self) -> bool:
        return isinstance(self.screens.stack[-1], HomeScreen | OnePhoneScreen)

    @property
    def routes(self) -> list[Route]:
        """Of the open screens that a reload comes back to, from the bottom up."""
        named = (screen.route or _PLAIN_ROUTES.get(type(screen).__name__) for screen in self.screens.stack)
        return [route for route in named if route]

    def reopen(self, routes: Sequence[Route]) -> bool:
        """Opens the screens that were open before a reload, as far as it can. Returns whether it could."""
        ways: dict[str, Callable[..., None]] = {
            "table": self._reopen_table,
            "online": self.join_table,
            "last_round": self._reopen_last_round,
            "review": self._reopen_review,
            "drill": lambda: self.screens.open(self._coach.drill(start=False)),
            "more": self.more,
            "record": self.record,
            "earlier_games": self.earlier_games,
            "daily": self.daily,
            "rivals": self.rivals,
        }
        before = self.screens.stack[1:]
        self.screens.go_home()
        with suppress(
            BadSave, LookupError, TypeError, ValueError
        ):  # another tab, or another version, has moved on
            for name, *arguments in routes:
                ways[name](*arguments)
        if len(self.screens.stack) == 1:
            self.screens.go_home(*before)
            return False
        return True

    def _reopen_table(self, slot: str, id: str) -> None:
        match = self._saves.matches[slot].value
        if match is None or match.id != id:
            raise LookupError(id)
        table = self._games.table(slot)
        self.screens.open(self._table_screen(table))
        self._announcer.recap(table)

    def _reopen_last_round(self, game: Document, you: int | None) -> None:
        self.last_round(Replay.from_fields(game), you)

    def _reopen_review(
        self,
        game: Document,
        you: int | None,
        fragment: str,
        online: bool,
        counts: bool,
        seat: int,
        round: int,
    ) -> None:
        screen = self._review_screen(Replay.from_fields(game), you, fragment, online, counts)
        screen.review.turn_to(round)
        screen.review.look_at(seat)
        self.screens.open(screen)

    def go_back_to(self, slot: str | None) -> None:
        """To what was being played in this slot, else to any game in progress."""
        if slot == self._saves.cup.name and self._saves.cup.value:
            self.dice_cup()
        elif slot == ONLINE and self._has_recent_table:
            self.back_to_table()
        elif slot == DRILL and self._coach.training.drill_under_way:
            self.screens.go_home()
            self.practise()
        elif name := next(filter(self._games.is_resumable, (slot or "", game.MODE.slot)), None):
            self.table(self._games.table(name))

    def new_game(self) -> None:
        config, settings = self._config, self._config.settings
        names, random = config.names_for(settings.seats), self._ports.random
        match = game.start(config.rules, names, settings.seats, settings.starting_dice, random)
        self.screens.go_home(self._table_screen(self._games.begin(match)))

    def table(self, table: Table) -> None:
        origin = self._games.origin(table)
        underneath = [self._coach.review_at(origin)] if origin else []
        self.screens.go_home(*underneath, self._table_screen(table))
        self._announcer.recap(table)

    def play_again(self, table: Table) -> None:
        """In the table's own place, so that whatever it was opened from is still underneath."""
        screens = self.screens.stack
        depth = next(
            n for n, each in enumerate(screens) if isinstance(each, TableScreen) and each.table is table
        )
        self.screens.go_home(*screens[1:depth], self._table_screen(self._games.play_again(table)))

    def lesson(self, rules: Rules | None = None) -> None:
        """Of the next game's rules, over the home screen; or of a game's, over it, if help was asked for."""
        from liarsdice.play.modes import lesson

        screens = self.screens.stack
        games = [n for n, screen in enumerate(screens) if screen.resumes not in (None, lesson.MODE.slot)]
        match = lesson.start(rules or self._config.rules, self._ports.random)
        self.screens.back_to(max(games, default=0))
        self.screens.open(self._table_screen(self._games.begin(match)))

    def finish_lesson(self, taught: Rules) -> None:
        from liarsdice.play.modes import lesson

        self.screens.close()
        chosen = self._config.rules
        rules = chosen if lesson.fit_to_teach(chosen) == taught else taught
        topics.learn(self._saves.topics, topics.topics_of(rules))
        if left := lesson.left_to_tell(rules):
            self._explain(rules, left)
        elif rules == chosen:
            self.screens.mention(_("That’s all there is to it. Good luck!"))

    def introduce(self, rules: Rules, seats: int) -> None:
        if new := topics.meet(self._saves.topics, rules, seats):
            from liarsdice.text.topics import news

            self.screens.mention(news(new, rules), _("Explain"), partial(self._explain, rules, new))

    def _explain(self, rules: Rules, new: Sequence[str]) -> None:
        from liarsdice.ui.screens.topics import TopicsScreen

        self.screens.open(TopicsScreen(self.screens, rules, new))

    def second_try(self, origin: Origin) -> None:
        from liarsdice.play.modes import retry

        self.screens.open(self._table_screen(self._games.begin(retry.start(origin, self._ports.random))))
        self.screens.mention(_("Same dice, and not counted."))

    def review(
        self,
        replay: Replay,
        you: int | None,
        fragment: str = "",
        online: bool = False,
        counts: bool = False,
    ) -> None:
        self.screens.open(self._review_screen(replay, you, fragment, online, counts))

    def _review_screen(
        self, replay: Replay, you: int | None, fragment: str, online: bool, counts: bool
    ) -> "ReviewScreen":
        screen = self._coach.review(replay, you, counts)
        screen.fragment, screen.counts = fragment, counts
        screen.more = self._online_router().review_buttons if online and self._offers_online else None
        return screen

    def practise(self) -> None:
        self.screens.open(self._coach.drill())

    def game_menu(self, restart: Callable[[], None] | None, more: More) -> None:
        from liarsdice.ui.screens.game_menu import GameMenuScreen

        self.screens.open(GameMenuScreen(self, self._config, self._feedback, self._ports.host, restart, more))

    def last_round(self, replay: Replay, you: int | None) -> None:
        from liarsdice.ui.screens.table.result import LastRoundScreen

        self.screens.open(
            LastRoundScreen(self.screens, replay, you, self._config.shown(replay.state.seating.rules))
        )

    def help(self, rules: Rules, starting_dice: Sequence[int] = ()) -> None:
        from liarsdice.ui.screens.help import HelpScreen

        self.screens.open(HelpScreen(self, self._config.shown(rules), starting_dice))

    def language(self) -> None:
        from liarsdice.ui.screens.language import LanguageScreen

        def changed() -> None:
            self._config.change()
            if self._online:
                self._online.language_changed()

        self.screens.open(LanguageScreen(self.screens, self._translator, changed))

    def more(self) -> None:
        from liarsdice.ui.screens.more import MoreScreen

        self._saves.earlier_games.recover()
        host = self._ports.host
        self.screens.open(MoreScreen(self, self._config, self._feedback, self._games, self.opener, host))

    def friends(self) -> None:
        from liarsdice.ui.screens.friends import FriendsScreen

        self.screens.open(FriendsScreen(self, self._offers_online, lambda: self._has_recent_table))

    @property
    def playing_online(self) -> bool:
        return self._online is not None and self._online.playing

    def rejoin_online(self) -> None:
        if self._offers_online and self._saves.store.read(ONLINE_GAME):
            self._online_router().rejoin()

    def phone_each(self) -> None:
        self._online_router().open_table()

    def join_table(self, code: str) -> None:
        if self._offers_online:
            self._online_router().open_link(code)
        else:
            self.screens.notify(_("That link leads to an online table, and this site has none."))

    def back_to_table(self) -> None:
        self._online_router().go_back()

    def one_phone(self) -> None:
        self.screens.open(OnePhoneScreen(self, self._config, self._games.services.files))

    def opponents(self) -> None:
        self.screens.open(OpponentsScreen(self, self._config, self._games.services.files))

    def rules(self) -> None:
        from liarsdice.ui.screens.rules import RulesScreen

        self.screens.open(RulesScreen(self, self._config))

    def house_rules(self) -> None:
        """Over the choice of rules, which its Done closes too."""
        from liarsdice.ui.screens.house_rules import HouseRulesScreen

        done = partial(self.screens.back_to, len(self.screens.stack) - 2)
        self.screens.open(HouseRulesScreen(self, self._config, done))

    def daily(self) -> None:
        from liarsdice.ui.screens.daily import DailyScreen

        self.screens.open(DailyScreen(self, self._daily, self._sharing))

    def rivals(self) -> None:
        from liarsdice.ui.screens.rivals import RivalsScreen

        self.screens.open(RivalsScreen(self, self._ladder, self._config))

    def play_rival(self, bot: str) -> None:
        table = self._ladder.play(bot, self._config.rules)
        self.screens.go_home(self._table_screen(table))

    def dice_cup(self) -> None:
        from liarsdice.ui.screens.cup import CupScreen

        self.screens.go_home(
            CupScreen(self, self._saves.cup, self._config, self._feedback, self._ports.random)
        )

    def record(self) -> None:
        from liarsdice.ui.screens.record import RecordScreen

        host, training = self._ports.host, self._coach.training
        self.screens.open(
            RecordScreen(self, self._saves, self._games, training, self._sharing, self.opener, host)
        )

    def earlier_games(self) -> None:
        from liarsdice.ui.screens.earlier import EarlierGamesScreen

        self.screens.open(EarlierGamesScreen(self, self._games))

    def invite(self, shared: SharedRules, *, to_cup: bool) -> None:
        from liarsdice.ui.screens.invite import InviteScreen

        self.screens.open(InviteScreen(self.screens, self._sharing, shared, to_cup))

    def ask(self, question: str, *answers: Answer, cancel: str = "") -> None:
        from liarsdice.ui.screens.dialogs import QuestionScreen

        self.screens.open(QuestionScreen(self.screens, question, answers, cancel))

    def copy_text(self, title: str, why: str, text: str, then: str = "") -> None:
        from liarsdice.ui.screens.dialogs import CopyScreen

        self.screens.open(CopyScreen(self.screens, title, why, text, then))

    def paste(self, title: str, use: Callable[[Document], None], wrong_kind: str) -> None:
        from liarsdice.ui.screens.paste import PasteScreen

        self.screens.open(PasteScreen(self.screens, title, use, wrong_kind))

    def crash(self, slot: str | None, *, offline: bool) -> None:
        from liarsdice.ui.screens.dialogs import CrashScreen

        def carry_on() -> None:
            self.screens.go_home()
            self.go_back_to(slot)

        self.screens.go_home(CrashScreen(carry_on, self.screens.go_home, offline))

    @property
    def _offers_online(self) -> bool:
        return self._ports.transport is not None and "online" not in self._config.hidden

    @property
    def _has_recent_table(self) -> bool:
        from liarsdice.stored.online import recent_seat

        return self._offers_online and recent_seat(self._saves.store, self.screens.today()) is not None

    def _online_router(self) -> "OnlineRouter":
        from liarsdice.ui.online_router import OnlineRouter, Visit

        assert self._ports.transport is not None
        shared = self._games, self._daily, self._config, self._feedback, self._sharing
        visit = Visit(self._ports, self._saves.store, *shared)
        self._online = self._online or OnlineRouter(self, self._ports.transport, visit)
        return self._online

    def _table_screen(self, table: Table) -> TableScreen:
        needs = self, table, self._games, self._daily, self._config, self._feedback, self._sharing
        if table.mode.on_ladder:
            from liarsdice.ui.screens.table.rival import RivalTableScreen

            return RivalTableScreen(*needs).on(self._ladder)
        return TableScreen(*needs)
