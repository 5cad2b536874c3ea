"""Finds the browsers that the tests and benchmarks use, or installs them."""

import os
import shutil
import subprocess

from lab.tooling.environment import PYTHON
from liarsdice.publish.errors import BuildError
from liarsdice.publish.paths import cache_folder

SETTING = "LIARSDICE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# A Chromium without the browser's own interface, which opens pages much faster.
SHELL = "chromium-headless-shell"
# The last font has Chinese.
DEBIAN_CHROMIUM = ("chromium", SHELL, "fonts-dejavu-core", "fonts-wqy-microhei")


def find_chromium() -> str | None:
    """Return the Chromium named by the environment or on PATH. With None, Playwright uses its own."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise BuildError(f"{SETTING} is {chosen!r}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def find_headless_chromium() -> str | None:
    """Like `find_chromium`, but prefer the headless shell, which only Playwright can drive."""
    return (None if os.environ.get(SETTING) else shutil.which(SHELL)) or find_chromium()


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def ensure_chromium() -> None:
    """Install a Chromium if there is none: Playwright's, or failing that Debian's when run as root."""
    if find_chromium():
        return
    playwright = (str(PYTHON), "-m", "playwright")
    if _succeeds(*playwright, "install", "--only-shell", "chromium"):
        if is_root():
            _succeeds(*playwright, "install-deps", "chromium")
        return
    ensure_full_chromium()


def ensure_full_chromium() -> None:
    """Install Debian's Chromium if there is none on PATH. Lighthouse and Selenium cannot use Playwright's."""
    if not find_chromium():
        _apt_install(*DEBIAN_CHROMIUM)
    if not find_chromium():
        raise BuildError(f"This needs Chromium: put it on PATH, or its path in {SETTING}.")


def ensure_program(name: str, debian_package: str) -> str:
    """Return the path of a program. If it is missing and this runs as root, install Debian's."""
    if not shutil.which(name):
        _apt_install(debian_package)
    if path := shutil.which(name):
        return path
    raise BuildError(f"`{name}` is not on PATH. On Debian, install {debian_package}.")


def ensure_geckodriver() -> str:
    """Return the path of Firefox's driver. Debian has none, so a missing one comes from conda-forge."""
    prefix = cache_folder() / "geckodriver"
    if not (shutil.which("geckodriver") or prefix.exists()) and shutil.which("micromamba"):
        _succeeds(
            "micromamba", "create", "--yes", f"--prefix={prefix}", "--channel=conda-forge", "geckodriver"
        )
    if path := shutil.which("geckodriver") or shutil.which("geckodriver", path=prefix / "bin"):
        return path
    raise BuildError("`geckodriver` is not on PATH. Install it, or install micromamba to have it fetched.")


def _apt_install(*packages: str) -> None:
    if is_root() and shutil.which("apt-get"):
        _succeeds("apt-get", "update")
        _succeeds("apt-get", "install", "--yes", "--no-install-recommends", *packages)


def _succeeds(*command: str) -> bool:
    return subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}) == 0
