import pytest

from lab.tooling import browsers
from liarsdice.publish.errors import BuildError


class Machine:
    """Stands in for PATH and for the installers."""

    def __init__(self, monkeypatch, *, root, programs, playwright_works=False):
        self.programs, self.playwright_works, self.ran = set(programs), playwright_works, []
        monkeypatch.delenv(browsers.SETTING, raising=False)
        monkeypatch.setattr(browsers, "is_root", lambda: root)
        monkeypatch.setattr(browsers.shutil, "which", lambda name: name if name in self.programs else None)
        monkeypatch.setattr(browsers.subprocess, "call", self.call)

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
    browsers.ensure_chromium()
    assert (machine.ran, browsers.find_chromium()) == (installers, found)


def test_without_root_it_says_what_to_do(monkeypatch):
    Machine(monkeypatch, root=False, programs=["apt-get"])
    with pytest.raises(BuildError, match="put it on PATH"):
        browsers.ensure_chromium()


def test_the_setting_wins_and_must_name_a_program(monkeypatch):
    Machine(monkeypatch, root=False, programs=["chromium", "mine"])
    monkeypatch.setenv(browsers.SETTING, "mine")
    assert browsers.find_chromium() == "mine"
    monkeypatch.setenv(browsers.SETTING, "missing")
    with pytest.raises(BuildError, match=browsers.SETTING):
        browsers.find_chromium()


def test_a_missing_driver_is_installed_as_root_and_otherwise_its_package_is_named(monkeypatch):
    machine = Machine(monkeypatch, root=True, programs=["apt-get"])
    assert (browsers.ensure_program("chromium", "a-package"), machine.ran) == ("chromium", ["apt-get"] * 2)
    Machine(monkeypatch, root=False, programs=["apt-get"])
    with pytest.raises(BuildError, match="install a-package"):
        browsers.ensure_program("chromium", "a-package")
