"""The guesses, true or lie, that people with no dice have made at the called bids of one game."""

from liarsdice.online.protocol.lobby import Lobby
from liarsdice.online.protocol.messages import Guess, LogEntry
from liarsdice.online.protocol.referee import Referee
from liarsdice.stored.evening import Person
from liarsdice.stored.history import Tally, sum_of


class Guesses:
    def __init__(self, game: Referee) -> None:
        self.entries: list[LogEntry] = []
        self.people: dict[str, Person] = {}  # the guessers, by id
        self._game = game
        self._made: dict[str, dict[str, bool]] = {}  # by the head of the call, and by id

    def at(self, head: str) -> dict[str, bool]:
        """Whether each guesser, by id, thought true the bid that was called at this head."""
        return self._made.get(head, {})

    def tallies(self) -> dict[str, Tally]:
        """Each guesser's right guesses in the finished rounds, out of all that they made."""
        marks: dict[str, list[tuple[bool, int]]] = {}
        for point in self._game.path if self.entries else ():
            if point.settled:
                finished = point.settled.rounds[-1]
                for id, true in self.at(point.parent).items():
                    marks.setdefault(id, []).append((true == (finished.total >= finished.bid.count), 1))
        return {id: sum_of(marks[id]) for id in sorted(marks)}

    def add(self, entry: LogEntry, guess: Guess, lobby: Lobby) -> bool:
        """Counts the first guess of each of the sender's people who has no dice. Returns whether any did."""
        point, players = self._game.by_head[guess.at], self._game.start.players
        if point.stage != "reveal":
            return False
        sit, watching = lobby.sits.get(entry.sender), entry.sender in lobby.watchers
        seated = {each.id for each in (*players, *lobby.members)}
        people = {each.id: each for each in sit.people if each.id not in seated} if sit and watching else {}
        people |= {each.id: each.person for each in (*lobby.members, *players) if each.key == entry.sender}
        barred = {players[seat].id for seat in point.live_seats} | {*self.at(point.head)}
        new = {id: id in guess.true for id in (*guess.true, *guess.lie) if id in people and id not in barred}
        if new:
            self._made.setdefault(point.head, {}).update(new)
            self.people |= {id: people[id] for id in new}
            self.entries.append(entry)
        return bool(new)
