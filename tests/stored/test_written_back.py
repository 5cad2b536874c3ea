"""What a release stored opens whole, and is written back in the newest version."""

import json
from pathlib import Path

import pytest

from liarsdice.stored.match import Match
from liarsdice.stored.record_file import RecordFile
from liarsdice.stored.replay import Replay
from tests.saved import as_written_now, text

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("match-1", Match),
        ("match-1-second-try", Match),
        ("match-1-rematch", Match),
        ("match-2", Match),
        ("replay-1", Replay),
        ("replay-1-online", Replay),
        ("replay-2", Replay),
        ("record-1", RecordFile),
        ("record-1-progress", RecordFile),
    ],
)
def test_a_fixture_loses_nothing(name, kind):
    fixture = json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))
    assert json.loads(text(kind.from_document(fixture).to_document())) == as_written_now(fixture)
