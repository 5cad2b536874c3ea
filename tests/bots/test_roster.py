import subprocess
import sys
from pathlib import Path

import pytest

from liarsdice import PRESETS, Game, bots
from liarsdice.bots import roster, solved_tables


def test_the_released_bots_keep_their_places():
    assert bots.NAMES[:5] == ("random", "easy", "classic", "shark", "solver")


@pytest.mark.parametrize("name", ["Shark", "", None, ["shark"]])
def test_an_unknown_bot_is_refused_with_the_choices(name):
    for ask in (bots.create, roster.stand_in):
        with pytest.raises(ValueError, match=r"there is no bot called .*: choose from random, easy"):
            ask(name)


def test_asking_for_files_imports_no_bot():
    program = """
import sys
from liarsdice import PRESETS
from liarsdice.bots import roster
for name in roster.ROSTER:
    roster.files_for_game(name, PRESETS["pub"]), roster.files_for_round(name, PRESETS["pub"], (5, 5), 0)
    roster.stand_in(name)
print([entry.module for entry in roster.ROSTER.values() if entry.module in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_the_solver_names_its_tables():
    pub = PRESETS["pub"]
    files = roster.files_for_game("solver", pub)
    assert (files[0], files[-1]) == ("pub-5v5.bin", "pub-1v1.bin")
    assert set(files) == {path.name for path in Path(solved_tables.FOLDER).glob("pub-*")}
    assert roster.files_for_round("solver", pub, (3, 0, 2), 2) == ("pub-2v3.bin",)
    assert roster.files_for_round("solver", pub, (3, 0, 2), 1) == ()
    assert roster.files_for_round("solver", pub, (3, 1, 2), 2) == ()
    assert roster.files_for_game("solver", PRESETS["dudo"]) == ()


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_bot_asks_for_the_files_it_lists_and_plays_as_its_stand_in_without_them(name, monkeypatch):
    asked = []
    monkeypatch.setattr(solved_tables.CACHE, "get", asked.append)
    game = Game(PRESETS["wild"], ["Ann", "Bo"], seed=1)
    game.roll()
    view = game.view(game.turn)
    assert bots.create(name).policy(view) == bots.create(roster.stand_in(name)).policy(view)
    assert tuple(asked) == roster.files_for_round(name, view.rules, view.dice_left, view.seat)
    assert set(asked) <= set(roster.files_for_game(name, view.rules))
