import json
from importlib import import_module
from pathlib import Path

import pytest

from liarsdice import PRESETS
from liarsdice.engine import saves
from liarsdice.engine.documents import Format
from liarsdice.publish.paths import PACKAGE
from liarsdice.stored.drill import Drill
from liarsdice.stored.match import Match
from liarsdice.stored.progress import Progress
from liarsdice.stored.replay import Replay
from liarsdice.stored.topics import KnownTopics
from tests.saved import as_written_now, unpack
from tests.support.phone import Phone
from tests.ui.playing import tap_through

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


def through_json(value):
    return json.loads(json.dumps(value.to_document()))


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("progress-1", Progress),
        ("progress-2", Progress),
        ("drill-1", Drill),
        ("drill-1-picker", Drill),
        ("topics-1", KnownTopics),
    ],
)
def test_a_fixture_opens_whole_and_is_written_in_the_newest_version(name, kind):
    assert through_json(kind.from_document(fixture(name))) == as_written_now(fixture(name))


def test_every_version_of_every_format_has_a_fixture():
    sources = {path: path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    modules = (
        import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
        for path, source in sources.items()
        if 'Format("' in source
    )
    formats = {each for module in modules for each in vars(module).values() if isinstance(each, Format)}
    written = {(each.name, version + 1) for each in formats for version in range(each.version)}
    samples = [fixture(path.stem) for path in FIXTURES.glob("*.json")]
    samples += map(unpack, (FIXTURES / "links-1.txt").read_text().split())
    assert written == {(sample["format"], sample["version"]) for sample in samples}


def test_a_rematch_keeps_the_wins_and_who_stood_in():
    match = Match.from_document(fixture("match-1-rematch"))
    assert (match.wins, match.stand_ins) == ((2, 0, 1), (0,))


def test_version_2_links_open():
    house, replay = (FIXTURES / "links-2.txt").read_text().split()
    game = tap_through(Phone(house), "Roll the dice").saved.game
    assert (game.rules, game.dice_left) == (PRESETS["dudo"], (5, 5, 5, 3))
    assert "Mara wins!" in Phone(replay).text


def test_a_version_2_game_opens_whole():
    state = Replay.from_document(fixture("game-2")).state
    assert (state.dice_left, state.hands[:2]) == ((1, 1, 1, 1, 1, 1, 1, 0), ((6,), None))
    assert saves.to_document(state) == as_written_now(fixture("game-2"))
