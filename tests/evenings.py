"""Stored evenings of any size, for the tests that look at the standings and the podium."""

from liarsdice.stored.evening import Evening, GameSummary, Person, PhoneEvening, Result
from liarsdice.stored.history import Tally
from liarsdice.text.faces import FACES
from tests.saved import text

NAMES = ["Ann", "José", "Priya", "小明", "Tom", "Wolfeschlegelsteinha", "عبد الرحمن بن خالد", "<b>Bo</b>"]


def stored_evening(players, *, ended=False):
    """Storage that holds five games among so many players, with every award given."""
    people = tuple(Person(str(seat + 1), NAMES[seat], FACES[seat]) for seat in range(players))

    def game(number):
        order = people[::-1] if number == 2 else people
        results = (
            Result(each.id, place, place == 1, Tally(1, 1 + (place == 2)), Tally(1 + (place == players), 2))
            for place, each in enumerate(order, 1)
        )
        return GameSummary(str(number), "dudo", tuple(results), ((people[-1].id, Tally(2, 3)),))

    evening = Evening(people, tuple(map(game, range(5))), ended)
    seated = tuple(person.id for person in people)
    return {"liarsdice:evening": text(PhoneEvening(evening, seated, "2030-01-31").to_document())}
