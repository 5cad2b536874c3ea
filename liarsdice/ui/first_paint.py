"""The set-up screens as the build writes them into the page, to be used before Python runs.

site/page/prefill.js fills them in. It knows only what the plan made here tells it.
liarsdice/publish/site/early_screens.py draws the screens that arrive just after these.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import product
from typing import Any

from liarsdice.engine.documents import write
from liarsdice.engine.rules import MAX_SEATS, with_sips
from liarsdice.stored.characters import RIVALS
from liarsdice.stored.lineup import Lineup, Player
from liarsdice.stored.settings import FORMAT, Settings
from liarsdice.stored.slots import ONLINE, RENAMED, RESUME, SET_UP_FIELDS
from liarsdice.stored.store import PREFIX
from liarsdice.text.faces import FACES
from liarsdice.text.languages import short_name
from liarsdice.text.page import TITLE_FIELD
from liarsdice.text.rule_names import suggested_forfeit
from liarsdice.ui.core import open_screens
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, join, tag
from liarsdice.ui.services.config import SettingsForm
from liarsdice.ui.services.settings_changes import with_changes
from liarsdice.ui.widgets.face_chooser import FaceChoice, OpenChooser
from liarsdice.ui.widgets.home_form import home_form
from liarsdice.ui.widgets.portraits import EVERY_FACE, portrait, silhouette
from liarsdice.ui.widgets.set_up_forms import one_phone_form, seat_list

Fields = dict[str, str]

# By `Settings.mode`, the scene on which that kind of table is set up.
_SCENES = {"computer": "HomeScreen", "friends": "OnePhoneScreen"}
# Both tables' seats have the same controls, so the solo table's fields start with this.
SOLO = "solo-"
# By scene, the fields that the `names` option fills.
_NAME_FIELDS = {
    _SCENES["computer"]: [f"{SOLO}name-0"],
    _SCENES["friends"]: [f"name-{seat}" for seat in range(MAX_SEATS)],
}
# What the `rules` option also sets on the home screen. Comparing `_opposite_settings` cannot show these.
_NO_SOLO_HANDICAPS = {"handicaps": "", "own-rules-computer": "0"}
# The faces that the set-up screens most often show. To keep the page small, the rest are silhouettes until
# the early screens arrive.
DRAWN_FACES = (*RIVALS.values(), *FACES[:4])


def first_paint_html() -> str:
    """The home screen, then templates for the other screens that may come first, and the plan."""
    form = SettingsForm(Settings())
    page = join(
        _home(Controls(), form),
        tag("template", _one_phone(Controls(), form), data_scene=_SCENES["friends"]),
        tag("template", (tag("span", portrait(id), data_name=id) for id in EVERY_FACE), id="faces"),
        tag("template", _guest(), data_scene="NameScreen", data_fragment="table=", data_unless=ONLINE),
        tag("template", id="menu-plan", data_plan=write(_plan() | fields_plan(painted_fields))),
    )
    return with_silhouettes(page, [face for face in EVERY_FACE if face not in DRAWN_FACES])


def with_silhouettes(markup: str, faces: Iterable[str]) -> str:
    """Replaces these faces' portraits with silhouettes."""
    return reduce(lambda page, face: page.replace(portrait(face), silhouette(face)), faces, str(markup))


def remembered_fields(settings: Settings) -> str:
    """The values of the set-up screens' fields, to store for the next visit's first paint."""
    form = SettingsForm(settings)
    return write(_memory_heading() | painted_fields(form) | later_fields(form))


def is_current(memory: str | None) -> bool:
    """Whether stored fields are for this version of the settings and the current language."""
    return memory is not None and memory.startswith(write(_memory_heading())[:-1])


def _memory_heading() -> Fields:
    return {"language": short_name(), "version": str(FORMAT.version)}


def _plan() -> dict[str, Any]:
    """Tells the page's script where to look for whatever a reload comes back to."""
    return {"resume": PREFIX + RESUME, "screens": open_screens.KEY}


