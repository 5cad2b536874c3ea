"""An ordinary game, against the computer or with friends on one phone."""

from collections.abc import Sequence
from random import Random

from liarsdice.engine.rules import Rules
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State
from liarsdice.play.mode import Mode
from liarsdice.stored.match import Match
from liarsdice.stored.replay import Bots


def start(rules: Rules, names: Sequence[str], bots: Bots, dice: Sequence[int], random: Random) -> Match:
    seating = seat_players(rules, names, dice, random.randrange(len(names)))
    return Match.new("game", State.start(seating), bots, random)


def _rematch(match: Match, random: Random) -> Match:
    rules, names, dice, _ = match.state.seating
    return start(rules, names, match.bots, dice, random)._replace(faces=match.faces, coaching=match.coaching)


MODE = Mode("game", again=_rematch, recorded=True)
