from pathlib import Path

import pytest

from liarsdice.publish import chromium
from liarsdice.publish.errors import BuildError


class Machine:
    """Stands in for PATH and for the installers."""

    def __init__(self, monkeypatch, *, root, programs, playwright_works=False):
        self.programs, self.playwright_works, self.ran = set(programs), playwright_works, []
        monkeypatch.delenv(chromium.SETTING, raising=False)
        monkeypatch.setattr(chromium, "is_root", lambda: root)
        monkeypatch.setattr(chromium.shutil, "which", lambda name: name if name in self.programs else None)
        monkeypatch.setattr(chromium.subprocess, "call", self.call)

    def call(self, command, env):
        self.ran.append("playwright" if "playwright" in command else command[0])
        if command[:2] == ("apt-get", "install"):
            self.programs.add("chromium")
        return int("playwright" in command and not self.playwright_works)


@pytest.mark.parametrize(
    ("machine", "installers", "found"),
    [
        ({"root": True, "programs": ["google-chrome"]}, [], "google-chrome"),
        ({"root": False, "programs": [], "playwright_works": True}, ["playwright"], None),
        ({"root": True, "programs": ["apt-get"]}, ["playwright", "apt-get", "apt-get"], "chromium"),
    ],
)
def test_the_machine_s_own_comes_first_then_playwright_s_then_debian_s(
    monkeypatch, machine, installers, found
):
    machine = Machine(monkeypatch, **machine)
    chromium.ensure_chromium(Path("python"))
    assert (machine.ran, chromium.find_chromium()) == (installers, found)


def test_without_root_it_says_what_to_do(monkeypatch):
    Machine(monkeypatch, root=False, programs=["apt-get"])
    with pytest.raises(BuildError, match="put it on PATH"):
        chromium.ensure_chromium(Path("python"))


def test_the_setting_wins_and_must_name_a_program(monkeypatch):
    Machine(monkeypatch, root=False, programs=["chromium", "mine"])
    monkeypatch.setenv(chromium.SETTING, "mine")
    assert chromium.find_chromium() == "mine"
    monkeypatch.setenv(chromium.SETTING, "missing")
    with pytest.raises(BuildError, match=chromium.SETTING):
        chromium.find_chromium()
