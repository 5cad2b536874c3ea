"""An evening as it is stored and passed on: who played, and a summary of each finished game.

It holds no totals, which liarsdice/play/evening.py works out, and no dice or sips.
"""

from typing import Any, NamedTuple

from liarsdice.engine.documents import Document, Format, check_day, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS
from liarsdice.engine.seating import MAX_NAME_LENGTH
from liarsdice.stored.history import MAX_TALLY, Tally
from liarsdice.stored.lineup import is_bot
from liarsdice.stored.settings import HOUSE

FORMAT = Format("liarsdice-evening")


class Person(NamedTuple):
    """Someone who plays or guesses, a computer included. The id stays when the name or the seat changes."""

    id: str
    name: str  # as a game saves it
    face: str  # as `Players.face` gives it
    bot: str | None = None


class Result(NamedTuple):
    """How one seat did in one game."""

    player: str  # a `Person.id`
    place: int  # from 1; seats that tie share the better place
    won: bool
    bluffs: Tally = Tally()  # those that were raised, out of all
    calls: Tally = Tally()  # those that were right, out of all


class GameSummary(NamedTuple):
    """All that the evening needs of one game."""

    id: str
    rules: str  # a preset's id, or HOUSE
    results: tuple[Result, ...]
    guesses: tuple[tuple[str, Tally], ...] = ()  # each guesser's id, and the right guesses out of all

    def to_row(self) -> list[Any]:
        """The summary as nested lists, short enough for a message."""
        results = [[each.player, each.place, each.won, *each.bluffs, *each.calls] for each in self.results]
        return [self.id, self.rules, results, [[player, *tally] for player, tally in self.guesses]]

    @classmethod
    def from_row(cls, row: object) -> "GameSummary":
        """Reads what `to_row` wrote. Raises BadSave."""
        match row:
            case [str(id), str(rules), list(results), list(guesses)] if rules in (*PRESETS, HOUSE):
                game = cls(id, rules, tuple(map(_read_result, results)), tuple(map(_read_guesses, guesses)))
            case _:
                raise BadSave("a game of the evening has the wrong fields")
        seats = len(game.results)
        if not MIN_SEATS <= len({each.player for each in game.results}) == seats <= MAX_SEATS:
            raise BadSave("the players of a game of the evening do not make a table")
        if not all(1 <= each.place <= seats for each in game.results):
            raise BadSave("a place in a game of the evening is out of range")
        return game


class Evening(NamedTuple):
    people: tuple[Person, ...] = ()  # in the order that they arrived; any who have left stay listed
    games: tuple[GameSummary, ...] = ()  # oldest first
    ended: bool = False

    def with_people(self, *people: Person) -> "Evening":
        """Adds these people, or updates the name and face of any who are already here."""
        return self._replace(people=tuple({each.id: each for each in (*self.people, *people)}.values()))

    def with_game(self, *games: GameSummary) -> "Evening":
        """Adds games, or replaces any with the same id, so that no game counts twice."""
        return self._replace(games=tuple({each.id: each for each in (*self.games, *games)}.values()))

    def fields(self) -> Document:
        """The fields that hold it inside a document."""
        people, games = [*map(list, self.people)], [*map(GameSummary.to_row, self.games)]
        return {"people": people, "games": games, "ended": self.ended}

    @classmethod
    def from_fields(cls, document: Document) -> "Evening":
        people = tuple(map(_read_person, field(document, "people", list)))
        games = tuple(map(GameSummary.from_row, field(document, "games", list)))
        ids = {person.id for person in people}
        if len(ids) < len(people) or len({game.id for game in games}) < len(games):
            raise BadSave("the evening lists a player or a game twice")
        if not all(each[0] in ids for game in games for each in (*game.results, *game.guesses)):
            raise BadSave("a game of the evening has a player who is not listed")
        return cls(people, games, field(document, "ended", bool))


class PhoneEvening(NamedTuple):
    """The evening of the friends who pass this phone."""

    evening: Evening = Evening()
    seated: tuple[str, ...] = ()  # who had each seat in the latest game
    day: str = ""  # the date of the latest game

    def to_document(self) -> Document:
        return FORMAT.stamp(**self.evening.fields(), seated=list(self.seated), day=self.day)

    @classmethod
    def from_document(cls, document: Document) -> "PhoneEvening":
        document = FORMAT.upgrade(document)
        evening, seated = Evening.from_fields(document), tuple(items(document, "seated", str))
        if not set(seated) <= {person.id for person in evening.people}:
            raise BadSave("the evening seats a player who is not listed")
        day = field(document, "day", str)
        return cls(evening, seated, check_day(day) if day or evening.games else "")


def _read_person(row: object) -> Person:
    match row:
        case [str(id), str(name), str(face), str() | None as bot] if len(name) <= MAX_NAME_LENGTH and (
            bot is None or is_bot(bot)
        ):
            return Person(id, name, face, bot)
    raise BadSave("a player of the evening has the wrong fields")


def _read_result(row: object) -> Result:
    match row:
        case [str(player), int(place), bool(won), raised, bluffs, right, calls]:
            return Result(player, place, won, _tally(raised, bluffs), _tally(right, calls))
    raise BadSave("a result of the evening has the wrong fields")


def _read_guesses(row: object) -> tuple[str, Tally]:
    match row:
        case [str(player), right, made]:
            return player, _tally(right, made)
    raise BadSave("a tally of guesses has the wrong fields")


def _tally(successes: object, total: object) -> Tally:
    if type(successes) is not int or type(total) is not int or not 0 <= successes <= total <= MAX_TALLY:
        raise BadSave("a tally must be two numbers, the first no larger than the second")
    return Tally(successes, total)
