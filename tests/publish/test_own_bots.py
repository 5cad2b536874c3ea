import sys

import pytest

from liarsdice.publish.errors import BuildError
from liarsdice.publish.runtime.own_bots import find_bots, library_modules

BOT = """
from liarsdice import bots
class Mine(bots.Bot):
    def policy(self, view):
        return {view.legal_moves()[0]: 1.0}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Writes files in the current folder, and forgets their modules afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def write(files):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(source, "utf-8")

    yield write
    for name in [name for name in sys.modules if name.startswith(("mybot", "mine"))]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("mybot", BOT, "takes module:Class"),
        ("mybot.py:Mine", BOT, "takes module:Class"),
        ("random:Random", BOT, "already has a module called random"),
        ("mine:Mine", BOT, "has no mine.py"),
        ("mybot:Yours", BOT, "has no class called Yours"),
        ("mybot:Mine", "class Mine: pass", "is not a bot"),
        ("mybot:Mine", "def Mine(seed): return 3", "is not a bot"),
        ("mybot:Mine", "class Mine:\n def choose(self, view): pass", "could not be made from a seed"),
        ("mybot:Mine", "x = (", "(?s)could not be imported.*line 1.*SyntaxError"),
        ("mybot:Mine", "import no_such_thing", "(?s)could not be imported.*no_such_thing"),
        ("mybot:Mine", "import pytest" + BOT, "mybot.py, line 1: pytest cannot ship"),
        ("mybot:Mine", "def later():\n import js" + BOT, "mybot.py, line 2: js cannot ship"),
        ("mybot:Mine", "from liarsdice import arena" + BOT, "arena cannot ship"),
        ("mybot:Mine", "import liarsdice.online.envelopes" + BOT, "envelopes cannot ship"),
    ],
)
def test_a_bot_that_cannot_play_is_refused_with_the_cause(folder, name, source, message):
    folder({"mybot.py": source})
    with pytest.raises(BuildError, match=message):
        find_bots([name])


def test_a_bot_brings_the_modules_that_it_needs_and_no_others(folder):
    optional = "try:\n import pytest\nexcept ImportError:\n pass\nif __name__ == '__main__':\n import numpy"
    folder(
        {
            "mybot/player.py": f"\ufefffrom . import sums\nimport mine\n{optional}{BOT}",
            "mybot/sums.py": "from statistics import mean\nfrom xml.dom import minidom",
            "mybot/training.py": "import numpy",
            "mine.py": "import math",
        }
    )
    sources = find_bots(["mybot.player.Mine"]).sources
    assert set(sources) == {"mybot/__init__.py", "mybot/player.py", "mybot/sums.py", "mine.py"}
    assert library_modules(sources) == ["math", "statistics", "xml.dom", "xml.dom.minidom"]
