"""Imports the modules that are not in the first download. site/boot/later.js fetches their archive."""

import zlib
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

ARCHIVE = Path("/lib/later.zip")


class LaterModules:
    """An import finder that goes last in `sys.meta_path`.

    `download` blocks until it has the archive, and returns no bytes if it fails.
    """

    def __init__(self, download: Callable[[], bytes]) -> None:
        self._download = download

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package = name.split(".")[:-1]
        if package[:1] != ["liarsdice"]:
            return None
        if not ARCHIVE.exists():  # only in the first moments of a first visit
            try:
                ARCHIVE.write_bytes(zlib.decompress(self._download()))
            except zlib.error as error:
                raise ConnectionError(f"{name} could not be downloaded") from error
        return zipimporter(str(ARCHIVE.joinpath(*package))).find_spec(name)
