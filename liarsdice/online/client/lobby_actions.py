"""What a lobby's screen shows, and all that a player can do there."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from liarsdice.bots import roster as bots
from liarsdice.engine.rules import MAX_SEATS, Rules
from liarsdice.online.client.host import Edit
from liarsdice.online.client.scorebook import joined_by
from liarsdice.online.client.table_client import TableClient
from liarsdice.online.protocol import hosting, wire
from liarsdice.online.protocol.link import seat_code
from liarsdice.online.protocol.messages import Member, Roster, Sit
from liarsdice.play.evening import Score, standings
from liarsdice.stored.evening import Evening, Person
from liarsdice.stored.names import Characters, tidy
from liarsdice.stored.online import Role


class LobbySeat(NamedTuple):
    member: Member
    here: bool  # a person on this device
    ready: bool
    score: Score | None  # in this evening, once they have played


class Guest(NamedTuple):
    """A device that has no seat, with the names of its people."""

    key: str
    names: tuple[str, ...]


class LobbyActions:
    """The methods marked "host only" do nothing on any other device."""

    def __init__(self, client: TableClient, characters: Characters, new_id: Callable[[], str]) -> None:
        self._client, self._log, self._lobby = client, client.log, client.log.lobby
        self._characters, self._new_id = characters, new_id

    # What there is to show.

    @property
    def roster(self) -> Roster:
        assert self._lobby.roster is not None, "a lobby is shown once the table has a roster"
        return self._lobby.roster

    @property
    def hosts(self) -> bool:
        return self._client.host.hosts

    @property
    def host_name(self) -> str:
        """The name of the host, or "" if the host is a big screen."""
        return self._name_on(self._lobby.host)

    @property
    def seats(self) -> list[LobbySeat]:
        ready, scores = (
            {seat.id for seat in hosting.ready(self._log)},
            {each.person.id: each for each in standings(self.evening)},
        )
        return [
            LobbySeat(each, each.key == self._client.me, each.id in ready, scores.get(each.id))
            for each in self._lobby.members
        ]

    @property
    def people(self) -> tuple[Person, ...]:
        """Those on this device, whether they have seats or not."""
        return self._client.saved_seat.people

    @property
    def watchers(self) -> list[Guest]:
        return [*map(self._guest, self._lobby.watchers)]

    @property
    def removed(self) -> list[Guest]:
        """Those whom the host has removed, and who have not left the table since."""
        lobby = self._lobby
        return [self._guest(key) for key in lobby.sits if lobby.is_removed(key) and not lobby.has_left(key)]

    @property
    def has_big_screen(self) -> bool:
        return bool(self._lobby.screens)

    @property
    def computer_runner(self) -> str:
        """Whose phone will run the computers, and so know their dice. It is empty for a big screen."""
        return self._name_on(hosting.computer_runner(self._log) or self._lobby.host)

    @property
    def may_roll(self) -> bool:
        """Whether this device may roll the dice, and end or reopen the evening."""
        client, lobby = self._client, self._lobby
        return self.hosts or (client.me in (*lobby.seated, *lobby.screens) and client.host.guests_may_roll)

    @property
    def busy(self) -> bool:
        """Whether a roll, or the search for the host, is on its way."""
        return self._client.host.busy

    @property
    def can_roll(self) -> bool:
        client = self._client
        return (
            self.may_roll
            and client.status == "connected"
            and not self.busy
            and bool(hosting.set_up(self._log))
        )

    @property
    def private_code(self) -> str:
        """The code of a link that moves this device's seats to whichever browser opens it."""
        return seat_code(self._client.link, self._client.saved_seat.keys)

    @property
    def evening(self) -> Evening:
        """The games so far. An evening that has been ended stays, with `ended` set, until the next game."""
        scorebook, number = self._client.scorebook, self._client.evening
        evening = scorebook.evening(number)
        if not evening.games and not self._log.under_way and (last := scorebook.evening(number - 1)).games:
            return last._replace(ended=True)
        return joined_by(evening, [member.person for member in self._lobby.members])

    @property
    def absent(self) -> list[Person]:
        """The people of this evening who are not ready, and so could carry on from this device."""
        present = {seat.id for seat in hosting.ready(self._log)} | {person.id for person in self.people}
        present |= {person.id for key in self._lobby.watchers for person in self._lobby.sits[key].people}
        everyone = self.evening.with_people(*(member.person for member in self._lobby.members)).people
        return [person for person in everyone if person.id not in present and not person.bot]

    # What any device can do.

    def roll(self) -> None:
        """Starts a game for those who are ready. If the host does not answer, this device takes over."""
        self._client.host.wish("roll")
        self._client.on_change()

    def end_evening(self) -> None:
        self._client.host.wish("end_evening")
        self._client.on_change()

    def play_on(self) -> None:
        """Reopens the evening that has just been ended, with its points."""
        self._client.host.wish("play_on")
        self._client.on_change()

    def stop_waiting(self) -> None:
        """Asks whether the host is there, and takes over if it does not answer."""
        self._client.host.wish("answer")
        self._client.on_change()

    def rename(self, id: str, name: str) -> None:
        if name := tidy(name, self._characters):
            self._change(
                people=tuple(each._replace(name=name) if each.id == id else each for each in self.people)
            )

    def set_face(self, id: str, face: str) -> None:
        """`face` is up to 12 of a-z, 0-9, "-" and "_"."""
        self._change(
            people=tuple(each._replace(face=face) if each.id == id else each for each in self.people)
        )

    def add_player(self, name: str, face: str = "") -> None:
        """Adds a person who shares this device."""
        if name := tidy(name, self._characters):
            self.carry_on(Person(self._new_id(), name, face))

    def carry_on(self, person: Person) -> None:
        """Has one of `absent` play from this device, with their points, from the next game."""
        if len(self.people) < MAX_SEATS and all(each.id != person.id for each in self.people):
            self._change(people=(*self.people, person))

    def remove_player(self, id: str) -> None:
        """Takes a person off this device, unless they are its last."""
        self._change(people=tuple(each for each in self.people if each.id != id) or self.people)

    def set_role(self, role: Role) -> None:
        """Changes between "player" and "watcher", from the next game."""
        self._change(role=role, ready=True)

    # Host only.

    def hold_rematch(self) -> None:
        """Leaves the next game for `roll`, as when the host is choosing its rules. Every edit does this."""
        self._client.remember(held=self._log.next_number)

    def set_rules(self, rules: Rules) -> None:
        self._edit(partial(hosting.with_rules, rules=rules))

    def set_hints(self, on: bool) -> None:
        self._edit(lambda roster: roster._replace(hints=on))

    def set_dice(self, id: str, dice: int) -> None:
        """Gives a seat a handicap. 0 takes it away."""
        self._edit(partial(hosting.with_dice, id=id, dice=dice))

    def add_computer(self, bot: str) -> None:
        """Seats a built-in bot. Raises ValueError for any other."""
        bots.spec(bot)
        self._edit(partial(hosting.with_computer, bot=bot, characters=self._characters))

    def move_seat(self, id: str, by: int) -> None:
        self._edit(partial(hosting.moved, id=id, by=by))

    def remove(self, id: str) -> None:
        """Removes a computer, one of this device's people, or another person together with their device."""
        if any(seat.member.id == id and seat.here for seat in self.seats):
            self.remove_player(id)
        else:
            self._edit(partial(hosting.without, id=id))

    def remove_watcher(self, key: str) -> None:
        self._edit(partial(hosting.without_device, key=key))

    def let_back_in(self, key: str) -> None:
        self._edit(partial(hosting.readmitted, key=key))

    def _edit(self, change: Edit) -> None:
        self.hold_rematch()
        self._client.host.edit(change)
        self._client.on_change()

    def _change(self, **fields: object) -> None:
        changed = self._client.saved_seat._replace(**fields)  # type: ignore[arg-type]
        if not wire.fits(Sit(0, changed.role, changed.people)):
            raise ValueError("a face is up to 12 of a-z, 0-9, - and _")
        self._client.remember(**fields)
        self._client.on_change()

    def _name_on(self, key: str) -> str:
        return next((member.name for member in self._lobby.members if member.key == key), "")

    def _guest(self, key: str) -> Guest:
        return Guest(key, tuple(person.name for person in self._lobby.sits[key].people))
