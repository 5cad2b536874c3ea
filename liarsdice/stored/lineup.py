"""The players at a table that is being set up, each with a name and a face or a bot, and any handicap."""

from collections.abc import Sequence
from typing import NamedTuple

from liarsdice.bots import own
from liarsdice.bots.roster import ROSTER
from liarsdice.engine.documents import Document, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS

MAX_FACE = 20  # characters in a face's id


def is_bot(bot: object) -> bool:
    """Whether a document may name this bot. It may name a custom bot that this site does not have."""
    return bot in tuple(ROSTER) or own.is_own(bot)


class Player(NamedTuple):
    bot: str | None = None  # None for a person
    name: str = ""  # as a person typed it, or "" for the default
    dice: int = MAX_DICE  # the most that they start with, so MAX_DICE is no handicap under any rules
    face: str = ""  # the id of the face that a person chose; "" or an unknown id is drawn as the default

    def to_document(self) -> Document:
        """Leaves out the defaults, to keep links short."""
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults[name]}

    @classmethod
    def from_document(cls, document: Document) -> "Player":
        """Reads a player. A bot that this site does not have is replaced by its stand-in."""
        document = cls._field_defaults | document
        bot, dice = document["bot"], field(document, "dice", int)
        if bot is not None and not is_bot(bot):
            raise BadSave("a player's bot is not known")
        if not 1 <= dice <= MAX_DICE:
            raise BadSave(f"a player starts with 1 to {MAX_DICE} dice")
        available = bot is None or bot in ROSTER or bot in own.here()
        name, face = field(document, "name", str), field(document, "face", str)[:MAX_FACE]
        return cls(bot if available else own.STAND_IN, name, dice, face)


class Lineup(NamedTuple):
    """Everyone who could sit at one table, and how many do. A player who is removed keeps their choices."""

    people: tuple[Player, ...]
    computers: tuple[Player, ...]
    people_count: int
    computer_count: int  # as chosen; fewer sit if the people leave too few seats

    @property
    def seated(self) -> tuple[Player, ...]:
        return (*self.people[: self.people_count], *self.computers[: self.computer_count])[:MAX_SEATS]

    @property
    def faces(self) -> tuple[str, ...]:
        """The face that each seated person chose, or ""."""
        return tuple(person.face for person in self.people[: self.people_count])

    def seating(self, players: Sequence[Player]) -> "Lineup":
        """Seats these players. If none has a name, the people keep their names, and any face not replaced."""
        people = [player for player in players if not player.bot]
        computers = [player for player in players if player.bot]
        if not any(person.name for person in people):
            people = [
                new._replace(name=old.name, face=new.face or old.face)
                for new, old in zip(people, self.people, strict=False)
            ]
        return Lineup(
            (*people, *self.people[len(people) :]),
            (*computers, *self.computers[len(computers) :]),
            len(people),
            len(computers),
        )

    def with_handicaps(self, handicaps: Sequence[int]) -> "Lineup":
        """Sets the dice by seat, for all eight seats: the people at the table, and then the computers."""
        count = self.people_count
        people, computers = _dealt(self.people, handicaps[:count]), _dealt(self.computers, handicaps[count:])
        return self._replace(people=people, computers=computers)

    def to_document(self) -> Document:
        return self._asdict() | {
            "people": [*map(Player.to_document, self.people)],
            "computers": [*map(Player.to_document, self.computers)],
        }

    @classmethod
    def from_document(cls, document: Document, people_counts: range, computer_counts: range) -> "Lineup":
        """Reads a lineup. The ranges say how many people and computers this kind of table can seat."""
        lineup = cls(
            tuple(map(Player.from_document, items(document, "people", dict))),
            tuple(map(Player.from_document, items(document, "computers", dict))),
            field(document, "people_count", int),
            field(document, "computer_count", int),
        )
        if (
            [person.bot for person in lineup.people] != [None] * max(people_counts)
            or [bool(computer.bot) for computer in lineup.computers] != [True] * (MAX_SEATS - 1)
            or lineup.people_count not in people_counts
            or lineup.computer_count not in computer_counts
        ):
            raise BadSave("the players do not fit the table")
        return lineup


def _dealt(players: Sequence[Player], handicaps: Sequence[int]) -> tuple[Player, ...]:
    dealt = (player._replace(dice=dice) for player, dice in zip(players, handicaps, strict=False))
    return (*dealt, *players[len(handicaps) :])
