"""The settings in force: the stored ones, overridden for this visit by the URL's options."""

from collections.abc import Callable
from typing import Any, NamedTuple

from liarsdice.engine.rules import MAX_SEATS, Rules, with_sips
from liarsdice.play.phone_evening import faces_to_keep
from liarsdice.play.seats import on_this_phone, players_of
from liarsdice.ports import Language
from liarsdice.stored.house_rules import EarlierHouseRules, SharedRules
from liarsdice.stored.lineup import Lineup
from liarsdice.stored.names import Characters, seat_names, tidy
from liarsdice.stored.replay import Bots, Faces
from liarsdice.stored.settings import HOUSE, LINEUPS, Settings
from liarsdice.stored.slots import RENAMED, Saves
from liarsdice.text.players import Players, you
from liarsdice.ui.services.settings_changes import SettingPath, SettingsChanges, changes_between, with_changes

_DEFAULTS = Settings()


def _nothing(_: SettingsChanges) -> None:
    pass


class SettingsForm(NamedTuple):
    """The settings that a set-up screen shows, and the function that changes them.

    The build draws the first paint from one whose `apply` does nothing.
    """

    settings: Settings
    hidden: frozenset[str] = frozenset()
    letters: Characters = list
    apply: Callable[[SettingsChanges], None] = _nothing

    def playing(self, mode: str) -> "SettingsForm":
        """The same, for the solo table ("computer") or the friends' ("friends")."""
        return self._replace(settings=self.settings._replace(mode=mode))

    def players(self, bots: Bots) -> Players:
        """Who would sit in these seats."""
        typed = (*self.settings.names, *[""] * len(bots))
        names = tuple(seat_names(typed, bots, self.letters, you()))
        return players_of(names, on_this_phone(names, bots, self.settings.lineup.faces))

    def setter(self, *path: str | int) -> Callable[[object], None]:
        """A function that sets one value in this table's `Lineup`, such as ("people", 2, "name")."""
        whole: SettingPath = (LINEUPS[self.settings.mode], *path)
        return lambda value: self.apply({whole: value})


