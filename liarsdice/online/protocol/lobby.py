"""Who hosts, who is at the table and who is ready for the next game."""

from liarsdice.engine.rules import MAX_SEATS
from liarsdice.online.protocol.messages import PREFIX_DIGITS, LogEntry, Member, Roster, Sit, Start

MAX_WATCHERS = MAX_SEATS
MAX_SCREENS = 4
MAX_UNSEATED = 32  # devices with no seat whose `Sit` is kept
MAX_HOSTS = 16  # whose last roster is kept
MAX_LEAP = 1000  # from one term or game to the next, so that nobody can use up the numbers


class Lobby:
    """Keeps each device's latest roster and `Sit`, so it stays small and their order does not matter."""

    def __init__(self, founder: str) -> None:
        self.host = founder
        self.roster: Roster | None = None
        self.sits: dict[str, Sit] = {}  # in the order that the devices came
        self._founder = founder
        self._rosters: dict[str, tuple[tuple[int, int, str], LogEntry]] = {}  # with the rank of each
        self._sit_entries: dict[str, LogEntry] = {}

    @property
    def members(self) -> tuple[Member, ...]:
        return self.roster.members if self.roster else ()

    @property
    def seated(self) -> list[str]:
        """The keys of the devices that hold people's seats, in seat order."""
        return [*dict.fromkeys(member.key for member in self.members if member.key)]

    @property
    def screens(self) -> list[str]:
        return [key for key in self._unseated() if self.sits[key].role == "screen"][:MAX_SCREENS]

    @property
    def watchers(self) -> list[str]:
        """The devices whose people have no seat, because they want none or there is no room."""
        return [key for key in self._unseated() if self.sits[key].people][:MAX_WATCHERS]

    @property
    def entries(self) -> list[LogEntry]:
        rosters = [entry for _, entry in sorted(self._rosters.values(), key=lambda each: each[0])]
        return [*rosters, *self._sit_entries.values()]

    def has_hosted(self, key: str) -> bool:
        return key == self._founder or key in self._rosters

    def has_left(self, key: str) -> bool:
        return key in self.sits and self.sits[key].role == "gone"

    def is_removed(self, key: str) -> bool:
        return self.roster is not None and key[:PREFIX_DIGITS] in self.roster.removed

    def is_ready(self, key: str, number: int) -> bool:
        """Whether that device has asked to play this game, since the present host took over."""
        sit, roster = self.sits.get(key), self.roster
        asked = sit and roster and sit.commitment and (sit.number, sit.term) == (number, roster.term)
        return bool(asked) and not self.is_removed(key)

    def shows(self, start: Start) -> bool:
        """Whether this set-up has the rules, players, handicaps and computers that are on show."""
        roster = self.roster
        if roster is None or any(self.is_removed(player.key) for player in start.players):
            return False
        seats = {(member.id, member.dice, member.bot) for member in roster.members}
        same_seats = all((player.id, player.dice, player.bot) in seats for player in start.players)
        return same_seats and (start.rules, start.hints, start.evening) == (
            roster.rules,
            roster.hints,
            roster.evening,
        )

    def add_roster(self, entry: LogEntry, roster: Roster) -> bool:
        """Returns whether it is its sender's latest. The highest term and revision of all is in force."""
        key, rank = entry.sender, (roster.term, roster.revision, entry.id)
        leaps = self.roster is not None and roster.term > self.roster.term + MAX_LEAP
        if leaps or self.is_removed(key) or (key in self._rosters and rank <= self._rosters[key][0]):
            return False
        self._rosters[key] = rank, entry
        by_rank = sorted(self._rosters, key=lambda host: self._rosters[host][0])
        if by_rank[-1] == key:
            self.host, self.roster = key, roster
        if len(by_rank) > MAX_HOSTS:
            del self._rosters[by_rank[0]]
        return True

    def add_sit(self, entry: LogEntry, sit: Sit) -> bool:
        """Returns whether it is its sender's latest."""
        key, held = entry.sender, self.sits.get(entry.sender)
        if held and (sit.moves, sit.revision, entry.id) <= (
            held.moves,
            held.revision,
            self._sit_entries[key].id,
        ):
            return False
        self.sits[key], self._sit_entries[key] = sit, entry
        if len(self.sits) > MAX_UNSEATED:
            wanted = {self.host, *self.seated, *self.screens, *self.watchers}
            spare = [other for other in self.sits if other not in wanted]
            for other in spare[:-MAX_UNSEATED]:
                del self.sits[other], self._sit_entries[other]
        return True

    def _unseated(self) -> list[str]:
        seated = self.seated
        return [key for key in self.sits if not (key in seated or self.has_left(key) or self.is_removed(key))]
