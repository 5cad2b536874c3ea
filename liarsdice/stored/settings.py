"""What the set-up screens remember: the players at each table, the rules, the forfeit and the preferences."""

from dataclasses import replace
from typing import NamedTuple

from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.rules import (
    MAX_FORFEIT_LENGTH,
    MAX_SEATS,
    MIN_SEATS,
    PRESETS,
    Forfeit,
    Rules,
    preset_of,
)
from liarsdice.engine.saves import add_short_rule, rules_from_document
from liarsdice.stored.house_rules import (
    NO_HANDICAPS,
    SEATS_ADDED_IN_VERSION_2,
    SharedRules,
    read_handicaps,
    widen_handicaps,
)
from liarsdice.stored.lineup import Lineup, Player

HOUSE = "house"
SPEEDS = ("normal", "fast", "instant")
# By `Settings.mode`, the field that holds that table's players.
LINEUPS = {"computer": "solo", "friends": "friends"}
# A newcomer meets the gentle rivals.
DEFAULT_COMPUTERS = tuple(map(Player, ("easy", "classic", "gambler", "easy", "classic", "easy", "classic")))

CHOICES: dict[str, tuple[object, ...]] = {
    "mode": tuple(LINEUPS),
    "rules": (*PRESETS, HOUSE),
    "forfeit": (None, "none", "sip", "custom"),
    "speed": SPEEDS,
    **dict.fromkeys(("short", "coaching", "sound", "vibration", "odds", "shortcuts"), (False, True)),
}


def _widen(document: Document) -> Document:
    """Version 1 to 2: from six seats to eight. Computers that had no seat at six do not get one now."""
    added, skills = SEATS_ADDED_IN_VERSION_2, field(document, "skills", list)
    free = MAX_SEATS - added - field(document, "people", int)
    return widen_handicaps(document) | {
        "names": [*field(document, "names", list), *[""] * added],
        "skills": [*skills, *skills[-1:] * added],
        "fillers": min(field(document, "fillers", int), free),
    }


def _split_tables(document: Document) -> Document:
    """Version 2 to 3: each table gets its own copy of the players, so both play as they did.

    Handicaps were part of the house rules. Under a preset they stay there until those are chosen again.
    """
    people = tuple(Player(name=name) for name in items(document, "names", str))
    computers = tuple(map(Player, items(document, "bots" if "bots" in document else "skills", str)))
    solo = Lineup(people[:1], computers, 1, field(document, "opponents", int))
    friends = Lineup(people, computers, field(document, "people", int), field(document, "fillers", int))
    handicaps, house_chosen = read_handicaps(document), document.get("rules") == HOUSE
    in_force, unused = (handicaps, NO_HANDICAPS) if house_chosen else (NO_HANDICAPS, handicaps)
    house = None
    if document.get("house") is not None:
        house = rules_from_document(add_short_rule({"rules": field(document, "house", dict)})["rules"])
    typed = house.forfeit_text if house else ""
    sips = None if document.get("sips") is None else field(document, "sips", bool)
    forfeit = {None: None, False: "none", True: "sip"}[sips]
    return document | {
        "solo": solo.with_handicaps(in_force).to_document(),
        "friends": friends.with_handicaps(in_force).to_document(),
        "house": house and SharedRules(house, handicaps=unused).to_document(),
        "forfeit": "custom" if house_chosen and typed and not sips else forfeit,
        "forfeit_text": typed,
        "short": False,
        "coaching": False,
    }


FORMAT = Format("liarsdice-settings", (_widen, _split_tables))


