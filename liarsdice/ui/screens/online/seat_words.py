"""How the lobby describes its seats."""

from collections.abc import Sequence

from liarsdice.online.client.lobby_actions import LobbyActions, LobbySeat
from liarsdice.online.protocol.messages import Member
from liarsdice.stored.characters import character_of
from liarsdice.text import _, pgettext
from liarsdice.text.players import Players, player_name
from liarsdice.text.values import dice_words, points_words


def players_of(members: Sequence[Member]) -> Players:
    characters = [
        character_of(each.name, n, each.bot) if each.bot else None for n, each in enumerate(members)
    ]
    return Players([each.name for each in members], characters, None, [each.face for each in members])


def seat_notes(seat: LobbySeat, members: Sequence[Member], away: bool) -> list[str]:
    """The few words under a seat's name."""
    member, first = seat.member, next(each for each in members if each.key == seat.member.key)
    if member.bot:
        holder = pgettext("beside a computer player’s name", "computer")
    elif first == member:
        holder = pgettext("beside the player’s own name", "you") if seat.here else ""
    else:
        holder = _("on this phone") if seat.here else _("on {name}’s phone", name=player_name(first.name))
    notes = (
        holder,
        points_words(seat.score.points) if seat.score and seat.score.games else "",
        dice_words(member.dice) if member.dice else "",
        _("not ready") if away else "",
    )
    return [*filter(None, notes)]


def runner_words(lobby: LobbyActions) -> str:
    """Says which device will run the computers."""
    name = lobby.computer_runner
    if not name and lobby.has_big_screen:
        return _("The big screen runs the computers, and so knows their dice.")
    if any(seat.here and seat.member.name == name for seat in lobby.seats):
        return _("This phone runs the computers, and so knows their dice.")
    if not name:
        return _("The phone that runs the computers knows their dice.")
    return _("{name}’s phone runs the computers, and so knows their dice.", name=player_name(name))
