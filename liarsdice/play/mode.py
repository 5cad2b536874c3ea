"""What differs between the ways to play, such as the daily table and the lesson."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from random import Random
from typing import NamedTuple

from liarsdice.engine.events import Hands
from liarsdice.engine.moves import Move
from liarsdice.play.dice import fair_dice
from liarsdice.play.seats import Seats, on_this_phone
from liarsdice.stored.match import Match


class LessonStep(NamedTuple):
    """The lesson's next move, and what its guide says."""

    due: Move | None  # the one move that may be made
    guide: str
    finished: bool = False


class Mode(NamedTuple):
    """One way to play. The defaults are those of an ordinary game."""

    slot: str  # where it is saved; each mode has its own, so none replaces another's game
    title: Callable[[], str] | None = None  # shown in place of the rules' name
    dice: Callable[[Match, Random], Hands] = fair_dice
    seats: Callable[[Match], Seats] = lambda match: on_this_phone(
        match.state.seating.names, match.bots, match.faces
    )
    bot_seed: Callable[[Match, Random], int] = lambda _, random: random.getrandbits(128)
    lesson_step: Callable[[Match], LessonStep] | None = None
    again: Callable[[Match, Random], Match] | None = None  # what "Play again" starts
    can_repeat: Callable[[Match], bool] = lambda _: True  # whether `again` has what it needs
    recorded: bool = False  # goes in the record, and is kept if another replaces it unfinished
    against_rival: bool = False  # also goes in the score against its rival


def mode_of(match: Match) -> Mode:
    """Returns the `MODE` in `modes/<kind>.py`, importing that file on first use."""
    return _mode_named(match.kind)


@cache
def _mode_named(kind: str) -> Mode:
    mode: Mode = import_module(f"{__package__}.modes.{kind}").MODE
    return mode
