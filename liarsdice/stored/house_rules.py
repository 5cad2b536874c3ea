"""House rules: the format in which links carry them, and the earlier ones that a player can go back to."""

from typing import NamedTuple

from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import MAX_DICE, MAX_FORFEIT_LENGTH, MAX_SEATS, MIN_SEATS, Rules
from liarsdice.engine.saves import changed_rules, rules_from_document, rules_to_document
from liarsdice.stored.lineup import Player
from liarsdice.stored.names import printable

MOST_EARLIER = 5
NO_HANDICAPS = (MAX_DICE,) * MAX_SEATS
SEATS_ADDED_IN_VERSION_2 = 2


def widen_handicaps(document: Document) -> Document:
    """Version 1 to 2: from six seats to eight."""
    if "handicaps" not in document:
        return document
    added = NO_HANDICAPS[:SEATS_ADDED_IN_VERSION_2]
    return document | {"handicaps": [*field(document, "handicaps", list), *added]}


def read_handicaps(document: Document) -> tuple[int, ...]:
    if "handicaps" not in document:
        return NO_HANDICAPS
    handicaps = items(document, "handicaps", int)
    if len(handicaps) != MAX_SEATS or not all(1 <= cap <= MAX_DICE for cap in handicaps):
        raise BadSave(f"handicaps must be {MAX_SEATS} numbers from 1 to {MAX_DICE}")
    return tuple(handicaps)


def _seats_to_players(document: Document) -> Document:
    """Version 2 to 3: a seat and its handicap become a player."""
    if "seats" not in document:
        return document
    seats, handicaps = field(document, "seats", list), read_handicaps(document)
    if len(seats) > MAX_SEATS:
        raise BadSave("the players do not make a table")
    players = [{"bot": bot, "dice": dice} for bot, dice in zip(seats, handicaps, strict=False)]
    return {"rules": document.get("rules"), "players": players}


RULES_FORMAT = Format("liarsdice-rules", (widen_handicaps, _seats_to_players))
EARLIER_FORMAT = Format("liarsdice-house")


class SharedRules(NamedTuple):
    """Rules as a link carries them, with the players if they are to be set too."""

    rules: Rules
    players: tuple[Player, ...] = ()  # people first; empty to leave the table as it is
    handicaps: tuple[int, ...] = NO_HANDICAPS  # by seat, from versions that kept them without the players

    def to_document(self) -> Document:
        # Only what differs from Rules(), to keep the QR code coarse enough for a dim room.
        fields: Document = {"rules": changed_rules(self.rules)}
        if self.players:
            fields["players"] = [*map(Player.to_document, self.players)]
        if self.handicaps != NO_HANDICAPS:
            fields["handicaps"] = list(self.handicaps)
        return RULES_FORMAT.stamp(**fields)

    @classmethod
    def from_document(cls, document: Document) -> "SharedRules":
        document = RULES_FORMAT.upgrade(document)
        rules = rules_from_document(rules_to_document(Rules()) | field(document, "rules", dict))
        if printable(rules.forfeit_text) != rules.forfeit_text:
            raise BadSave("the forfeit is not one line of text")
        return cls(rules, _read_players(document) if "players" in document else (), read_handicaps(document))


class EarlierHouseRules(NamedTuple):
    """House rules that newer ones replaced, kept so that the player can go back to them."""

    earlier: tuple[SharedRules, ...] = ()  # newest first
    forfeit: str = ""  # a typed forfeit from an earlier release; `Settings.forfeit_text` holds it now

    def keeping(self, replaced: SharedRules) -> "EarlierHouseRules":
        others = (rules for rules in self.earlier if rules != replaced)
        return self._replace(earlier=(replaced, *others)[:MOST_EARLIER])

    def to_document(self) -> Document:
        return EARLIER_FORMAT.stamp(
            earlier=[each.to_document() for each in self.earlier], forfeit=self.forfeit
        )

    @classmethod
    def from_document(cls, document: Document) -> "EarlierHouseRules":
        document = EARLIER_FORMAT.upgrade(document)
        forfeit = field(document, "forfeit", str)
        if len(forfeit) > MAX_FORFEIT_LENGTH:
            raise BadSave("the forfeit is too long")
        return cls(tuple(map(SharedRules.from_document, items(document, "earlier", dict))), forfeit.strip())


def _read_players(document: Document) -> tuple[Player, ...]:
    players = tuple(map(Player.from_document, items(document, "players", dict)))
    bots = [player.bot for player in players]
    people = bots.count(None)
    if not MIN_SEATS <= len(players) <= MAX_SEATS or not people or any(bots[:people]):
        raise BadSave("the players do not make a table")
    return players
