"""What must hold throughout an online evening."""

from collections import defaultdict

from liarsdice.online.audit import referee_again
from liarsdice.online.client.table_client import TableClient
from liarsdice.play.table_view import TableView
from liarsdice.stored.evening import Result
from tests.support.party import Guest, Party


class Checks:
    def __init__(self, party: Party, cheat: Guest | None) -> None:
        self._party, self._cheat = party, cheat
        self._results = defaultdict[Guest, dict[str, tuple[Result, ...]]](dict)
        self._rounds: dict[tuple[TableClient, str], tuple[object, ...]] = {}

    def results_stand(self) -> None:
        """On no device does a game's result change or go missing, or a round that it played to the end."""
        for guest in self._party.present:
            now = _results(guest)
            assert self._results[guest].items() <= now.items(), "a game's result has changed"
            self._results[guest] = now
            own_seats = guest.client.own_seats
            if own_seats and own_seats.playing:
                rounds, key = own_seats.point.state.rounds, (guest.client, own_seats.referee.id)
                before = self._rounds.get(key, ())
                assert rounds[: len(before)] == before, "a finished round has changed"
                self._rounds[key] = rounds

    def sees_only_its_own(self, guest: Guest, view: TableView) -> None:
        assert view.own is None or view.own.seat in guest.own_seats.people, "a device shows another's dice"

    def at_the_end(self, witness: Guest, lossless: bool) -> None:
        """Honest devices agree, none is blamed, and each log holds up when it is refereed again."""
        theirs = _results(witness)
        for guest in self._party.present:
            if lossless and guest is not self._cheat:
                assert all(theirs.get(id, each) == each for id, each in _results(guest).items()), (
                    "results differ"
                )
        for game in witness.client.log.games.values():
            cheats = {game.keys[device] for device in game.fouls}
            assert cheats <= {self._cheat and self._cheat.client.me}, "an honest device was blamed"
            if game.ended:
                again = referee_again(entry.message for entry in game.entries.values())
                assert (again.tip.state, again.stop) == (game.tip.state, game.stop), (
                    "the log does not hold up"
                )


def _results(guest: Guest) -> dict[str, tuple[Result, ...]]:
    return {result.summary.id: result.summary.results for result in guest.client.scorebook.games(0)}
