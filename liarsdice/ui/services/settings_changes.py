"""Changes to single settings, so that a URL option or a tap leaves every other setting alone."""

from typing import Any, TypeAlias

from liarsdice.stored.lineup import Lineup, Player
from liarsdice.stored.settings import Settings

# Field names and indexes that lead to one setting: ("speed",), or ("friends", "people", 2, "name").
SettingPath: TypeAlias = tuple[str | int, ...]
SettingsChanges: TypeAlias = dict[SettingPath, Any]


def with_changes(settings: Settings, changes: SettingsChanges) -> Settings:
    for path, value in changes.items():
        settings = _put(settings, path, value)
    return settings


def changes_between(before: Settings, after: Settings) -> SettingsChanges:
    old = _by_path(before, ())
    return {path: value for path, value in _by_path(after, ()).items() if value != old[path]}


def _put(whole: Any, path: SettingPath, value: object) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return (*whole[:step], _put(whole[step], rest, value), *whole[step + 1 :])
    return whole._replace(**{step: _put(getattr(whole, step), rest, value)})


def _by_path(whole: Any, path: SettingPath) -> SettingsChanges:
    """Every setting within `whole`, by its path."""
    if type(whole) not in (Settings, Lineup, Player, tuple):
        return {path: whole}
    found: SettingsChanges = {}
    for step, inner in zip(getattr(whole, "_fields", range(len(whole))), whole, strict=True):
        found |= _by_path(inner, (*path, step))
    return found
