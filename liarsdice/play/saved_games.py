"""The games on this phone: starting one, going back to one, and keeping the record."""

from collections.abc import Callable, Container
from functools import partial
from itertools import islice
from typing import NamedTuple

from liarsdice.engine.view import PublicView
from liarsdice.play.local_table import LocalTable
from liarsdice.play.mode import mode_of
from liarsdice.play.phone_evening import EveningKeeper
from liarsdice.play.seats import people, players_of
from liarsdice.play.table import TableServices
from liarsdice.play.table_talk import id_for_next_pile
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.stored.match import Match
from liarsdice.stored.record import Record
from liarsdice.stored.slots import FINISHED_DAILY, Saves
from liarsdice.text.players import Players

MAIN, RIVAL = "game", "rival"


class SavedGameSummary(NamedTuple):
    """What a list of saved games shows of one."""

    key: str
    title: str | None
    day: str
    under_way: bool
    players: Players
    public: PublicView
    started: str


class SavedGames:
    """Starts and resumes games, with one slot for each mode.

    `on_replaced` is called with the key of each unfinished game that a new one sends to Earlier games.
    """

    def __init__(
        self,
        saves: Saves,
        services: TableServices,
        evening: EveningKeeper,
        on_replaced: Callable[[str], None],
    ) -> None:
        self.services, self._saves, self._on_replaced = services, saves, on_replaced
        self._evening = evening

    @property
    def under_way(self) -> bool:
        """Whether there is an ordinary game to go back to."""
        return self.is_resumable(MAIN)

    @property
    def at_stake(self) -> Match | None:
        """The rival game that is under way, if abandoning it would count as a loss."""
        match = self._saves.matches[RIVAL].value
        if match and match.under_way and not match.failures:
            return None if self._saves.record.current.knows(match.id) else match
        return None

    def resign(self, id: str) -> None:
        """Ends the rival game as a loss, unless it is no longer the one with this id."""
        if (match := self.at_stake) and match.id == id:
            self.table(RIVAL).resign()

    def is_resumable(self, slot: str) -> bool:
        match = self._saves.matches[slot].value if slot in self._saves.matches else None
        return match is not None and match.resumable

    def table(self, slot: str, new_match: Match | None = None) -> LocalTable:
        services = self.services._replace(on_event=partial(self._on_table_event, slot))
        return LocalTable(self._saves.matches[slot], services, new_match)

    def summary(self, slot: str) -> SavedGameSummary | None:
        match = self._saves.matches[slot].value
        return _summary(slot, match) if match else None

    def begin(self, match: Match) -> LocalTable:
        slot = mode_of(match).slot
        if previous := self._saves.matches[slot].value:
            match = match._replace(id=id_for_next_pile(match.id, previous.id))
        if key := self._make_room(slot, match):
            self._on_replaced(key)
        return self.table(slot, match._replace(started=self.services.clock.today()))

    def play_again(self, table: LocalTable) -> LocalTable:
        assert table.mode.again is not None
        return self.begin(table.mode.again(table.match, self.services.random))

    def earlier(self, most: int | None = None, without: Container[str] = ()) -> list[SavedGameSummary]:
        """The games under Earlier games, newest first, less those whose slot is in `without`."""
        earlier_games = self._saves.earlier_games
        games = (
            _summary(key, match)
            for key in earlier_games.keys()  # noqa: SIM118 (it is not a dict)
            if (match := earlier_games.read(key)) and mode_of(match).slot not in without
        )
        return list(islice(games, most))

    def bring_back(self, key: str) -> LocalTable | None:
        """Swaps an earlier game with the one now in its slot. Returns None if another tab has taken it."""
        match = self._saves.earlier_games.read(key)
        if match is None:
            return None
        slot = mode_of(match).slot
        self._make_room(slot, match)
        self._saves.matches[slot].save(match)
        self._saves.earlier_games.remove(key)
        return self.table(slot)

    def delete_earlier(self, key: str) -> Callable[[], None]:
        """Deletes an earlier game. Returns a function that puts it back."""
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
        """Erases the record. Games now under way will not be added to it when they end.

        An unfinished daily game is the exception, since the day's table cannot be begun again.
        """
        saves = self._saves
        matches = [
            *(slot.value for slot in saves.matches.values()),
            *map(saves.earlier_games.read, saves.earlier_games.keys()),
        ]
        under_way = (match for match in matches if match and match.under_way and mode_of(match).recorded)
        skipped = frozenset(match.id for match in under_way if not match.day or match.state.over)
        saves.record.erase_to(Record(skipped=skipped))

    def _make_room(self, slot: str, incoming: Match) -> str | None:
        """Moves the slot's match elsewhere if it is worth keeping. Returns its key under Earlier games.

        A rival game is resigned instead, since setting it aside would avoid a loss.
        """
        if slot == RIVAL and (at_stake := self.at_stake):
            self.resign(at_stake.id)
        match, finished_daily = self._saves.matches[slot].value, self._saves.matches[FINISHED_DAILY]
        if match is None:
            return None
        self._evening.keep()
        if _worth_keeping(match):
            return self._saves.earlier_games.add(match)
        if match.state.over and match.day > incoming.day:
            finished_daily.save(match._replace(phase="result"))
        return None

    def _on_table_event(self, slot: str, event: TableEvent, view: TableView) -> None:
        """Adds a game to the record once the player's part in it has ended, and to the evening."""
        match = self._saves.matches[slot].value
        may_have_ended = event == "verdict" or (event == "result" and view.is_walkover)
        if may_have_ended and view.you is not None and match and mode_of(match).recorded:
            from liarsdice.play.scorekeeper import with_game

            stored, today = self._saves.record, self.services.clock.today()
            record = with_game(stored.current, match, view.you, today, mode_of(match).against_rival)
            if record != stored.current:
                stored.save(record)
        self.services.on_event(event, view)
        if event == "verdict" and match and match.state.over:
            self._evening.count(match)


def _worth_keeping(match: Match) -> bool:
    """Whether someone here has played in it, and has more to play or a verdict to see."""
    mode, state = mode_of(match), match.state
    here = people(mode.seats(match))
    played = bool(state.rounds) or any(seat in here for seat, _ in state.bids)
    still_in = match.phase == "counting" or (not state.over and any(state.dice_left[seat] for seat in here))
    return mode.recorded and played and still_in


def _summary(key: str, match: Match) -> SavedGameSummary:
    mode, public = mode_of(match), match.state.public_view()
    players = players_of(public.names, mode.seats(match))
    return SavedGameSummary(
        key, mode.title() if mode.title else None, match.day, match.under_way, players, public, match.started
    )
