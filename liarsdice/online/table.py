"""An online game as this phone shows it. It follows the referee, and may lag without holding anyone."""

from dataclasses import dataclass

from liarsdice.engine.moves import Move
from liarsdice.engine.state import State
from liarsdice.online.part import Part
from liarsdice.online.sitting import Sitting
from liarsdice.online.spots import Spot
from liarsdice.play.alarm import Alarm
from liarsdice.play.mode import Mode
from liarsdice.play.seats import Person, Remote, Seats
from liarsdice.play.sight import Happening, Sight
from liarsdice.play.table import Fittings, Table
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

    def __init__(self, sitting: Sitting, part: Part, fittings: Fittings) -> None:
        seats: Seats = tuple(Person() if key == sitting.me else Remote() for key in part.game.keys)
        mode = Mode(ONLINE, seats=lambda _: seats)
        super().__init__(_Unsaved(), fittings, lambda _: mode)
        self.part, self._sitting = part, sitting
        self._reading = Alarm(fittings.clock)
        self._running = True
        self._shown = self._last_dealt()
        self._jump()

    @staticmethod
    def can_show(part: Part) -> bool:
        return any(spot.stage != "accept" for spot in part.game.path[: part.spot.step + 1])

    @property
    def walkover(self) -> bool:
        """Whether the game has ended with someone leaving, and so with no last verdict."""
        return self._shown.stage == "over" and self._shown.settled is None

    def sight(self) -> Sight:
        game, roster = self.part.game, self._sitting.log.lobby.roster
        wins = {member.key: member.wins for member in roster.members} if roster else {}
        counted = game.winners if roster and roster.counted >= game.start.number else ()
        before = tuple(max(0, wins.get(key, 0) - (seat in counted)) for seat, key in enumerate(game.keys))
        return super().sight()._replace(kind=ONLINE, wins=before if any(before) else ())

    def greet(self) -> None:
        """Tells of the roll, if the round on show has only just been dealt."""
        if self.phase == "bidding" and not self.match.state.bids:
            self._fittings.tell("rolled", self)

    def pause(self) -> None:
        """Nothing pauses it."""

    def close(self) -> None:
        super().pause()
        self._reading.cancel()

    def submit(self, seat: int, position: int, move: Move) -> bool:
        """The move is shown once it is signed and in the log, like anyone else's."""
        head = self._shown.head
        mine = (seat, position) == (self.part.seat, self.match.state.position) and self.phase == "bidding"
        if not mine or self.part.move(head, move) is None:
            return False
        self._sitting.play(head, move)
        return True

    def go_on(self) -> None:
        if self.phase == "verdict":
            self._sitting.remember(seen=self._shown.head)
        if self.phase == "verdict" and not self.match.state.over:
            self._show(self._own(self._shown), "bidding", "rolled")
        else:
            super().go_on()
        self.catch_up()

    def catch_up(self) -> None:
        """Shows what the referee has seen since."""
        here, path = self.part.spot, self.part.game.path
        behind = len(here.state.rounds) - len(self._shown.state.rounds)
        if not self.part.game.on_path(self._shown) or here.step < self._shown.step or behind > 1:
            before = self._shown.head
            told = len(self.match.state.rounds) - (self.phase == "counting")
            self._jump()
            self._tell_skipped_rounds(told)
            if self._shown.head != before and self.phase != "bidding":
                self._fittings.tell("verdict" if self.phase == "verdict" else "result", self)
        while self.phase == "bidding":
            ahead = (spot for spot in path[self._shown.step + 1 : here.step + 1] if spot.stage != "accept")
            if (spot := next(ahead, None)) is None:
                break
            self._step_to(spot)
        needed = here.state.turn == self.part.seat or here.stage != "move" or behind or self.part.seat is None
        if (
            self.phase == "verdict"
            and not self.match.state.over
            and (needed or here.head in self.part.game.votes)
        ):
            self._reading.set(self._shown.head, READING_MS, self.go_on)
        else:
            self._reading.cancel()

    def _step_to(self, spot: Spot) -> None:
        self._shown = spot
        if spot.settled:
            self._counted = 0
            self._show(spot.settled, "counting", "called")
        elif spot.stage == "over":
            self._show(spot.state, "result", "result")
        else:
            happening: Happening = "bid" if spot.state.bids else "rolled"
            self._show(self._own(spot), "bidding", None if spot.state.call else happening)

    def _jump(self) -> None:
        """To the present, or to the last verdict if it is unread and this phone has not played since."""
        spot, seat = self._last_dealt(), self.part.seat
        began = self.part.game.path[spot.step - len(spot.state.bids) - bool(spot.state.call)]
        played = spot.state.call or any(bidder == seat for bidder, _ in spot.state.bids)
        if began.settled and began.head != self._sitting.place.seen and not played:
            self._shown = began
            self._show(began.settled, "verdict")
        else:
            self._shown = spot
            self._show(self._own(spot), "result" if spot.stage == "over" else "bidding")

    def _tell_skipped_rounds(self, told: int) -> None:
        """Silently tells the verdicts after round `told` that a jump passed over, for an embedding page."""
        present = self.match
        last = len(present.state.rounds) - (present.phase == "verdict")
        self._skipping = True
        for spot in self.part.game.path:
            if spot.settled and told < len(spot.settled.rounds) <= last:
                self._show(spot.settled, "verdict", "verdict")
        self._skipping = False
        self._save(present)

    def _last_dealt(self) -> Spot:
        path = self.part.game.path[: self.part.spot.step + 1]
        return next((spot for spot in reversed(path) if spot.stage != "accept"), path[-1])

    def _own(self, spot: Spot) -> State:
        """With this phone's cup open to it."""
        hand, hands = self.part.hand(spot), spot.state.hands
        return spot.state._replace(
            hands=tuple(hand if n == self.part.seat else h for n, h in enumerate(hands))
        )

    def _show(self, state: State, phase: Phase, happening: Happening | None = None) -> None:
        bots = (None,) * len(state.dice_left)
        self._save(Match(self.part.game.id[:12], "game", state, bots, phase), happening)
