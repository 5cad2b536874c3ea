"""What a host signs: the roster, kept in step with the guests, and the set-up of each game."""

from collections.abc import Iterable, Mapping

from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS, Rules
from liarsdice.online.protocol import wire
from liarsdice.online.protocol.dice import digest
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import MAX_REMOVED, PREFIX_DIGITS, Commitment, Member, Roster, Start
from liarsdice.online.protocol.names import is_copy_of, unique_name
from liarsdice.stored.characters import CHARACTERS, regulars_besides, usual_name
from liarsdice.stored.evening import Evening
from liarsdice.stored.names import Characters
from liarsdice.text.faces import spare_face


def is_ready(log: Log, key: str) -> bool:
    return log.lobby.is_ready(key, log.next_number)


def is_out(log: Log, key: str) -> bool:
    """Whether that device has left the table, or was dropped from the last game and has not been back."""
    game, sit = log.game, log.lobby.sits.get(key)
    if game and any(game.keys[seat] == key for seat, _ in game.tip.state.left):
        return sit is None or sit.number <= game.start.number
    return log.lobby.has_left(key)


def computer_runner(log: Log) -> str | None:
    """The device that would run the computers in the next game, and so know their dice."""
    lobby = log.lobby
    return next((key for key in (*lobby.screens, lobby.host, *lobby.seated) if is_ready(log, key)), None)


def ready(log: Log) -> list[Member]:
    """The seats of the next game if it began now, each computer with the key of the device to run it."""
    runner = computer_runner(log) or ""
    seats = (member._replace(key=runner) if member.bot else member for member in log.lobby.members)
    return [seat for seat in seats if is_ready(log, seat.key)]


def set_up(log: Log) -> Start | None:
    """The message that starts the next game, if it can start."""
    if (roster := log.lobby.roster) is None or log.under_way:
        return None
    players, sits = ready(log), log.lobby.sits
    if len(players) < MIN_SEATS or all(player.bot for player in players):
        return None
    keys = dict.fromkeys(player.key for player in players)
    commitments = tuple(Commitment(key, sits[key].commitment, sits[key].nonce) for key in keys)
    return Start(log.next_number, roster.rules, commitments, tuple(players), roster.hints, roster.evening)


def fitted(start: Start) -> Start:
    """Leaves out the faces if the set-up is too long, as with eight long names in the rarest characters."""
    return (
        start
        if wire.fits(start)
        else start._replace(players=tuple(each._replace(face="") for each in start.players))
    )


def is_rematch_due(log: Log) -> bool:
    """Whether the last game's players want another, and nobody who is still at the table is awaited."""
    game, lobby = log.game, log.lobby
    if game is None or log.under_way or lobby.roster is None or game.start.evening != lobby.roster.evening:
        return False
    # Players who are left alone are inviting new people, and only they know how many.
    finished = {
        each.id for seat, each in enumerate(game.start.players) if seat not in dict(game.tip.state.left)
    }
    staying = finished & {member.id for member in ready(log)}
    awaited = (key for key in lobby.seated if key in game.keys and not is_out(log, key))
    return len(staying) >= MIN_SEATS and all(is_ready(log, key) for key in awaited)


def with_guests(log: Log, roster: Roster, characters: Characters, evening: Evening) -> Roster:
    """The roster with what each device last said: who has come, who has gone, and their names and faces."""
    lobby = log.lobby
    asking = {
        key: sit for key, sit in lobby.sits.items() if sit.role == "player" and not lobby.is_removed(key)
    }

    def is_wanted(member: Member) -> bool:
        if member.key not in asking:
            return member.key not in lobby.sits
        people = asking[member.key].people  # a `Sit` of the first protocol lists none
        return not people or any(person.id == member.id for person in people)

    members = {member.id: member for member in roster.members if is_wanted(member)}
    no_choice: set[str] = set()
    for key, sit in asking.items():
        for person in sit.people:
            held = members.get(person.id)
            if held and held.key != key and (held.bot or is_ready(log, held.key) or not is_ready(log, key)):
                continue  # a player moves only from a device that is not ready to one that is
            if not held and not (person.name and is_ready(log, key) and _make_room(log, members)):
                continue
            seat = held or Member(person.id, key, "")
            if person.name and not is_copy_of(seat.name, person.name, characters):
                others = [other.name for other in members.values() if other is not held]
                seat = seat._replace(name=unique_name(person.name, others, characters))
            members[person.id] = seat._replace(key=key, face=person.face or seat.face)
            no_choice = no_choice - {person.id} if person.face else no_choice | {person.id}
    playing = log.game.start.players if log.game and log.under_way else ()
    people = (*evening.people, *(seat.person for seat in playing))
    played = {each.id: each.face for each in people if each.face}
    return _keeping(roster, _with_faces(members, no_choice, played))