def fields_plan(fields_of: Callable[[SettingsForm], Fields]) -> dict[str, Any]:
    """Tells the page's script where some fields are stored, and which of them each URL option sets."""
    from liarsdice.ui.services.url_options import (
        COMMAS,
        READ_TOGETHER,
        allowed_values,
        read_options,
    )

    opposites = _opposite_settings()
    untouched = [fields_of(SettingsForm(settings)) for settings in opposites]

    def fields_set_by(query: str) -> Fields:
        changes, hidden, _ = read_options(query)
        first, second = (
            fields_of(SettingsForm(with_changes(settings, changes), hidden)) for settings in opposites
        )
        cleared = _NO_SOLO_HANDICAPS if ("rules",) in changes and "handicaps" in first else {}
        return cleared | {
            name: value
            for name, value in first.items()
            if value == second.get(name) and any(value != fields.get(name) for fields in untouched)
        }

    def table(names: tuple[str, ...]) -> dict[str, Fields]:
        found = {}
        for values in product(*(("", *allowed_values()[name]) for name in names)):
            query = "&".join(f"{name}={value}" for name, value in zip(names, values, strict=True) if value)
            found["&".join(values)] = fields_set_by(query)
        return {key: fields for key, fields in found.items() if fields}

    def named(count: int) -> dict[str, Fields]:
        """As for `bots` alone, but with so many names, each of which the page then fills in."""
        names = ",".join(map(str, range(1, count + 1)))
        by_bots = {
            bots: fields_set_by(f"names={names}" + (bots and f"&bots={bots}"))
            for bots in ("", *allowed_values()["bots"])
        }
        shared = {name for fields in _NAME_FIELDS.values() for name in fields}
        return {
            f"{count}&{bots}": {name: value for name, value in fields.items() if name not in shared}
            for bots, fields in by_bots.items()
        }

    by_count = {key: fields for count in range(1, MAX_SEATS + 1) for key, fields in named(count).items()}
    return {
        "memory": PREFIX + SET_UP_FIELDS,
        "renamed": PREFIX + RENAMED,
        "fresh": fields_of(SettingsForm(Settings())),
        "commas": COMMAS,
        "seats": MAX_SEATS,
        "names": _NAME_FIELDS,
        "options": [
            *({"names": names, "fields": table(names)} for names in READ_TOGETHER),
            {"names": ["names", "bots"], "unless": "humans", "fields": by_count},
        ],
    }


def _opposite_settings() -> tuple[Settings, Settings]:
    """Two settings that differ in every field. If an option makes a field equal in both, it sets that field.

    Neither has a solo handicap, because listing those needs the browser, which the build lacks.
    """
    people, computers = (Player(name="A", dice=1),) * MAX_SEATS, (Player("shark", dice=1),) * (MAX_SEATS - 1)
    solo = Lineup((Player(name="A"),), (Player("shark"),) * (MAX_SEATS - 1), 1, 4)
    friends = Lineup(people, computers, 3, 1)
    return Settings(forfeit="none"), Settings("friends", solo, friends, "snyd", forfeit="sip", short=True)


def painted_fields(form: SettingsForm) -> Fields:
    """The fields of the screens that may be painted first."""
    controls = Controls()
    _home(controls, form)
    _one_phone(controls, form)
    return controls.values | {"scene": _SCENES[form.settings.mode]}


def later_fields(form: SettingsForm) -> Fields:
    """The fields of the other screens that work before Python runs."""
    settings, controls = form.settings, Controls()
    seat_list(controls, form.playing("computer"), OpenChooser(), spare=True)
    rules = with_sips(settings.table_rules, False) if "sips" in form.hidden else settings.table_rules
    return {SOLO + name: value for name, value in controls.values.items()} | {
        "scene": _SCENES[settings.mode],
        "your-face": settings.solo.people[0].face,
        "rules": settings.rules,
        "has-house": str(int(settings.house is not None)),
        "forfeit": rules.forfeit,
        "forfeit-chosen": str(int(settings.forfeit is not None)),
        "forfeit-text": settings.forfeit_text or suggested_forfeit(),
        "short": str(int(settings.short)),
        "no-online": str(int("online" in form.hidden)),
    }


def _home(controls: Controls, form: SettingsForm) -> Html:
    return home_form(controls, form, lambda _: None, own_title=TITLE_FIELD)


def _one_phone(controls: Controls, form: SettingsForm) -> Html:
    return one_phone_form(controls, form, lambda _: None, OpenChooser(), spare=True)


def _guest() -> Html:
    from liarsdice.ui.widgets.name_form import name_form

    return name_form(
        Controls(), "", lambda _: None, FaceChoice("", lambda _: None), lambda _: None, lambda: None
    )
