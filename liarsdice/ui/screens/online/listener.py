"""Turns an online table's events into notices, speech and vibration, wherever in the game the player is."""

from collections.abc import Callable

from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.controller import OnlineController, Request
from liarsdice.online.client.events import OnlineEvent
from liarsdice.online.protocol.messages import Roster
from liarsdice.play import embedding
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.stored.evening import Evening
from liarsdice.stored.slots import ONLINE_PODIUM
from liarsdice.text import _
from liarsdice.text.online import countdown_words, foul_words, names_words, reaction_words, status_words
from liarsdice.text.players import player_name
from liarsdice.ui.context import Context
from liarsdice.ui.core.notices import Notice
from liarsdice.ui.screens.online.big_screen.screen import BigScreen
from liarsdice.ui.screens.online.big_screen.sound import RoomSound
from liarsdice.ui.screens.online.guessing import verdict_on_guesses
from liarsdice.ui.screens.online.rules_words import change_words
from liarsdice.ui.screens.online.still_true import still_true
from liarsdice.ui.screens.online.table import OnlineScreen


def connect(context: Context, request: Request) -> OnlineController:
    """Starts a controller for this request, whose events reach the player."""
    ports, screens, listener = context.ports, context.screens, OnlineListener(context)
    assert ports.transport is not None
    services = OnlineServices(
        ports.transport, context.saves.store, screens, ports.random, ports.language.characters, screens.run
    )
    table_services = context.table_services._replace(on_event=listener.on_table_event)
    return OnlineController(request, services, table_services, listener.on_event)


