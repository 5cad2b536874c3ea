"""Makes the screens of online tables, and keeps the one table that this tab is at."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from liarsdice.online.audit import Recheck
from liarsdice.online.founding import Founding
from liarsdice.online.line import Outfit
from liarsdice.online.link import KIND, SECRET_BYTES, BadLink, TableLink
from liarsdice.online.messages import MAX_NUMBER
from liarsdice.online.table import OnlineTable
from liarsdice.play import embedding
from liarsdice.play.calendar import Calendar
from liarsdice.play.games import Games
from liarsdice.play.sight import Happening
from liarsdice.play.table import Table
from liarsdice.ports import Ports, Transport
from liarsdice.stored.online import Place, TableFile, can_save, places, recent_place
from liarsdice.stored.saves import ONLINE_GAME
from liarsdice.stored.store import Store
from liarsdice.text import _
from liarsdice.ui.kit.controls import Controls
from liarsdice.ui.kit.markup import Child
from liarsdice.ui.kit.routes import Answer, Routes
from liarsdice.ui.kit.stage import Screen
from liarsdice.ui.screens.online.check import CheckScreen
from liarsdice.ui.screens.online.lobby import LobbyScreen
from liarsdice.ui.screens.online.messages import ConnectingScreen, TroubleScreen
from liarsdice.ui.screens.online.name import NameScreen
from liarsdice.ui.screens.online.panels import DropScreen, FairnessScreen, InviteScreen, TalkScreen
from liarsdice.ui.screens.online.seated import SeatedScreen
from liarsdice.ui.screens.table.online import OnlineTableScreen
from liarsdice.ui.visit.gathering import Calls, Gathering
from liarsdice.ui.visit.options import Options
from liarsdice.ui.visit.sharing import Sharing
from liarsdice.ui.visit.voice import Voice


class Visit(NamedTuple):
    """What the main router shares."""

    ports: Ports
    store: Store
    games: Games
    calendar: Calendar
    options: Options
    voice: Voice
    sharing: Sharing


class OnlineRouter:
    def __init__(self, go: Routes, transport: Transport, visit: Visit) -> None:
        self.go, self._stage, self._visit = go, go.stage, visit
        nonce, characters = partial(visit.ports.random.randrange, MAX_NUMBER), visit.ports.language.characters
        self._outfit = Outfit(transport, visit.store, go.stage, nonce, characters, go.stage.run)
        self._seated: tuple[Gathering, SeatedScreen] | None = None
        self._rejoining: Place | None = None  # until its log has been read

    @property
    def playing(self) -> bool:
        return self._rejoining is not None or (self._seated is not None and self._gathering.playing)

    @property
    def link(self) -> str:
        return self._visit.sharing.address(f"{KIND}={self._gathering.sitting.link.code}")

    @property
    def _gathering(self) -> Gathering:
        assert self._seated is not None, "this tab is at no table"
        return self._seated[0]

    def open_table(self) -> None:
        self._once_free(partial(self._ask_name, "", self._found))

    def open_link(self, code: str) -> None:
        try:
            link = TableLink.read(code)
        except BadLink as error:
            self._stage.go_home(TroubleScreen(self, error.fault, f"{KIND}={code}"))
            return
        if self._is_at(link.code):
            self._to_table()
        elif not link.relays(self._outfit.transport.relays):
            self._stage.go_home(TroubleScreen(self, "other_relays", f"{KIND}={link.code}"))
        elif self._rejoining and self._rejoining.code == link.code:
            self._enter(link)
        else:
            if self._rejoining:
                self._stage.go_home()  # or the table would open over the question
            self._once_free(partial(self._enter, link))

    def rejoin(self) -> None:
        """Takes up, out of sight, the game that this phone was in before the page loaded."""

        def loaded(whole: bool) -> None:
            if not whole:
                self._rejoining = None
            elif self._rejoining and not self._seated:
                self._take_seat(self._rejoining)

        store = self._visit.store
        place = recent_place(store, self._stage.today())
        if place and place == places(store).get(store.read(ONLINE_GAME) or ""):
            self._rejoining = place
            self._outfit.transport.load(lambda whole: self._stage.run(partial(loaded, whole)))
        else:
            store.write(ONLINE_GAME, None)

    def go_back(self) -> bool:
        """To the table that this phone was last at. Returns whether there is one."""
        place = recent_place(self._visit.store, self._stage.today())
        if place:
            self.open_link(place.code)
        return place is not None

    def language_changed(self) -> None:
        """The page has just replaced the tab's whole title."""
        if self._seated:
            self._gathering.set_title()

    def take_seat_back(self) -> None:
        self._sit(self._gathering.sitting.place)

    def table_talk(self) -> None:
        self._stage.open(TalkScreen(self, self._gathering))

    def drop(self) -> None:
        if self.playing and (part := self._gathering.part):
            self._to_table()
            self._stage.open(DropScreen(self, self._gathering, part))

    def invite(self) -> None:
        self._stage.open(InviteScreen(self._stage, self._visit.sharing, self.link))

    def how_it_works(self) -> None:
        self._stage.open(FairnessScreen(self._stage))

    def review_buttons(self, controls: Controls) -> Child:
        finished = self._seated and (part := self._gathering.part) and part.finished
        return (
            controls.button("secondary", "check-log", _("Check the game"), self.check_log)
            if finished
            else None
        )

    def check_log(self) -> None:
        if part := self._gathering.part:
            secret = self._gathering.sitting.link.secret
            recheck = Recheck(self._outfit, secret, part.game)
            self._stage.open(CheckScreen(self._stage, self._visit.sharing, part.game, secret, recheck))

    def leave(self) -> None:
        def leave() -> None:
            self._stage.go_home()
            self._gathering.close(for_good=True)

        if self.playing:
            question = _("Resign? You lose this game, and the others play on.")
            self.go.ask(question, Answer("resign", _("Resign and leave"), leave))
        else:
            leave()

    def _is_at(self, code: str) -> bool:
        return self._seated is not None and self._gathering.open and self._gathering.sitting.link.code == code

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
                self._gathering.close(for_good=True)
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
        place, fragment = places(self._visit.store).get(link.name), f"{KIND}={link.code}"
        if place and place.day:
            self._when_loaded(
                lambda: self._to_table() if self._is_at(link.code) else self._sit(place), fragment
            )
        else:
            self._stage.go_home()
            self._ask_name(fragment, partial(self._join, link))

    def _ask_name(self, fragment: str, sit: Callable[[str], None]) -> None:
        def sit_as(name: str) -> None:
            self._once_free(partial(sit, name))  # a game may have begun meanwhile

        store, options = self._visit.store, self._visit.options
        earlier = (place.name for place in places(store).values())
        name = next(earlier, None) or next(iter(options.settings.names), "")
        self._stage.open(NameScreen(self._stage, options, name, fragment, can_save(store), sit_as))

    def _when_loaded(self, then: Callable[[], None], fragment: str = "") -> None:
        stage, waiting = self._stage, ConnectingScreen(self._stage.go_home)
        waiting.fragment = fragment

        def loaded(whole: bool) -> None:
            if waiting in stage.screens and whole:
                then()
            elif waiting in stage.screens:
                retry = partial(self._when_loaded, then, fragment)
                stage.go_home(TroubleScreen(self, "unreachable", fragment, retry))

        stage.go_home(waiting)
        self._outfit.transport.load(lambda whole: stage.run(partial(loaded, whole)))

    def _join(self, link: TableLink, name: str) -> None:
        make_keys = self._outfit.transport.make_keys
        self._when_loaded(lambda: self._sit(Place(link.code, make_keys(), name)), f"{KIND}={link.code}")

    def _found(self, name: str) -> None:
        stage = self._stage

        def try_relays() -> None:
            waiting = stage.screens[-1]

            def done(place: Place | None) -> None:
                if waiting in stage.screens and place:
                    self._sit(place)
                elif waiting in stage.screens:
                    stage.go_home(TroubleScreen(self, "unreachable", "", partial(self._found, name)))
                elif place:  # the player has given up meanwhile
                    TableFile(self._visit.store, TableLink.read(place.code).name).forget()

            secret = self._visit.ports.random.randbytes(SECRET_BYTES).hex()
            Founding(self._outfit, secret, name, self._visit.options.rules, done)

        self._when_loaded(try_relays)

    def _sit(self, place: Place) -> None:
        screens = self._stage.screens
        restored = screens[2:] if len(screens) > 1 and isinstance(screens[1], ConnectingScreen) else ()
        self._take_seat(place)
        self._to_table(*restored)

    def _take_seat(self, place: Place) -> None:
        visit = self._visit
        if self._seated:
            old = self._gathering
            elsewhere = old.sitting.place.code != place.code
            if not (elsewhere and old.sitting.leaving):  # its goodbye may still have to go out
                # A seat in a game is kept, for its link to lead back to.
                old.close(for_good=elsewhere and old.open and not old.playing)
        calls = Calls(self._game_began, self._wanted, self._warned, self._drop_proposed, self._changed)
        gathering = Gathering(
            self._outfit, place, visit.games.fittings._replace(tell=self._tell), visit.voice, calls
        )

        def draw_table(table: OnlineTable) -> Screen:
            shared = visit.games, visit.calendar, visit.options, visit.voice, visit.sharing
            return OnlineTableScreen(self.go, table, *shared).at(self, gathering)

        lobby = LobbyScreen(self, gathering, visit.options, visit.sharing)
        self._seated = gathering, SeatedScreen(self, gathering, lobby, draw_table)

    @property
    def _in_sight(self) -> bool:
        return self._seated is not None and self._seated[1] in self._stage.screens

    def _to_table(self, *over: Screen) -> None:
        if self._seated:
            self._stage.go_home(self._seated[1], *over)

    def _tell(self, happening: Happening, table: Table) -> None:
        if self._in_sight:
            self._visit.games.fittings.tell(happening, table)
        elif happening == "verdict":
            for message in embedding.at_verdict(table.sight()):
                self._visit.ports.host.post(message)
        if happening == "rolled" and isinstance(self._stage.screens[-1], SeatedScreen):
            self.go.introduce(table.sight().public.rules, len(table.seats))  # a guest did not choose them
        if happening == "result" and isinstance(table, OnlineTable) and table.walkover:
            self._visit.ports.host.post(embedding.game_end(table.sight()))  # no verdict has told of it

    def _game_began(self) -> None:
        if self._in_sight and not self.playing:
            return  # a game that is over has been read back after a reload, perhaps under its review
        if self._in_sight:
            self._to_table()
        elif not self._rejoining:
            self._wanted(_("A game has begun at your table."))

    def _wanted(self, news: str) -> None:
        if not isinstance(self._stage.screens[-1], SeatedScreen | DropScreen):
            self._stage.mention(news, _("Go there"), self._to_table)

    def _warned(self, news: str) -> None:
        if self._in_sight:
            self._stage.notify(news)
        else:
            self._wanted(news)

    def _drop_proposed(self, news: str) -> None:
        if not isinstance(self._stage.screens[-1], DropScreen):
            self._stage.notify(news, _("Decide"), self.drop)

    def _changed(self) -> None:
        top, gathering = self._stage.screens[-1], self._gathering
        self._note_game()
        if gathering.sitting.signing:
            self._stage.put_off_drawing()  # or the other phones would wait for it
        moved_on = isinstance(top, DropScreen) and not (
            gathering.playing and gathering.part and gathering.part.spot.head == top.head
        )
        if moved_on or (self._in_sight and gathering.sitting.status == "elsewhere"):
            self._to_table()

    def _note_game(self) -> None:
        """For `rejoin`. A tab that has lost the seat leaves the note to the one that has it."""
        self._rejoining = None
        store, sitting = self._visit.store, self._gathering.sitting
        noted = store.read(ONLINE_GAME) == sitting.link.name
        if noted != self.playing and sitting.status != "elsewhere":
            store.write(ONLINE_GAME, sitting.link.name if self.playing else None)
