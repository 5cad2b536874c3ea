"""An online table for the length of a visit: which game is on show, and when to call the player back."""

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.online.client.connection import OnlineServices
from liarsdice.online.client.table import OnlineTable
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.local_player import LocalPlayer
from liarsdice.online.protocol.messages import SeatNumbers
from liarsdice.play.table import Table, TableServices
from liarsdice.play.table_view import TableEvent
from liarsdice.play.timer import Timer
from liarsdice.stored.online import SavedSeat
from liarsdice.text import _
from liarsdice.text.online import names_words
from liarsdice.text.players import player_name
from liarsdice.ui.services.connection import ConnectionWatch
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.services.reactions import Reactions

# How long the table waits before it offers to go on without someone.
PERSON_LATE_MS, PHONE_LATE_MS = 20_000, 8000


class Calls(NamedTuple):
    """What may need the player's eyes."""

    game_began: Callable[[], None]
    wanted: Callable[[str], None]  # news that the table's own screen shows anyway
    warned: Callable[[str], None]  # and news that it does not
    drop_proposed: Callable[[str], None]
    changed: Callable[[], None]


class TableController:
    def __init__(
        self,
        services: OnlineServices,
        saved_seat: SavedSeat,
        fittings: TableServices,
        feedback: Feedback,
        calls: Calls,
    ) -> None:
        self.local_player: LocalPlayer | None = None  # in the game on show; None in the lobby
        self.table: OnlineTable | None = None  # once that game has been dealt
        self.reactions = Reactions(services.clock, feedback)
        self.overdue = False
        self._services, self._feedback, self._calls = services, feedback, calls
        self._listener, self._fittings = fittings.tell, fittings._replace(tell=self._tell)
        self._passed: set[str] = set()
        self._lateness = Timer(services.clock)
        self._waiting: object = None
        self._turn: str | None = None
        self._told: tuple[str, set[SeatNumbers]] = "", set()
        self._keen: list[str] = []
        self._left: set[int] = set()
        self._resumed = False
        self._connection = ConnectionWatch(services.clock, feedback, self._watch_lateness)
        self.client = TableClient(services, saved_seat, self._changed, self._reacted)

    @property
    def open(self) -> bool:
        return self.client.status not in ("closed", "elsewhere") and not self.client.leaving

    @property
    def connection(self) -> str:
        return self._connection.status(self.client)

    @property
    def playing(self) -> bool:
        return self.open and self.local_player is not None and self.local_player.playing

    @property
    def others_awaited(self) -> list[str]:
        """By name."""
        local_player = self.local_player
        return (
            self.names([seat for seat in local_player.awaited if seat != local_player.seat])
            if local_player
            else []
        )

    @property
    def ready_for_more(self) -> list[str]:
        """The names of the others who have asked for the next game."""
        return [player.name for player in hosting.ready(self.client.log) if player.key != self.client.me]

    @property
    def latecomers(self) -> list[str]:
        """The names of those at the table who have no seat in the game on show."""
        local_player, roster = self.local_player, self.client.log.lobby.roster
        return (
            [each.name for each in roster.members if each.key not in local_player.game.keys]
            if local_player and roster
            else []
        )

    @property
    def has_proposed(self) -> bool:
        local_player = self.local_player
        return local_player is not None and any(
            local_player.seat in backers for backers in local_player.proposals.values()
        )

    @property
    def left_behind(self) -> bool:
        """Whether a later game than the one on show is being played."""
        latest = self.client.log.game
        return bool(
            self.local_player and latest and latest is not self.local_player.game and not latest.ended
        )

    @property
    def deserted(self) -> bool:
        """Whether everyone had stood up before this phone came. Relays keep a table for a day."""
        lobby = self.client.log.lobby
        stood = {key for key, sit in lobby.sits.items() if not sit.name and key != self.client.me}
        return self.local_player is None and bool(lobby.members) and stood.issuperset(lobby.members)

    def names(self, seats: SeatNumbers | list[int]) -> list[str]:
        return (
            [self.local_player.game.start.players[seat].name for seat in seats] if self.local_player else []
        )

    def to_lobby(self) -> None:
        """Puts the finished game away, and asks for a seat in the next."""
        self._show(None)
        self.client.sit_again()

    def set_title(self) -> None:
        self._services.transport.set_title(_("Your turn") if self._turn else "")

    def close(self, *, for_good: bool) -> None:
        if for_good:
            self.client.leave()
        else:
            self.client.close()
        self._changed()

    def _changed(self) -> None:
        if self.open:
            self._resume_rematch()
            self._follow_games()
        else:
            self._show(None)
        self._connection.follow(self.client)
        self._watch_leavers()
        self._watch_company()
        self._watch_turn()
        self._watch_lateness()
        self._calls.changed()

    def _resume_rematch(self) -> None:
        """A tap on Play again from before a reload still stands."""
        client = self.client
        if not self._resumed and client.log.lobby.roster:
            self._resumed = True
            client.starts_when_ready = client.saved_seat.ready and hosting.awaits_rematch(
                client.log, client.me
            )

    def _follow_games(self) -> None:
        client, latest = self.client, self.client.local_player
        free = self.local_player is None or not (
            self.local_player.node.step or self.local_player.finished
        )  # nothing was dealt
        may_watch = free and client.caught_up  # a backlog comes in parts, with games long over first
        if latest and latest.game.id not in self._passed and (may_watch or latest.seat is not None):
            # Who has asked for the next game, or was not in this one, is past its result.
            past = latest.finished and (client.saved_seat.ready or latest.seat is None)
            self._passed.add(latest.game.id)
            self._show(None if past else latest)
            if latest.seat is not None and not past:
                self._calls.game_began()
            elif not past:
                self._calls.warned(_("A game is under way. You can watch, and join the next if it has room."))
        if self.local_player and self.local_player.game.stop:
            self._close_table()
        elif self.table:
            self.table.catch_up()
        elif self.local_player and OnlineTable.can_show(self.local_player):
            self.table = OnlineTable(client, self.local_player, self._fittings)
            self.table.greet()

    def _show(self, local_player: LocalPlayer | None) -> None:
        self._close_table()
        self.local_player = local_player
        self._left = {seat for seat, _rounds in local_player.node.state.left} if local_player else set()

    def _close_table(self) -> None:
        if self.table:
            self.table.close()
        self.table = None

    def _tell(self, event: TableEvent, table: Table) -> None:
        self._listener(event, table)
        if event == "verdict":
            self._watch_turn()

    def _watch_turn(self) -> None:
        """Not during the count, where the next turn would give the verdict away."""
        local_player, counting = self.local_player, self.table is not None and self.table.phase == "counting"
        node = local_player.node if local_player and self.playing and not counting else None
        turn = (
            node.head
            if local_player and node and node.stage == "move" and local_player.awaited == (local_player.seat,)
            else None
        )
        if turn != self._turn:
            self._turn = turn
            self.set_title()
            if turn:
                self._feedback.nudge()
                self._calls.wanted(_("It is your turn at the table."))

    def _watch_leavers(self) -> None:
        """Without a word, the dice would seem to change for no reason."""
        local_player = self.local_player
        gone = (
            [seat for seat, _rounds in local_player.node.state.left if seat not in self._left]
            if local_player
            else []
        )
        self._left.update(gone)
        if local_player and local_player.seat in gone:
            self._calls.warned(_("The others went on without you. You can join the next game."))
        elif local_player and gone and not local_player.finished:
            names = names_words(self.names(gone))
            self._calls.warned(_("The round is dealt again without {names}.", names=names))

    def _watch_company(self) -> None:
        """Between games, the others may be waiting for a player who has wandered off."""
        client, game = self.client, self.client.log.game
        needed = self.open and (game is None or game.ended) and (client.hosts or not client.saved_seat.ready)
        before, self._keen = self._keen, self.ready_for_more
        if needed and set(self._keen) - set(before):
            self._calls.wanted(_("Waiting at your table: {names}.", names=names_words(self._keen)))

    def _watch_lateness(self) -> None:
        def ring() -> None:
            self.overdue = True

        local_player = self.local_player if self.playing and self.connection == "connected" else None
        waiting = local_player and (local_player.node.head, self.has_proposed)
        if waiting != self._waiting:
            self._waiting, self.overdue = waiting, False
            self._lateness.cancel()
            if local_player:
                on_people = local_player.node.stage == "move" or self.has_proposed
                self._lateness.set(waiting, PERSON_LATE_MS if on_people else PHONE_LATE_MS, ring)
        if local_player:
            self._tell_of_proposals(local_player)

    def _tell_of_proposals(self, local_player: LocalPlayer) -> None:
        if self._told[0] != local_player.node.head:
            self._told = local_player.node.head, set()
        for seats, backers in local_player.proposals.items():
            if seats in self._told[1] or local_player.seat in backers:
                continue
            self._told[1].add(seats)
            self._feedback.nudge()
            name, names = player_name(self.names([min(backers)])[0]), names_words(self.names(seats))
            if local_player.seat in seats:
                self._calls.warned(_("{name} wants to go on without you.", name=name))
            else:
                self._calls.drop_proposed(_("{name} wants to go on without {names}.", name=name, names=names))

    def _reacted(self, key: str, reaction: str) -> None:
        seat = self.local_player.game.seat_of(key) if self.local_player else None
        if seat is not None:
            self.reactions.show(key, self.names([seat])[0], reaction)
