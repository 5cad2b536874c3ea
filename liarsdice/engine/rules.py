"""The rules of a table, as data, and the six presets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal, get_args

from liarsdice.engine.errors import RulesClash

MIN_SEATS, MAX_SEATS = 2, 8
MAX_DICE = 6
MAX_LIVES = 6
MAX_FORFEIT_LENGTH = 60

Ones = Literal["ordinary", "wild", "ladder", "wild_or_plain"]
Penalty = Literal["die", "life", "others_shed", "miss"]
ExactCall = Literal["none", "calza", "spot_on"]
HandBonus = Literal["none", "five_alike", "stair"]
NextOpener = Literal["loser", "winner", "next_seat"]
Forfeit = Literal["none", "sip", "custom"]

CHOICES: Mapping[str, tuple[object, ...]] = {
    "dice": tuple(range(1, MAX_DICE + 1)),
    "ones": get_args(Ones),
    "penalty": get_args(Penalty),
    "lives": tuple(range(1, MAX_LIVES + 1)),
    "exact_call": get_args(ExactCall),
    "palifico": (False, True),
    "hand_bonus": get_args(HandBonus),
    "reroll": (False, True),
    "opening_minimum": (False, True),
    "next_opener": get_args(NextOpener),
    "forfeit": get_args(Forfeit),
    "short": (False, True),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a table plays. A value or a mix that makes no sense raises ValueError with the reason."""

    dice: int = 5
    ones: Ones = "ordinary"
    penalty: Penalty = "die"
    lives: int = 3
    exact_call: ExactCall = "none"
    palifico: bool = False
    hand_bonus: HandBonus = "none"
    reroll: bool = False
    opening_minimum: bool = False
    next_opener: NextOpener = "loser"
    forfeit: Forfeit = "none"
    forfeit_text: str = ""
    short: bool = False  # the game ends after the first round that leaves a seat with no dice

    def __post_init__(self) -> None:
        for field, choices in CHOICES.items():
            value = getattr(self, field)
            # The type check keeps True from passing as 1, and 5.0 as 5.
            if type(value) is not type(choices[0]) or value not in choices:
                raise ValueError(f"{field} must be one of {', '.join(map(repr, choices))}, not {value!r:.40}")
        if not isinstance(self.forfeit_text, str) or len(self.forfeit_text) > MAX_FORFEIT_LENGTH:
            raise ValueError(f"forfeit_text must be text of at most {MAX_FORFEIT_LENGTH} characters")
        if (self.forfeit == "custom") != bool(self.forfeit_text.strip()):
            raise ValueError("a custom forfeit needs a forfeit_text, and no other forfeit takes one")
        self._refuse_clashes()

    def _refuse_clashes(self) -> None:
        costs_dice = self.penalty in ("die", "miss")
        if self.exact_call == "calza" and not costs_dice:
            raise RulesClash("calza needs rules where a lost round costs dice", "calza_penalty")
        if self.palifico and not costs_dice:
            raise RulesClash("palifico needs rules where a lost round costs dice", "palifico_penalty")
        if self.palifico and self.exact_call == "spot_on":
            raise RulesClash("palifico cannot be combined with spot on", "palifico_spot_on")
        if self.exact_call == "spot_on" and self.penalty == "others_shed":
            raise RulesClash("spot on cannot be combined with the others shedding dice", "spot_on_shed")
        if self.hand_bonus == "stair" and self.ones == "ordinary":
            raise RulesClash("the stair needs wild ones", "stair_ones")


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "pub": Rules(forfeit="sip"),
        "wild": Rules(ones="wild"),
        "dudo": Rules(ones="ladder", exact_call="calza", palifico=True),
        "saloon": Rules(exact_call="spot_on"),
        "bar": Rules(
            ones="wild_or_plain", penalty="life", hand_bonus="five_alike", reroll=True, opening_minimum=True
        ),
        "snyd": Rules(dice=4, ones="wild", penalty="others_shed", hand_bonus="stair"),
    }
)


def with_sips(rules: Rules, on: bool) -> Rules:
    """Turns sips on or off. Turning them off leaves a forfeit in the table's own words alone."""
    if on == (rules.forfeit == "sip"):
        return rules
    return replace(rules, forfeit="sip" if on else "none", forfeit_text="")


def preset_of(rules: Rules) -> str | None:
    """The preset that plays like these rules, whatever the forfeit, and in a full or a short game."""
    ignored = {"forfeit": rules.forfeit, "forfeit_text": rules.forfeit_text, "short": rules.short}
    return next((id for id, preset in PRESETS.items() if vars(preset) | ignored == vars(rules)), None)
