"""What a game on this phone and a game across several phones have in common."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from liarsdice.engine.moves import Move
from liarsdice.play import pacing
from liarsdice.play.bot_files import BotFiles
from liarsdice.play.showdown import Showdown
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.play.timer import Timer
from liarsdice.ports import Clock
from liarsdice.stored.match import DraftBid, Phase
from liarsdice.stored.replay import Replay


class Table(Protocol):
    """A game being played. A screen draws its `view`, and passes on what the player does."""

    @property
    def phase(self) -> Phase: ...

    def view(self) -> TableView:
        """All that this phone may show now."""

    def pick(self, draft: DraftBid) -> None:
        """Remembers the bid that the player is putting together."""

    def submit(self, seat: int, position: int, move: Move) -> bool:
        """Plays a move, unless it is illegal or the game has left that position. Returns whether it did."""

    def go_on(self) -> None:
        """Goes from counting the dice to the verdict, and from there to the next round or the result."""

    def replay(self) -> Replay:
        """The whole game with every cup open, once it is over."""


class TableServices(NamedTuple):
    """What every table needs from the phone that it runs on."""

    clock: Clock
    random: Random
    files: BotFiles
    speed: Callable[[], str]
    on_event: Callable[[TableEvent, TableView], None]


class ShowdownTimer:
    """Lifts a showdown's cups one at a time, and then moves the table on to the verdict.

    After a game's last verdict, it also moves the table on to the result.
    """

    def __init__(self, table: Table, services: TableServices) -> None:
        self.counted = 0  # cups that have been lifted
        self._table, self._services, self._timer = table, services, Timer(services.clock)

    def reset(self) -> None:
        self.counted = 0
        self.cancel()

    def cancel(self) -> None:
        self._timer.cancel()

    def run(self, showdown: Showdown, game_over: bool, extra_ms: float = 0) -> None:
        """Sets the timer for the table's phase. Each pause is `extra_ms` longer than usual."""
        table, speed = self._table, self._services.speed()

        def lift_one() -> None:
            self.counted += 1
            self.run(showdown, game_over, extra_ms)
            self._services.on_event("counted", table.view())

        if table.phase == "counting":
            tally = showdown.tally(self.counted)
            act = lift_one if tally.closed and speed != "instant" else table.go_on
            self._timer.set(self.counted, pacing.paced(speed, pacing.after(tally)) + extra_ms, act)
        elif table.phase == "verdict" and game_over:
            pause = max(pacing.SHORTEST_LAST_VERDICT_MS, pacing.paced(speed, pacing.LAST_VERDICT_MS))
            self._timer.set("result", pause + extra_ms, table.go_on)
        else:
            self.cancel()
