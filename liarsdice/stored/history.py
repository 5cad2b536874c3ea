"""Every finished game, packed into 20 bytes each so that decades of them fit in a browser's storage."""

import re
from binascii import a2b_base64, b2a_base64, crc32
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from struct import Struct
from typing import NamedTuple

from liarsdice.engine.documents import Document, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import PRESETS
from liarsdice.engine.standings import Standing
from liarsdice.stored.lineup import is_bot
from liarsdice.stored.settings import HOUSE

MAX_TALLY = 10**9
MIXED = "mixed"  # in place of a bot, where the opponents were of several kinds

# Day, number within the day, id, index of the outcome, and the tallies of calls and bluffs.
_ROW = Struct(">HH6sH4H")
# These read a few fields of each row, so that a total needs no `PlayedGame` to be built.
_DAY_AND_NUMBER = Struct(">HH16x")
_ID = Struct(">4x6s10x")
_DAY_AND_OUTCOME = Struct(">H8xH8x")
_OUTCOME = Struct(">10xH8x")
_ORDER_AND_OUTCOME = Struct(">HH6sH8x")
_TALLIES = Struct(">12x4H")
_FIRST_DAY = date(1970, 1, 1).toordinal()
_MAX_FIELD = 0xFFFF


class Tally(NamedTuple):
    """So many successes out of so many tries."""

    successes: int = 0
    total: int = 0

    def plus(self, successes: int, total: int = 1) -> "Tally":
        return Tally(self.successes + successes, self.total + total)


