"""The messages that one device has heard at a table, sorted into the lobby and the latest games."""

from collections.abc import Iterable, Iterator
from typing import Literal

from liarsdice.online.protocol.guesses import Guesses
from liarsdice.online.protocol.lobby import MAX_LEAP, Lobby
from liarsdice.online.protocol.messages import GameBody, Guess, LogEntry, Roster, Sit, Start
from liarsdice.online.protocol.referee import Hold, Referee
from liarsdice.ports import game_of

MAX_EARLY = 300  # messages from one device that wait for an earlier one
MAX_EARLY_SENDERS = 32
GAMES_KEPT = 2  # the latest, and the one before it for any device that missed its end

Admission = Literal["taken", "early", "refused"]


class Log:
    """Call `judge` after adding any number of messages."""

    def __init__(self, founder: str, me: str = "") -> None:
        self.lobby = Lobby(founder)
        self.games: dict[str, Referee] = {}
        self.guesses: dict[str, Guesses] = {}  # by game
        self.game: Referee | None = None  # the one that this device is playing, or else the latest
        self.devices = {founder}  # the keys of everyone who is at the table or in a game
        self.next_number = 1
        self._latest = 0  # the highest number of a set-up
        self.deserted = ""  # a head at which no live device answered a countdown
        self._me = me
        self._early: dict[str, dict[str, LogEntry]] = {}  # by the head or the host that they wait for
        self._early_by_sender: dict[str, dict[str, LogEntry]] = {}

    @property
    def under_way(self) -> bool:
        """Whether a game is being played, so that no other can start."""
        return self.game is not None and not self.game.ended and self.game.tip.head != self.deserted

    @property
    def entries(self) -> Iterator[LogEntry]:
        yield from self.lobby.entries
        for game in self.games.values():
            yield from game.entries.values()
            yield from self.guesses[game.id].entries

    def is_early(self, entry: LogEntry) -> bool:
        """Whether this message is waiting for an earlier one."""
        return entry.id in self._early_by_sender.get(entry.sender, ())

    def is_void(self, game: Referee) -> bool:
        """Whether this set-up has been given up before all had accepted it, so that another can start."""
        if game.begun or game.ended:
            return False
        others = (other for other in self.games.values() if other is not game)
        replaced = any(other.start.number >= game.start.number for other in others)
        return replaced or game.host != self.lobby.host or not self.lobby.shows(game.start)

    def is_forgotten(self, game: Referee) -> bool:
        """Whether the table has played on so far that the other devices no longer hold this game."""
        return any(
            other.begun and other.start.number >= game.start.number + GAMES_KEPT
            for other in self.games.values()
        )

    def game_at(self, head: str) -> Referee | None:
        return next((game for game in self.games.values() if head in game.by_head), None)

    def add(self, entries: Iterable[LogEntry]) -> list[LogEntry]:
        """Takes in messages. Returns those that now count, with any that were waiting for them."""
        taken, lobby_changed = [], False
        queue = list(entries)
        for entry in queue:  # it grows as waiting messages become due
            admission, opened = self._admit(entry)
            if admission == "early":
                self._hold(entry)
            elif admission == "taken":
                taken.append(entry)
                queue += self._release(opened)
                lobby_changed |= isinstance(entry.body, Roster | Sit | Start)
        if lobby_changed:
            lobby, players = self.lobby, (key for game in self.games.values() for key in game.keys)
            self.devices = {lobby.host, *lobby.seated, *lobby.screens, *lobby.watchers, *players}
            # A device that is back after a week may know of games that the relays no longer hold.
            asked = (sit.number for key, sit in lobby.sits.items() if key in self.devices)
            known = (number for number in asked if number <= self._latest + MAX_LEAP)
            self.next_number = max(self.next_number, self._latest + 1, *known)
        return taken

    def judge(self, hold: Hold | None = None) -> None:
        """Has each game refereed, and picks the one that counts. No set-up can cut short a game in play."""
        for game in self.games.values():
            game.judge(hold)
        games = [game for game in self.games.values() if not self.is_void(game)]
        before, self.game = self.game, max(games, key=self._rank, default=None)
        for game in list(self.games.values()):
            # The game that counted until now is kept this once, so that its result can be stored.
            if game not in (before, self.game) and game.start.number < self._latest + 1 - GAMES_KEPT:
                del self.games[game.id], self.guesses[game.id]

    def _rank(self, game: Referee) -> tuple[bool, bool, int, str]:
        """A device stays in a game that it has salted, or a host could see a hand and switch set-ups."""
        me = game.device_of(self._me)
        playing = game.begun and not game.ended and me in game.tip.live and me not in game.gone
        return playing, playing and game.has_salted(me), game.start.number, game.id

    def _admit(self, entry: LogEntry) -> tuple[Admission, str]:
        """Also returns the head or the host that other messages may have been waiting for."""
        body, taken, opened = entry.body, False, ""
        if isinstance(body, GameBody | Guess):
            if (game := self.game_at(body.at)) is None:
                return "early", ""
            if game_of(entry.message.envelope) != game.key_number:
                return "refused", ""  # a saved log, which holds one key, could not be checked
            if isinstance(body, Guess):
                taken = self.guesses[game.id].add(entry, body, self.lobby)
            else:
                taken, opened = game.add(entry, game.by_head[body.at]), next(reversed(game.by_head))
        elif isinstance(body, Start):
            if not self.lobby.has_hosted(entry.sender):
                return "early", ""
            taken, opened = self._add_game(entry, body), entry.id
        elif isinstance(body, Roster):
            taken, opened = self.lobby.add_roster(entry, body), entry.sender
        elif isinstance(body, Sit):
            taken = self.lobby.add_sit(entry, body)
        return "taken" if taken else "refused", opened

    def _add_game(self, entry: LogEntry, start: Start) -> bool:
        rivals = sum(game.start.number == start.number for game in self.games.values())
        if entry.id in self.games or start.number < self._latest + 1 - GAMES_KEPT or rivals > 1:
            return False
        self.games[entry.id] = game = Referee(entry, start, self._me)
        self.guesses[entry.id] = Guesses(game)
        self._latest = max(self._latest, start.number)
        return True

    def _hold(self, entry: LogEntry) -> None:
        """Keeps a message until the one that it follows has come. Each sender has its own allowance."""
        senders = self._early_by_sender
        senders.setdefault(entry.sender, {})[entry.id] = entry
        self._early.setdefault(_awaits(entry), {})[entry.id] = entry
        if len(senders[entry.sender]) > MAX_EARLY:
            self._forget(next(iter(senders[entry.sender].values())))
        if len(senders) > MAX_EARLY_SENDERS:
            sender = min(senders, key=lambda key: key in self.devices)
            for held in list(senders[sender].values()):
                self._forget(held)

    def _release(self, awaited: str) -> list[LogEntry]:
        due = list(self._early.get(awaited, {}).values())
        for entry in due:
            self._forget(entry)
        return due

    def _forget(self, entry: LogEntry) -> None:
        for index, key in ((self._early, _awaits(entry)), (self._early_by_sender, entry.sender)):
            del index[key][entry.id]
            if not index[key]:
                del index[key]


def _awaits(entry: LogEntry) -> str:
    return entry.body.at if isinstance(entry.body, GameBody | Guess) else entry.sender
