"""The daily table: today's status, and starting or resuming its game."""

from typing import NamedTuple

from liarsdice.engine.rules import preset_of
from liarsdice.play.daily_table import OLD_TABLE, DailyTable, table_for
from liarsdice.play.local_table import LocalTable
from liarsdice.play.saved_games import SavedGames
from liarsdice.play.seats import Naming
from liarsdice.stored.history import rounds_won
from liarsdice.stored.record import Totals
from liarsdice.stored.settings import HOUSE
from liarsdice.stored.slots import FINISHED_DAILY, Saves

SLOT = "daily"


class DailyStatus(NamedTuple):
    day: str
    table: DailyTable
    played: bool
    won: bool
    streak: int
    unfinished: str | None  # the day of the daily game under way, which may not be this one
    can_see: bool  # today's finished game is still saved


class DailyGames:
    """Asks the clock for the date each time, since it can change while the page is open."""

    def __init__(self, games: SavedGames, saves: Saves, naming: Naming) -> None:
        self._games, self._saves, self._naming = games, saves, naming

    @property
    def record(self) -> Totals:
        """The record's totals, with the result of each finished daily game that is still saved.

        A reset erases such a result from the record, but the game can still be seen and shared.
        """
        totals = self._saves.record.current.totals
        for slot in (FINISHED_DAILY, SLOT):
            match = self._saves.matches[slot].value
            if match and match.day and match.state.over:
                standing = match.state.public_view().standing(match.bots.index(None))
                totals = totals._replace(
                    days={**totals.days, match.day: rounds_won(standing)},
                    days_won=totals.days_won | {match.day} if standing.won else totals.days_won - {match.day},
                )
        return totals

    def today(self) -> DailyStatus:
        day, saved = self._games.services.clock.today(), self._saves.matches[SLOT].value
        unfinished = saved.day if saved and saved.under_way else None
        record, can_see = self.record, self._finished_slot(day) is not None
        streak = self._saves.record.current.totals.streak(day, unfinished)
        played, won = day in record.days, day in record.days_won
        return DailyStatus(day, self.table_on(day), played, won, streak, unfinished, can_see)

    def table_on(self, day: str) -> DailyTable:
        """The table that the player had on that day, which an earlier release may have set, or will have."""
        for slot in (SLOT, FINISHED_DAILY):
            if (match := self._saves.matches[slot].value) and match.day == day:
                rules = preset_of(match.state.seating.rules) or HOUSE
                return DailyTable(rules, tuple(filter(None, match.bots)))
        in_old_record = any(day in dict(old.days) for old in self._saves.record.current.old)
        return OLD_TABLE if in_old_record else table_for(day)

    def finished(self, day: str) -> LocalTable | None:
        """That day's finished game, if it is still saved."""
        slot = self._finished_slot(day)
        return self._games.table(slot) if slot else None

    def saved(self) -> LocalTable:
        return self._games.table(SLOT)

    def play_today(self) -> LocalTable | None:
        """Starts or resumes today's game. Returns None if it has been played, as there is one try a day."""
        from liarsdice.play.modes import daily

        games, today = self._games, self.today()
        if today.unfinished == today.day:
            return self.saved()
        if today.played:
            return None
        if replaced := next((game for game in games.earlier() if game.day == today.day), None):
            return games.bring_back(replaced.key)
        bots = table_for(today.day).bots
        match = daily.start(today.day, self._naming.names_for(bots), games.services.random)
        return games.begin(match._replace(faces=self._naming.faces_for(bots)))

    def _finished_slot(self, day: str) -> str | None:
        matches = ((slot, self._saves.matches[slot].value) for slot in (SLOT, FINISHED_DAILY))
        return next(
            (slot for slot, match in matches if match and match.day == day and not match.under_way), None
        )
