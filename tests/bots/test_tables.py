import weakref
import zlib
from pathlib import Path

import pytest

from liarsdice import PRESETS
from liarsdice.bots.solved_table_file import MAGIC, MAX_BYTES, MIXES, ROW, SHARE, VERSION, SolvedTable, pack
from liarsdice.bots.solved_tables import (
    CACHE,
    FOLDER,
    KEPT_UNPACKED,
    DamagedTable,
    SolvedTableCache,
    table_for,
    tables_for,
)
from tests.tables import rules

NAME = "wild-2v1.bin"
GOOD = pack(NAME, 3, [bytes([ROW, MIXES, 5])] * 42)


def with_checksum(body):
    return MAGIC + bytes([VERSION]) + zlib.crc32(body).to_bytes(4) + body


@pytest.mark.parametrize(
    ("table_rules", "dice_left", "seat", "name"),
    [
        (rules("wild"), (5, 3), 0, "wild-5v3.bin"),
        (rules("wild"), (5, 3), 1, "wild-3v5.bin"),
        (rules("pub"), (0, 2, 0, 1), 3, "pub-1v2.bin"),
        (rules("pub", forfeit="none"), (1, 1), 0, "pub-1v1.bin"),
        (rules("pub", dice=6), (5, 5), 0, "pub-5v5.bin"),
        (rules("wild", exact_call="calza", palifico=True), (1, 4), 0, "wild-1v4.bin"),
        (rules("pub", dice=6), (6, 5), 0, None),
        (rules("pub", dice=6), (6, 5), 1, None),
        (rules("pub"), (1, 1, 1), 0, None),
        (rules("pub"), (0, 1, 1), 0, None),
        (rules("pub"), (0, 1), 0, None),
        (rules("pub"), (0, 1), 1, None),
    ],
)
def test_the_table_that_a_seat_plays_from(table_rules, dice_left, seat, name):
    assert table_for(table_rules, dice_left, seat) == name


@pytest.mark.parametrize(
    "unsolved",
    [
        *(PRESETS[preset] for preset in ("dudo", "saloon", "bar", "snyd")),
        rules("wild", penalty="miss"),
        rules("wild", reroll=True),
        rules("wild", opening_minimum=True),
        rules("wild", hand_bonus="five_alike"),
    ],
)
def test_rules_that_change_the_round_have_no_tables(unsolved):
    assert tables_for(unsolved) == ()
    assert table_for(unsolved, (2, 2), 0) is None


def test_fewer_dice_need_fewer_tables():
    assert tables_for(rules("pub", dice=2)) == ("pub-2v2.bin", "pub-1v2.bin", "pub-2v1.bin", "pub-1v1.bin")


def test_all_fifty_tables_are_shipped_whole_within_ten_megabytes():
    names = tables_for(PRESETS["pub"]) + tables_for(PRESETS["wild"])
    files = list(Path(FOLDER).iterdir())
    assert len(names) == 50
    assert sorted(file.name for file in files) == sorted(names)
    assert all(map(CACHE.has, names))
    assert sum(file.stat().st_size for file in files) <= 10_000_000


def test_a_mix_is_found_by_hand_opener_and_recent_bids():
    sections = [b""] * 12
    sections[2] = bytes([ROW, MIXES, 4, SHARE + 32, 0, 5, ROW, 2, 5, MIXES, 0, 9])
    sections[6 + 2] = bytes([ROW, MIXES, 7])
    table = SolvedTable("pub-1v1.bin", 1, pack("pub-1v1.bin", 3, sections))
    assert table.mix([3], []) == {7: 1}
    assert table.mix([3], [1]) == {4: 1}
    assert table.mix([3], [2]) == {0: 0.125, 5: 0.875}
    assert table.mix([3], [3]) == {0: 1}
    assert table.mix([3], [2, 5, 7]) == {9: 1}
    assert table.mix([3], [2, 4, 7]) is None
    assert table.mix([4], [1]) is None


def test_a_cache_has_what_was_added():
    cache = SolvedTableCache()
    assert not cache.has(NAME)
    cache.add(NAME, GOOD)
    assert cache.has(NAME)
    assert cache.get(NAME).mix((1, 2), []) == {5: 1}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a solved table"),
        (b"<!doctype html><title>Not found</title>", "not a solved table"),
        (GOOD[:-1], "cut off or altered"),
        (GOOD + b"\0", "cut off or altered"),
        (MAGIC + bytes([VERSION + 1]) + GOOD[5:], "format 2"),
        (pack("pub-2v1.bin", 3, [b""] * 42), "another table, 'pub-2v1.bin'"),
        (pack(NAME, 3, [b""] * 41), "every hand"),
        (pack(NAME, 3, [bytes(MAX_BYTES), *[b""] * 41]), "unpacks to more than"),
        (GOOD + bytes(MAX_BYTES), "larger than"),
        (with_checksum(NAME.encode()), "incomplete"),
        (with_checksum(NAME.encode() + b"\0\3not zlib"), "cannot be unpacked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damaged_bytes_are_refused_with_the_cause(data, cause):
    cache = SolvedTableCache()
    with pytest.raises(DamagedTable, match=cause):
        cache.add(NAME, data)
    assert not cache.has(NAME)


def test_a_change_to_any_byte_is_noticed():
    for place in range(len(GOOD)):
        altered = bytearray(GOOD)
        altered[place] ^= 1
        with pytest.raises(DamagedTable):
            SolvedTableCache().add(NAME, altered)


def test_an_unknown_name_is_refused():
    with pytest.raises(DamagedTable, match="no table called"):
        SolvedTableCache().add("wild-6v1.bin", GOOD)
    assert not CACHE.has("../tables.py")


def test_a_damaged_file_counts_as_missing(tmp_path):
    (tmp_path / NAME).write_bytes(GOOD[:-1])
    assert not SolvedTableCache(str(tmp_path)).has(NAME)
    (tmp_path / NAME).write_bytes(GOOD)
    assert SolvedTableCache(str(tmp_path)).has(NAME)


def test_only_the_last_few_tables_stay_unpacked():
    cache, names = SolvedTableCache(FOLDER), tables_for(rules("pub", dice=3))
    unpacked = [weakref.ref(cache.get(name)) for name in names]
    assert [table() is not None for table in unpacked[::-1]] == [
        age < KEPT_UNPACKED for age in range(len(names))
    ]
    assert cache.has(names[0])
