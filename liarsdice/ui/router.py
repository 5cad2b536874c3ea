"""Opens each screen. Screens go through the router, and so never import each other.

Only the home screen, the set-up and the table are imported at the start. The others wait for their first use.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from liarsdice.engine.documents import Document
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import Rules
from liarsdice.play import topics
from liarsdice.play.local_table import LocalTable
from liarsdice.play.modes import game
from liarsdice.play.phone_evening import is_among_friends
from liarsdice.play.saved_games import RIVAL
from liarsdice.stored.house_rules import SharedRules
from liarsdice.stored.match import Match, RetryPoint
from liarsdice.stored.replay import Replay
from liarsdice.stored.slots import DRILL, ONLINE, ONLINE_GAME
from liarsdice.text import _
from liarsdice.text.players import quoted
from liarsdice.text.values import date_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, DrawControls
from liarsdice.ui.core.screen import Route
from liarsdice.ui.screens.home import HomeScreen
from liarsdice.ui.screens.set_up import OnePhoneScreen, OpponentsScreen
from liarsdice.ui.screens.table.local import LocalTableScreen

if TYPE_CHECKING:
    from liarsdice.online.client.controller import OnlineController, Request
    from liarsdice.stored.online import SavedSeat
    from liarsdice.ui.screens.evening import EveningSource


class Router:
    def __init__(self, context: Context) -> None:
        self.online: OnlineController | None = None  # of the table that this tab is at, or was at last
        self._context, self._screens = context, context.screens

    # Where a visit begins.

    def start(self) -> None:
        """Puts the home screen at the bottom of the stack."""
        self._screens.open(HomeScreen(self._context))

    def set_up(self) -> None:
        """Goes to the screen on which the table in the settings is one tap away."""
        self._screens.go_home()
        if self._context.config.settings.mode == "friends":
            self.one_phone()

    @property
    def at_set_up(self) -> bool:
        return isinstance(self._screens.top, HomeScreen | OnePhoneScreen)

    def resume(self, slot: str | None) -> None:
        """Goes back to what was being played in this slot, or else to any game in progress."""
        games, cup = self._context.games, self._context.saves.cup
        if slot == cup.name and cup.value:
            self.dice_cup()
        elif slot == ONLINE and self.has_recent_table:
            self.back_to_table()
        elif slot == DRILL and self._context.trainer.drill_under_way:
            self._screens.go_home()
            self.practise()
        elif name := next(filter(games.is_resumable, (slot or "", game.MODE.slot)), None):
            self.table(games.table(name))

    def reopen(self, routes: Sequence[Route]) -> bool:
        """Opens the screens that were open before a reload. Returns whether it could open any."""
        by_name: dict[str, Callable[..., None]] = {
            "table": self._reopen_table,
            "online": self.join_table,
            "last_round": lambda game, you: self.last_round(Replay.from_fields(game), you),
            "review": lambda game, you, how: self.review(Replay.from_fields(game), you, **how),
            "drill": self._drill,
            "evening": self.evening,
            "more": self.more,
            "record": self.record,
            "earlier_games": self.earlier_games,
            "daily": self.daily,
            "rivals": self.rivals,
        }
        # Another tab may have replaced the game, or another version may have written the routes.
        with suppress(BadSave, LookupError, TypeError, ValueError):
            for name, *arguments in routes:
                by_name[name](*arguments)
        return len(self._screens.stack) > 1

    def _reopen_table(self, slot: str, id: str) -> None:
        match = self._context.saves.matches[slot].value
        if match is None or match.id != id:
            raise LookupError(f"the game {id} has been replaced")
        self._resume_table(self._context.games.table(slot))

    # Games on this phone.

    def new_game(self) -> None:
        self._after_resigning(self._new_game)

    def _new_game(self) -> None:
        context = self._context
        config, settings = context.config, context.config.settings
        names = config.names_for(settings.seats)
        match = game.start(config.rules, names, settings.seats, settings.starting_dice, context.ports.random)
        match = match._replace(faces=config.faces_for(settings.seats), coaching=settings.coaching)
        self._screens.go_home(LocalTableScreen(context, context.games.begin(match)))
        self._join_evening(match)

    def table(self, table: LocalTable) -> None:
        """Goes back to a saved game. A second try gets its review underneath."""
        self._screens.go_home()
        if origin := table.match.origin:
            self.review(origin.replay, origin.you, seat=origin.state().turn, round=origin.round)
        self._resume_table(table)

    def _resume_table(self, table: LocalTable) -> None:
        self._screens.open(LocalTableScreen(self._context, table))
        self._context.announcer.recap(table.view())

    def play_again(self, screen: LocalTableScreen) -> None:
        """Starts a rematch in that screen's place, so that whatever it was opened from stays underneath."""
        self._after_resigning(partial(self._play_again, screen))

    def _play_again(self, screen: LocalTableScreen) -> None:
        self._screens.back_to(self._screens.stack.index(screen) - 1)
        self._screens.open(LocalTableScreen(self._context, self._context.games.play_again(screen.table)))
        self._join_evening(screen.table.match)

    def play_rival(self, bot: str) -> None:
        def play() -> None:
            table = self._context.ladder.play(bot, self._context.config.rules)
            self._screens.go_home(LocalTableScreen(self._context, table))

        playing = self._context.ladder.progress().playing
        if playing and playing.bot == bot:
            play()
        else:
            self._after_resigning(play)

    def play_daily(self) -> None:
        self._after_resigning(lambda: self._table_if_any(self._context.daily.play_today()))

    def bring_back(self, key: str) -> None:
        """Takes up a game from Earlier games."""
        self._after_resigning(lambda: self._table_if_any(self._context.games.bring_back(key)))

    def _table_if_any(self, table: LocalTable | None) -> None:
        if table:
            self.table(table)

    def resign(self, screen: LocalTableScreen) -> None:
        """Asks whether to resign the rival game on that screen, which then shows the result."""
        id = screen.table.match.id

        def resign() -> None:
            self._context.games.resign(id)
            self._screens.back_to(self._screens.stack.index(screen))

        self.ask(_("Resign?"), Answer("confirm", _("Resign"), resign), detail=_("This game counts as lost."))

    def _after_resigning(self, start: Callable[[], None]) -> None:
        """Starts another game, once the player has agreed to lose any rival game that is under way."""
        games = self._context.games
        match = games.at_stake if self._context.offers("rivals") else None
        if match is None:
            start()
            return

        def resign() -> None:
            games.resign(match.id)
            self._after_resigning(start)  # another tab may have begun a rival game since the question

        cost = _(
            "Your game against {name} will count as lost if you start another.",
            name=quoted(match.state.seating.names[-1]),
        )
        self.ask(
            _("Start another game?"),
            Answer("continue", _("Back to the game"), lambda: self.table(games.table(RIVAL)), "primary"),
            Answer("confirm", _("Resign and start"), resign),
            detail=cost,
        )

    def second_try(self, origin: RetryPoint) -> None:
        from liarsdice.play.modes import retry

        table = self._context.games.begin(retry.start(origin, self._context.ports.random))
        self._screens.open(LocalTableScreen(self._context, table))
        self._screens.notify_here(_("Same dice, and not counted."))

    def lesson(self, rules: Rules | None = None) -> None:
        """Teaches these rules or the next game's. It opens over any game that help was asked from."""
        from liarsdice.play.modes import lesson

        context, stack = self._context, self._screens.stack
        games = [n for n, screen in enumerate(stack) if screen.resume_slot not in (None, lesson.MODE.slot)]
        match = lesson.start(rules or context.config.rules, context.ports.random)
        match = match._replace(faces=context.config.faces_for(match.bots))
        self._screens.back_to(max(games, default=0))
        self._screens.open(LocalTableScreen(context, context.games.begin(match)))

    def finish_lesson(self, taught: Rules) -> None:
        """Closes the lesson, and explains any rules that its two rounds did not show."""
        from liarsdice.play.modes import lesson

        self._screens.close()
        chosen = self._context.config.rules
        rules = chosen if lesson.teachable(chosen) == taught else taught
        topics.learn(self._context.saves.topics, topics.topics_of(rules))
        if left := lesson.untaught_topics(rules):
            self._explain(rules, left)
        elif rules == chosen:
            self._screens.notify_here(_("That’s all there is to it. Good luck!"))

    def introduce(self, rules: Rules, seats: int) -> None:
        """Offers to explain those of the rules that are new to the player."""
        if new := topics.learn_new(self._context.saves.topics, rules, seats):
            from liarsdice.text.topics import news

            self._screens.notify_here(news(new, rules), _("Explain"), partial(self._explain, rules, new))

    def _explain(self, rules: Rules, new: Sequence[str]) -> None:
        from liarsdice.ui.screens.help import TopicsScreen

        self._screens.open(TopicsScreen(self._context, rules, new))

    def game_menu(self, buttons: DrawControls, *, has_odds: bool = False) -> None:
        from liarsdice.ui.screens.menus import GameMenuScreen

        self._screens.open(GameMenuScreen(self._context, buttons, has_odds))

    def last_round(self, replay: Replay, you: int | None) -> None:
        from liarsdice.ui.screens.table.result import LastRoundScreen

        self._screens.open(LastRoundScreen(self._context, replay, you))

    def dice_cup(self) -> None:
        from liarsdice.ui.screens.cup import CupScreen

        self._screens.go_home(CupScreen(self._context))

    # The evening.

    def evening(self, source: "EveningSource | None" = None) -> None:
        """Opens an evening's standings, or its podium if it has ended. The default is this phone's own."""
        from liarsdice.ui.screens.evening import EveningScreen, EveningSource

        keeper = self._context.evening
        source = source or EveningSource(
            lambda: keeper.current, self._end_evening, keeper.play_on, self._new_evening, route=("evening",)
        )
        self._screens.open(EveningScreen(self._context, source))

    def end_evening(self) -> None:
        self._end_evening()
        self.evening()

    def _end_evening(self) -> None:
        self._context.evening.end()
        self._context.feedback.cue("win")

    def _new_evening(self) -> None:
        self._screens.notify(_("A new evening has begun."), _("Undo"), self._context.evening.start_anew())

    def _join_evening(self, match: Match) -> None:
        """Starts a new evening for this game if the last has ended, and offers to if that was another day."""
        evening, _seated, day = self._context.evening.stored
        if not is_among_friends(match) or not evening.games:
            return
        if evening.ended:
            self._new_evening()
        elif day != self._screens.today():
            text = _("This game adds to the points of {day}.", day=date_words(day))
            self._screens.notify(text, _("Start from zero"), self._new_evening)

    # The coach.

    def review(
        self, replay: Replay, you: int | None, source: str = "", seat: int | None = None, round: int = 0
    ) -> None:
        """Opens the review of a finished game. `ReviewScreen` explains `source`."""
        from liarsdice.ui.screens.review import ReviewScreen

        self._screens.open(ReviewScreen(self._context, replay, you, source, seat, round))

    def practise(self) -> None:
        """Opens the drill that is under way, or else a new one."""
        if not self._context.trainer.drill_under_way:
            self._context.trainer.start_drill(self._context.config.rules)
        self._drill()

    def _drill(self) -> None:
        from liarsdice.ui.screens.table.drill import DrillScreen

        self._screens.open(DrillScreen(self._context))

    # Online tables.

    @property
    def playing_online(self) -> bool:
        return self.online is not None and self.online.playing

    @property
    def has_recent_table(self) -> bool:
        from liarsdice.stored.online import recent_seat

        context = self._context
        return context.offers_online and recent_seat(context.saves.store, self._screens.today()) is not None

    @property
    def last_table(self) -> "SavedSeat | None":
        """The seat at the table that this device was last at, however long ago, unless it has left."""
        store = self._context.saves.store
        # The home screen asks, so a device that has never been at a table must not pay for the import.
        if not (self._context.offers_online and store.with_prefix(f"{ONLINE}-place:")):
            return None
        from liarsdice.stored.online import saved_seats

        seat = next(iter(saved_seats(store).values()), None)
        return seat if seat and seat.day else None

    def rejoin_online(self) -> None:
        """Reconnects, in the background, to the game that this phone was in before the page loaded."""
        store = self._context.saves.store
        if self._context.offers_online and (table := store.read(ONLINE_GAME)):
            from liarsdice.stored.online import recent_seat, saved_seats

            seat = recent_seat(store, self._screens.today())
            if seat and seat == saved_seats(store).get(table):
                self._connect(seat)
            else:
                store.write(ONLINE_GAME, None)

    def phone_each(self) -> None:
        self._unless_playing(self._ask_name)

    def big_screen(self) -> None:
        """Opens a table from a device that takes no seat."""
        from liarsdice.online.client.controller import NewTable

        self.sit_down(NewTable("", self._context.config.rules, "screen"))

    def reopen_big_screen(self) -> None:
        """Goes back to the table that this device showed today or yesterday, or else opens one."""
        if not self._context.offers_online:
            self._screens.notify(_("That link leads to an online table, and this site has none."))
        elif self.has_recent_table and (seat := self.last_table) and seat.role == "screen":
            self.back_to_table()
        else:
            self.big_screen()

    def ask_table_code(self) -> None:
        from liarsdice.ui.screens.online.join import JoinScreen

        self._screens.open(JoinScreen(self._context))

    def join_table(self, code: str) -> None:
        """Follows a table's link: to the seat that this phone has there, or else to giving a name."""
        if not self._context.offers_online:
            self._screens.notify(_("That link leads to an online table, and this site has none."))
            return
        from liarsdice.online.client.controller import MovedSeat
        from liarsdice.online.protocol.link import BadLink, TableLink, keys_in
        from liarsdice.stored.online import saved_seats
        from liarsdice.ui.screens.online.messages import TroubleScreen

        transport = self._context.ports.transport
        try:
            link, keys = TableLink.read(code), keys_in(code)
        except BadLink as error:
            self._screens.go_home(TroubleScreen(self._context, error.fault, code))
            return
        seat = saved_seats(self._context.saves.store).get(link.name)
        if keys and not (seat and seat.day and seat.keys == keys):
            move = partial(self.sit_down, MovedSeat(link.code, keys))
            self.ask(
                _("Move your seat to this browser?"),
                Answer("move", _("Play in this browser"), move, "primary"),
            )
        elif self.online and self.online.is_open and self.online.code == link.code:
            self.online_table()
        elif not (transport and link.relays(transport.relays)):
            self._screens.go_home(TroubleScreen(self._context, "other_relays", link.code))
        elif seat and seat.day:
            self._sit_down(seat)
        else:
            self._unless_playing(partial(self._ask_name, link.code))

    def back_to_table(self) -> None:
        """Goes to the table that this phone was last at."""
        if seat := self.last_table:
            self.join_table(seat.code)

    def sit_down(self, request: "Request") -> None:
        self._after_resigning(partial(self._sit_down, request))

    def _sit_down(self, request: "Request") -> None:
        def sit() -> None:
            self._connect(request)
            self.online_table()

        self._unless_playing(sit)

    def online_table(self) -> None:
        """Shows the table that this tab is at, with nothing over it."""
        from liarsdice.ui.screens.online.big_screen.screen import BigScreen
        from liarsdice.ui.screens.online.table import OnlineScreen

        assert self.online is not None
        kind = BigScreen if self.online.is_big_screen else OnlineScreen
        shown = (
            s for s in self._screens.stack if isinstance(s, OnlineScreen) and s.controller is self.online
        )
        self._screens.go_home(next(shown, None) or kind(self._context, self.online))

    def check_log(self) -> None:
        from liarsdice.ui.screens.online.check import CheckScreen

        if self.online and (own_seats := self.online.own_seats):
            self._screens.open(CheckScreen(self._context, self.online, own_seats.referee))

    def _ask_name(self, code: str = "") -> None:
        from liarsdice.ui.screens.online.name import NameScreen

        if code:
            self._screens.go_home()
        self._screens.open(NameScreen(self._context, code))

    def _unless_playing(self, then: Callable[[], None]) -> None:
        """A player who is in an online game must resign it before sitting down at another table."""
        if self.online is None or not self.online.playing:
            then()
            return
        leave = self.online.leave

        def resign() -> None:
            leave()
            then()

        self.ask(
            _("You are still in a game at another table."),
            Answer("back-to-table", _("Back to your table"), self.online_table, "primary"),
            Answer("resign", _("Resign and leave"), resign),
        )

    def _connect(self, request: "Request") -> None:
        from liarsdice.ui.screens.online.listener import connect

        if self.online:
            self.online.make_way(request)
        self.online = connect(self._context, request)

    # Menus and set-up.

    def one_phone(self) -> None:
        self._screens.open(OnePhoneScreen(self._context))

    def opponents(self) -> None:
        self._screens.open(OpponentsScreen(self._context))

    def friends(self) -> None:
        from liarsdice.ui.screens.friends import FriendsScreen

        self._screens.open(FriendsScreen(self._context))

    def rules(self) -> None:
        from liarsdice.ui.screens.rules import RulesScreen

        self._screens.open(RulesScreen(self._context))

    def house_rules(self) -> None:
        from liarsdice.ui.screens.house_rules import HouseRulesScreen

        self._screens.open(HouseRulesScreen(self._context))

    def daily(self) -> None:
        from liarsdice.ui.screens.daily import DailyScreen

        self._screens.open(DailyScreen(self._context))

    def rivals(self) -> None:
        from liarsdice.ui.screens.rivals import RivalsScreen

        self._screens.open(RivalsScreen(self._context))

    def language(self) -> None:
        from liarsdice.ui.screens.language import LanguageScreen

        self._screens.open(LanguageScreen(self._context))

    def more(self) -> None:
        from liarsdice.ui.screens.menus import MoreScreen

        self._context.saves.earlier_games.recover()
        self._screens.open(MoreScreen(self._context))

    def record(self) -> None:
        from liarsdice.ui.screens.record import RecordScreen

        self._screens.open(RecordScreen(self._context))

    def earlier_games(self) -> None:
        from liarsdice.ui.screens.earlier_games import EarlierGamesScreen

        self._screens.open(EarlierGamesScreen(self._context))

    def help(self, rules: Rules, starting_dice: Sequence[int] = ()) -> None:
        from liarsdice.ui.screens.help import HelpScreen

        self._screens.open(HelpScreen(self._context, rules, starting_dice))

    def invite(self, shared: SharedRules, *, to_cup: bool) -> None:
        from liarsdice.ui.screens.invite import InviteScreen

        self._screens.open(InviteScreen(self._context, shared, to_cup))

    # Dialogs.

    def ask(self, question: str, *answers: Answer, detail: str = "", cancel: str = "") -> None:
        """Opens a question, with any `detail` in smaller letters under it."""
        from liarsdice.ui.screens.dialogs import QuestionScreen

        self._screens.open(QuestionScreen(self._context, question, detail, answers, cancel))

    def copy_text(self, title: str, why: str, text: str, then: str = "") -> None:
        from liarsdice.ui.screens.dialogs import CopyScreen

        self._screens.open(CopyScreen(self._context, title, why, text, then))

    def paste(self, title: str, use: Callable[[Document], None], wrong_kind: str) -> None:
        from liarsdice.ui.screens.paste import PasteScreen

        self._screens.open(PasteScreen(self._context, title, use, wrong_kind))

    def crash(self, slot: str | None, *, offline: bool) -> None:
        from liarsdice.ui.screens.dialogs import CrashScreen

        self._screens.go_home(CrashScreen(self._context, slot, offline))
