"""What a screen gets from the table."""

from typing import Literal, NamedTuple

from liarsdice.engine.view import PublicView, View
from liarsdice.play.evening import with_winners
from liarsdice.play.mode import LessonStep
from liarsdice.play.seats import (
    Computer,
    Person,
    Remote,
    Seats,
    characters,
    ending_with,
    on_this_phone,
    people,
    sole_person,
)
from liarsdice.play.showdown import Showdown
from liarsdice.stored.match import DraftBid, Failure, Phase
from liarsdice.stored.replay import Replay
from liarsdice.text.players import Players

# What has just happened. The facts are in the sight that goes with it.
TableEvent = Literal["rolled", "bid", "called", "counted", "verdict", "result", "stood_in", "bot_failed"]


class TableView(NamedTuple):
    """All that may be shown on this phone now. It holds one hand at most."""

    id: str
    kind: str
    title: str | None
    day: str
    position: int
    phase: Phase
    seats: Seats
    public: PublicView
    own: View | None  # None while no dice may show
    covered: bool
    draft: DraftBid | None
    showdown: Showdown | None
    counted: int  # the showdown's beats so far
    cue: LessonStep | None
    skipping: bool
    failures: tuple[Failure, ...] = ()
    wins: tuple[int, ...] = ()  # of each seat, in the evening's earlier games

    @property
    def you(self) -> int | None:
        return sole_person(self.seats)

    @property
    def players(self) -> Players:
        return Players(self.public.names, characters(self.seats), self.you)

    @property
    def bots(self) -> tuple[str | None, ...]:
        return tuple(seat.bot if isinstance(seat, Computer) else None for seat in self.seats)

    @property
    def your_turn(self) -> bool:
        return self.own is not None and self.own.turn == self.own.seat

    @property
    def people_are_out(self) -> bool:
        return not any(self.public.dice_left[seat] for seat in people(self.seats))

    @property
    def evening(self) -> tuple[int, ...]:
        """Each seat's wins, this game's included. Empty but at a rematch among friends."""
        return with_winners(self.wins, self.public) if self.wins and self.bots.count(None) > 1 else ()

    @property
    def people_won(self) -> bool:
        return any(seat in self.public.winners for seat in people(self.seats))


def at_the_end(replay: Replay, you: int | None) -> TableView:
    """A finished game at its last verdict."""
    public = replay.state.public_view()
    seats = tuple(
        Remote() if isinstance(seat, Person) and you not in (None, number) else seat
        for number, seat in enumerate(on_this_phone(public.names, replay.bots))
    )
    return TableView(
        id="",
        kind="game",
        title=None,
        day="",
        position=replay.state.position,
        phase="result",
        seats=seats,
        public=public,
        own=None,
        covered=False,
        draft=None,
        showdown=Showdown(public.rules, public.rounds[-1], ending_with(you, len(seats))),
        counted=0,
        cue=None,
        skipping=False,
    )
