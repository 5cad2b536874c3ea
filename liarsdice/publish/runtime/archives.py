"""Compiles the standard library and the game to zips of bytecode, by running `compiler.py` in Pyodide.

The library has its own zip, so that players do not fetch it again for each new version of the game.
"""

import base64
import json
import sys
import tempfile
from pathlib import Path

from liarsdice.publish import node
from liarsdice.publish.cache import cached
from liarsdice.publish.files import Files
from liarsdice.publish.runtime.modules import INDIRECT_IMPORTS, imports


def library_imports(sources: dict[str, str]) -> list[str]:
    """Return what the sources need from the standard library and from Pyodide's own package."""
    names = {name for path, source in sources.items() for name in imports(path, source)}
    library = {*sys.stdlib_module_names, "pyodide"}
    return sorted({*INDIRECT_IMPORTS, *(name for name in names if name.partition(".")[0] in library)})


def library_archive(names: list[str]) -> bytes:
    """Compile PyScript's package, and the part of the standard library that importing `names` loads."""
    request = {"task": "library", "imports": names}
    return cached("library", _inputs(request), lambda: node.run_script("compile.mjs", request))


def game_archive(sources: dict[str, str], data: Files, library: bytes) -> bytes:
    """Compile the game. Pyodide starts on the trimmed `library` to do it, which is quick and tests it."""
    encoded = {name: base64.b64encode(content).decode() for name, content in data.items()}
    request = {"task": "game", "sources": sources, "data": encoded}

    def make() -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "library.zip")
            path.write_bytes(library)
            return node.run_script("compile.mjs", {**request, "stdLibURL": str(path)})

    return cached("game", _inputs(request), make)


def _inputs(request: object) -> list[bytes]:
    tools = (node.LOCK, node.SCRIPTS / "compile.mjs", Path(__file__).with_name("compiler.py"))
    return [json.dumps(request).encode(), *(path.read_bytes() for path in tools)]
