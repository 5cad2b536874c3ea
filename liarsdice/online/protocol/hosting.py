"""What a host signs, and how the hosting passes to another phone."""

from collections.abc import Sequence

from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS
from liarsdice.online.protocol.lobby import Lobby
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import (
    MOST_REMOVED,
    REMOVED_DIGITS,
    HostGone,
    Member,
    Player,
    Roster,
    Start,
)
from liarsdice.stored.names import Characters, seat_names


def ready(log: Log) -> list[Player]:
    """The members who have asked for a seat in the next game, in seat order."""
    roster, number = log.lobby.roster, log.next_number
    sits = ((member, log.lobby.sit_of(member.key)) for member in (roster.members if roster else ()))
    return [
        Player(who.key, who.name, sit.link) for who, sit in sits if sit and sit.name and sit.number == number
    ]


def awaits_rematch(log: Log, me: str) -> bool:
    """Whether another player of the last game is still at the table, and has not asked for the next."""
    game, asked = log.game, {me, *(player.key for player in ready(log))}
    return game is not None and game.ended and bool({*game.keys} & {*log.lobby.members} - asked)


def set_up(log: Log) -> Start | None:
    """The message that starts the next game, if it can start."""
    roster, players, game = log.lobby.roster, ready(log), log.game
    if roster is None or len(players) < MIN_SEATS or (game and not game.ended):
        return None
    return Start(log.next_number, roster.rules, tuple(players))


def with_wins(log: Log, roster: Roster) -> Roster:
    """Adds the winners of the game that has just ended to the roster's wins."""
    game = log.game
    if game is None or not game.ended or game.start.number <= roster.counted:
        return roster
    winners = {game.keys[seat] for seat in game.winners}
    members = tuple(each._replace(wins=each.wins + (each.key in winners)) for each in roster.members)
    return roster._replace(members=members, counted=game.start.number)


def with_guests(log: Log, roster: Roster, characters: Characters) -> Roster:
    """Removes those who have left from the roster, and seats those who ask while there is room."""
    lobby = log.lobby
    sits = lobby.sits
    stood = {key for key, sit in sits.items() if not sit.name and key != lobby.host}
    members = [member for member in roster.members if member.key not in stood]
    for key, sit in sits.items():
        new = key not in lobby.members and not lobby.is_removed(key)
        if new and lobby.is_asking(key, log.next_number) and len(members) < MAX_SEATS:
            members.append(Member(key, unique_name(sit.name, members, characters), lobby.wins_as_host(key)))
    return roster._replace(members=tuple(members))


def unique_name(name: str, members: Sequence[Member], characters: Characters) -> str:
    """The name, with a number if a member has it already."""
    names = [*(member.name for member in members), name]
    return seat_names(names, [None] * len(names), characters, "You")[-1]


def without(roster: Roster, key: str) -> Roster:
    members = tuple(member for member in roster.members if member.key != key)
    return roster._replace(members=members, removed=(*roster.removed, key[:REMOVED_DIGITS])[-MOST_REMOVED:])


def moved(roster: Roster, key: str, by: int) -> Roster:
    members = list(roster.members)
    for seat, member in enumerate(roster.members):
        if member.key == key:
            members.insert(max(0, seat + by), members.pop(seat))
    return roster._replace(members=tuple(members))


def host_gone(lobby: Lobby, me: str) -> HostGone | None:
    """This phone's vote that the host has gone, unless it has voted already."""
    if lobby.roster is None or me not in lobby.members or lobby.says_host_is_gone(me):
        return None
    return HostGone(lobby.roster.term, lobby.roster.revision)


def hand_over(log: Log, me: str, *, leaving: bool) -> HostGone | None:
    """Says that the host has gone: the host does so on leaving, and the others when it was dropped."""
    lobby, game = log.lobby, log.game
    if lobby.host == me:
        return host_gone(lobby, me) if leaving and len(lobby.members) > 1 else None
    if game is None or not game.tip.state.left:
        return None
    sit = lobby.sit_of(lobby.host)
    back = sit is not None and sit.number > game.start.number and sit.name != ""
    dropped = game.seat_of(lobby.host) in dict(game.tip.state.left)
    return host_gone(lobby, me) if dropped and not back else None


def give_way(lobby: Lobby, me: str) -> Roster | HostGone | None:
    """Restores a vote that this host's late roster undid: it signs the old roster again, and then leaves."""
    latest, voted_on = lobby.roster, lobby.outvoted if lobby.host == me else None
    if latest is None or voted_on is None:
        return None
    if voted_on._replace(revision=latest.revision) != latest:
        return voted_on._replace(revision=latest.revision + 1)
    return host_gone(lobby, me)
