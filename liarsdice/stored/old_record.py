"""Records of format version 1, which kept totals and the last 1,000 ids, but not each game's result.

Two of them may share games. The ids tell how many but not which were won, so `combined` estimates that.
Its result never has fewer wins or losses, against any opponent or rival, than one of the records has.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from liarsdice.engine.documents import Document, Format, check_day, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.stored.history import Tally, read_table, read_tally
from liarsdice.stored.lineup import is_bot

RIVALS_FORMAT = Format("liarsdice-rivals")

Key = TypeVar("Key")


class OldTotals(NamedTuple):
    """A record's totals. Each key ends in whether the game was won, or the call or bluff was good."""

    games: Counter[tuple[tuple[str, str], bool]]  # by opponent and rules
    ladder: Counter[tuple[str, bool]]  # by rival
    moves: Counter[tuple[str, bool]]  # "calls" and "bluffs"

    def within(self, other: "OldTotals") -> bool:
        return self.games <= other.games and self.ladder <= other.ladder and self.moves <= other.moves

    def plus(self, other: "OldTotals", shared: int) -> "OldTotals":
        """The sum of two records that have `shared` games in common, or as many as their totals allow."""
        common_games = _share(self.games & other.games, shared)
        by_opponent = Counter[tuple[str, bool]]()
        for ((opponent, _), won), count in common_games.items():
            by_opponent[opponent, won] += count
        common_ladder = self.ladder & other.ladder & by_opponent
        shared_moves = other.moves.total() * common_games.total() // max(other.games.total(), 1)
        common_moves = _share(self.moves & other.moves, shared_moves)
        return OldTotals(
            self.games + other.games - common_games,
            self.ladder + other.ladder - common_ladder,
            self.moves + other.moves - common_moves,
        )


class OldRecord(NamedTuple):
    games: tuple[tuple[tuple[str, str], Tally], ...]
    ladder: tuple[tuple[str, Tally], ...]
    calls: Tally
    bluffs: Tally
    days: tuple[tuple[str, Tally], ...]  # each daily game's rounds won and played
    days_won: tuple[str, ...]
    counted: tuple[str, ...]  # ids, oldest first

    @property
    def counts(self) -> OldTotals:
        moves = (("calls", self.calls), ("bluffs", self.bluffs))
        return OldTotals(_counter(self.games), _counter(self.ladder), _counter(moves))

    @property
    def size(self) -> int:
        return sum(tally.total for _, tally in self.games)

    @property
    def game_ids(self) -> tuple[str, ...]:
        """`counted` without the games under way at a reset, which come first and are in no total."""
        return self.counted[max(len(self.counted) - self.size, 0) :]

    @property
    def forgotten(self) -> int:
        """The number of games whose ids it no longer has."""
        return self.size - len(self.game_ids)

    def is_earlier_copy_of(self, other: "OldRecord") -> bool:
        """Whether all its ids and totals fit inside the other's."""
        unlisted = len(set(self.counted) - set(other.counted)) + self.forgotten
        if unlisted > other.forgotten or not dict(self.days).keys() <= dict(other.days).keys():
            return False
        mine, theirs = self.counts, other.counts
        return mine == theirs or (self.size < other.size and mine.within(theirs))

    def to_document(self) -> Document:
        return {
            "games": [
                {"opponent": opponent, "rules": rules, "won": list(tally)}
                for (opponent, rules), tally in self.games
            ],
            "ladder": {bot: list(tally) for bot, tally in self.ladder},
            "calls": list(self.calls),
            "bluffs": list(self.bluffs),
            "days": {day: list(tally) for day, tally in self.days},
            "days_won": list(self.days_won),
            "counted": list(self.counted),
        }

    @classmethod
    def from_document(cls, document: Document) -> "OldRecord":
        games = [(read_table(row), read_tally(row, "won")) for row in items(document, "games", dict)]
        ladder, days = field(document, "ladder", dict), field(document, "days", dict)
        if not all(map(is_bot, ladder)):
            raise BadSave("it names an unknown rival")
        return cls(
            tuple(sorted(games)),
            tuple((bot, read_tally(ladder, bot)) for bot in sorted(ladder)),
            read_tally(document, "calls"),
            read_tally(document, "bluffs"),
            tuple((check_day(day), read_tally(days, day)) for day in sorted(days)),
            tuple(sorted(map(check_day, items(document, "days_won", str)))),
            tuple(items(document, "counted", str)),
        )


def with_rivals(document: Document) -> Document:
    """A version 1 document as `OldRecord` reads it: with the games and the ladder that it kept apart."""
    if "rivals" not in document:
        return document | {"ladder": {}}
    rivals = RIVALS_FORMAT.upgrade(field(document, "rivals", dict))
    games = [*field(document, "games", list), *field(rivals, "games", list)]
    return document | {"games": games, "ladder": rivals.get("ladder")}


def combined(records: Iterable[OldRecord]) -> OldTotals:
    """The totals of all these records, with the games that they share counted once."""
    counts = OldTotals(Counter(), Counter(), Counter())
    taken: list[OldRecord] = []
    for record in sorted(records, key=lambda each: (each.size, len(each.counted), each), reverse=True):
        if not any(map(record.is_earlier_copy_of, taken)):
            counts = counts.plus(record.counts, _shared_games(record, taken))
            taken.append(record)
    return counts


def tallies(counts: Mapping[tuple[Key, bool], int]) -> dict[Key, Tally]:
    found: dict[Key, Tally] = {}
    for (key, good), count in counts.items():
        found[key] = found.get(key, Tally()).plus(good * count, count)
    return found


def _shared_games(record: OldRecord, others: Iterable[OldRecord]) -> int:
    """Records that share a listed game are taken to share the older ones that either has forgotten."""
    ids = set(record.game_ids)
    related = [other for other in others if not ids.isdisjoint(other.game_ids)]
    if not related:
        return 0
    listed = ids.intersection(id for other in related for id in other.game_ids)
    return len(listed) + max(each.forgotten for each in (record, *related))


def _counter(scores: Iterable[tuple[Key, Tally]]) -> Counter[tuple[Key, bool]]:
    counts = Counter[tuple[Key, bool]]()
    for key, (good, total) in scores:
        counts.update({(key, True): good, (key, False): total - good})
    return +counts


def _share(counts: Counter[Key], size: int) -> Counter[Key]:
    """`size` of these, or all if there are fewer, taken from each key in proportion."""
    share, left = Counter[Key](), counts.total()
    size = min(size, left)
    for key, count in counts.items():
        share[key] = count * size // left
        size, left = size - share[key], left - count
    return share
