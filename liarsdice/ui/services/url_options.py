"""The options that a link or an embedding page can put in the URL's query."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import parse_qsl

from liarsdice.bots.roster import ROSTER
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS, MIN_SEATS, PRESETS
from liarsdice.stored.settings import DEFAULT_COMPUTERS, LINEUPS, SPEEDS, Settings
from liarsdice.text import _, sentences
from liarsdice.ui.services.settings_changes import SettingsChanges

MAX_QUERY = 2000
COMMAS = "[,\uff0c\u3001\u060c]"  # between the items of a list, as any keyboard types them
DEFAULT_BOTS = Settings().solo.computer_count
MOST_SEATS_UNASKED = 6  # computers that the URL does not ask for fill no more seats than this
# What each option stands for when its value is not valid.
FALLBACKS = {
    "rules": "pub",
    "humans": "1",
    "bots": "",
    "skill": "",
    "sips": "",
    "short": "0",
    "speed": "normal",
}
# The options that the first paint follows, in the order that they apply.
READ_TOGETHER = (("rules",), ("sips",), ("short",), ("skill",), ("humans", "bots"), ("hide",))


class UrlOptions(NamedTuple):
    changes: SettingsChanges
    hidden: frozenset[str]
    notices: list[str]


def allowed_values() -> dict[str, tuple[str, ...]]:
    return {
        "rules": tuple(PRESETS),
        "humans": tuple(map(str, range(1, MAX_SEATS + 1))),
        "bots": tuple(map(str, range(MAX_SEATS))),
        "skill": tuple(ROSTER),
        "sips": ("0", "1"),
        "short": ("0", "1"),
        "speed": SPEEDS,
        "hide": ("sips", "online", "rivals", "daily", "coach"),
    }


def _pairs(query: str) -> list[tuple[str, str]]:
    # An `&amp;` leaves "amp;" before the next name.
    pairs = parse_qsl(query[:MAX_QUERY], keep_blank_values=True)
    return [(_word(name.rpartition(";")[2]), value) for name, value in pairs]


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split(COMMAS, text) if item.strip()]


def _word(text: str) -> str:
    """The first word in lower case, without line breaks, unseen characters or closing punctuation."""
    seen = "".join(character for character in text if unicodedata.category(character) not in ("Cc", "Cf"))
    return re.sub(r"\W+$", "", next(iter(seen.lower().split()), ""))


def read_options(query: str, unknown_theme: bool = False) -> UrlOptions:
    """Reads a query. Unknown names, such as a tracker's, are ignored, and the page applies `theme` itself."""
    allowed = allowed_values()
    asked = dict(_pairs(query))
    given = {name: _word(value) for name, value in asked.items() if name in FALLBACKS}
    bad = [name for name, value in given.items() if value not in allowed[name]]
    notices = [*map(_bad_option, bad)]
    given |= {name: FALLBACKS[name] for name in bad}
    if unknown_theme:
        notices.append(_("The link names no known theme, so the default is used."))
    hidden = frozenset(map(_word, _items(asked.get("hide", ""))))
    if not hidden <= set(allowed["hide"]):
        notices.append(_("The link asks to hide something unknown, which was ignored."))
    if names := _items(asked.get("names", "")):
        if len(names) > MAX_SEATS:
            notices.append(
                _("A table has {most} seats, so the link’s other names were left out.", most=MAX_SEATS)
            )
        names = names[:MAX_SEATS]
        # Those named are the whole table, unless the link says otherwise or names only one.
        if "humans" not in given:
            given = {"humans": str(len(names)), "bots": "0" if names[1:] else ""} | given
    changes = _preset_changes(given["rules"]) if "rules" in given else {}
    if "sips" in given:
        changes["forfeit",] = {"0": "none", "1": "sip"}.get(given["sips"])
    if "short" in given:
        changes["short",] = given["short"] == "1"
    if "skill" in given:
        changes |= _skill_changes(given["skill"])
    if "speed" in given:
        changes["speed",] = given["speed"]
    if "humans" in given or "bots" in given:
        humans = int(given.get("humans", 1))
        bots = int(given.get("bots") or max(0, min(DEFAULT_BOTS, MOST_SEATS_UNASKED - humans)))
        if not MIN_SEATS <= humans + bots <= MAX_SEATS:
            notices.append(_bad_table())
            humans, bots = 1, DEFAULT_BOTS
        changes |= _table_changes(humans, bots, names)
    return UrlOptions(changes, hidden & set(allowed["hide"]), [sentences(*notices)] if notices else [])


def _preset_changes(preset: str) -> SettingsChanges:
    """Selects a preset with its own forfeit, for a full game, and clears the handicaps at both tables."""
    changes: SettingsChanges = {("rules",): preset, ("forfeit",): None, ("short",): False}
    for table in LINEUPS.values():
        for kind in ("people", "computers"):
            players = getattr(getattr(Settings(), table), kind)
            changes |= {(table, kind, index, "dice"): MAX_DICE for index in range(len(players))}
    return changes


def _skill_changes(bot: str) -> SettingsChanges:
    """Sets every computer at both tables to this bot, or to the defaults if it is ""."""
    return {
        (table, "computers", index, "bot"): bot or default.bot
        for table in LINEUPS.values()
        for index, default in enumerate(DEFAULT_COMPUTERS)
    }


def _table_changes(humans: int, bots: int, names: list[str]) -> SettingsChanges:
    mode, places = ("computer", 1) if humans == 1 else ("friends", MAX_SEATS)
    table = LINEUPS[mode]
    changes: SettingsChanges = {
        ("mode",): mode,
        (table, "people_count"): humans,
        (table, "computer_count"): bots,
    }
    if names:
        padded = [*names, *[""] * places]
        changes |= {(table, "people", index, "name"): padded[index] for index in range(places)}
    return changes


def _bad_option(name: str) -> str:
    return {
        "rules": _("The link names no known rules, so the default is used."),
        "humans": _("The link has no valid number of people, so the default is used."),
        "bots": _("The link has no valid number of computers, so the default is used."),
        "skill": _("The link names no known opponent, so the default is used."),
        "sips": _("The link does not say clearly whether to play for sips, so the default is used."),
        "short": _("The link does not say clearly whether to play a short game, so the default is used."),
        "speed": _("The link names no known speed, so the default is used."),
    }[name]


def _bad_table() -> str:
    sentence = _("A table has {fewest} to {most} seats, so the link’s players were left at the default.")
    return sentence.format(fewest=MIN_SEATS, most=MAX_SEATS)
