"""Which solved table a seat plays from, and the cache that holds the tables."""

from collections.abc import Sequence
from os import path

from liarsdice.bots.solved_table_file import MAX_BYTES, DamagedTable, SolvedTable, table_name
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.rules import Rules

__all__ = ["CACHE", "DamagedTable", "SolvedTableCache", "table_for", "tables_for"]

MOST_DICE = 5
# This folder is absent in the browser, where the page fetches the files and adds them to the cache.
FOLDER = path.join(path.dirname(__file__), "solved")  # noqa: PTH118, PTH120 (pathlib is slow to import there)
# Enough for both seats in two rounds: the one in play and one under review. Each takes a few MB at most.
KEPT_UNPACKED = 4

_COUNTS = range(1, MOST_DICE + 1)
_DICE = {table_name(wild, own, other): own for wild in (False, True) for own in _COUNTS for other in _COUNTS}


def _round_is_solved(rules: Rules) -> bool:
    """Whether a two-player round under these rules is the game that the tables solve.

    Calza and palifico need three players, so they make no difference. Nor does who opens next.
    """
    return (
        rules.ones in ("ordinary", "wild")
        and rules.penalty != "miss"
        and rules.exact_call != "spot_on"
        and rules.hand_bonus == "none"
        and not rules.reroll
        and not rules.opening_minimum
    )


def table_for(rules: Rules, dice_left: Sequence[int], seat: int) -> str | None:
    """The file that `seat` would play this round from, or None where the tables do not apply."""
    others = [other for other in Bidding(rules, tuple(dice_left)).live if other != seat]
    if len(others) != 1 or not _round_is_solved(rules):
        return None
    name = table_name(rules.ones == "wild", dice_left[seat], dice_left[others[0]])
    return name if name in _DICE else None


def tables_for(rules: Rules) -> tuple[str, ...]:
    """Every file that a game under these rules could need, in about the order that it would."""
    if not _round_is_solved(rules):
        return ()
    counts = _COUNTS[: rules.dice]
    pairs = sorted(((own, other) for own in counts for other in counts), key=sum, reverse=True)
    return tuple(table_name(rules.ones == "wild", *pair) for pair in pairs)


class SolvedTableCache:
    """Holds the tables that were added or are in `folder`. Only the last few used stay unpacked."""

    def __init__(self, folder: str | None = None) -> None:
        self._folder = folder
        self._added: dict[str, bytes] = {}
        self._unpacked: dict[str, SolvedTable] = {}

    def has(self, name: str) -> bool:
        return name in self._added or self.get(name) is not None

    def add(self, name: str, data: bytes) -> None:
        """Stores a table's file. Raises DamagedTable, and stores nothing, if it is damaged or misnamed."""
        if name not in _DICE:
            raise DamagedTable(f"there is no table called {name!r:.40}")
        data = bytes(data)
        SolvedTable(name, _DICE[name], data)
        self._added[name] = data
        self._unpacked.pop(name, None)

    def get(self, name: str) -> SolvedTable | None:
        """The table, or None if it is missing or damaged."""
        table = self._unpacked.pop(name, None) or self._load(name)
        if table:
            self._unpacked[name] = table
            if len(self._unpacked) > KEPT_UNPACKED:
                del self._unpacked[next(iter(self._unpacked))]
        return table

    def _load(self, name: str) -> SolvedTable | None:
        if name in self._added:
            return SolvedTable(name, _DICE[name], self._added[name])
        if name not in _DICE or self._folder is None:
            return None
        try:
            with open(f"{self._folder}/{name}", "rb") as file:  # noqa: PTH123
                return SolvedTable(name, _DICE[name], file.read(MAX_BYTES + 1))
        except (OSError, DamagedTable):
            return None


CACHE = SolvedTableCache(FOLDER)
