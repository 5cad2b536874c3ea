"""The games on this phone: starting one, going back to one, and keeping the record."""

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.engine.view import PublicView
from liarsdice.play.mode import mode_of
from liarsdice.play.seats import characters, people, sole_person
from liarsdice.play.table import Table, TableServices
from liarsdice.play.table_view import TableEvent
from liarsdice.stored.match import Match, Origin
from liarsdice.stored.record import Record
from liarsdice.stored.replay import Replay
from liarsdice.stored.saves import FINISHED_DAILY, Saves
from liarsdice.text.players import Players

MAIN = "game"


class Summary(NamedTuple):
    """A saved game, as a list of them speaks of it."""

    key: str
    title: str | None
    day: str
    under_way: bool
    players: Players
    public: PublicView
    started: str


class SavedGames:
    """`put_by` hears the key of each unfinished game that a new one sends to the shelf."""

    def __init__(self, saves: Saves, services: TableServices, put_by: Callable[[str], None]) -> None:
        self.services = services._replace(tell=self._tell)
        self._saves, self._listener, self._put_by = saves, services.tell, put_by

    @property
    def under_way(self) -> bool:
        """Whether there is an ordinary game to go back to."""
        return self.is_resumable(MAIN)

    def is_resumable(self, slot: str) -> bool:
        match = self._saves.matches[slot].value if slot in self._saves.matches else None
        return match is not None and match.resumable

    def table(self, slot: str) -> Table:
        table = Table(self._saves.matches[slot], self.services)
        table.from_save = True
        return table

    def summary(self, slot: str) -> Summary | None:
        match = self._saves.matches[slot].value
        return _summary(slot, match) if match else None

    def begin(self, match: Match) -> Table:
        table = self.table(mode_of(match).slot)
        if key := self._make_room(table, match):
            self._put_by(key)
        table.begin(match._replace(started=self.services.clock.today()))
        return table

    def can_play_again(self, table: Table) -> bool:
        return table.mode.again is not None and table.mode.can_repeat(table.match)

    def play_again(self, table: Table) -> Table:
        assert table.mode.again is not None
        return self.begin(table.mode.again(table.match, self.services.random))

    def replay(self, table: Table) -> Replay:
        assert table.match.state.over, "an unfinished game has hidden dice"
        return Replay(table.match.state, table.match.bots)

    def origin(self, table: Table) -> Origin | None:
        return table.match.origin

    def earlier(self, most: int | None = None) -> list[Summary]:
        """The games on the shelf, newest first."""
        earlier_games = self._saves.earlier_games
        return [
            _summary(key, match) for key in earlier_games.keys()[:most] if (match := earlier_games.read(key))
        ]

    def bring_back(self, key: str) -> Table | None:
        """Swaps a game on the shelf with the one in its place. None if another tab got there first."""
        match = self._saves.earlier_games.read(key)
        if match is None:
            return None
        table = self.table(mode_of(match).slot)
        self._make_room(table, match)
        table.slot.save(match)
        self._saves.earlier_games.remove(key)
        return table

    def delete_earlier(self, key: str) -> Callable[[], None]:
        """Deletes a game from the shelf. Returns a function that puts it back."""
        earlier_games = self._saves.earlier_games
        match = earlier_games.read(key)
        earlier_games.delete(key)

        def put_back() -> None:
            if match:
                earlier_games.add(match, key)

        return put_back

    def forget_earlier(self) -> None:
        self._saves.earlier_games.empty()

    def reset_record(self) -> None:
        """Games that are under way began before the reset, so they are never counted.

        An unfinished daily game still counts, since the day's table cannot be begun again.
        """
        saves = self._saves
        matches = [
            *(slot.value for slot in saves.matches.values()),
            *map(saves.earlier_games.read, saves.earlier_games.keys()),
        ]
        under_way = (match for match in matches if match and match.under_way and mode_of(match).counts)
        skipped = frozenset(match.id for match in under_way if not match.day or match.state.over)
        saves.record.erase_to(Record(skipped=skipped))

    def _make_room(self, table: Table, incoming: Match) -> str | None:
        """Keeps what is still wanted of the table's match. Returns its key if it went to the shelf."""
        match, finished_daily = table.slot.value, self._saves.matches[FINISHED_DAILY]
        if match is None:
            return None
        if _worth_keeping(table):
            return self._saves.earlier_games.add(match)
        if match.state.over and match.day > incoming.day:
            finished_daily.save(match._replace(phase="result"))
        return None

    def _tell(self, event: TableEvent, table: Table) -> None:
        you = sole_person(table.seats) if event == "verdict" else None
        if you is not None and table.mode.counts:
            from liarsdice.play.scorekeeper import with_game

            slot, today = self._saves.record, self.services.clock.today()
            record = with_game(slot.current, table.match, you, today, table.mode.on_ladder)
            if record != slot.current:
                slot.save(record)
        self._listener(event, table)


def _worth_keeping(table: Table) -> bool:
    """Whether someone here has played in it, and has more to play or a verdict to see."""
    match, here = table.match, people(table.seats)
    state = match.state
    played = bool(state.rounds) or any(seat in here for seat, _ in state.bids)
    still_in = match.phase == "counting" or (not state.over and any(state.dice_left[seat] for seat in here))
    return table.mode.counts and played and still_in


def _summary(key: str, match: Match) -> Summary:
    mode, public = mode_of(match), match.state.public_view()
    seats = mode.seats(match)
    players = Players(public.names, characters(seats), sole_person(seats))
    return Summary(
        key, mode.title() if mode.title else None, match.day, match.under_way, players, public, match.started
    )