def _with_faces(
    members: Mapping[str, Member], no_choice: set[str], played: Mapping[str, str]
) -> list[Member]:
    """Gives a face to each person who chose none. Until they have played in it, it yields to a choice."""
    faces = {id: played.get(id, "") if id in no_choice else each.face for id, each in members.items()}
    for id, member in members.items():
        if id in no_choice and not faces[id] and member.face not in (*faces.values(), *played.values()):
            faces[id] = member.face
    for id in members:
        if id in no_choice and not faces[id]:
            faces[id] = spare_face(faces.values(), played.values())
    return [member._replace(face=faces[id]) for id, member in members.items()]


def _make_room(log: Log, members: dict[str, Member]) -> bool:
    """At a full table, frees a seat that went unused in the last game. Returns whether there is room."""
    game = log.game
    if len(members) == MAX_SEATS and game:
        away = (each for each in members.values() if each.key and not is_ready(log, each.key))
        if unused := [each.id for each in away if each.key not in game.keys or is_out(log, each.key)]:
            del members[unused[0]]
    return len(members) < MAX_SEATS


def with_rules(roster: Roster, rules: Rules) -> Roster:
    """A handicap goes if the new rules give no more dice than it does."""
    members = (each._replace(dice=each.dice if each.dice < rules.dice else 0) for each in roster.members)
    return roster._replace(rules=rules, members=tuple(members))


def with_dice(roster: Roster, id: str, dice: int) -> Roster:
    members = (each._replace(dice=dice) if each.id == id else each for each in roster.members)
    return with_rules(roster._replace(members=tuple(members)), roster.rules)


def with_computer(roster: Roster, bot: str, characters: Characters) -> Roster:
    """Seats a computer if there is room. Its id comes from its name, so its points outlast a removal."""
    names = [member.name for member in roster.members]
    if len(names) == MAX_SEATS:
        return roster
    first_of_its_bot = all(member.bot != bot for member in roster.members)
    regular = CHARACTERS[regulars_besides(names)[0]]
    name = unique_name((usual_name(bot) if first_of_its_bot else None) or regular, names, characters)
    id = digest("computer", name)[:PREFIX_DIGITS]
    return roster._replace(members=(*roster.members, Member(id, "", name, bot=bot)))


def without(roster: Roster, id: str) -> Roster:
    """Removes a computer, or a person's whole device."""
    key = next((member.key for member in roster.members if member.id == id), "")
    return without_device(roster, key) if key else _keeping(roster, (m for m in roster.members if m.id != id))


def without_device(roster: Roster, key: str) -> Roster:
    removed = (*readmitted(roster, key).removed, key[:PREFIX_DIGITS])[-MAX_REMOVED:]
    return _keeping(roster, (each for each in roster.members if each.key != key))._replace(removed=removed)


def readmitted(roster: Roster, key: str) -> Roster:
    return roster._replace(removed=tuple(each for each in roster.removed if each != key[:PREFIX_DIGITS]))


def moved(roster: Roster, id: str, by: int) -> Roster:
    members = list(roster.members)
    for seat, member in enumerate(roster.members):
        if member.id == id:
            members.insert(max(0, seat + by), members.pop(seat))
    return _keeping(roster, members)


def _keeping(roster: Roster, members: Iterable[Member]) -> Roster:
    return roster._replace(members=tuple(members))
