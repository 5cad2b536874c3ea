"""Lists everything that is kept on this device, and the name that each thing is stored under."""

from typing import Any

from liarsdice.stored.cup import DiceCup
from liarsdice.stored.earlier_games import EarlierGames
from liarsdice.stored.evening import PhoneEvening
from liarsdice.stored.house_rules import EarlierHouseRules
from liarsdice.stored.match import Match
from liarsdice.stored.record_slot import RecordSlot
from liarsdice.stored.settings import Settings
from liarsdice.stored.store import SaveSlot, Store, T
from liarsdice.stored.topics import KnownTopics

FINISHED_DAILY = "finished-daily"  # the latest day's game, once an earlier day's has taken its slot
MATCH_SLOTS = ("game", "daily", FINISHED_DAILY, "practice", "lesson", "rival")
# These two slots are made with the coach, which is imported on first use.
PROGRESS, DRILL = "progress", "drill"
# Plain text that the page reads before Python runs.
RESUME = "resume"  # the slot to go back to
ONLINE = "online"  # in place of a slot: the last online table
SET_UP_FIELDS = "menu"  # the set-up screens' fields as they were left
RENAMED = "renamed"  # the names that a URL gave, once the player has edited them
LANGUAGE = "language"  # the tag of the language that the player chose

ONLINE_GAME = "online-game"  # the name of the online table where this phone is in a game
ONLINE_PODIUM = "online-podium"  # the id of the last game of the evening whose podium was put away


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._slots: list[SaveSlot[Any]] = []
        self.matches = {name: self.slot(SaveSlot(store, name, Match.from_document)) for name in MATCH_SLOTS}
        self.earlier_games = EarlierGames(store)
        self.cup = self.slot(SaveSlot(store, "cup", DiceCup.from_document))
        self.evening = self.slot(SaveSlot(store, "evening", PhoneEvening.from_document))
        self.record = RecordSlot(store)
        self.slot(self.record)
        self.settings = self.slot(SaveSlot(store, "settings", Settings.from_document))
        self.house = self.slot(SaveSlot(store, "house", EarlierHouseRules.from_document))
        self.topics = self.slot(SaveSlot(store, "topics", KnownTopics.from_document))

    def slot(self, slot: SaveSlot[T]) -> SaveSlot[T]:
        """Registers a slot, so that `catch_up` checks it for other tabs' saves."""
        self._slots.append(slot)
        return slot

    def catch_up(self) -> set[str]:
        """Loads what other tabs have saved and retries failed writes. Returns the changed slots' names."""
        changed = {slot.name for slot in self._slots if slot.catch_up()}
        self.store.flush()
        return changed