def sum_of(tallies: Iterable[tuple[int, int]]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def read_tally(document: Document, name: str) -> Tally:
    numbers = items(document, name, int)
    if len(numbers) != 2 or not 0 <= numbers[0] <= numbers[1] <= MAX_TALLY:
        raise BadSave(f'"{name}" must be two numbers, the first no larger than the second')
    return Tally(*numbers)


class GameOutcome(NamedTuple):
    """Whom a game was against, and how it ended."""

    opponent: str
    rules: str
    won: bool
    rival: str = ""  # the bot, if the game was begun from Rivals
    daily: Tally = Tally()  # the rounds won and played, if it was a daily game
    hinted: bool = False  # whether the player took a hint in a rated game

    def to_document(self) -> Document:
        document = self._asdict() | {"daily": list(self.daily)}
        if not self.hinted:
            del document["hinted"]
        return document

    @classmethod
    def from_document(cls, document: Document) -> "GameOutcome":
        rival = field(document, "rival", str)
        if rival and not is_bot(rival):
            raise BadSave("it names an unknown rival")
        won, hinted = field(document, "won", bool), "hinted" in document and field(document, "hinted", bool)
        return cls(*read_table(document), won, rival, read_tally(document, "daily"), hinted)


class PlayedGame(NamedTuple):
    """A finished game. Sorting these puts them in the order of play."""

    day: str
    number: int  # its place among that day's games, on the device where it was played
    id: str
    outcome: GameOutcome
    calls: Tally = Tally()
    bluffs: Tally = Tally()


class History(NamedTuple):
    outcomes: tuple[GameOutcome, ...] = ()  # each once; a row holds an index into these
    rows: bytes = b""

    @classmethod
    def of(cls, games: Iterable[PlayedGame]) -> "History":
        """Makes a history of these games, in the order of play and with each id once."""
        by_id: dict[str, PlayedGame] = {}
        for game in sorted(games):
            by_id.setdefault(game.id, game)
        return cls()._extended(by_id.values())

    def games(self) -> list[PlayedGame]:
        """Unpacks the games, in the order of play."""
        return sorted(
            PlayedGame(
                _day(day), number, id.hex(), self.outcomes[outcome], Tally(*tallies[:2]), Tally(*tallies[2:])
            )
            for day, number, id, outcome, *tallies in _ROW.iter_unpack(self.rows)
        )

    def has(self, id: str) -> bool:
        return (_id_bytes(id),) in _ID.iter_unpack(self.rows)

    def plus(self, game: PlayedGame) -> "History":
        """Returns the history with this game added as the latest of its day."""
        today = _day_number(game.day)
        numbers = (number for day, number in _DAY_AND_NUMBER.iter_unpack(self.rows) if day == today)
        return self._extended([game._replace(number=min(max(numbers, default=-1) + 1, _MAX_FIELD))])

    def union(self, other: "History") -> "History":
        return History.of([*self.games(), *other.games()])

    def without(self, ids: Iterable[str]) -> "History":
        unwanted = {(_id_bytes(id),) for id in ids}
        if not unwanted or unwanted.isdisjoint(_ID.iter_unpack(self.rows)):
            return self
        return History.of(game for game in self.games() if (_id_bytes(game.id),) not in unwanted)

    def outcome_counts(self) -> Iterator[tuple[GameOutcome, int]]:
        counts = Counter(_OUTCOME.iter_unpack(self.rows))
        return ((self.outcomes[index], count) for (index,), count in counts.items())

    def daily_games(self) -> Iterator[tuple[str, GameOutcome]]:
        """Yields the day and the outcome of each daily game."""
        daily = {index: outcome for index, outcome in enumerate(self.outcomes) if outcome.daily.total}
        rows = _DAY_AND_OUTCOME.iter_unpack(self.rows)
        return ((_day(day), daily[index]) for day, index in rows if index in daily)

    def rival_games(self) -> list[tuple[str, GameOutcome]]:
        """The id and the outcome of each game begun from Rivals, in the order of play."""
        rows = sorted(row for row in _ORDER_AND_OUTCOME.iter_unpack(self.rows) if self.outcomes[row[3]].rival)
        return [(id.hex(), self.outcomes[index]) for _, _, id, index in rows]

    def calls_and_bluffs(self) -> tuple[Tally, Tally]:
        counts = Counter(_TALLIES.iter_unpack(self.rows)).items()
        calls = sum_of((successes * count, total * count) for (successes, total, _, _), count in counts)
        return calls, sum_of((successes * count, total * count) for (_, _, successes, total), count in counts)

    def fields(self) -> Document:
        """The fields that hold it in the record's document."""
        outcomes = [outcome.to_document() for outcome in self.outcomes]
        return {"outcomes": outcomes, "games": b2a_base64(self.rows, newline=False).decode()}

    @classmethod
    def from_fields(cls, document: Document) -> "History":
        outcomes = tuple(map(GameOutcome.from_document, items(document, "outcomes", dict)))
        text = field(document, "games", str)
        try:
            rows = a2b_base64(text, strict_mode=True)
        except ValueError:
            raise BadSave('"games" must be base64') from None
        if len(rows) % _ROW.size or len(outcomes) > _MAX_FIELD:
            raise BadSave('"games" is cut off, or has too many outcomes')
        if any(index >= len(outcomes) for (index,) in set(_OUTCOME.iter_unpack(rows))):
            raise BadSave("a game has no outcome")
        if any(row[0] > row[1] or row[2] > row[3] for row in set(_TALLIES.iter_unpack(rows))):
            raise BadSave("a game has more good calls or bluffs than it has in all")
        return cls(outcomes, rows)

    def _extended(self, games: Iterable[PlayedGame]) -> "History":
        indices = {outcome: index for index, outcome in enumerate(self.outcomes)}
        outcomes, rows = list(self.outcomes), [self.rows]
        for day, number, id, outcome, calls, bluffs in games:
            if outcome not in indices:
                indices[outcome] = len(outcomes)
                outcomes.append(outcome)
            rows.append(_ROW.pack(_day_number(day), number, _id_bytes(id), indices[outcome], *calls, *bluffs))
        return History(tuple(outcomes), b"".join(rows))


def rounds_won(standing: Standing) -> Tally:
    return Tally(standing.rounds - standing.rounds_lost, standing.rounds)


def read_table(document: Document) -> tuple[str, str]:
    """The opponent and the rules that a part of a record names."""
    opponent, rules = field(document, "opponent", str), field(document, "rules", str)
    if not (opponent == MIXED or is_bot(opponent)) or rules not in (*PRESETS, HOUSE):
        raise BadSave("it names an unknown opponent or unknown rules")
    return opponent, rules


def stored_id(id: str) -> str:
    """A match's id as the history gives it back."""
    return _id_bytes(id).hex()


def _id_bytes(id: str) -> bytes:
    """Packs an id into six bytes. Ours are 12 hex digits; any other text is hashed."""
    return bytes.fromhex(id) if re.fullmatch("[0-9a-f]{12}", id) else crc32(ascii(id).encode()).to_bytes(6)


def _day_number(day: str) -> int:
    """Days since 1970. A clock set before then, or after 2149, gives the nearest day that fits."""
    return min(max(date.fromisoformat(day).toordinal() - _FIRST_DAY, 0), _MAX_FIELD)


def _day(number: int) -> str:
    return date.fromordinal(_FIRST_DAY + number).isoformat()
