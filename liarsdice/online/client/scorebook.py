"""The results of a table's games, as this device has refereed them or been passed them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from liarsdice.engine.rules import MAX_SEATS
from liarsdice.online.protocol import first_version, wire
from liarsdice.online.protocol.guesses import Guesses
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import Results
from liarsdice.online.protocol.referee import Referee
from liarsdice.play import evening
from liarsdice.stored.evening import Evening, Person
from liarsdice.stored.online import MAX_RESULTS, GameResult, TableFile
from liarsdice.text.faces import FACES, spare_face


class Scorebook:
    def __init__(self, file: TableFile, log: Log) -> None:
        self._file, self._log = file, log
        self._results = {result.summary.id: result for result in file.read_results()}
        self._counted: dict[str, int] = {}  # for each game in the log, the guesses that are in its result
        self._wins_counted_to = self._keep_first_version_wins()

    def games(self, number: int) -> list[GameResult]:
        """The results of the evening of this number, in the order of play."""
        return [result for result in self._results.values() if result.evening == number]

    def evening(self, number: int) -> Evening:
        games = self.games(number)
        played = Evening(games=tuple(result.summary for result in games))
        return reduce(joined_by, (result.people for result in games), played)

    def update(self) -> bool:
        """Counts the games that have ended, and guesses that came after the end. Returns whether any had."""
        new = []
        for game in self._log.games.values():
            guesses = self._log.guesses[game.id]
            if game.ended and game.begun and self._counted.get(game.id) != len(guesses.entries):
                self._counted[game.id] = len(guesses.entries)
                if not (game.is_first_version and game.start.number <= self._wins_counted_to):
                    new.append(_result_of(game, guesses))
        self._add(new)
        return bool(new)

    def accept(self, passed: Results) -> None:
        """Takes the host's word for earlier games, but never for one that this device has a result of."""
        log = self._log
        known = {result.number for result in self._results.values()}
        before = log.game.start.number if log.game and log.under_way else log.next_number
        missed = (result for result in passed.games if result.number < before and result.number not in known)
        self._add(result for result in missed if result.summary.id not in self._results)

    def to_pass_on(self, number: int) -> Iterator[Results]:
        """That evening's results, in as few messages as hold them."""
        batch: tuple[GameResult, ...] = ()
        for result in self.games(number):
            if batch and not wire.fits(Results((*batch, result))):
                yield Results(batch)
                batch = ()
            batch += (result,) * (bool(batch) or wire.fits(Results((result,))))
        if batch:
            yield Results(batch)

    def save(self) -> None:
        if self._results:
            self._file.save_results(self._results.values())

    def _add(self, results: Iterable[GameResult]) -> None:
        if new := {result.summary.id: result for result in results}:
            latest = sorted((self._results | new).values(), key=lambda result: result.number)[-MAX_RESULTS:]
            self._results = {result.summary.id: result for result in latest}
            self.save()

    def _keep_first_version_wins(self) -> int:
        """Keeps the wins from a roster of protocol 1. Returns the number of the last game that they count."""
        log, roster = self._log, self._log.lobby.roster
        entry = next((entry for entry in log.lobby.entries if entry.body is roster), None)
        if roster and entry and entry.version == first_version.VERSION and not self._results:
            counted, wins = first_version.wins(wire.unpack(entry.message.text)[2])
            # A summary needs two seats, and the losers may have left the roster.
            seats = (*roster.members, *(log.game.start.players if log.game and len(wins) < 2 else ()))
            people = tuple({seat.id: seat.person for seat in seats}.values())[:MAX_SEATS]
            wins += [0] * (len(people) - len(wins))
            games = evening.games_from_wins(
                first_version.WINS_ID, roster.rules, [each.id for each in people], wins
            )
            self._add(GameResult(counted, 0, people, game) for game in games if len(people) > 1)
        kept = (result for id, result in self._results.items() if id.startswith(first_version.WINS_ID))
        return max((result.number for result in kept), default=0)


def joined_by(so_far: Evening, people: Sequence[Person]) -> Evening:
    """Adds or updates these people. Any who comes with no face keeps the one they had, or gets a spare."""
    faces = {each.id: each.face for each in (*so_far.people, *people) if each.face in FACES}
    for person in people:
        if not person.bot and person.id not in faces:
            faces[person.id] = spare_face([faces.get(each.id, "") for each in people], faces.values())
    return so_far.with_people(*(each._replace(face=faces.get(each.id, each.face)) for each in people))


def _result_of(game: Referee, guesses: Guesses) -> GameResult:
    players = [seat.person for seat in game.start.players]
    summary = evening.summarise(
        game.short_id, game.tip.state.public_view(), [each.id for each in players], guesses.tallies()
    )
    people = Evening().with_people(*guesses.people.values(), *players).people
    return GameResult(game.start.number, game.start.evening, people, summary)
