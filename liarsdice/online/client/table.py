"""An online game as this phone shows it."""

from liarsdice.engine.moves import Move
from liarsdice.engine.state import State
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol.local_player import LocalPlayer
from liarsdice.online.protocol.nodes import GameNode
from liarsdice.play import picker
from liarsdice.play.seats import Person, Remote, Seats
from liarsdice.play.showdown import last_showdown
from liarsdice.play.table import ShowdownTimer, TableServices
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.play.timer import Timer
from liarsdice.stored.match import DraftBid, Phase
from liarsdice.stored.replay import Replay
from liarsdice.stored.slots import ONLINE

READING_MS = 6000  # how long a verdict stays once the others need this phone or have left it behind


class OnlineTable:
    """Follows the referee through a game that has been dealt.

    It may lag behind while the player reads a verdict. The client still answers the other phones.
    """

    def __init__(self, client: TableClient, local_player: LocalPlayer, services: TableServices) -> None:
        self._client, self._player, self._services = client, local_player, services
        self._game = local_player.game
        self._seats: Seats = tuple(Person() if key == client.me else Remote() for key in self._game.keys)
        self._showdown_timer, self._reading = ShowdownTimer(self, services), Timer(services.clock)
        self._draft: DraftBid | None = None
        self._node, self._phase = self._latest()
        self._schedule()
        if self._phase == "bidding" and not self._node.state.bids:
            services.on_event("rolled", self.view())

    @staticmethod
    def is_dealt(local_player: LocalPlayer) -> bool:
        return any(node.stage != "accept" for node in local_player.game.path[: local_player.node.step + 1])

    @property
    def phase(self) -> Phase:
        return self._phase

    def view(self) -> TableView:
        return self._view_at(self._node, self._phase)

    def replay(self) -> Replay:
        return Replay(self._node.state, (None,) * len(self._seats))

    def close(self) -> None:
        self._showdown_timer.cancel()
        self._reading.cancel()

    def pick(self, draft: DraftBid) -> None:
        self._draft = draft

    def submit(self, seat: int, position: int, move: Move) -> bool:
        """Sends the move. It is shown once it is signed and in the log, like anyone else's."""
        head = self._node.head
        mine = (seat, position) == (self._player.seat, self._node.state.position) and self._phase == "bidding"
        if not mine or self._player.move(head, move) is None:
            return False
        self._client.play(head, move)
        return True

    def go_on(self) -> None:
        if self._phase == "counting":
            self._show(self._node, "verdict", "verdict")
        elif self._phase == "verdict":
            self._client.remember(seen=self._node.head)
            if self._node.stage == "over":
                self._show(self._node, "result", "result")
            else:
                self._show(self._node, "bidding", "rolled")
        self.catch_up()

    def catch_up(self) -> None:
        """Shows what the referee has accepted since the last call."""
        here, path = self._player.node, self._game.path
        rounds_behind = len(here.state.rounds) - len(self._node.state.rounds)
        if not self._game.on_path(self._node) or here.step < self._node.step or rounds_behind > 1:
            self._jump()
        while self._phase == "bidding":
            ahead = (node for node in path[self._node.step + 1 : here.step + 1] if node.stage != "accept")
            if (node := next(ahead, None)) is None:
                break
            self._step_to(node)
        seat = self._player.seat
        needed = seat in (None, here.state.turn) or here.stage != "move" or here.head in self._game.votes
        if self._phase == "verdict" and self._node.stage != "over" and (needed or rounds_behind):
            self._reading.set(self._node.head, READING_MS, self.go_on)
        else:
            self._reading.cancel()

    def _step_to(self, node: GameNode) -> None:
        if node.settled:
            self._show(node, "counting", "called")
        elif node.stage == "over":
            self._show(node, "result", "result")
        elif node.state.call:
            self._show(node, "bidding")  # a call is announced once every cup is open
        else:
            self._show(node, "bidding", "bid" if node.state.bids else "rolled")

    def _jump(self) -> None:
        """Goes straight to the latest point. Verdicts on the way are told only to an embedding page."""
        node, phase = self._latest()
        told = len(self._node.state.rounds) - (self._phase == "counting")
        last_skipped = len(node.state.rounds) - (phase == "verdict")
        for passed in self._game.path:
            if passed.settled and told < len(passed.settled.rounds) <= last_skipped:
                self._services.on_event("verdict", self._view_at(passed, "verdict")._replace(skipping=True))
        if node.head == self._node.head or phase == "bidding":
            self._show(node, phase)
        else:
            self._show(node, phase, "verdict" if phase == "verdict" else "result")

    def _latest(self) -> tuple[GameNode, Phase]:
        """The present, or the last verdict if the player has neither read it nor moved since."""
        path = self._game.path[: self._player.node.step + 1]
        node = next((node for node in reversed(path) if node.stage != "accept"), path[-1])
        round_start = path[node.step - len(node.state.bids) - bool(node.state.call)]
        moved = node.state.call or any(bidder == self._player.seat for bidder, _ in node.state.bids)
        if round_start.settled and round_start.head != self._client.saved_seat.seen and not moved:
            return round_start, "verdict"
        return node, "result" if node.stage == "over" else "bidding"

    def _show(self, node: GameNode, phase: Phase, event: TableEvent | None = None) -> None:
        self._node, self._phase, self._draft = node, phase, None
        self._showdown_timer.reset()
        self._schedule()
        if event:
            self._services.on_event(event, self.view())

    def _schedule(self) -> None:
        if self._phase in ("counting", "verdict") and (
            showdown := last_showdown(self._node.state, self._seats)
        ):
            self._showdown_timer.run(showdown, self._node.stage == "over")

    def _view_at(self, node: GameNode, phase: Phase) -> TableView:
        seat = self._player.seat
        state = (
            node.settled if node.settled and phase in ("counting", "verdict") else self._with_own_hand(node)
        )
        own = state.view(seat) if seat is not None else None
        own = own if own and own.hand else None
        return TableView(
            id=self._game.id[:12],
            kind=ONLINE,
            position=state.position,
            phase=phase,
            seats=self._seats,
            public=state.public_view(),
            own=own,
            draft=(self._draft or picker.first_draft(own)) if own and state.turn == seat else None,
            showdown=None if phase == "bidding" else last_showdown(state, self._seats),
            counted=self._showdown_timer.counted,
            wins=self._earlier_wins(),
        )

    def _with_own_hand(self, node: GameNode) -> State:
        hand, seat = self._player.hand(node), self._player.seat
        hands = tuple(hand if number == seat else other for number, other in enumerate(node.state.hands))
        return node.state._replace(hands=hands)

    def _earlier_wins(self) -> tuple[int, ...]:
        """Each seat's wins before this game. The roster may have counted this game already."""
        game, roster = self._game, self._client.log.lobby.roster
        wins = {member.key: member.wins for member in roster.members} if roster else {}
        counted = game.winners if roster and roster.counted >= game.start.number else ()
        before = tuple(max(0, wins.get(key, 0) - (seat in counted)) for seat, key in enumerate(game.keys))
        return before if any(before) else ()
