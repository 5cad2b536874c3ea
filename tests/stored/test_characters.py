from hypothesis import given
from hypothesis import strategies as st

from liarsdice import bots
from liarsdice.bots import roster
from liarsdice.play.seats import characters, on_this_phone, with_takeovers
from liarsdice.stored.characters import CHARACTERS, REGULARS, RIVALS
from liarsdice.stored.names import reading, seat_names
from liarsdice.text.phrasebooks import RIVAL_PHRASEBOOKS
from liarsdice.ui.widgets.portraits import portrait


def faces(typed, seats):
    names = tuple(seat_names([*typed, *[""] * 8], seats, list, "You"))
    assert len(set(map(reading, names))) == len(seats)
    return characters(on_this_phone(names, seats))


@given(st.data())
def test_a_rival_has_the_first_seat_of_their_bot_and_no_other(data):
    names = st.sampled_from(["", "Mara 2", "KIT", *CHARACTERS.values()])
    people = data.draw(st.lists(names, min_size=1, max_size=7))
    computers = data.draw(st.lists(st.sampled_from(bots.NAMES), min_size=1, max_size=8 - len(people)))
    shown = faces(people, (*[None] * len(people), *computers))[len(people) :]
    assert len(set(shown)) == len(shown)
    for place, (bot, face) in enumerate(zip(computers, shown, strict=True)):
        assert face == RIVALS[bot] if bot in RIVALS and bot not in computers[:place] else face in REGULARS


def test_there_are_regulars_enough_for_a_full_table():
    assert set(faces(["Ines"], (None, *["solver"] * 7))) == {None, *REGULARS} - {"ines"}


def test_a_released_save_keeps_its_faces():
    seats = on_this_phone(("Ann", "Mara", "Finch", "Zed"), (None, "shark", "shark", "shark"))
    assert characters(seats) == (None, "mara", "finch", "juno")


def test_whoever_plays_for_a_person_in_a_second_try_is_no_rival():
    seats = with_takeovers(("Ann", "Mara", "Ines"), (None, "shark", "solver"), (None, None, "solver"))
    assert characters(seats) == (None, "kit", "ines")


def test_every_rival_has_a_face_and_phrases_of_its_own():
    assert set(roster.LADDER) == set(RIVALS)
    assert len({portrait(id).partition(">")[2] for id in CHARACTERS}) == len(CHARACTERS)
    assert set(RIVAL_PHRASEBOOKS) == set(RIVALS.values())
