"""An online game as this phone shows it. It follows the referee, and may lag without holding anyone."""

from dataclasses import dataclass

from liarsdice.engine.moves import Move
from liarsdice.engine.state import State
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol.local_player import LocalPlayer
from liarsdice.online.protocol.nodes import GameNode
from liarsdice.play.mode import Mode
from liarsdice.play.seats import Person, Remote, Seats
from liarsdice.play.table import Table, TableServices
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.play.timer import Timer
from liarsdice.stored.match import Match, Phase
from liarsdice.stored.saves import ONLINE

READING_MS = 6000  # at a verdict, once the others need this phone or have left it behind


@dataclass
class _Unsaved:
    """The log is what is saved."""

    name: str = ONLINE
    value: Match | None = None

    def save(self, value: Match) -> None:
        self.value = value


class OnlineTable(Table):
    """Made once the game has been dealt."""

    def __init__(self, client: TableClient, local_player: LocalPlayer, services: TableServices) -> None:
        seats: Seats = tuple(Person() if key == client.me else Remote() for key in local_player.game.keys)
        mode = Mode(ONLINE, seats=lambda _: seats)
        super().__init__(_Unsaved(), services, lambda _: mode)
        self.local_player, self._client = local_player, client
        self._reading = Timer(services.clock)
        self._running = True
        self._shown = self._last_dealt()
        self._jump()

    @staticmethod
    def can_show(local_player: LocalPlayer) -> bool:
        return any(node.stage != "accept" for node in local_player.game.path[: local_player.node.step + 1])

    @property
    def walkover(self) -> bool:
        """Whether the game has ended with someone leaving, and so with no last verdict."""
        return self._shown.stage == "over" and self._shown.settled is None

    def view(self) -> TableView:
        game, roster = self.local_player.game, self._client.log.lobby.roster
        wins = {member.key: member.wins for member in roster.members} if roster else {}
        counted = game.winners if roster and roster.counted >= game.start.number else ()
        before = tuple(max(0, wins.get(key, 0) - (seat in counted)) for seat, key in enumerate(game.keys))
        return super().view()._replace(kind=ONLINE, wins=before if any(before) else ())

    def greet(self) -> None:
        """Tells of the roll, if the round on show has only just been dealt."""
        if self.phase == "bidding" and not self.match.state.bids:
            self._services.tell("rolled", self)

    def pause(self) -> None:
        """Nothing pauses it."""

    def close(self) -> None:
        super().pause()
        self._reading.cancel()

    def submit(self, seat: int, position: int, move: Move) -> bool:
        """The move is shown once it is signed and in the log, like anyone else's."""
        head = self._shown.head
        mine = (seat, position) == (
            self.local_player.seat,
            self.match.state.position,
        ) and self.phase == "bidding"
        if not mine or self.local_player.move(head, move) is None:
            return False
        self._client.play(head, move)
        return True

    def go_on(self) -> None:
        if self.phase == "verdict":
            self._client.remember(seen=self._shown.head)
        if self.phase == "verdict" and not self.match.state.over:
            self._show(self._own(self._shown), "bidding", "rolled")
        else:
            super().go_on()
        self.catch_up()

    def catch_up(self) -> None:
        """Shows what the referee has seen since."""
        here, path = self.local_player.node, self.local_player.game.path
        behind = len(here.state.rounds) - len(self._shown.state.rounds)
        if not self.local_player.game.on_path(self._shown) or here.step < self._shown.step or behind > 1:
            before = self._shown.head
            told = len(self.match.state.rounds) - (self.phase == "counting")
            self._jump()
            self._tell_skipped_rounds(told)
            if self._shown.head != before and self.phase != "bidding":
                self._services.tell("verdict" if self.phase == "verdict" else "result", self)
        while self.phase == "bidding":
            ahead = (node for node in path[self._shown.step + 1 : here.step + 1] if node.stage != "accept")
            if (node := next(ahead, None)) is None:
                break
            self._step_to(node)
        needed = (
            here.state.turn == self.local_player.seat
            or here.stage != "move"
            or behind
            or self.local_player.seat is None
        )
        if (
            self.phase == "verdict"
            and not self.match.state.over
            and (needed or here.head in self.local_player.game.votes)
        ):
            self._reading.set(self._shown.head, READING_MS, self.go_on)
        else:
            self._reading.cancel()

    def _step_to(self, node: GameNode) -> None:
        self._shown = node
        if node.settled:
            self._counted = 0
            self._show(node.settled, "counting", "called")
        elif node.stage == "over":
            self._show(node.state, "result", "result")
        else:
            event: TableEvent = "bid" if node.state.bids else "rolled"
            self._show(self._own(node), "bidding", None if node.state.call else event)

    def _jump(self) -> None:
        """To the present, or to the last verdict if it is unread and this phone has not played since."""
        node, seat = self._last_dealt(), self.local_player.seat
        began = self.local_player.game.path[node.step - len(node.state.bids) - bool(node.state.call)]
        played = node.state.call or any(bidder == seat for bidder, _ in node.state.bids)
        if began.settled and began.head != self._client.saved_seat.seen and not played:
            self._shown = began
            self._show(began.settled, "verdict")
        else:
            self._shown = node
            self._show(self._own(node), "result" if node.stage == "over" else "bidding")

    def _tell_skipped_rounds(self, told: int) -> None:
        """Silently tells the verdicts after round `told` that a jump passed over, for an embedding page."""
        present = self.match
        last = len(present.state.rounds) - (present.phase == "verdict")
        self._skipping = True
        for node in self.local_player.game.path:
            if node.settled and told < len(node.settled.rounds) <= last:
                self._show(node.settled, "verdict", "verdict")
        self._skipping = False
        self._save(present)

    def _last_dealt(self) -> GameNode:
        path = self.local_player.game.path[: self.local_player.node.step + 1]
        return next((node for node in reversed(path) if node.stage != "accept"), path[-1])

    def _own(self, node: GameNode) -> State:
        """With this phone's cup open to it."""
        hand, hands = self.local_player.hand(node), node.state.hands
        return node.state._replace(
            hands=tuple(hand if n == self.local_player.seat else h for n, h in enumerate(hands))
        )

    def _show(self, state: State, phase: Phase, event: TableEvent | None = None) -> None:
        bots = (None,) * len(state.dice_left)
        self._save(Match(self.local_player.game.id[:12], "game", state, bots, phase), event)
