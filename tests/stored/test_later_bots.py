"""What names a bot that the first release lacks, as that release would see it."""

import pytest

from liarsdice import BadSave
from liarsdice.lab.soak.phone import MemoryStorage
from liarsdice.stored.match import Match
from liarsdice.stored.record import Record, Rivalries, Tally
from liarsdice.stored.replay import Replay
from liarsdice.stored.saves import Saves
from liarsdice.stored.store import Store
from tests.saved import text
from tests.stored.test_migrations import fixture, through_json

LATER = ["gambler", "fox", "master", "mybot:Cautious"]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("match-2", Match),
        ("replay-2", Replay),
        ("rivals-1", Rivalries),
        ("record-1-rivals", Record),
    ],
)
def test_a_fixture_opens_whole_and_is_written_back_unchanged(name, kind):
    assert through_json(kind.from_document(fixture(name))) == fixture(name)


@pytest.mark.parametrize("bot", LATER)
@pytest.mark.parametrize(("name", "kind"), [("match-1", Match), ("replay-1", Replay)])
def test_a_game_is_newer_and_not_damaged(name, kind, bot):
    game = kind.from_document(fixture(name))
    assert through_json(game._replace(bots=tuple(seat and bot for seat in game.bots)))["version"] == 2


def test_an_older_copy_can_rewrite_the_record_and_lose_nothing():
    storage, whole = MemoryStorage(), Record.from_document(fixture("record-1-rivals"))
    Saves(Store(storage, pytest.fail)).record.save(whole)
    assert storage.items["liarsdice:record"] == text(fixture("record-1"))
    assert Saves(Store(storage, pytest.fail)).record.value == whole


def test_an_import_never_takes_back_a_win():
    mine, theirs = (Record(ladder={"fox": tally}, counted=("a",)) for tally in (Tally(1, 1), Tally(0, 3)))
    assert mine.merged(theirs).ladder == theirs.merged(mine).ladder == {"fox": Tally(1, 4)}


@pytest.mark.parametrize("ladder", [{"nobody": [0, 1]}, {"fox": [2, 1]}, {"a:b:c": [0, 1]}, []])
def test_a_damaged_ladder_is_refused(ladder):
    with pytest.raises(BadSave):
        Rivalries.from_document(fixture("rivals-1") | {"ladder": ladder})
