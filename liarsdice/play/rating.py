"""The player's Elo rating, worked out from the record's games against rivals.

Nothing is stored for it, so records merged in any order give the same rating.
"""

import json
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from liarsdice.bots.roster import LADDER
from liarsdice.engine.rules import PRESETS
from liarsdice.stored.history import Tally, stored_id
from liarsdice.stored.old_record import combined, tallies
from liarsdice.stored.record import Record

RIVALS_FILE = "ratings.json"  # in liarsdice/bots; `python build.py lab round-robin` writes it
START = 1000  # a new player's rating, and the weakest rival's
SCALE = 400  # a lead of this many points means ten wins for each loss
# The most that one game moves a rating. It is larger at first, so that a newcomer soon finds their level.
K, EARLY_K, EARLY_GAMES = 32, 64, 10


class Rating(NamedTuple):
    points: tuple[int, ...] = (START,)  # before the first game in `ids`, and then after each
    ids: tuple[str, ...] = ()  # of the rated games, in the order of play
    games: int = 0  # counts those in old records too

    @property
    def now(self) -> int:
        return self.points[-1]

    def around(self, id: str) -> tuple[int, int] | None:
        """The rating before and after this game, or None if it is not among the rated games."""
        if stored_id(id) not in self.ids:
            return None
        place = self.ids.index(stored_id(id))
        return self.points[place], self.points[place + 1]


@cache
def rival_ratings() -> Mapping[str, int]:
    """Each rival's rating, by bot."""
    from pkgutil import get_data

    ratings: dict[str, int] = json.loads(get_data("liarsdice.bots", RIVALS_FILE) or b"")
    return ratings


def is_rated(bot: str, rules: str | None) -> bool:
    """Whether a game against this bot, under this preset, moves the rating.

    House rules do not, since with one die each a game against any rival is close to a coin toss.
    """
    return bot in LADDER and rules in PRESETS


@lru_cache(maxsize=2)  # screens ask each time they are drawn
def rating_of(record: Record) -> Rating:
    """Applies each rated game in turn, starting from what any old records' totals suggest."""
    old = {bot: tally for bot, tally in tallies(combined(record.old).ladder).items() if bot in LADDER}
    points, ids, games = [_performance(old)], [], sum(tally.total for tally in old.values())
    for id, outcome in record.new_history.rival_games():
        if is_rated(outcome.rival, outcome.rules):
            k = EARLY_K if games < EARLY_GAMES else K
            change = round(k * (outcome.won - _win_chance(points[-1], rival_ratings()[outcome.rival])))
            points.append(points[-1] + (0 if outcome.won and outcome.hinted else change))
            ids.append(id)
            games += 1
    return Rating(tuple(points), tuple(ids), games)


def _win_chance(rating: int, opponent: int) -> float:
    return 1 / (1 + 10 ** ((opponent - rating) / SCALE))


def _performance(scores: Mapping[str, Tally]) -> int:
    """The rating at which these scores against rivals are the expected ones. It needs no order of play.

    They are joined by EARLY_GAMES even games at START, so that one win counts about as a first game does.
    """
    played = [(rival_ratings()[bot], tally.total) for bot, tally in scores.items()] + [(START, EARLY_GAMES)]
    wins = sum(tally.successes for tally in scores.values()) + EARLY_GAMES / 2

    def expected_wins(rating: int) -> float:
        return sum(games * _win_chance(rating, opponent) for opponent, games in played)

    return bisect_left(range(4 * START), wins, key=expected_wins)
