"""Where the sources and the cache are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

PUBLISH = Path(__file__).resolve().parent
PACKAGE = PUBLISH.parent
ROOT = PACKAGE.parent

# A wheel carries site/ and the licence here. See force-include in pyproject.toml.
_WHEEL_SOURCES = PUBLISH / "sources"
INSTALLED = _WHEEL_SOURCES.is_dir()
SITE = (_WHEEL_SOURCES if INSTALLED else ROOT) / "site"
LICENCE = (_WHEEL_SOURCES if INSTALLED else ROOT) / "LICENSE"
# The site's parts. Only a wheel from `python build.py release` has them.
PREBUILT = PUBLISH / "prebuilt.zip"


def cache_folder() -> Path:
    """Return the folder for downloads and slow results. Deleting it is always safe."""
    if chosen := os.environ.get("LIARSDICE_CACHE"):
        folder = Path(chosen).resolve()
    elif INSTALLED:
        user_cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        folder = Path(user_cache or Path.home() / ".cache") / "liarsdice"
    else:
        folder = ROOT / ".cache"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
