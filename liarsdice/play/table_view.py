"""What a table gives to its screen, and to whoever listens for its events."""

from typing import Literal, NamedTuple

from liarsdice.engine.view import PublicView, View
from liarsdice.play.mode import LessonStep
from liarsdice.play.seats import (
    Computer,
    Local,
    Remote,
    Seats,
    on_this_phone,
    people,
    players_of,
    sole_person,
)
from liarsdice.play.showdown import RunningCount, Showdown, last_showdown
from liarsdice.stored.match import BotFailure, DraftBid, Phase
from liarsdice.stored.replay import Replay
from liarsdice.text.players import Players

# What has just happened at a table. The details are in the view that comes with the event.
TableEvent = Literal["rolled", "bid", "called", "counted", "verdict", "result", "stood_in", "bot_failed"]


class TableView(NamedTuple):
    """All that may be shown on this phone now. It holds at most one hand of the round under way."""

    id: str
    kind: str
    position: int  # the number of events so far; a move names it, so that a stale one is refused
    phase: Phase
    seats: Seats
    public: PublicView
    own: View | None = None  # None while no dice may show
    draft: DraftBid | None = None
    showdown: Showdown | None = None
    counted: int = 0  # cups that the showdown has lifted
    title: str | None = None  # shown in place of the rules' name
    day: str = ""  # of a daily game
    covered: bool = False
    lesson: LessonStep | None = None
    skipping: bool = False  # events are passing too quickly to be shown or heard
    failures: tuple[BotFailure, ...] = ()
    coaching: bool = True  # whether Hint and the odds are allowed

    @property
    def you(self) -> int | None:
        return sole_person(self.seats)

    @property
    def players(self) -> Players:
        return players_of(self.public.names, self.seats)

    @property
    def bots(self) -> tuple[str | None, ...]:
        return tuple(seat.bot if isinstance(seat, Computer) else None for seat in self.seats)

    @property
    def tally(self) -> RunningCount:
        """The showdown's count so far. From the verdict on, every cup is open."""
        assert self.showdown is not None
        return self.showdown.tally(self.counted if self.phase == "counting" else len(self.seats))

    @property
    def your_turn(self) -> bool:
        return self.own is not None and self.own.turn == self.own.seat

    @property
    def people_are_out(self) -> bool:
        return not any(self.public.dice_left[seat] for seat in people(self.seats))

    @property
    def people_won(self) -> bool:
        return any(seat in self.public.winners for seat in people(self.seats))

    @property
    def is_walkover(self) -> bool:
        """Whether the game has ended because someone left, and so with no last verdict."""
        public = self.public
        return public.over and any(rounds == len(public.rounds) for _, rounds in public.left)


def last_verdict(replay: Replay, you: int | None) -> TableView:
    """A finished game at its last verdict, as the player in seat `you` saw it."""
    state, public = replay.state, replay.state.public_view()
    seats = tuple(
        Remote(seat.face) if isinstance(seat, Local) and you not in (None, number) else seat
        for number, seat in enumerate(on_this_phone(public.names, replay.bots, replay.faces))
    )
    return TableView(
        "", "game", state.position, "result", seats, public, showdown=last_showdown(state, seats)
    )
