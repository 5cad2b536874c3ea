"""A game on the ladder: one on one against a rival, with no handicap."""

from collections.abc import Sequence
from random import Random

from liarsdice.engine.rules import Rules
from liarsdice.play.mode import Mode
from liarsdice.play.modes import game
from liarsdice.stored.match import Match
from liarsdice.stored.replay import Bots


def start(rules: Rules, names: Sequence[str], bots: Bots, random: Random) -> Match:
    return game.start(rules, names, bots, [rules.dice] * len(bots), random)._replace(kind="rival")


def _rematch(match: Match, random: Random) -> Match:
    seating = match.state.seating
    return start(seating.rules, seating.names, match.bots, random)._replace(faces=match.faces)


MODE = Mode("rival", again=_rematch, recorded=True, against_rival=True)
