import subprocess
import sys

from liarsdice.publish.runtime import modules
from liarsdice.publish.runtime.modules import first_modules, game_sources, module_name, split

PLAIN_GAME = """
import re, sys
from tests.support.phone import Phone
phone = Phone("?speed=instant&names=Ann")
phone.tap("Roll the dice")
while (name := phone.wait_for("Review", "Skip", "Next round", "See who won", "Liar", "Bid")) != "Review":
    phone.tap(name)
print(*(name for name in sys.modules if re.match("liarsdice(?!.lab|.publish)", name)))
"""


def test_a_plain_game_needs_only_the_first_part_and_the_rest_comes_later():
    run = subprocess.run([sys.executable, "-c", PLAIN_GAME], capture_output=True, text=True, check=True)
    first = set(map(module_name, first_modules(game_sources())))
    assert set(run.stdout.split()) - first == set()
    assert first.isdisjoint({"liarsdice.bots.shark", "liarsdice.ui.screens.review", "liarsdice.online"})


def test_a_module_imported_inside_a_function_comes_later_with_its_packages_data():
    sources = {
        "liarsdice/__init__.py": "",
        "liarsdice/browser/__init__.py": "",
        "liarsdice/browser/main.py": "from liarsdice import now\ndef late():\n    import liarsdice.new",
        "liarsdice/now.py": "",
        "liarsdice/new/__init__.py": "",
    }
    paths = (*(f"{path}c" for path in sources), "liarsdice/a.json", "liarsdice/new/deep/b.json")
    whole = {path: path.encode() for path in paths}
    first, later = split(whole, sources)
    assert set(later) == {"liarsdice/new/__init__.pyc", "liarsdice/new/deep/b.json"}
    assert first == {path: whole[path] for path in whole.keys() - later}


def test_every_module_that_the_build_names_exists():
    named = {*modules.FIRST, modules.IN_SNAPSHOT, modules.OWN_BOT_IDS}
    assert named - set(map(module_name, game_sources())) == set()
