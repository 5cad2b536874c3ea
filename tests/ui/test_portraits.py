"""The drawings of the faces."""

from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pytest

from liarsdice.publish.paths import SITE
from liarsdice.stored.characters import CHARACTERS, ROBOT
from liarsdice.text.faces import FACES, descriptions
from liarsdice.ui.widgets.portraits import EVERY_FACE, Mood, bust, portrait

MOODS = get_args(Mood)


def art(markup):
    return markup.partition(">")[2]


def test_every_face_has_a_drawing_and_each_that_people_choose_has_a_description():
    assert sorted(EVERY_FACE) == sorted([*CHARACTERS, *FACES, ROBOT])
    assert tuple(descriptions()) == FACES


def test_no_two_faces_or_moods_are_drawn_alike():
    assert len({art(bust(face, mood)) for face in EVERY_FACE for mood in MOODS}) == len(EVERY_FACE) * len(
        MOODS
    )


@pytest.mark.parametrize("face", EVERY_FACE)
def test_a_face_has_few_elements_and_a_change_of_mood_leaves_most_of_them_alone(face):
    drawings = [
        [str(element.attrib) for element in ElementTree.fromstring(bust(face, mood)).iter()] for mood in MOODS
    ]
    assert max(map(len, drawings)) <= 40
    assert max(len(set(after) - set(before)) for before, after in combinations(drawings, 2)) <= 17
    assert art(bust(face)) in portrait(face)


def test_each_face_blinks_to_its_own_time():
    timings = {tuple(ElementTree.fromstring(bust(face)).get("class").split()[1:]) for face in EVERY_FACE}
    css = (SITE / "css/25-portraits.css").read_text("utf-8")
    assert len(timings) == len(EVERY_FACE)
    assert [name for timing in timings for name in timing if f".{name} {{" not in css] == []
