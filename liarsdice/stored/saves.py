"""All that is kept on this device, each under a name of its own."""

from typing import Any

from liarsdice.stored.cup import DiceCup
from liarsdice.stored.earlier_games import EarlierGames
from liarsdice.stored.house import HouseNotes
from liarsdice.stored.match import Match
from liarsdice.stored.record_slot import RecordSlot
from liarsdice.stored.settings import Settings
from liarsdice.stored.store import Slot, Store, T
from liarsdice.stored.topics import KnownTopics

FINISHED_DAILY = "finished-daily"  # the latest day's game, once an earlier day's has taken its slot
MATCH_SLOTS = ("game", "daily", FINISHED_DAILY, "practice", "lesson", "rival")
# Read with the coach, on first use.
PROGRESS, DRILL = "progress", "drill"
# Plain text that the page reads before Python runs.
RESUME = "resume"  # the slot to go back to
ONLINE = "online"  # in place of a slot: the last online table
MENU = "menu"  # the menu's fields as they were left
RENAMED = "renamed"  # the names in a URL, if the stored ones are the player's edit of them
LANGUAGE = "language"  # the tag of the one that the player chose

ONLINE_GAME = "online-game"  # the name of the table at which this phone is in a game, in view or not


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._slots: list[Slot[Any]] = []
        self.matches = {name: self.slot(Slot(store, name, Match.from_document)) for name in MATCH_SLOTS}
        self.earlier_games = EarlierGames(store)
        self.cup = self.slot(Slot(store, "cup", DiceCup.from_document))
        self.record = RecordSlot(store)
        self.slot(self.record)
        self.settings = self.slot(Slot(store, "settings", Settings.from_document))
        self.house = self.slot(Slot(store, "house", HouseNotes.from_document))
        self.topics = self.slot(Slot(store, "topics", KnownTopics.from_document))

    def slot(self, slot: Slot[T]) -> Slot[T]:
        """Has this slot follow other tabs too."""
        self._slots.append(slot)
        return slot

    def catch_up(self) -> set[str]:
        """Takes over what other tabs have saved, and returns its names. Then retries any failed write."""
        changed = {slot.name for slot in self._slots if slot.catch_up()}
        self.store.flush()
        return changed
