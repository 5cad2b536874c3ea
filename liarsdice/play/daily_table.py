"""The rules and the rivals at each day's table. They depend on the date alone."""

from datetime import date
from itertools import permutations
from typing import NamedTuple
from zlib import crc32

from liarsdice.stored.characters import usual_name

# Changing any of these changes every day's table, so they are not taken from PRESETS or LADDER.
# The two lengths share no factor with each other or with 7, so every mix comes up, on every weekday.
RULES = ("wild", "pub", "dudo", "bar", "saloon", "snyd")
RIVAL_COUNTS = (1, 2, 1, 3, 2)
RIVALS = ("easy", "classic", "gambler", "fox", "shark", "master")


class DailyTable(NamedTuple):
    rules: str  # a preset's id
    rivals: tuple[str, ...]  # bots, in turn order after the player

    @property
    def bots(self) -> tuple[str | None, ...]:
        return (None, *self.rivals)

    @property
    def rival_names(self) -> list[str]:
        return [usual_name(bot) or bot for bot in self.rivals]


OLD_TABLE = DailyTable("wild", ("shark",))  # every day's, in releases 1.0 and 2.0


def table_for(day: str) -> DailyTable:
    """The table for a date. Its rules and its number of seats both differ from the day before's."""
    number = date.fromisoformat(day).toordinal()
    line_ups = list(permutations(RIVALS, RIVAL_COUNTS[number % len(RIVAL_COUNTS)]))
    return DailyTable(RULES[number % len(RULES)], line_ups[crc32(day.encode()) % len(line_ups)])