class Config:
    """Reads and changes the settings. `changed` is called when the player has changed one."""

    def __init__(self, saves: Saves, language: Language, muted: bool, changed: Callable[[], None]) -> None:
        self.hidden: frozenset[str] = frozenset()  # what the URL's `hide` names
        self._saves, self._language, self._changed = saves, language, changed
        self._names_in_url: SettingsChanges = {}
        # These hold until the player changes them in this tab, and are never stored.
        self._for_this_visit: SettingsChanges = {("sound",): False, ("vibration",): False} if muted else {}
        self._sources: tuple[Settings, SettingsChanges] | None = None  # what `_in_force` was made from
        self._in_force = _DEFAULTS

    @property
    def stored(self) -> Settings:
        return self._saves.settings.value or _DEFAULTS

    @property
    def settings(self) -> Settings:
        """The settings in force. Cached, since each drawing reads them many times."""
        sources = self.stored, self._for_this_visit
        if sources != self._sources:
            self._sources, self._in_force = sources, with_changes(*sources)
        return self._in_force

    @property
    def rules(self) -> Rules:
        """The rules for the next game."""
        return self.shown(self.settings.table_rules)

    @property
    def to_share(self) -> SharedRules:
        """The next game's rules and players, for a link. A solo player's name and face are left out."""
        players = self.settings.lineup.seated
        if self.settings.mode == "computer":
            players = tuple(player._replace(name="", face="") for player in players)
        return SharedRules(self.rules, players)

    @property
    def form(self) -> SettingsForm:
        return SettingsForm(self.settings, self.hidden, self._language.characters, self.apply)

    @property
    def earlier_rules(self) -> EarlierHouseRules:
        return self._saves.house.value or EarlierHouseRules()

    def shown(self, rules: Rules) -> Rules:
        """These rules as they are to be shown: without sips if the URL hides them."""
        return with_sips(rules, False) if "sips" in self.hidden else rules

    def names_for(self, bots: Bots) -> list[str]:
        """The names for these seats."""
        typed = [person.name for person in self._lineup_for(bots).people] + [""] * MAX_SEATS
        return seat_names(typed, bots, self._language.characters, you())

    def faces_for(self, bots: Bots) -> Faces:
        """The faces that the people in these seats chose. It is empty if none did."""
        faces = self._lineup_for(bots).faces
        return faces if any(faces) else ()

    def _lineup_for(self, bots: Bots) -> Lineup:
        """The solo table's players if these seats have one person, or else the friends'."""
        return self.settings.solo if bots.count(None) == 1 else self.settings.friends

    def tidy(self, text: str, limit: int) -> str:
        return tidy(text, self._language.characters, limit)

    def follow_url(self, changes: SettingsChanges) -> None:
        """Applies a URL's options for this visit. Its names are ignored once the player has edited them."""
        self._names_in_url = _names(changes)
        if self._names_in_url and ",".join(self._names_in_url.values()) == self._saves.store.read(RENAMED):
            changes = _without(changes, self._names_in_url)
        # `sips=0` turns off sips, and leaves a typed forfeit alone.
        if changes.get(("forfeit",)) == "none" and ("rules",) not in changes and self.rules.forfeit_text:
            changes = _without(changes, {("forfeit",): None})
        self._override(changes)

    def set_up(self, mode: str) -> None:
        """Selects the solo or the friends' table, for this tab and the next visit but not for other tabs."""
        if mode not in (self.settings.mode, self.stored.mode):
            self.change(mode=mode)
        self._override({("mode",): mode})

    def change(self, **fields: Any) -> None:
        """Stores these fields of `Settings`."""
        self.apply({(name,): value for name, value in fields.items()})

    def change_to(self, settings: Settings) -> None:
        """Stores whatever differs between these settings and those in force."""
        self.apply(changes_between(self.settings, settings))

    def apply(self, changes: SettingsChanges) -> None:
        renamed = _names(changes)
        edits_url_names = bool(renamed.keys() & self._names_in_url.keys())
        if edits_url_names:
            changes = _names(self._for_this_visit) | changes
        changes = changes | self._evening_faces(changes)
        self._for_this_visit = _without(self._for_this_visit, changes)
        self._saves.settings.save(with_changes(self.stored, self._tidied(changes)))
        if edits_url_names or (renamed and not self._names_in_url):
            self._saves.store.write(RENAMED, ",".join(self._names_in_url.values()) or None)
        self._changed()

    def adopt(self, shared: SharedRules, *, editing: bool = False) -> SharedRules | None:
        """Selects these rules and any players. Returns the player's own rules, if these replace them.

        Those are kept with the earlier house rules. `editing` is true for an edit of the selected rules.
        """
        before = self.settings
        after = before.with_shared(shared)
        replaced = None if editing and before.rules == HOUSE else _replaced_rules(before, after)
        if replaced:
            self._saves.house.save(self.earlier_rules.keeping(replaced))
        self.change_to(after)
        return replaced

    def _evening_faces(self, changes: SettingsChanges) -> SettingsChanges:
        """The further changes that make faces follow their people, as friends come, go and change seats."""
        evening, before = self._saves.evening.value, self.settings.friends
        after = with_changes(self.settings, self._tidied(changes)).friends
        faces = faces_to_keep(evening, before, after) if evening and after != before else {}
        return {("friends", "people", seat, "face"): face for seat, face in faces.items()}

    def _override(self, changes: SettingsChanges) -> None:
        self._for_this_visit = self._for_this_visit | self._tidied(changes)

    def _tidied(self, changes: SettingsChanges) -> SettingsChanges:
        characters = self._language.characters
        return changes | {path: tidy(name, characters) for path, name in _names(changes).items()}


def _replaced_rules(before: Settings, after: Settings) -> SharedRules | None:
    """The house rules, or else the typed forfeit with its rules, that `after` no longer holds."""
    if before.house and after.house != before.house:
        return SharedRules(before.table_rules) if before.rules == HOUSE else before.house
    if before.forfeit_text not in ("", after.forfeit_text):
        return SharedRules(before._replace(forfeit="custom").table_rules)
    return None


def _names(changes: SettingsChanges) -> SettingsChanges:
    return {path: value for path, value in changes.items() if path[-1] == "name"}


def _without(changes: SettingsChanges, others: SettingsChanges) -> SettingsChanges:
    return {path: value for path, value in changes.items() if path not in others}
