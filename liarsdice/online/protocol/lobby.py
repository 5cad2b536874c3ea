"""Who hosts, who is at the table and who has asked for a seat."""

from collections import deque
from typing import Literal

from liarsdice.online.protocol.messages import REMOVED_DIGITS, HostGone, LogEntry, Roster, Sit

MOST_ASKING = 32  # phones with no seat whose requests are kept
MOST_EARLIER = 64  # rosters that a host can still find itself outvoted on

Admission = Literal["taken", "early", "refused"]


class Lobby:
    """Keeps each phone's latest message of each kind, so it stays small and order does not matter."""

    def __init__(self, founder: str) -> None:
        self.hosts = [founder]  # by term
        self.roster: Roster | None = None
        self._rosters: dict[tuple[str, int], tuple[Roster, LogEntry]] = {}
        self._gone: dict[tuple[str, int], tuple[HostGone, LogEntry]] = {}
        self._sits: dict[str, tuple[Sit, LogEntry]] = {}
        self._voters: list[tuple[str, ...]] = []  # by term
        self._earlier: deque[tuple[str, Roster]] = deque(maxlen=MOST_EARLIER)  # with the host of each

    @property
    def host(self) -> str:
        return self.hosts[-1]

    @property
    def members(self) -> tuple[str, ...]:
        return self._voters[-1] if self._voters else ()

    @property
    def sits(self) -> dict[str, Sit]:
        """Each phone's latest request for a seat, in the order that they came."""
        return {key: sit for key, (sit, _) in self._sits.items()}

    @property
    def entries(self) -> list[LogEntry]:
        return [entry for _, entry in (*self._rosters.values(), *self._gone.values(), *self._sits.values())]

    @property
    def outvoted(self) -> Roster | None:
        """An earlier roster of this host's, if most guests voted the host gone while it was the latest.

        Only the host acts on this, since other phones may never have heard that roster.
        """
        for host, old in self._earlier:
            if (host, old.term) == (self.host, len(self.hosts) - 1):
                stayed = {member.key for member in old.members} & {*self.members} - {host}
                votes = sum(self._has_voted(key, old) for key in stayed)
                if 2 * votes > max(len(old.members), len(self.members)) - 1:
                    return old
        return None

    def sit_of(self, key: str) -> Sit | None:
        return self._sits[key][0] if key in self._sits else None

    def wins_as_host(self, key: str) -> int:
        """The wins that a host had when they were replaced, which took them off the roster."""
        terms = [term for term, host in enumerate(self.hosts) if host == key and (key, term) in self._rosters]
        members = self._rosters[key, terms[-1]][0].members if terms else ()
        return next((member.wins for member in members if member.key == key), 0)

    def is_removed(self, key: str) -> bool:
        return self.roster is not None and key[:REMOVED_DIGITS] in self.roster.removed

    def is_asking(self, key: str, number: int) -> bool:
        """Whether that phone wants a seat in this game, and has not been replaced as host since it asked."""
        sit = self.sit_of(key)
        return bool(sit and sit.name and sit.number == number and key not in self.hosts[sit.term : -1])

    def says_host_is_gone(self, key: str) -> bool:
        return self.roster is not None and self._has_voted(key, self.roster)

    def add(self, entry: LogEntry, body: Roster | Sit | HostGone) -> Admission:
        key = entry.sender
        if isinstance(body, Sit):
            if not _is_later(entry, body, self._sits.get(key)):
                return "refused"
            self._sits[key] = body, entry
            asking = [other for other in self._sits if other not in self.members]
            if len(asking) > MOST_ASKING:
                del self._sits[asking[0]]
            return "taken"
        if isinstance(body, Roster):
            if self.hosts[body.term : body.term + 1] != [key]:
                return "early"
            seated = any(member.key == key for member in body.members)
            if not seated or not _is_later(entry, body, self._rosters.get((key, body.term))):
                return "refused"
            if self.roster:
                self._earlier.append((self.host, self.roster))
            self._rosters[key, body.term] = body, entry
        elif body.term >= len(self._voters) or key not in self._voters[body.term]:
            return "early"
        elif _is_later(entry, body, self._gone.get((key, body.term))):
            self._gone[key, body.term] = body, entry
        else:
            return "refused"
        self._follow_hosts()
        return "taken"

    def _follow_hosts(self) -> None:
        """Works out each term's host. When one has gone, the first guest takes over the roster."""
        del self.hosts[1:], self._voters[:]
        roster = self._rosters[self.host, 0][0]
        while True:
            self._voters.append(tuple(member.key for member in roster.members))
            others = tuple(member for member in roster.members if member.key != self.host)
            votes = sum(self._has_voted(member.key, roster) for member in others)
            if not others or not (self._has_voted(self.host, roster) or 2 * votes > len(others)):
                self.roster = roster
                return
            self.hosts.append(others[0].key)
            own = self._rosters.get((self.host, roster.term + 1))
            roster = own[0] if own else roster._replace(term=roster.term + 1, revision=0, members=others)

    def _has_voted(self, key: str, roster: Roster) -> bool:
        """Whether this member says that the host has gone. Only a vote on the latest roster counts."""
        vote = self._gone.get((key, roster.term))
        return vote is not None and vote[0].revision == roster.revision


def _is_later(
    entry: LogEntry, body: Roster | Sit | HostGone, held: tuple[Roster | Sit | HostGone, LogEntry] | None
) -> bool:
    return held is None or (body.revision, entry.id) > (held[0].revision, held[1].id)
