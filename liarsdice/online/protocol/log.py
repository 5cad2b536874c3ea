"""The messages that one phone has heard at a table, sorted into the lobby and the latest games."""

from collections.abc import Iterator

from liarsdice.online.protocol.lobby import Admission, Lobby
from liarsdice.online.protocol.messages import Ask, HostGone, LogEntry, React, Roster, Sit, Start
from liarsdice.online.protocol.referee import Referee

MOST_EARLY = 1000  # messages that wait for an earlier one


class Log:
    def __init__(self, founder: str, me: str = "") -> None:
        self.lobby = Lobby(founder)
        self.games: dict[str, Referee] = {}
        self._me = me
        self._early: dict[str, dict[str, LogEntry]] = {}  # by sender
        self._early_count = 0

    @property
    def game(self) -> Referee | None:
        """The latest game, unless this phone is still playing another, which no host can cut short."""
        if len(self.games) < 2:
            return next(iter(self.games.values()), None)
        latest, *earlier = sorted(self.games.values(), key=self._rank)
        return next(filter(self._is_playing, earlier), latest)

    @property
    def next_number(self) -> int:
        return max((game.start.number for game in self.games.values()), default=0) + 1

    @property
    def people(self) -> set[str]:
        """The keys of the host, the members and the players."""
        game = self.game
        return {self.lobby.host, *self.lobby.members, *(game.keys if game else ())}

    @property
    def entries(self) -> Iterator[LogEntry]:
        yield from self.lobby.entries
        for game in self.games.values():
            yield from game.entries.values()

    def is_early(self, entry: LogEntry) -> bool:
        """Whether this message is waiting for an earlier one."""
        return entry.id in self._early.get(entry.sender, ())

    def has_accepted(self, game: Referee) -> bool:
        """Whether this phone has shown a link for this set-up, or has gone on from it by a drop."""
        seat, (first, *later) = game.seat_of(self._me), game.path[:2]
        return seat in game.said(first) or any(seat in node.live for node in later)

    def add(self, entry: LogEntry) -> list[LogEntry]:
        """Takes in a message. Returns those that now count: this one, and any that were waiting for it."""
        before = self._progress() if self._early else None
        admission = self._admit(entry)
        if admission == "early":
            self._hold(entry)
        if admission != "taken":
            return []
        taken = [entry]
        while self._early and before != (before := self._progress()):
            taken += self._admit_early()
        return taken

    def _progress(self) -> object:
        """A value that changes whenever an early message may have become due."""
        return self.lobby.roster, [(game.id, len(game.nodes)) for game in self.games.values()]

    def _admit(self, entry: LogEntry) -> Admission:
        body = entry.body
        if isinstance(body, Roster | Sit | HostGone):
            return self.lobby.add(entry, body)
        if isinstance(body, Start):
            return self._start(entry, body)
        if isinstance(body, Ask | React):
            return "refused"
        for game in self.games.values():
            if node := game.nodes.get(body.at):
                return "taken" if entry.id not in game.entries and game.add(entry, node) else "refused"
        return "early"

    def _start(self, entry: LogEntry, start: Start) -> Admission:
        if entry.sender not in self.lobby.hosts:
            return "early"
        same_number = [game for game in self.games.values() if game.start.number == start.number]
        if entry.id in self.games or start.number < self.next_number - 2 or len(same_number) > 1:
            return "refused"
        self.games[entry.id] = new = Referee(entry, start)
        for game in same_number:
            if game.host == new.host:
                game.set_up_twice(entry)
                new.set_up_twice(game.entries[game.id])
        self._forget_old_games()
        return "taken"

    def _forget_old_games(self) -> None:
        """Keeps the latest game, and the one before it for any phone that missed its end."""
        current, oldest = self.game, self.next_number - 2
        for game in list(self.games.values()):
            if game is not current and game.start.number < oldest:
                del self.games[game.id]

    def _rank(self, game: Referee) -> tuple[int, bool, bool, str]:
        """Sorts games, the latest first. A replaced host's late set-up can repeat a game's number."""
        return -game.start.number, not game.tip.step, game.host != self.lobby.host, game.id

    def _is_overtaken(self, game: Referee) -> bool:
        """Whether this set-up was never dealt, and the table has begun another under a new host."""
        if game.tip.step or game.host == self.lobby.host:
            return False
        later = (other for other in self.games.values() if other.start.number >= game.start.number)
        return any(other.tip.step and other.host != game.host for other in later)

    def _is_playing(self, game: Referee) -> bool:
        if game.ended or self._is_overtaken(game):
            return False
        seat = game.seat_of(self._me)
        return self.has_accepted(game) and seat in game.tip.live and seat not in game.resigned

    def _hold(self, entry: LogEntry) -> None:
        if self.is_early(entry):
            return
        self._early.setdefault(entry.sender, {})[entry.id] = entry
        self._early_count += 1
        if self._early_count > MOST_EARLY:
            # Strangers' messages go first, and then those of whoever has sent the most.
            people = self.people
            stranger = next((key for key in self._early if key not in people), None)
            sender = stranger or max(self._early, key=lambda key: len(self._early[key]))
            self._release(next(iter(self._early[sender].values())))

    def _release(self, entry: LogEntry) -> None:
        self._early_count -= 1
        del self._early[entry.sender][entry.id]
        if not self._early[entry.sender]:
            del self._early[entry.sender]

    def _admit_early(self) -> list[LogEntry]:
        taken = []
        for entry in [entry for held in self._early.values() for entry in held.values()]:
            if (admission := self._admit(entry)) != "early":
                self._release(entry)
                taken += [entry] * (admission == "taken")
        return taken