class OnlineListener:
    def __init__(self, context: Context) -> None:
        self._context, self._go, self._screens = context, context.go, context.screens
        self._room_sound = RoomSound(context)
        self._roster: Roster | None = None  # as it was before the events that are being told
        self._holds: Callable[[], object] = lambda: True  # whether the event that is being told is still true

    def on_table_event(self, event: TableEvent, view: TableView) -> None:
        """An embedding page hears of verdicts even while the table is out of sight."""
        host = self._context.ports.host
        self._room_sound.on_table_event(event, view)
        if self._in_sight:
            with self._context.feedback.silenced(self._room_sound.is_elsewhere):
                self._context.announcer.on_table_event(event, view)
        elif event == "verdict":
            for message in embedding.at_verdict(view):
                host.post(message)
        self._move_big_screen_on()
        top = self._screens.top
        if event == "rolled" and isinstance(top, OnlineScreen) and not top.controller.is_big_screen:
            self._room_sound.explain_once()
            self._go.introduce(view.public.rules, len(view.seats))  # a guest did not choose the rules
        if event == "result" and view.is_walkover:
            host.post(embedding.game_end(view))  # there was no verdict to tell of it
        if (controller := self._go.online) and controller.table:
            self._tell_of_scores(controller, event, view)

    def _tell_of_scores(self, controller: OnlineController, event: TableEvent, view: TableView) -> None:
        """Speaks the guesses at a verdict, and gives an embedding page the standings after a game."""
        if event == "verdict" and self._in_sight and (words := verdict_on_guesses(controller, view)):
            self._context.feedback.say(words)
        if view.public.over and event == ("result" if view.is_walkover else "verdict"):
            self._context.ports.host.post(embedding.evening_standings(controller.lobby.evening))

    def _tell_of_podium(self, evening: Evening) -> None:
        self._context.saves.store.write(ONLINE_PODIUM, None)  # a reopened evening can end at the same game
        self._context.ports.host.post(embedding.evening_standings(evening))
        with self._context.feedback.silenced(self._room_sound.is_elsewhere):
            self._context.feedback.cue("win")
        self._call_back(_("The evening has ended at your table."))

    def on_event(self, controller: OnlineController, event: OnlineEvent) -> None:
        if controller is not self._go.online:
            return  # it is saying goodbye to a table that the player has left
        feedback, names, by = self._context.feedback, names_words(event.names), player_name(event.by)
        if event.kind == "changed":
            self._move_big_screen_on()
            self._roster = controller.lobby.roster if controller.has_lobby else None
        elif controller.has_seat:
            self._holds = still_true(controller, event)
        self._room_sound.on_event(controller, event)
        match event.kind:
            case "changed" if controller.client.connection.sealing:
                self._screens.draw_later()  # or the other phones would wait for the drawing
            case "changed" if controller.status in ("elsewhere", "moved") and self._in_sight:
                self._go.online_table()
            case "game_began" | "watching" if self._in_sight and controller.is_big_screen:
                self._go.online_table()
            case "game_began" if self._in_sight:
                self._go.online_table()
            case "game_began":
                self._call_back(_("A game has begun at your table."))
            case "watching" if not controller.is_big_screen:
                self._warn(_("A game is under way. You can watch, and join the next if it has room."))
            case "turn_began":
                self._context.show_turn_in_title()
                feedback.cue("turn")
                self._call_back(_("It is your turn at the table."))
            case "turn_ended":
                self._context.show_turn_in_title()
            case "others_ready":
                self._call_back(_("Waiting at your table: {names}.", names=names))
            case "countdown_began":
                feedback.say(countdown_words(event.names, event.seconds, yours=False))
            case "hurry":
                feedback.cue("turn")
                self._tell(countdown_words((), event.seconds, yours=True))
            case "countdown_cancelled":
                feedback.say(_("The countdown has stopped."))
            case "fouled":
                self._warn(foul_words(event.detail).format(name=player_name(event.names[0])))
            case "deserted":
                self._warn(_("Everyone who had dice has gone, so that game has no winner."))
            case "came" if event.detail == "watcher":
                feedback.say(_("Watching: {names}.", names=names))
            case "came":
                feedback.say(_("Joined the table: {names}.", names=names))
            case "went":
                feedback.say(_("Left the table: {names}.", names=names))
            case "rules_changed" if news := self._what_changed(controller.lobby.roster):
                self._warn(news)
            case "host_changed" if controller.lobby.hosts:
                feedback.say(_("You are the host now."))
            case "evening_ended" if controller.lobby.evening.ended:
                self._tell_of_podium(controller.lobby.evening)
            case "evening_ended" if controller.lobby.evening.games:  # it has been reopened
                self._context.ports.host.post(embedding.evening_standings(controller.lobby.evening))
                feedback.say(_("The evening goes on."))
            case "host_is_here":
                self._warn(_("The host is still here."))
            case "other_version" if event.detail == "older":
                self._warn(
                    _("Someone here has an older version of the game, and must reload the page to play.")
                )
            case "other_version":
                news = _("Someone here has a newer version of the game.")
                self._screens.notices.post(Notice(news, _("Update"), self._update, holds=self._holds))
            case "others_dropped":
                self._warn(_("The round is dealt again without {names}.", names=names))
            case "dropped":
                self._warn(_("The others went on without you. You can join the next game."))
            case "reacted":
                feedback.say(_("{name}: “{words}”", name=by, words=reaction_words()[event.detail]))
            case "disconnected":
                feedback.say(_("The connection is lost. Play goes on when it is back."))
            case "reconnected":
                feedback.say(_("Connected again."))
            case "send_delayed":
                feedback.say(status_words(controller.connection))

    def _what_changed(self, roster: Roster) -> str:
        shown = self._context.config.shown
        before, after = (each._replace(rules=shown(each.rules)) for each in (self._roster or roster, roster))
        return change_words(before, after)

    def _update(self) -> None:
        """Installs any newer release. The page then reloads, and comes back to the table."""

        def done(is_newest: bool) -> None:
            news = _("This page is up to date.") if is_newest else _("This page could not update itself.")
            self._screens.run(lambda: self._screens.notify(news))

        assert self._context.ports.transport is not None
        self._context.ports.transport.update(done)

    def _move_big_screen_on(self) -> None:
        for screen in self._screens.stack:
            if isinstance(screen, BigScreen):
                screen.on_table_changed()

    @property
    def _in_sight(self) -> bool:
        return any(isinstance(screen, OnlineScreen) for screen in self._screens.stack)

    def _call_back(self, news: str) -> None:
        """Shows news that the table's own screen shows anyway, so only to a player who is elsewhere."""
        if not isinstance(self._screens.top, OnlineScreen):
            notice = Notice(news, _("Go there"), self._go.online_table, self._screens.top, self._holds)
            self._screens.notices.post(notice)

    def _warn(self, news: str) -> None:
        if self._in_sight:
            self._screens.notices.post(Notice(news, holds=self._holds))
        else:
            self._call_back(news)

    def _tell(self, news: str) -> None:
        """Speaks news that the table's screen shows, or calls back a player who is elsewhere."""
        if isinstance(self._screens.top, OnlineScreen):
            self._context.feedback.say(news)
        self._call_back(news)
