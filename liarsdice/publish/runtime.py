"""Pyodide, PyScript and the compiled Python, as files of the site."""

import json
from typing import NamedTuple

from liarsdice.publish import archives, node
from liarsdice.publish.cache import fingerprint
from liarsdice.publish.files import Files, add_hashed, packed

# The page unpacks these itself, so their size does not depend on the host. The usual ".gz" would
# make some hosts declare it as the transfer encoding, and the browser would unpack them first.
PACKED = ".gzip"


class Runtime(NamedTuple):
    files: Files
    # What site/boot/ needs to know to start Python.
    plan: dict[str, object]
    snapshot: str


def runtime() -> Runtime:
    """Everything that it takes to run the game's Python. Pyodide's and PyScript's files are unchanged."""
    source = node.packages() / "pyodide"
    pyodide = f"pyodide-{node.version_of('pyodide')}/"
    files = {pyodide + name: (source / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")}

    # With every plugin switched off, PyScript loads only these.
    pyscript = f"pyscript-{node.version_of('@pyscript/core')}/"
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        (path,) = (node.packages() / "@pyscript/core/dist").glob(pattern)
        files[pyscript + path.name] = path.read_bytes()
    modules = list(files)

    sources = archives.game_sources()
    library = archives.library_archive(sources)
    parts = {
        "wasm": ("python.wasm", (source / "pyodide.asm.wasm").read_bytes()),
        "library": ("library.zip", library),
        "game": ("game.zip", archives.game_archive(sources, library)),
    }
    downloads = {}
    for part, (name, content) in parts.items():
        url = add_hashed(files, name + PACKED, packed(content))
        downloads[part] = {"url": url, "size": len(files[url])}

    plan: dict[str, object] = {
        "version": node.version_of("pyodide"),
        "pyodide": pyodide,
        "pyscript": pyscript + "core.js",
        "modules": modules,
        "lock": {"info": json.loads((source / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
        "downloads": downloads,
    }
    return Runtime(files, plan, fingerprint(json.dumps(plan).encode()))
