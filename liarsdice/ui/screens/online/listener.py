"""Turns an online table's events into notices, speech and vibration, wherever in the game the player is."""

from functools import partial

from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.controller import Request, TableController
from liarsdice.online.client.events import OnlineEvent
from liarsdice.online.protocol.messages import MAX_NUMBER
from liarsdice.play import embedding
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.text import _
from liarsdice.text.online import names_words, reaction_words, status_words
from liarsdice.text.players import player_name
from liarsdice.ui.context import Context
from liarsdice.ui.screens.online.panels import DropScreen
from liarsdice.ui.screens.online.table import OnlineScreen


def connect(context: Context, request: Request) -> TableController:
    """Starts a controller for this request, whose events reach the player."""
    ports, screens, listener = context.ports, context.screens, OnlineListener(context)
    assert ports.transport is not None
    nonce = partial(ports.random.randrange, MAX_NUMBER)
    services = OnlineServices(
        ports.transport, context.saves.store, screens, nonce, ports.language.characters, screens.run
    )
    table_services = context.table_services._replace(on_event=listener.on_table_event)
    return TableController(request, services, table_services, listener.on_event)


class OnlineListener:
    def __init__(self, context: Context) -> None:
        self._context, self._go, self._screens = context, context.go, context.screens

    def on_table_event(self, event: TableEvent, view: TableView) -> None:
        """An embedding page hears of verdicts even while the table is out of sight."""
        host = self._context.ports.host
        if self._in_sight:
            self._context.announcer.on_table_event(event, view)
        elif event == "verdict":
            for message in embedding.at_verdict(view):
                host.post(message)
        if event == "rolled" and isinstance(self._screens.top, OnlineScreen):
            self._go.introduce(view.public.rules, len(view.seats))  # a guest did not choose the rules
        if event == "result" and view.is_walkover:
            host.post(embedding.game_end(view))  # there was no verdict to tell of it

    def on_event(self, controller: TableController, event: OnlineEvent) -> None:
        if controller is not self._go.online:
            return  # it is saying goodbye to a table that the player has left
        feedback, names, by = self._context.feedback, names_words(event.names), player_name(event.by)
        match event.kind:
            case "changed" if controller.client.signing:
                self._screens.draw_later()  # or the other phones would wait for the drawing
            case "changed" if controller.status == "elsewhere" and self._in_sight:
                self._go.online_table()
            case "game_began" if self._in_sight:
                self._go.online_table()
            case "game_began":
                self._call_back(_("A game has begun at your table."))
            case "watching":
                self._warn(_("A game is under way. You can watch, and join the next if it has room."))
            case "turn_began":
                self._context.show_turn_in_title()
                feedback.nudge()
                self._call_back(_("It is your turn at the table."))
            case "turn_ended":
                self._context.show_turn_in_title()
            case "others_ready":
                self._call_back(_("Waiting at your table: {names}.", names=names))
            case "drop_proposed":
                feedback.nudge()
                if not isinstance(self._screens.top, DropScreen):
                    text = _("{name} wants to go on without {names}.", name=by, names=names)
                    self._screens.notify(text, _("Decide"), partial(self._decide, controller))
            case "drop_threatened":
                feedback.nudge()
                self._warn(_("{name} wants to go on without you.", name=by))
            case "others_dropped":
                self._warn(_("The round is dealt again without {names}.", names=names))
            case "dropped":
                self._warn(_("The others went on without you. You can join the next game."))
            case "reacted":
                feedback.say(_("{name}: “{words}”", name=by, words=reaction_words()[event.reaction]))
            case "disconnected":
                feedback.say(_("The connection is lost. Play goes on when it is back."))
            case "reconnected":
                feedback.say(_("Connected again."))
            case "send_delayed":
                feedback.say(status_words(controller.connection))

    @property
    def _in_sight(self) -> bool:
        return any(isinstance(screen, OnlineScreen) for screen in self._screens.stack)

    def _call_back(self, news: str) -> None:
        """Shows news that the table's own screen shows anyway, so only to a player who is elsewhere."""
        if not isinstance(self._screens.top, OnlineScreen | DropScreen):
            self._screens.notify_here(news, _("Go there"), self._go.online_table)

    def _warn(self, news: str) -> None:
        if self._in_sight:
            self._screens.notify(news)
        else:
            self._call_back(news)

    def _decide(self, controller: TableController) -> None:
        if controller.playing and controller.local_player:
            self._go.online_table()
            self._screens.open(DropScreen(self._context, controller, controller.local_player))
