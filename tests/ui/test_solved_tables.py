from pathlib import Path

import pytest

from liarsdice import Bid
from liarsdice.bots import solved_tables
from tests.saved import (
    match_at,
)
from tests.support.phone import Phone
from tests.ui.playing import (
    ROLL,
    bids,
    phone_with,
)

SOLVED = Path(solved_tables.__file__).parent / "solved"


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    """As in the browser, where no table is at hand until it has been fetched."""
    monkeypatch.setattr(solved_tables, "CACHE", solved_tables.SolvedTableCache(tmp_path))


def solver_to_open():
    return phone_with(match_at("pub", hands=[(2, 3), (4, 4)], bot="solver", opener=1))


def test_the_solver_waits_for_its_table_and_the_next_ones_are_fetched_ahead():
    phone = solver_to_open()
    assert set(phone.downloads.fetching) == {f"tables/pub-{dice}.bin" for dice in ("2v2", "2v1", "1v2")}
    phone.clock.advance(2000)
    assert bids(phone) == []
    phone.downloads.fetching["tables/pub-2v2.bin"]((SOLVED / "pub-2v2.bin").read_bytes())
    phone.clock.advance(2000)
    assert len(bids(phone)) == 1
    assert "Bram plays" not in phone.text


@pytest.mark.parametrize(
    "data", [None, (SOLVED / "pub-2v2.bin").read_bytes()[:-5]], ids=["missing", "damaged"]
)
def test_without_its_table_shark_plays_the_round_and_the_player_is_told(data):
    phone = solver_to_open()
    phone.downloads.fetching["tables/pub-2v2.bin"](data)
    phone.clock.advance(2000)
    assert isinstance(bids(phone)[0], Bid)
    assert "Bram plays this round" in phone.text


def test_picking_the_solver_keeps_those_rules_tables_for_offline_play():
    assert Phone("?rules=wild").downloads.keeping == {}
    phone = Phone("?rules=wild&skill=solver")
    phone.tap(ROLL)
    assert len(phone.downloads.keeping) == 25
    assert all(path.startswith("tables/wild-") for path in phone.downloads.keeping)
