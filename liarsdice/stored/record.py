"""A player's record against the computer: the games finished, from which every figure is worked out.

Merging is a union, so records can be passed among devices in any order and any number of times.
A record holds no sips.
"""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.stored.history import History, Tally, sum_of
from liarsdice.stored.old_record import OldRecord, combined, tallies, with_rivals


def _keep_old_totals(document: Document) -> Document:
    """Version 1 to 2: version 1 had totals in place of games, and these are kept whole under "old"."""
    return Record().to_document() | {"old": [with_rivals(document)]}


FORMAT = Format("liarsdice-record", (_keep_old_totals,))


class Totals(NamedTuple):
    games: Mapping[tuple[str, str], Tally]  # by opponent and rules
    ladder: Mapping[str, Tally]  # games begun from Rivals, by bot
    calls: Tally
    bluffs: Tally
    days: Mapping[str, Tally]  # each daily game's rounds won and played
    days_won: frozenset[str]

    @property
    def all_games(self) -> Tally:
        return sum_of(self.games.values())

    def streak(self, today: str, playing: str | None = None) -> int:
        """The run of days with a daily game. Neither today nor the day still being played breaks it."""
        day, streak = today, 0
        while day in self.days or day in (today, playing):
            day, streak = _day_before(day), streak + (day in self.days)
        return streak


class Record(NamedTuple):
    history: History = History()
    old: frozenset[OldRecord] = frozenset()
    skipped: frozenset[str] = frozenset()  # the ids of games that were under way at a reset
    erasures: int = 0  # counts resets and undone imports, so that another tab does not merge the games back

    @property
    def totals(self) -> Totals:
        return _totals(self)

    @property
    def new_history(self) -> History:
        """The history without the games that an old record's totals already count.

        A game can be in both if a tab with the previous release was following it.
        """
        return self.history.without(id for old in self.old for id in old.game_ids)

    def knows(self, id: str) -> bool:
        """Whether this game has been counted, or must never be."""
        return id in self.skipped or self.history.has(id) or any(id in old.counted for old in self.old)

    def merged(self, other: "Record") -> "Record":
        return Record(
            self.history.union(other.history),
            self.old | other.old,
            self.skipped | other.skipped,
            max(self.erasures, other.erasures),
        )

    def to_document(self) -> Document:
        return FORMAT.stamp(
            **self.history.fields(),
            old=[old.to_document() for old in sorted(self.old)],
            skipped=sorted(self.skipped),
            erasures=self.erasures,
        )

    @classmethod
    def from_document(cls, document: Document) -> "Record":
        document = FORMAT.upgrade(document)
        return cls(
            History.from_fields(document),
            frozenset(map(OldRecord.from_document, items(document, "old", dict))),
            frozenset(items(document, "skipped", str)),
            field(document, "erasures", int),
        )


@lru_cache(maxsize=2)  # screens ask each time they are drawn
def _totals(record: Record) -> Totals:
    games, ladder, moves = combined(record.old)
    history = record.new_history
    for outcome, count in history.outcome_counts():
        games[(outcome.opponent, outcome.rules), outcome.won] += count
        if outcome.rival:
            ladder[outcome.rival, outcome.won] += count
    calls, bluffs = history.calls_and_bluffs()
    old_moves = tallies(moves)
    results = [(day, outcome.won, outcome.daily) for day, outcome in history.daily_games()]
    for old in record.old:
        won = set(old.days_won)
        results += ((day, day in won, rounds) for day, rounds in old.days)
    results.sort()  # where a day's table was played on two devices, the better result stands
    return Totals(
        tallies(games),
        tallies(ladder),
        calls.plus(*old_moves.get("calls", Tally())),
        bluffs.plus(*old_moves.get("bluffs", Tally())),
        {day: rounds for day, _, rounds in results},
        frozenset(day for day, won, _ in results if won),
    )


def _day_before(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(days=1)).isoformat()
