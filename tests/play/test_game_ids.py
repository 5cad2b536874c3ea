import json
from pathlib import Path

import pytest

from liarsdice.play.training import game_id
from liarsdice.stored.replay import Replay


@pytest.mark.parametrize(
    ("name", "stored"), [("replay-1", "45f79a82"), ("replay-1-online", "4b7b2567"), ("game-2", "4462e009")]
)
def test_a_reviewed_game_keeps_the_id_that_a_release_stored(name, stored):
    text = (Path(__file__).parents[1] / "fixtures" / f"{name}.json").read_text("utf-8")
    assert game_id(Replay.from_document(json.loads(text))) == stored
