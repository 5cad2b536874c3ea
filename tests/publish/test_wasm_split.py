import json

import pytest

from liarsdice.publish.cache import fingerprint
from liarsdice.publish.runtime.build import PROFILE, whole_pyodide
from liarsdice.publish.runtime.wasm import Reader, Section, entries, i32_const, read_module
from liarsdice.publish.runtime.wasm_split import split_wasm

# Chromium compiles no larger module in the middle of a call.
MOST_BYTES_SYNCHRONOUSLY = 8 * 2**20


@pytest.fixture(scope="module")
def wasm():
    return whole_pyodide()[0]


def bodies(wasm):
    return entries(read_module(wasm)[Section.CODE], Reader.sized)


def test_the_profile_is_of_the_pinned_runtime(wasm):
    code = fingerprint(read_module(wasm)[Section.CODE])
    assert json.loads(PROFILE.read_bytes())["code"] == code, "Run `python build.py lab wasm-profile`."


def test_each_function_is_in_exactly_one_module_and_those_of_the_profile_come_first(wasm):
    profile = set(json.loads(PROFILE.read_bytes())["functions"])
    primary, secondary = split_wasm(wasm, profile)
    whole = bodies(wasm)
    first, later = (
        {position for position, body in enumerate(bodies(half)[: len(whole)]) if body == whole[position]}
        for half in (primary, secondary)
    )
    assert profile <= first
    assert first ^ later == set(range(len(whole)))
    assert len(secondary) < MOST_BYTES_SYNCHRONOUSLY


@pytest.mark.parametrize(
    ("value", "digits"), [(0, "00"), (63, "3f"), (64, "c000"), (128, "8001"), (8192, "80c000")]
)
def test_a_constant_never_comes_out_negative(value, digits):
    assert i32_const(value).hex() == "41" + digits
