"""Keeps the evening of the friends who pass this phone, and works out who is who from their names."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from liarsdice.engine.seating import numbered_player, player_number
from liarsdice.play import embedding
from liarsdice.play.evening import games_from_wins, standings, summarise
from liarsdice.play.modes import game
from liarsdice.play.seats import on_this_phone, players_of
from liarsdice.stored.evening import Evening, Person, PhoneEvening
from liarsdice.stored.lineup import Lineup
from liarsdice.stored.match import Match
from liarsdice.stored.names import reading
from liarsdice.stored.replay import Bots
from liarsdice.stored.slots import Saves
from liarsdice.text.faces import person_face, spare_face


class NameChange(NamedTuple):
    """A new name in the seat of someone who is no longer at the table: a newcomer, or that person renamed."""

    seat: int
    name: str
    before: Person

    @property
    def is_rename(self) -> bool:
        """The guess that holds unless the players correct it: a name was given, lengthened or shortened."""
        old, new = reading(self.before.name), reading(self.name)
        if player_number(self.name) is not None:
            return False
        return player_number(self.before.name) is not None or new.startswith(old) or old.startswith(new)


class EveningKeeper:
    """`post` sends a message to an embedding page."""

    def __init__(self, saves: Saves, today: Callable[[], str], post: Callable[[str], None]) -> None:
        self._saves, self._today, self._post = saves, today, post

    @property
    def stored(self) -> PhoneEvening:
        """The saved evening, or else the one that an earlier release left in its last match."""
        if saved := self._saves.evening.value:
            return saved
        match = self._saves.matches[game.MODE.slot].value
        if match and is_among_friends(match):
            return _with_match(PhoneEvening(), match, match.started or self._today())
        return PhoneEvening()

    @property
    def current(self) -> Evening:
        return self.stored.evening

    def keep(self) -> None:
        """Saves an earlier release's evening, before the match that holds it is replaced."""
        if self._saves.evening.value is None and (stored := self.stored).evening.games:
            self.save(stored)

    def save(self, stored: PhoneEvening) -> None:
        self._saves.evening.save(stored)

    def count(self, match: Match) -> None:
        """Adds a finished game, if it was among friends. Playing on like this reopens an ended evening."""
        if is_among_friends(match):
            self._publish(_with_match(self.stored, match, self._today()))

    def points_after(self, game_id: str) -> list[int]:
        """The evening's points for each seat of a game. Empty if that game is not part of the evening."""
        evening = self.current
        totals = {score.person.id: score.points for score in standings(evening)}
        return [
            totals[each.player] for played in evening.games if played.id == game_id for each in played.results
        ]

    def end(self) -> None:
        self._publish(self.stored._replace(evening=self.current._replace(ended=True)))

    def play_on(self) -> None:
        self._publish(self.stored._replace(evening=self.current._replace(ended=False)))

    def start_anew(self) -> Callable[[], None]:
        """Empties the evening. Returns a function that brings it back."""
        old = self.stored
        self._publish(PhoneEvening())
        return lambda: self._publish(old)

    def name_changes(self, names: Sequence[str], bots: Bots) -> list[NameChange]:
        return _name_changes(self.stored, names, bots)

    def correct(self, change: NameChange) -> None:
        """Settles a change of name the other way from the guess."""
        evening = self.current
        id = _next_id(evening) if change.is_rename else change.before.id
        person = change.before._replace(id=id, name=change.name)
        self.save(self.stored._replace(evening=evening.with_people(person)))

    def _publish(self, stored: PhoneEvening) -> None:
        self.save(stored)
        self._post(embedding.evening_standings(stored.evening))


def is_among_friends(match: Match) -> bool:
    return match.kind == "game" and match.bots.count(None) > 1


def faces_to_keep(stored: PhoneEvening, before: Lineup, after: Lineup) -> dict[int, str]:
    """The faces to set, by seat, so that after a change of line-up the evening's people still have theirs."""
    worn, faces, kept = [person.face for person in stored.evening.people], list(after.faces), {}
    were = dict(enumerate(_people_in(stored, before)))
    for seat, person in enumerate(_people_in(stored, after)):
        moved_in, shown = were.get(seat) != person, person_face(faces, seat)
        if after.people[seat].face != before.people[seat].face or (faces[seat] and not moved_in):
            continue  # their own choice
        if person and shown != person.face:
            faces[seat] = kept[seat] = person.face
        elif not person and shown in worn:
            faces[seat] = kept[seat] = spare_face([person_face(faces, n) for n in range(len(faces))], worn)
    return kept


def _people_in(stored: PhoneEvening, lineup: Lineup) -> list[Person | None]:
    """Who of the evening has each person's seat, or None for a newcomer."""
    people = lineup.people[: lineup.people_count]
    names = [person.name or numbered_player(seat + 1) for seat, person in enumerate(people)]
    changes = _name_changes(stored, names, (None,) * len(names))
    renamed = {change.seat: change.before for change in changes if change.is_rename}
    return [renamed.get(seat) or _named(stored.evening, name, None) for seat, name in enumerate(names)]


def _with_match(stored: PhoneEvening, match: Match, day: str) -> PhoneEvening:
    """Adds the match's players, any wins that it carries, and its game once the verdict has been seen."""
    public = match.state.public_view()
    players = players_of(public.names, on_this_phone(public.names, match.bots, match.faces))
    changes = _name_changes(stored, public.names, match.bots)
    renamed = {change.seat: change.before for change in changes if change.is_rename}
    evening, seated = stored.evening._replace(ended=False), []
    for seat, (name, bot) in enumerate(zip(public.names, match.bots, strict=True)):
        known = renamed.get(seat) or _named(stored.evening, name, bot)
        # A file may seat two players of one name.
        seated.append(known.id if known and known.id not in seated else _next_id(evening))
        evening = evening.with_people(Person(seated[-1], name, players.face(seat), bot))
    games = games_from_wins(match.id, public.rules, seated, match.wins)
    if public.over and match.phase != "counting":
        games.append(summarise(match.id, public, seated))
    return PhoneEvening(evening.with_game(*games), tuple(seated), day)


def _named(evening: Evening, name: str, bot: str | None) -> Person | None:
    """Finds a player by name. A person and a computer of the same name are different players."""
    same = (each for each in evening.people if reading(each.name) == reading(name))
    return next((each for each in same if bool(each.bot) == bool(bot)), None)


def _name_changes(stored: PhoneEvening, names: Sequence[str], bots: Bots) -> list[NameChange]:
    people = {person.id: person for person in stored.evening.people}
    known = [_named(stored.evening, name, bot) for name, bot in zip(names, bots, strict=True)]
    return [
        NameChange(seat, names[seat], people[id])
        for seat, id in enumerate(stored.seated[: len(names)])
        if not (known[seat] or bots[seat] or people[id].bot or people[id] in known)
    ]


def _next_id(evening: Evening) -> str:
    return str(len(evening.people) + 1)
