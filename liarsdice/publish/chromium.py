"""Finds a Chromium for the tests and benchmarks, or installs one."""

import os
import shutil
import subprocess
from pathlib import Path

from liarsdice.publish.errors import BuildError

SETTING = "LIARSDICE_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# A Chromium without the browser's own interface, which opens pages much faster.
SHELL = "chromium-headless-shell"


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


def ensure_chromium(python: Path) -> None:
    """Install a Chromium if there is none: Playwright's, or failing that Debian's when run as root."""
    if find_chromium():
        return
    playwright = (str(python), "-m", "playwright")
    if _succeeds(*playwright, "install", "--only-shell", "chromium"):
        if is_root():
            _succeeds(*playwright, "install-deps", "chromium")
        return
    if is_root() and shutil.which("apt-get"):
        _succeeds("apt-get", "update")
        fonts = "fonts-dejavu-core", "fonts-wqy-microhei"  # the second has Chinese
        _succeeds("apt-get", "install", "--yes", "--no-install-recommends", "chromium", SHELL, *fonts)
    if not find_chromium():
        raise BuildError(f"The browser tests need Chromium: put it on PATH, or its path in {SETTING}.")


def _succeeds(*command: str) -> bool:
    return subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}) == 0
