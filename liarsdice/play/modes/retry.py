"""A second try: a reviewed game taken up again at one of its turns, with the same dice."""

from random import Random

from liarsdice.play.mode import Mode
from liarsdice.play.seats import Seats, with_takeovers
from liarsdice.stored.match import Match, RetryPoint
from liarsdice.text import _

STAND_IN = "shark"  # plays for the other people


def start(origin: RetryPoint, random: Random) -> Match:
    state = origin.state()
    bots = tuple(
        None if seat == state.turn else bot or STAND_IN for seat, bot in enumerate(origin.replay.bots)
    )
    return Match.new("retry", state, bots, random)._replace(origin=origin, faces=origin.replay.faces)


def _another_try(match: Match, random: Random) -> Match:
    assert match.origin is not None
    return start(match.origin, random)


def _has_origin(match: Match) -> bool:
    """Whether it can be tried again. The first release did not save where a second try began."""
    return match.origin is not None


def _seats(match: Match) -> Seats:
    before = match.origin.replay.bots if match.origin else match.bots
    return with_takeovers(match.state.seating.names, match.bots, before, match.faces)


MODE = Mode("practice", lambda: _("Second try"), seats=_seats, again=_another_try, can_repeat=_has_origin)
