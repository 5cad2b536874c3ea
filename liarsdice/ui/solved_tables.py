"""Gets the solver's tables to its shelf before they are needed. None is part of the first load."""

from collections.abc import Callable

from liarsdice.bots import tables
from liarsdice.engine.rules import Rules
from liarsdice.ui.ports import Device


class SolvedTables:
    def __init__(self, device: Device, run: Callable[[Callable[[], object]], None]) -> None:
        self._device, self._run = device, run
        self._on_the_way: set[str] = set()
        self._failed: set[str] = set()

    def request(self, rules: Rules, dice_left: tuple[int, ...], seat: int) -> None:
        """Starts fetching the table that this seat would play from, if there is one."""
        name = tables.table_for(rules, dice_left, seat)
        if name and name not in self._on_the_way | self._failed and not tables.SHELF.has(name):
            self._on_the_way.add(name)
            self._device.fetch(_path(name), lambda data: self._run(lambda: self._arrived(name, data)))

    def request_ahead(self, rules: Rules, dice_left: tuple[int, ...], seat: int) -> None:
        """At the start of a round: its own table, and any that the next round could need."""
        self._failed.clear()
        self.request(rules, dice_left, seat)
        for loser, held in enumerate(dice_left):
            after = (*dice_left[:loser], held - 1, *dice_left[loser + 1 :])
            if held and after[seat]:
                self.request(rules, after, seat)

    def is_coming(self, rules: Rules, dice_left: tuple[int, ...], seat: int) -> bool:
        return tables.table_for(rules, dice_left, seat) in self._on_the_way

    def is_missing(self, rules: Rules, dice_left: tuple[int, ...], seat: int) -> bool:
        name = tables.table_for(rules, dice_left, seat)
        return name is not None and not tables.SHELF.has(name)

    def keep_offline(self, rules: Rules) -> None:
        """Asked for at every round, so that a download that broke off is taken up again."""
        self._device.keep_offline(map(_path, tables.tables_for(rules)))

    def _arrived(self, name: str, data: bytes | None) -> None:
        self._on_the_way.discard(name)
        try:
            tables.SHELF.add(name, data or b"")
        except tables.DamagedTable:
            self._failed.add(name)


def _path(name: str) -> str:
    return f"tables/{name}"
