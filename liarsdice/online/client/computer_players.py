"""Plays for the computers that this device runs in an online game, at the pace of a game on one phone."""

from collections.abc import Callable
from functools import partial

from liarsdice.bots import roster
from liarsdice.engine.moves import Move
from liarsdice.online.protocol.log_point import LogPoint
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.play import computers, pacing
from liarsdice.play.table import TableServices
from liarsdice.play.timer import FRAMES_MS, Timer


class ComputerPlayers:
    def __init__(
        self, own_seats: OwnSeats, services: TableServices, play: Callable[[str, Move], object]
    ) -> None:
        self._own_seats, self._services, self._play = own_seats, services, play
        self._bots = {
            seat: bot for seat in own_seats.seats if (bot := own_seats.referee.start.players[seat].bot)
        }
        self._timer = Timer(services.clock)
        self._head: str | None = None
        self._stood_in: int | None = None  # the round in which a stand-in has played

    def follow(self, point: LogPoint | None) -> None:
        """Starts thinking if it is a computer's turn at this point. None stops it."""
        head = point.head if point and point.state.turn in self._bots else None
        if point and self._bots and not point.state.bids and point.stage == "move":
            bots = tuple(map(self._bots.get, range(len(point.owners))))
            self._services.files.request_ahead(bots, point.state.public_view())
        if head != self._head:
            self._head = head
            self._timer.cancel()
            if point and head:
                self._timer.set(head, FRAMES_MS, partial(self._think, point, self._services.clock.now()))

    def _think(self, point: LogPoint, since: float) -> None:
        """Decides now and moves at a set time, so that how long the deciding took gives nothing away."""
        services, state = self._services, point.state
        assert state.turn is not None
        bot, view, waited = (
            self._bots[state.turn],
            self._own_seats.view(point, state.turn),
            services.clock.now() - since,
        )
        needed = roster.files_for_round(bot, view.rules, view.dice_left, view.seat)
        if services.files.are_coming(needed) and waited < computers.PATIENCE_MS:
            self._timer.set(point.head, pacing.POLL_FILES_MS, partial(self._think, point, since))
            return
        seed, standing_in = services.random.getrandbits(64), self._stood_in == len(state.rounds)
        decision = computers.decide_from_view(view, bot, seed, services.files, standing_in)
        if decision.stood_in:
            self._stood_in = len(state.rounds)
        thinking = pacing.paced(services.speed(), pacing.thinking_time(len(state.rounds), state.bids))
        delay = max(0.0, since + thinking - services.clock.now())
        self._timer.set(point.head, delay, partial(self._move, point.head, decision.move))

    def _move(self, head: str, move: Move) -> None:
        self._head = None  # if a drop holds the move up and is then refused, the computer thinks again
        self._play(head, move)
