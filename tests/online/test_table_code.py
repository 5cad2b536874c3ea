from random import Random

import pytest

from liarsdice.online.table_code import ALPHABET, code_of, read_code, spaced


def test_a_code_is_read_back_as_it_is_shown():
    random = Random(0)
    codes = [code_of(random.randbytes(16).hex()) for _ in range(200)]
    assert [read_code(spaced(code)) for code in codes] == codes
    assert set("".join(codes)) == set(ALPHABET)
    assert len(set(codes)) == len(codes)


@pytest.mark.parametrize(
    "typed",
    ["acdv2568", " A c D v-25 68\n", "ACDV\u00a02568.", "ＡＣＤＶ\u30002568", "\u200bACDV–2568", "acdu zsgb"],
)
def test_case_spacing_and_look_alikes_do_not_matter(typed):
    assert read_code(typed) == "ACDV2568"


@pytest.mark.parametrize("typed", ["", "ACDV256", "ACDV25689", "ACDV2560", "ACDV256I", "ACDV256山"])
def test_what_cannot_be_a_code_is_refused(typed):
    assert read_code(typed) is None
