"""Downloads the solved tables that bots play from, before they are needed. None is in the first load."""

from collections.abc import Callable, Iterable

from liarsdice.bots import roster, solved_tables
from liarsdice.engine.rules import Rules
from liarsdice.engine.view import PublicView
from liarsdice.ports import Downloads
from liarsdice.stored.replay import Bots

FOLDER = "tables/"


class BotFiles:
    """Tracks the downloads. Each result is handled inside `run`, which redraws the screen afterwards."""

    def __init__(self, downloads: Downloads, run: Callable[[Callable[[], None]], None]) -> None:
        self._downloads, self._run = downloads, run
        self._on_the_way: set[str] = set()
        self._failed: set[str] = set()
        self._wanted: set[str] = set()  # asked to be stored for offline play
        self._not_kept: set[str] = set()

    def request(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._on_the_way | self._failed and not solved_tables.CACHE.has(name):
                self._fetch(name)

    def request_ahead(self, bots: Bots, view: PublicView) -> None:
        """Fetches the files for the round that is starting, and any that the next round could need."""
        self._failed.clear()
        now = view.dice_left
        ahead = [(*now[:seat], now[seat] - 1, *now[seat + 1 :]) for seat in view.bidding.live]
        for dice_left in (now, *ahead):
            for seat, bot in enumerate(bots):
                if bot and bot in roster.ROSTER and dice_left[seat]:
                    self.request(roster.files_for_round(bot, view.rules, dice_left, seat))
        self.keep_offline(bots, view.rules)

    def are_coming(self, names: Iterable[str]) -> bool:
        return not self._on_the_way.isdisjoint(names)

    def are_here(self, names: Iterable[str]) -> bool:
        return all(map(solved_tables.CACHE.has, names))

    def keep_offline(self, bots: Bots, rules: Rules) -> None:
        """Stores on the device every file that these bots could need under these rules."""
        names = (name for bot in _built_in(bots) for name in roster.files_for_game(bot, rules))
        if new := [name for name in dict.fromkeys(names) if name not in self._wanted]:
            self._wanted.update(new)
            self._not_kept.update(new)
            self._downloads.keep([FOLDER + name for name in new], self._kept)

    def needing_network(self, bots: Bots, rules: Rules) -> list[str]:
        """The bots whose files are not all stored yet, and so would need a stand-in offline."""
        return [
            bot for bot in _built_in(bots) if not self._not_kept.isdisjoint(roster.files_for_game(bot, rules))
        ]

    def _kept(self, paths: list[str]) -> None:
        self._run(lambda: self._not_kept.difference_update(path.removeprefix(FOLDER) for path in paths))

    def _fetch(self, name: str) -> None:
        def arrived(data: bytes | None) -> None:
            self._on_the_way.discard(name)
            try:
                solved_tables.CACHE.add(name, data or b"")
            except solved_tables.DamagedTable:
                self._failed.add(name)

        self._on_the_way.add(name)
        self._downloads.fetch(FOLDER + name, lambda data: self._run(lambda: arrived(data)))


def _built_in(bots: Bots) -> list[str]:
    return [bot for bot in dict.fromkeys(bots) if bot and bot in roster.ROSTER]
