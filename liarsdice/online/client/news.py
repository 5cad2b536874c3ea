"""Works out what has changed at a table since it was last looked at, so that each thing is told once."""

from collections.abc import Iterator

from liarsdice.online.client.events import OnlineEvent
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.messages import Devices, Roster
from liarsdice.online.protocol.own_seats import OwnSeats

HURRY_SECONDS = (30, 20, 10, 5)


def names_on(own_seats: OwnSeats, devices: Devices) -> tuple[str, ...]:
    """The names of these devices' seats: the one on turn if it is theirs, or else those that have dice."""
    point, players = own_seats.point, own_seats.referee.start.players
    turn = point.state.turn
    seats = [turn] if turn is not None and devices == (point.owners[turn],) else point.live_seats
    return tuple(players[seat].name for seat in seats if point.owners[seat] in devices)


class News:
    def __init__(self, client: TableClient) -> None:
        self._client = client
        self._roster: tuple[str, Roster] | None = None  # with its host
        self._game: OwnSeats | None = None
        self._left: set[int] = set()
        self._ready: set[str] = set()
        self._watchers: dict[str, tuple[str, ...]] | None = None  # their names, by device
        self._countdown: tuple[object, int] | None = None  # with the last warning that was given
        self._host_answers = 0
        self._versions: set[str] = set()

    def gather(self, shown: OwnSeats | None) -> Iterator[OnlineEvent]:
        """`shown` is the game on show, if any."""
        yield from self._of_leavers(shown)
        yield from self._of_countdown(shown)
        yield from self._of_lobby()
        yield from self._of_watchers()
        yield from self._of_readiness()
        yield from self._of_versions()

    def _of_leavers(self, own_seats: OwnSeats | None) -> Iterator[OnlineEvent]:
        left = {seat for seat, _ in own_seats.point.state.left} if own_seats else set()
        gone = sorted(left - self._left) if own_seats is self._game else []
        self._game, self._left = own_seats, left
        if own_seats is None or not gone:
            return
        game, owners = own_seats.referee, own_seats.point.owners
        for device, foul in game.fouls.items():
            if names := tuple(game.start.players[seat].name for seat in gone if owners[seat] == device):
                yield OnlineEvent("fouled", names, detail=foul)
        if any(seat in own_seats.seats for seat in gone):
            yield OnlineEvent("dropped")
        elif not own_seats.finished:
            yield OnlineEvent("others_dropped", tuple(game.start.players[seat].name for seat in gone))

    def _of_countdown(self, own_seats: OwnSeats | None) -> Iterator[OnlineEvent]:
        client, waiting = self._client, self._client.waiting
        countdown, seconds, before = waiting.countdown, waiting.seconds_left, self._countdown
        if own_seats is None or countdown is None:
            self._countdown = None
            if before and own_seats and not own_seats.finished and own_seats.point.stage != "accept":
                yield OnlineEvent("countdown_cancelled")
            return
        warning = min(each for each in HURRY_SECONDS if each >= seconds)
        self._countdown = countdown, warning
        by = next((member.name for member in client.log.lobby.members if member.key == countdown.by), "")
        if own_seats.device in countdown.devices:
            if self._countdown != before:
                yield OnlineEvent("hurry", by=by, seconds=seconds)
        elif before is None or before[0] != countdown:
            yield OnlineEvent("countdown_began", names_on(own_seats, countdown.devices), by, seconds=seconds)

    def _of_lobby(self) -> Iterator[OnlineEvent]:
        client, lobby = self._client, self._client.log.lobby
        if client.host.host_answers > self._host_answers:
            self._host_answers = client.host.host_answers
            yield OnlineEvent("host_is_here")
        before, roster = self._roster, lobby.roster
        if roster is None or not client.connection.caught_up or (before and before[1] is roster):
            return
        self._roster = lobby.host, roster
        if before is None:
            return
        host, old = before
        then, now = (
            {each.id: each.name for each in its.members if each.key != client.me} for its in (old, roster)
        )
        if came := tuple(now[id] for id in now if all(id != each.id for each in old.members)):
            yield OnlineEvent("came", came)
        if went := tuple(then[id] for id in then if all(id != each.id for each in roster.members)):
            yield OnlineEvent("went", went)
        if host != lobby.host:
            yield OnlineEvent(
                "host_changed", by=next((m.name for m in roster.members if m.key == lobby.host), "")
            )
        if (old.rules, old.hints) != (roster.rules, roster.hints) and not client.host.hosts:
            yield OnlineEvent("rules_changed")
        if old.evening != roster.evening:
            yield OnlineEvent("evening_ended")

    def _of_watchers(self) -> Iterator[OnlineEvent]:
        """Leaves out players who are only waiting for a seat, since they are announced when they get one."""
        client, lobby = self._client, self._client.log.lobby
        if not client.connection.caught_up:
            return
        watching = (key for key in lobby.watchers if key != client.me and lobby.sits[key].role == "watcher")
        now = {key: tuple(person.name for person in lobby.sits[key].people) for key in watching}
        before, self._watchers = now if self._watchers is None else self._watchers, now
        for key in now.keys() - before.keys():
            yield OnlineEvent("came", now[key], detail="watcher")
        for key in before.keys() - now.keys():
            if lobby.has_left(key) or lobby.is_removed(key):
                yield OnlineEvent("went", before[key])

    def _of_readiness(self) -> Iterator[OnlineEvent]:
        """Between games, the others may be waiting for a player who has wandered off."""
        client = self._client
        seats = [] if client.log.under_way else hosting.ready(client.log)
        ready = [seat.name for seat in seats if seat.key != client.me and not seat.bot]
        before, self._ready = self._ready, set(ready)
        if self._ready - before and (client.host.hosts or not client.saved_seat.ready):
            yield OnlineEvent("others_ready", tuple(ready))

    def _of_versions(self) -> Iterator[OnlineEvent]:
        connection, members = self._client.connection, self._client.log.lobby.members
        for key in sorted((connection.older | connection.newer) - self._versions):
            self._versions.add(key)
            names = tuple(member.name for member in members if member.key == key)
            yield OnlineEvent("other_version", names, detail="newer" if key in connection.newer else "older")
