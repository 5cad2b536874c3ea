"""The screens that arrive just after the first paint, so that a newcomer can look around while Python loads.

site/page/early-screens.js shows them. A tap that leads to none of them waits for Python.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any

from liarsdice.engine.documents import write
from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS, with_sips
from liarsdice.stored.characters import ROBOT
from liarsdice.stored.settings import HOUSE, Settings
from liarsdice.text.opponents import blurbs
from liarsdice.text.players import unquoted
from liarsdice.text.rule_names import preset_names, preset_tags
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, join, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.core.tap_guard import DOUBLE_TAP_MS
from liarsdice.ui.first_paint import SOLO, Fields, fields_plan, later_fields, with_silhouettes
from liarsdice.ui.screens.friends import FriendsScreen, friends_form
from liarsdice.ui.screens.help import HelpScreen, help_page
from liarsdice.ui.screens.online.join import JoinScreen, join_form
from liarsdice.ui.screens.online.name import NameScreen
from liarsdice.ui.screens.rules import RulesActions, RulesScreen, rules_form
from liarsdice.ui.screens.set_up import OnePhoneScreen, OpponentsScreen, opponents_form
from liarsdice.ui.services.config import SettingsForm
from liarsdice.ui.widgets.face_chooser import FaceChoice, OpenChooser
from liarsdice.ui.widgets.name_form import name_form
from liarsdice.ui.widgets.portraits import EVERY_FACE, portrait, silhouette
from liarsdice.ui.widgets.set_up_forms import seat_list

ANY = "*"  # as a field's value in an effect's condition
UNKNOWN = "…"  # a name or a face that only Python can work out


def early_screens_json() -> str:
    """Return the screens in the current language, with every face and what the page needs to fill them in."""
    faces = {face: portrait(face) for face in EVERY_FACE} | {UNKNOWN: silhouette(ROBOT)}
    return write(
        {
            "screens": [*_set_ups(), *_help_pages()],
            "faces": join(tag("span", face, data_name=name) for name, face in faces.items()),
            "plan": fields_plan(later_fields),
            "effects": [*_effects_of_rules(), *_effects_of_seats(), *_effects_of_skills()],
            "doubleTapMs": DOUBLE_TAP_MS,
        }
    )


def _ignore(*_: object) -> None:
    """Stands for every action. Python repeats the taps on the real screens once it runs."""


def _screen(
    button: str, kind: type[Screen], markup: Html | None, when: Fields | None = None, prefix: str = ""
) -> dict[str, Any]:
    """A screen that `button` opens while the fields are as in `when`. The first that fits is shown.

    `markup` is None if the first paint has it. `prefix` goes before its controls' names to give their fields.
    """
    small = markup and with_silhouettes(markup, EVERY_FACE)
    return {"button": button, "when": when or {}, "scene": kind.__name__, "markup": small, "prefix": prefix}


def _set_ups() -> Iterator[dict[str, Any]]:
    form, online = SettingsForm(Settings()), {"has-relays": "1", "no-online": "0"}
    yield _screen("friends", FriendsScreen, friends_form(Controls(), _ignore, online=True), online)
    yield _screen("friends", FriendsScreen, friends_form(Controls(), _ignore, online=False))
    yield _screen("one-phone", OnePhoneScreen, None)
    host = name_form(Controls(), "", _ignore, FaceChoice("", _ignore), _ignore, _ignore, hosting=True)
    yield _screen("phone-each", NameScreen, host)
    yield _screen("join", JoinScreen, join_form(Controls(), _ignore, _ignore, _ignore))
    seats = seat_list(Controls(), form, OpenChooser(), spare=True)
    yield _screen("players", OpponentsScreen, opponents_form(Controls(), seats, _ignore), prefix=SOLO)
    actions = RulesActions(*[_ignore] * len(RulesActions._fields))
    rules = rules_form(Controls(), form, form.settings.table_rules, actions, spare=True)
    yield _screen("choose-rules", RulesScreen, rules)


def _help_pages() -> Iterator[dict[str, Any]]:
    """How to play a full game of each preset, with and without sips. Other rules wait for Python."""
    for id, rules in PRESETS.items():
        plain = {"rules": id, "short": "0", "own-rules-computer": "0", "own-rules-friends": "0"}
        for sips, when in [(True, plain | {"sips": "1", "no-sips": "0"}), (False, plain)]:
            page = help_page(Controls(), with_sips(rules, sips), _ignore, _ignore)
            yield _screen("help", HelpScreen, page, when)


# An effect is a condition and some fields. When a field in the condition changes and the whole condition
# holds, the page sets those fields.
Effect = tuple[Fields, Fields]


def _effects_of_rules() -> Iterator[Effect]:
    for id in (*PRESETS, HOUSE):
        yield {"rules": id}, {"rules-name": preset_names()[id], "rules-tag": preset_tags()[id]}
    for id, rules in PRESETS.items():
        forfeit = {"forfeit": rules.forfeit, "sips": str(int(rules.forfeit == "sip"))}
        yield {"rules": id, "forfeit-chosen": "0", "no-sips": "0"}, forfeit
        for mode, prefix in [("computer", SOLO), ("friends", "")]:
            full_cups = dict.fromkeys(_dice_fields(prefix), str(rules.dice))
            yield {"rules": id, f"own-rules-{mode}": "0"}, full_cups
    yield {"forfeit": ANY}, {"forfeit-chosen": "1", "sips": "0"}
    yield {"forfeit": "sip"}, {"sips": "1"}
    yield {"forfeit": "custom"}, {"own-rules-computer": "1", "own-rules-friends": "1"}
    for short in "01":
        yield {"short": short}, {"short-game": short}


def _effects_of_seats() -> Iterator[Effect]:
    for mode, prefix in [("computer", SOLO), ("friends", "")]:
        for name in _dice_fields(prefix):
            yield {name: ANY}, {f"own-rules-{mode}": "1"}
    for count in map(str, range(1, MAX_SEATS)):
        yield {"opponents": count}, {f"{SOLO}fillers": count}
    for people in range(MIN_SEATS, MAX_SEATS + 1):
        free = MAX_SEATS - people
        yield {"people": str(people)}, {"fillers-among": " ".join(map(str, range(free + 1)))}
        yield {"people": str(people), "fillers": str(free + 1)}, {"fillers": str(free)}


def _effects_of_skills() -> Iterator[Effect]:
    """A computer takes its rival's name and face, unless an earlier seat has them."""

    def seated(prefix: str, index: int, name: str, face: str) -> Fields:
        on_home = {f"opponent-face-{index + 1}": face, "skill-name": UNKNOWN} if prefix == SOLO else {}
        return {f"{prefix}computer-{index}": name, f"{prefix}computer-face-{index}": face} | on_home

    for prefix, bot, index in product((SOLO, ""), blurbs(), range(MAX_SEATS - 1)):
        rival, chosen = SettingsForm(Settings()).players((None, bot)), {f"{prefix}skill-{index}": bot}
        yield chosen, seated(prefix, index, unquoted(rival.name(1)), str(rival.characters[1]))
        for earlier in range(index):
            yield chosen | {f"{prefix}skill-{earlier}": bot}, seated(prefix, index, UNKNOWN, UNKNOWN)


def _dice_fields(prefix: str) -> list[str]:
    return [f"{prefix}{kind}handicap-{seat}" for kind in ("", "computer-") for seat in range(MAX_SEATS)]
