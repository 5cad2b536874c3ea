"""Runs inside Pyodide, and uses the parts of Python that the game may reach only now and then."""

import array
import binascii
import bisect
import collections
import contextlib
import datetime
import functools
import gc
import hashlib
import heapq
import importlib
import itertools
import json
import math
import operator
import random
import re
import struct
import traceback
import unicodedata
import zlib
from collections.abc import Callable, Iterable
from copy import copy, deepcopy
from typing import Any

TEXTS = ("two sixes", "José", "小明 said", "🎲 Bo", "12")
NUMBERS = (0, 3, -7, 2**40, 7**90, 0.25, -1e-9, 700.5)
COLLECTIONS = ([3, 1, 2], (1.5, 2.5), {"a": 1}, {1, 2}, frozenset({2}), range(5), b"12", bytearray(b"12"))
VALUES = (*TEXTS, *NUMBERS, *COLLECTIONS, None, True)
SMALL_VALUES = tuple(value for value in VALUES if not isinstance(value, int) or value < 10)

BUILT_INS = (
    abs,
    all,
    any,
    bool,
    bytes,
    dict,
    divmod,
    enumerate,
    float,
    format,
    frozenset,
    hash,
    int,
    len,
    list,
)
MORE_BUILT_INS = (
    max,
    min,
    repr,
    reversed,
    round,
    set,
    sorted,
    str,
    sum,
    tuple,
    zip,
    copy,
    deepcopy,
    json.dumps,
)
OPERATORS = (
    "add sub mul truediv floordiv mod pow lshift rshift and_ or_ xor neg lt eq contains getitem iadd ior"
)
MATH = "ceil comb erf exp expm1 factorial floor fsum gcd isclose isfinite lgamma log log1p prod sqrt tanh"
ITERTOOLS = "accumulate chain combinations groupby islice pairwise permutations product zip_longest"


def call_with_everything(function: Callable[..., Any], values: Iterable[object] = SMALL_VALUES) -> None:
    """Call a function with none, one and two of the values. Most such calls raise, which is wanted too."""
    for count in range(3):
        for arguments in itertools.product(values, repeat=count):
            with contextlib.suppress(Exception):
                result = function(*map(copy, arguments))
                repr(result)
                list(itertools.islice(result, 9))


def use_built_ins() -> None:
    for function in (*BUILT_INS, *MORE_BUILT_INS):
        call_with_everything(function)
    for module, names in ((operator, OPERATORS), (math, MATH), (itertools, ITERTOOLS)):
        for name in names.split():
            call_with_everything(getattr(module, name))
    for operation in (operator.add, operator.sub, operator.truediv, divmod, operator.xor, operator.lt, round):
        call_with_everything(operation, (*NUMBERS[:3], *NUMBERS[5:]))
    for first, second in itertools.product(NUMBERS[1:], repeat=2):
        str(
            (
                first * second,
                first / second,
                divmod(first, second),
                first - second,
                first < second,
                hash(first),
            )
        )
    for value in (*TEXTS[:4], 3, 0.25, *COLLECTIONS[:-1], collections.deque([1, 2])):
        for name in dir(value):
            if not name.startswith("_"):
                method = getattr(copy(value), name)
                call_with_everything(method, (1, [2], "s", "é", "明", "🎲", b"2"))
    for value, spec in itertools.product(NUMBERS, ("", ",", ".1f", ".0%", "+.2g", ">6")):
        format(value, spec)


def use_collections() -> None:
    chance = random.Random("dice")
    draws = [chance.random() + chance.gauss() for _ in range(600)]
    for key in (
        float,
        int,
        str,
        lambda draw: f"明{draw}",
        lambda draw: (int(draw), draw),
        lambda draw: [draw],
    ):
        sorted(sorted(draws[:200]) + draws, key=key)
    chance.sample(draws, 5), chance.choices(draws, k=5), chance.getrandbits(200)
    heapq.nlargest(3, draws), heapq.nsmallest(3, draws), bisect.insort(draws, 1), bisect.bisect_left(draws, 1)
    collections.Counter(map(int, draws)).most_common(2)
    cached = functools.lru_cache(2)(abs)
    functools.reduce(operator.add, map(cached, [*draws, 1, 1]))
    cached.cache_clear()


def use_formats() -> None:
    for code in "bBhHiIqfd":
        numbers = array.array(code, [1, 2, 3])
        numbers.frombytes(numbers.tobytes())
        sum(numbers[1:]), numbers.tolist(), memoryview(numbers.tobytes()).cast(code).tolist()  # type: ignore[call-overload]
    for layout in map("".join, itertools.product("<>", ["2"], "bBhHiIqefd")):
        list(struct.iter_unpack(layout, struct.pack(layout, 1, 2)))
        struct.unpack_from(layout, bytes(16))
    for text in (json.dumps([TEXTS, NUMBERS, {"a": None}] * 99, indent=indent) for indent in (None, 1)):
        data = json.dumps(json.loads(text), ensure_ascii=False, sort_keys=True).encode()
        for level in (1, 9):
            zlib.decompressobj().decompress(zlib.compress(data, level), 999)
            zlib.decompress(zlib.compress(data, level))
        zlib.crc32(data), hashlib.sha256(data).hexdigest(), binascii.a2b_base64(binascii.b2a_base64(data))
    for text in TEXTS:
        for codec in ("utf-8-sig", "utf-16", "utf-32", "ascii"):
            text.encode(codec, "replace").decode(codec)
        for form in ("NFC", "NFKC", "NFKD"):
            unicodedata.normalize(form, text)
        unicodedata.category(text[0]), unicodedata.combining(text[0]), unicodedata.east_asian_width(text[0])
        re.sub(r"(?i)(\w)\s+", r"\1", text), re.split(r"\W", text), re.findall(r"\d+?|[^a]", text)
    day = datetime.date.fromisoformat("2024-02-29") + datetime.timedelta(1)
    str((day - day, day.weekday(), day.toordinal(), day.isoformat(), day < day, hash(day)))


def use_errors() -> None:
    for text in ("[1,", '"\\x"', "{1}"):
        try:
            json.loads(text)
        except ValueError:
            traceback.format_exc()


def use_javascript() -> None:
    """Pass values and errors between Python and the page."""
    page, ffi = map(importlib.import_module, ("js", "pyodide.ffi"))
    for value in VALUES:
        proxy = ffi.create_proxy(lambda *_, value=value: value)
        repr(page.Array.of(1).map(proxy).to_py()), page.Array.of(ffi.to_js(value)).to_py()
        proxy.destroy()
    page.Uint8Array.new(9).to_bytes()
    for fail in (page.JSON.parse, page.atob, functools.partial(getattr, page)):
        try:
            fail("{")
        except Exception as error:
            traceback.format_exc(), str(error), getattr(error, "name", None)


def exercise(modules: list[str]) -> None:
    """Import the game's modules, and use everything above."""
    for name in modules:
        importlib.import_module(name)
    use_built_ins()
    use_collections()
    use_formats()
    use_errors()
    use_javascript()
    gc.collect()
