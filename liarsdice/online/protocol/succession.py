"""What phones sign so that the hosting passes on."""

from liarsdice.online.protocol.lobby import Lobby
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import HostGone, Roster


def host_gone(lobby: Lobby, me: str) -> HostGone | None:
    if lobby.roster is None or me not in lobby.members or lobby.says_host_is_gone(me):
        return None
    return HostGone(lobby.roster.term, lobby.roster.revision)


def hand_over(log: Log, me: str, *, leaving: bool) -> HostGone | None:
    """A host that leaves says so. Of one that was dropped from the game, the others do."""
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
    """A host whose late roster has undone a vote puts the old one back and goes, so the same guest hosts."""
    latest, voted_on = lobby.roster, lobby.outvoted if lobby.host == me else None
    if latest is None or voted_on is None:
        return None
    if voted_on._replace(revision=latest.revision) != latest:
        return voted_on._replace(revision=latest.revision + 1)
    return host_gone(lobby, me)
