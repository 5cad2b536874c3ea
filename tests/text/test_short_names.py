import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice import text
from liarsdice.text.short_names import MAX_WIDTH, short_names, width
from tests.support.phone import MemoryLanguage


@pytest.fixture(autouse=True, scope="module")
def _language():
    text.set_language(MemoryLanguage("en"))


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (("WWWWWWWW", "Alexandra", "Player 12"), ("WWWWWWWW", "Alexandra", "Player 12")),
        (("Bartholomew Jones", "Bo"), ("Bartholom…", "Bo")),
        (("Christopher Smith", "Christopher Jones"), ("Chr…Smith", "Chr…Jones")),
        (("Wolfeschlegelsteinha", "Wolfeschlegelsteinho"), ("Wol…teinha", "Wol…teinho")),
        (("👩‍👩‍👧" * 9, "Bo"), ("👩‍👩‍👧" * 4 + "…", "Bo")),
    ],
)
def test_a_name_is_cut_only_if_it_must_be_and_keeps_what_sets_it_apart(names, short):
    assert short_names(names) == short


@settings(max_examples=200)
@given(st.lists(st.text("ab W山…", min_size=1, max_size=6), min_size=2, max_size=8, unique=True), st.data())
def test_no_two_names_are_cut_alike(middles, data):
    start, end = data.draw(st.sampled_from([("", ""), ("Maximilian", ""), ("Maximilia", "stein")]))
    names = tuple(start + middle + end for middle in middles)
    short = short_names(names)
    assert len(set(short)) == len(names)
    for whole, cut in zip(names, short, strict=True):
        assert cut == whole or (len(whole) > 8 and width(cut) <= MAX_WIDTH + 0.01)
