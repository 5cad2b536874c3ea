"""Makes the screens of online tables, and keeps the one table that this tab is at."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from liarsdice.online.audit import Recheck
from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.creator import TableCreator
from liarsdice.online.client.table import OnlineTable
from liarsdice.online.protocol.link import KIND, SECRET_BYTES, BadLink, TableLink
from liarsdice.online.protocol.messages import MAX_NUMBER
from liarsdice.play import embedding
from liarsdice.play.daily_games import DailyGames
from liarsdice.play.saved_games import SavedGames
from liarsdice.play.table import Table
from liarsdice.play.table_view import TableEvent
from liarsdice.ports import Ports, Transport
from liarsdice.stored.online import SavedSeat, TableFile, can_save, recent_seat, saved_seats
from liarsdice.stored.saves import ONLINE_GAME
from liarsdice.stored.store import Store
from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child
from liarsdice.ui.core.routes import Answer, Routes
from liarsdice.ui.core.screen_manager import Screen
from liarsdice.ui.screens.online.check import CheckScreen
from liarsdice.ui.screens.online.lobby import LobbyScreen
from liarsdice.ui.screens.online.messages import ConnectingScreen, TroubleScreen
from liarsdice.ui.screens.online.name import NameScreen
from liarsdice.ui.screens.online.panels import DropScreen, FairnessScreen, InviteScreen, TalkScreen
from liarsdice.ui.screens.online.seated import SeatedScreen
from liarsdice.ui.screens.table.online import OnlineTableScreen
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.services.gathering import Calls, TableController
from liarsdice.ui.services.sharing import Sharing


class Visit(NamedTuple):
    """What the main router shares."""

    ports: Ports
    store: Store
    games: SavedGames
    daily: DailyGames
    config: Config
    feedback: Feedback
    sharing: Sharing


class OnlineRouter:
    def __init__(self, go: Routes, transport: Transport, visit: Visit) -> None:
        self.go, self._screens, self._visit = go, go.screens, visit
        nonce, characters = partial(visit.ports.random.randrange, MAX_NUMBER), visit.ports.language.characters
        self._services = OnlineServices(transport, visit.store, go.screens, nonce, characters, go.screens.run)
        self._seated: tuple[TableController, SeatedScreen] | None = None
        self._rejoining: SavedSeat | None = None  # until its log has been read

    @property
    def playing(self) -> bool:
        return self._rejoining is not None or (self._seated is not None and self._controller.playing)

    @property
    def link(self) -> str:
        return self._visit.sharing.address(f"{KIND}={self._controller.client.link.code}")

    @property
    def _controller(self) -> TableController:
        assert self._seated is not None, "this tab is at no table"
        return self._seated[0]

    def open_table(self) -> None:
        self._once_free(partial(self._ask_name, "", self._found))

    def open_link(self, code: str) -> None:
        try:
            link = TableLink.read(code)
        except BadLink as error:
            self._screens.go_home(TroubleScreen(self, error.fault, f"{KIND}={code}"))
            return
        if self._is_at(link.code):
            self._to_table()
        elif not link.relays(self._services.transport.relays):
            self._screens.go_home(TroubleScreen(self, "other_relays", f"{KIND}={link.code}"))
        elif self._rejoining and self._rejoining.code == link.code:
            self._enter(link)
        else:
            if self._rejoining:
                self._screens.go_home()  # or the table would open over the question
            self._once_free(partial(self._enter, link))

    def rejoin(self) -> None:
        """Takes up, out of sight, the game that this phone was in before the page loaded."""

        def loaded(whole: bool) -> None:
            if not whole:
                self._rejoining = None
            elif self._rejoining and not self._seated:
                self._take_seat(self._rejoining)

        store = self._visit.store
        saved_seat = recent_seat(store, self._screens.today())
        if saved_seat and saved_seat == saved_seats(store).get(store.read(ONLINE_GAME) or ""):
            self._rejoining = saved_seat
            self._services.transport.load(lambda whole: self._screens.run(partial(loaded, whole)))
        else:
            store.write(ONLINE_GAME, None)

    def go_back(self) -> bool:
        """To the table that this phone was last at. Returns whether there is one."""
        saved_seat = recent_seat(self._visit.store, self._screens.today())
        if saved_seat:
            self.open_link(saved_seat.code)
        return saved_seat is not None

    def language_changed(self) -> None:
        """The page has just replaced the tab's whole title."""
        if self._seated:
            self._controller.set_title()

    def take_seat_back(self) -> None:
        self._sit(self._controller.client.saved_seat)

    def table_talk(self) -> None:
        self._screens.open(TalkScreen(self, self._controller))

    def drop(self) -> None:
        if self.playing and (local_player := self._controller.local_player):
            self._to_table()
            self._screens.open(DropScreen(self, self._controller, local_player))

    def invite(self) -> None:
        self._screens.open(InviteScreen(self._screens, self._visit.sharing, self.link))

    def how_it_works(self) -> None:
        self._screens.open(FairnessScreen(self._screens))

    def review_buttons(self, controls: Controls) -> Child:
        finished = self._seated and (local_player := self._controller.local_player) and local_player.finished
        return (
            controls.button("secondary", "check-log", _("Check the game"), self.check_log)
            if finished
            else None
        )

    def check_log(self) -> None:
        if local_player := self._controller.local_player:
            secret = self._controller.client.link.secret
            recheck = Recheck(self._services, secret, local_player.game)
            self._screens.open(
                CheckScreen(self._screens, self._visit.sharing, local_player.game, secret, recheck)
            )

    def leave(self) -> None:
        def leave() -> None:
            self._screens.go_home()
            self._controller.close(for_good=True)

        if self.playing:
            question = _("Resign? You lose this game, and the others play on.")
            self.go.ask(question, Answer("resign", _("Resign and leave"), leave))
        else:
            leave()

    def _is_at(self, code: str) -> bool:
        return (
            self._seated is not None and self._controller.open and self._controller.client.link.code == code
        )

    def _once_free(self, then: Callable[[], None]) -> None:
        """A player who is in a game must resign it before sitting at another table."""

        def go_back() -> None:
            if self._seated:
                self._to_table()
            else:
                self.go_back()

        def resign() -> None:
            self._rejoining = None
            if self._seated:
                self._controller.close(for_good=True)
            then()

        if self.playing:
            self.go.ask(
                _("You are still in a game at another table."),
                Answer("back-to-table", _("Back to your table"), go_back, "primary"),
                Answer("resign", _("Resign and leave"), resign),
            )
        else:
            then()

    def _enter(self, link: TableLink) -> None:
        saved_seat, fragment = saved_seats(self._visit.store).get(link.name), f"{KIND}={link.code}"
        if saved_seat and saved_seat.day:
            self._when_loaded(
                lambda: self._to_table() if self._is_at(link.code) else self._sit(saved_seat), fragment
            )
        else:
            self._screens.go_home()
            self._ask_name(fragment, partial(self._join, link))

    def _ask_name(self, fragment: str, sit: Callable[[str], None]) -> None:
        def sit_as(name: str) -> None:
            self._once_free(partial(sit, name))  # a game may have begun meanwhile

        store, config = self._visit.store, self._visit.config
        earlier = (saved_seat.name for saved_seat in saved_seats(store).values())
        name = next(earlier, None) or next(iter(config.settings.names), "")
        self._screens.open(NameScreen(self._screens, config, name, fragment, can_save(store), sit_as))

    def _when_loaded(self, then: Callable[[], None], fragment: str = "") -> None:
        screens, waiting = self._screens, ConnectingScreen(self._screens.go_home)
        waiting.fragment = fragment

        def loaded(whole: bool) -> None:
            if waiting in screens.stack and whole:
                then()
            elif waiting in screens.stack:
                retry = partial(self._when_loaded, then, fragment)
                screens.go_home(TroubleScreen(self, "unreachable", fragment, retry))

        screens.go_home(waiting)
        self._services.transport.load(lambda whole: screens.run(partial(loaded, whole)))

    def _join(self, link: TableLink, name: str) -> None:
        make_keys = self._services.transport.make_keys
        self._when_loaded(lambda: self._sit(SavedSeat(link.code, make_keys(), name)), f"{KIND}={link.code}")

    def _found(self, name: str) -> None:
        screens = self._screens

        def try_relays() -> None:
            waiting = screens.stack[-1]

            def done(saved_seat: SavedSeat | None) -> None:
                if waiting in screens.stack and saved_seat:
                    self._sit(saved_seat)
                elif waiting in screens.stack:
                    screens.go_home(TroubleScreen(self, "unreachable", "", partial(self._found, name)))
                elif saved_seat:  # the player has given up meanwhile
                    TableFile(self._visit.store, TableLink.read(saved_seat.code).name).forget()

            secret = self._visit.ports.random.randbytes(SECRET_BYTES).hex()
            TableCreator(self._services, secret, name, self._visit.config.rules, done)

        self._when_loaded(try_relays)

    def _sit(self, saved_seat: SavedSeat) -> None:
        screens = self._screens.stack
        restored = screens[2:] if len(screens) > 1 and isinstance(screens[1], ConnectingScreen) else ()
        self._take_seat(saved_seat)
        self._to_table(*restored)

    def _take_seat(self, saved_seat: SavedSeat) -> None:
        visit = self._visit
        if self._seated:
            old = self._controller
            elsewhere = old.client.saved_seat.code != saved_seat.code
            if not (elsewhere and old.client.leaving):  # its goodbye may still have to go out
                # A seat in a game is kept, for its link to lead back to.
                old.close(for_good=elsewhere and old.open and not old.playing)
        calls = Calls(self._game_began, self._wanted, self._warned, self._drop_proposed, self._changed)
        controller = TableController(
            self._services, saved_seat, visit.games.services._replace(tell=self._tell), visit.feedback, calls
        )

        def draw_table(table: OnlineTable) -> Screen:
            shared = visit.games, visit.daily, visit.config, visit.feedback, visit.sharing
            return OnlineTableScreen(self.go, table, *shared).at(self, controller)

        lobby = LobbyScreen(self, controller, visit.config, visit.sharing)
        self._seated = controller, SeatedScreen(self, controller, lobby, draw_table)

    @property
    def _in_sight(self) -> bool:
        return self._seated is not None and self._seated[1] in self._screens.stack

    def _to_table(self, *over: Screen) -> None:
        if self._seated:
            self._screens.go_home(self._seated[1], *over)

    def _tell(self, event: TableEvent, table: Table) -> None:
        if self._in_sight:
            self._visit.games.services.tell(event, table)
        elif event == "verdict":
            for message in embedding.at_verdict(table.view()):
                self._visit.ports.host.post(message)
        if event == "rolled" and isinstance(self._screens.stack[-1], SeatedScreen):
            self.go.introduce(table.view().public.rules, len(table.seats))  # a guest did not choose them
        if event == "result" and isinstance(table, OnlineTable) and table.walkover:
            self._visit.ports.host.post(embedding.game_end(table.view()))  # no verdict has told of it

    def _game_began(self) -> None:
        if self._in_sight and not self.playing:
            return  # a game that is over has been read back after a reload, perhaps under its review
        if self._in_sight:
            self._to_table()
        elif not self._rejoining:
            self._wanted(_("A game has begun at your table."))

    def _wanted(self, news: str) -> None:
        if not isinstance(self._screens.stack[-1], SeatedScreen | DropScreen):
            self._screens.mention(news, _("Go there"), self._to_table)

    def _warned(self, news: str) -> None:
        if self._in_sight:
            self._screens.notify(news)
        else:
            self._wanted(news)

    def _drop_proposed(self, news: str) -> None:
        if not isinstance(self._screens.stack[-1], DropScreen):
            self._screens.notify(news, _("Decide"), self.drop)

    def _changed(self) -> None:
        top, controller = self._screens.stack[-1], self._controller
        self._note_game()
        if controller.client.signing:
            self._screens.put_off_drawing()  # or the other phones would wait for it
        moved_on = isinstance(top, DropScreen) and not (
            controller.playing and controller.local_player and controller.local_player.node.head == top.head
        )
        if moved_on or (self._in_sight and controller.client.status == "elsewhere"):
            self._to_table()

    def _note_game(self) -> None:
        """For `rejoin`. A tab that has lost the seat leaves the note to the one that has it."""
        self._rejoining = None
        store, client = self._visit.store, self._controller.client
        noted = store.read(ONLINE_GAME) == client.link.name
        if noted != self.playing and client.status != "elsewhere":
            store.write(ONLINE_GAME, client.link.name if self.playing else None)
