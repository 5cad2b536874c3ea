"""Who can sit at a table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeAlias

from liarsdice.stored.characters import character_of, regulars_besides
from liarsdice.stored.replay import Bots, Faces
from liarsdice.text.players import Players


class Local:
    """Someone who plays on this phone."""

    def __init__(self, face: str = "") -> None:
        self.face = face  # the one that they chose, or ""


class Remote:
    """Someone who plays on a phone of their own."""

    def __init__(self, face: str = "") -> None:
        self.face = face  # the one that they chose, or ""


class Computer(NamedTuple):
    bot: str
    character: str


Seat: TypeAlias = Local | Remote | Computer
Seats: TypeAlias = tuple[Seat, ...]


class Naming(Protocol):
    """Gives the names and the chosen faces for the seats of a new game."""

    def names_for(self, bots: Bots) -> list[str]: ...

    def faces_for(self, bots: Bots) -> Faces: ...


@lru_cache(maxsize=8)  # called for every view of the table
def on_this_phone(names: tuple[str, ...], bots: Bots, faces: Faces = ()) -> Seats:
    """The seats of a game in which every person shares this phone."""
    chosen = dict(enumerate(faces))
    return tuple(
        Computer(bot, character_of(name, seat, bot)) if bot else Local(chosen.get(seat, ""))
        for seat, (name, bot) in enumerate(zip(names, bots, strict=True))
    )


def with_takeovers(names: tuple[str, ...], bots: Bots, before: Bots, faces: Faces = ()) -> Seats:
    """The seats of a second try, where computers take over from the other people.

    `before` is the original game's bots. Each such computer keeps the person's name, and gets a portrait.
    """
    spare = iter(regulars_besides([name for name, bot in zip(names, before, strict=True) if bot]))
    return tuple(
        seat._replace(character=next(spare)) if isinstance(seat, Computer) and not was else seat
        for seat, was in zip(on_this_phone(names, bots, faces), before, strict=True)
    )


def people(seats: Seats) -> list[int]:
    return [number for number, seat in enumerate(seats) if isinstance(seat, Local)]


def sole_person(seats: Seats) -> int | None:
    """The seat that is spoken to as "you". None where several share the phone."""
    here = people(seats)
    return here[0] if len(here) == 1 else None


def characters(seats: Seats) -> tuple[str | None, ...]:
    return tuple(seat.character if isinstance(seat, Computer) else None for seat in seats)


def players_of(names: Sequence[str], seats: Seats) -> Players:
    """How to name and draw whoever is in these seats."""
    faces = tuple("" if isinstance(seat, Computer) else seat.face for seat in seats)
    return Players(names, characters(seats), sole_person(seats), faces)


def turn_order_ending_with(seat: int | None, seats: int) -> list[int]:
    """The seats in turn order, with this one last."""
    first = 0 if seat is None else seat + 1
    return [(first + step) % seats for step in range(seats)]