class Settings(NamedTuple):
    mode: str = "computer"  # which of the two tables is being set up
    solo: Lineup = Lineup((Player(),), DEFAULT_COMPUTERS, 1, 2)
    friends: Lineup = Lineup((Player(),) * MAX_SEATS, DEFAULT_COMPUTERS, 2, 0)
    rules: str = "pub"  # a preset's id, or HOUSE
    house: SharedRules | None = None
    forfeit: Forfeit | None = None  # None leaves it to the rules
    forfeit_text: str = ""  # the last one typed, kept while another forfeit is chosen
    short: bool = False  # a switch on whichever rules are chosen
    coaching: bool = False  # whether Hint and the odds are allowed among people
    speed: str = "normal"
    sound: bool = True
    vibration: bool = True
    odds: bool = False
    shortcuts: bool = True

    @property
    def lineup(self) -> Lineup:
        """The players of the table that is being set up."""
        return self.solo if self.mode == "computer" else self.friends

    @property
    def seats(self) -> tuple[str | None, ...]:
        """Each seat's bot, or None for a person."""
        return tuple(player.bot for player in self.lineup.seated)

    @property
    def names(self) -> tuple[str, ...]:
        """What was typed for each person, seated or not."""
        return tuple(person.name for person in self.lineup.people)

    @property
    def starting_dice(self) -> tuple[int, ...]:
        full = self.table_rules.dice
        return tuple(min(player.dice, full) for player in self.lineup.seated)

    @property
    def table_rules(self) -> Rules:
        """The chosen rules with the chosen forfeit, for a full or a short game."""
        rules = self.house.rules if self.rules == HOUSE and self.house else PRESETS[self.rules]
        if rules.short != self.short:
            rules = replace(rules, short=self.short)
        if self.forfeit is None:
            return rules
        text = self.forfeit_text if self.forfeit == "custom" else ""
        return replace(rules, forfeit=self.forfeit, forfeit_text=text)

    def with_rules(self, rules: Rules) -> "Settings":
        """Selects these rules and their forfeit: as a preset if they are one, else as the house rules."""
        preset = preset_of(rules)
        house = self.house if preset else SharedRules(replace(rules, short=False))
        chosen = self._replace(rules=preset or HOUSE, house=house, short=rules.short)
        if rules.forfeit == "custom":
            return chosen._replace(forfeit="custom", forfeit_text=rules.forfeit_text)
        return chosen if chosen.table_rules == rules else chosen._replace(forfeit=rules.forfeit)

    def with_house_rules(self) -> "Settings":
        """Selects the stored house rules, and hands any handicaps that they hold to the players."""
        assert self.house is not None
        chosen = self._replace(rules=HOUSE, house=SharedRules(self.house.rules))
        if text := chosen.table_rules.forfeit_text:
            chosen = chosen._replace(forfeit="custom", forfeit_text=text)
        return chosen._with_handicaps(self.house.handicaps)

    def with_shared(self, shared: SharedRules) -> "Settings":
        """Selects these rules. Any players go to the solo table if one is a person, else the friends'."""
        chosen = self.with_rules(shared.rules)
        people = sum(not player.bot for player in shared.players)
        if people:
            chosen = chosen._replace(mode="computer" if people == 1 else "friends")
            return chosen._with_lineup(chosen.lineup.seating(shared.players))
        return chosen._with_handicaps(shared.handicaps)

    def _with_handicaps(self, handicaps: tuple[int, ...]) -> "Settings":
        return self if handicaps == NO_HANDICAPS else self._with_lineup(self.lineup.with_handicaps(handicaps))

    def _with_lineup(self, lineup: Lineup) -> "Settings":
        return self._replace(solo=lineup) if self.mode == "computer" else self._replace(friends=lineup)

    def to_document(self) -> Document:
        parts = {
            "solo": self.solo.to_document(),
            "friends": self.friends.to_document(),
            "house": self.house and self.house.to_document(),
        }
        return FORMAT.stamp(**self._asdict() | parts)

    @classmethod
    def from_document(cls, document: Document) -> "Settings":
        document = FORMAT.upgrade(document)
        for name, choices in CHOICES.items():
            value = document.get(name, ...)
            if not any(value == choice and type(value) is type(choice) for choice in choices):
                raise BadSave(f'the setting "{name}" has no valid value')
        text = field(document, "forfeit_text", str)
        if len(text) > MAX_FORFEIT_LENGTH or (document["forfeit"] == "custom" and not text.strip()):
            raise BadSave(f"a typed forfeit has 1 to {MAX_FORFEIT_LENGTH} characters")
        solo, friends = field(document, "solo", dict), field(document, "friends", dict)
        has_house = document.get("house") is not None or document["rules"] == HOUSE
        return cls(
            **{name: document[name] for name in CHOICES},
            solo=Lineup.from_document(solo, range(1, 2), range(1, MAX_SEATS)),
            friends=Lineup.from_document(friends, range(MIN_SEATS, MAX_SEATS + 1), range(MAX_SEATS - 1)),
            house=SharedRules.from_document(field(document, "house", dict)) if has_house else None,
            forfeit_text=text,
        )
