"""What the presets, the rules and their values are called."""

from collections.abc import Sequence

from liarsdice.engine.rules import Rules, preset_of
from liarsdice.text import _, pgettext


def preset_names() -> dict[str, str]:
    """The presets' names by id, with the house rules last."""
    return {
        "pub": _("Pub"),
        "wild": _("Wild Ones"),
        "dudo": _("Dudo"),
        "saloon": _("Saloon"),
        "bar": _("Chinese Bar"),
        "snyd": _("Snyd"),
        "house": _("House rules"),
    }


def preset_lines() -> dict[str, str]:
    return {
        "pub": _("No wilds. Get it wrong, lose a die."),
        "wild": _("Ones count as any face."),
        "dudo": _("Wild ones, palifico and calza."),
        "saloon": _("No wilds, and you can call Spot on."),
        "bar": _("Wild or plain bids, and three lives."),
        "snyd": _("Race to empty your cup. Stairs count."),
        "house": _("Your table’s own mix."),
    }


def preset_tags() -> dict[str, str]:
    """A few words on each preset, to follow its name."""
    return {
        "pub": _("no wilds"),
        "wild": _("ones are wild"),
        "dudo": _("palifico, calza"),
        "saloon": _("Spot on"),
        "bar": _("three lives"),
        "snyd": _("race to empty"),
        "house": _("your own mix"),
    }


def rules_name(rules: Rules, starting_dice: Sequence[int] = ()) -> str:
    """The preset's name, or that of house rules. A handicap or a typed forfeit makes them house rules."""
    own = rules.forfeit == "custom" or any(dice < rules.dice for dice in starting_dice)
    return preset_names()[(not own and preset_of(rules)) or "house"]


def suggested_forfeit() -> str:
    return _("Tell the table a secret")


def field_names() -> dict[str, str]:
    """The rules' names, in the editor's order."""
    return {
        "dice": _("Dice each"),
        "ones": pgettext("the rule for how ones count", "Ones"),
        "penalty": _("A lost round costs"),
        "lives": _("Lives"),
        "exact_call": _("Exact call"),
        "hand_bonus": _("Hand bonus"),
        "next_opener": _("Who opens next"),
        "forfeit": pgettext("what a loser must do", "Forfeit"),
        "palifico": _("Palifico"),
        "reroll": _("Reroll five different faces"),
        "opening_minimum": _("Opening minimum"),
    }


def value_names() -> dict[str, dict[str, str]]:
    return {
        "ones": {
            "ordinary": pgettext("how ones count", "Ordinary"),
            "wild": _("Wild, never bid"),
            "ladder": _("Wild, own ladder"),
            "wild_or_plain": _("Wild unless plain"),
        },
        "penalty": {
            "die": _("A die"),
            "life": _("A life"),
            "others_shed": _("The others shed"),
            "miss": _("Dice by the miss"),
        },
        "exact_call": {
            "none": pgettext("no exact call", "None"),
            "calza": pgettext("a call", "Calza"),
            "spot_on": pgettext("a call", "Spot on"),
        },
        "hand_bonus": {
            "none": pgettext("no hand bonus", "None"),
            "five_alike": _("Five alike"),
            "stair": _("Stair"),
        },
        "next_opener": {"loser": _("The loser"), "winner": _("The winner"), "next_seat": _("The next seat")},
        "forfeit": {"none": pgettext("no forfeit", "None"), "sip": _("A sip"), "custom": _("Your own words")},
    }


def clash_words(clash: str) -> str:
    return {
        "calza_penalty": _("Calza needs a lost round to cost dice."),
        "palifico_penalty": _("Palifico needs a lost round to cost dice."),
        "palifico_spot_on": _("Palifico and Spot on do not mix."),
        "spot_on_shed": _("Spot on does not mix with the others shedding."),
        "stair_ones": _("The stair needs wild ones."),
    }[clash]
