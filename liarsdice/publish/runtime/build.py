"""Turns Pyodide, PyScript and the compiled Python into files of the site."""

import json
import re
import zlib
from pathlib import Path
from typing import Any, NamedTuple

from liarsdice.publish import node
from liarsdice.publish.cache import cached, fingerprint
from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import Files, add_hashed, unzipped, zipped
from liarsdice.publish.runtime import archives, modules
from liarsdice.publish.runtime.data_segments import with_one_data_segment
from liarsdice.publish.runtime.exports import without_unused_exports
from liarsdice.publish.runtime.own_bots import OwnBots, library_modules
from liarsdice.publish.runtime.wasm_split import split_wasm

# The page unpacks these files itself, so their size does not depend on the host. They are zlib and not
# gzip, because some hosts recognise gzip and have the browser unpack it before the page can.
PACKED_SUFFIX = ".zlib"
# The secondary module is zlib too. Under this name the service worker stores it still packed.
SECONDARY = "secondary.wasm.deflate"

# Which of the wasm's functions the game runs. `python build.py lab wasm-profile` makes it.
PROFILE = Path(__file__).with_name("wasm-profile.json")

PLUGINS = ("codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")

# Pyodide has these built in, so they are in no archive.
BUILT_IN = (
    *("abc", "array", "cmath", "collections.abc", "gc", "io", "itertools", "math"),
    *("os", "os.path", "sys", "time", "unicodedata", "zlib"),
)


class Runtime(NamedTuple):
    files: Files  # the scripts of Pyodide and PyScript
    packed: Files  # python.wasm, secondary.wasm, library.zip, game.zip and later.zip, each compressed
    boot_plan: dict[str, Any]  # what site/boot needs to know of `files`
    pyscript_config: dict[str, Any]


def build_runtime() -> Runtime:
    """Make everything that it takes to run the game's Python in a browser."""
    source = node.packages() / "pyodide"
    wasm, script = whole_pyodide()
    pyodide = f"pyodide-{fingerprint(script.encode())}/"
    files = {
        pyodide + "pyodide.mjs": (source / "pyodide.mjs").read_bytes(),
        pyodide + "pyodide.asm.mjs": script.encode(),
    }

    # With every plugin switched off, PyScript loads only these.
    pyscript = f"pyscript-{node.version_of('@pyscript/core')}/"
    for pattern in ("core.js", "core-*.js", "error-*.js"):
        (path,) = (node.packages() / "@pyscript/core/dist").glob(pattern)
        files[pyscript + path.name] = path.read_bytes()

    sources = modules.game_sources()
    library = archives.library_archive(archives.library_imports(sources))
    game = archives.game_archive(sources, modules.game_data(), library)
    first, later = map(zipped, modules.split(unzipped(game), sources))
    large = {**_split(wasm), "library.zip": library, "game.zip": first, "later.zip": later}
    boot_plan = {
        "version": node.version_of("pyodide"),
        "pyodide": pyodide,
        "pyscript": pyscript + "core.js",
        "modules": list(files),
        "lock": {"info": json.loads((source / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
        "inSnapshot": modules.IN_SNAPSHOT,
    }
    packed = {name: _pack(content) for name, content in large.items()}
    return Runtime(files, packed, boot_plan, {"plugins": [f"!{plugin}" for plugin in PLUGINS]})


def whole_pyodide() -> tuple[bytes, str]:
    """Return Pyodide's wasm in one piece, and the script that loads it."""
    source = node.packages() / "pyodide"
    wasm, script = without_unused_exports(
        (source / "pyodide.asm.wasm").read_bytes(), (source / "pyodide.asm.mjs").read_text("utf-8")
    )
    return with_one_data_segment(wasm), script


def unsplit(packed: Files) -> Files:
    """Return the packed files with the wasm in one piece."""
    others = {name: content for name, content in packed.items() if name != "secondary.wasm"}
    return others | {"python.wasm": _pack(whole_pyodide()[0])}


def add_packed(files: Files, packed: Files) -> dict[str, Any]:
    """Add the packed files under hashed names, and return their entries for the boot plan."""

    def add(name: str) -> dict[str, Any]:
        return {"url": add_hashed(files, name + PACKED_SUFFIX, packed[name]), "size": len(packed[name])}

    downloads = {"wasm": add("python.wasm"), "library": add("library.zip"), "game": add("game.zip")}
    plan = {"downloads": downloads, "later": add("later.zip")}
    if secondary := packed.get("secondary.wasm"):
        plan["secondary"] = {"url": add_hashed(files, SECONDARY, secondary), "size": len(secondary)}
    return plan


def with_bots(packed: Files, bots: OwnBots) -> Files:
    """Add someone's own bots to the game's archive. They go in as source, so that this needs no Node."""
    game, library = (unzipped(zlib.decompress(packed[name])) for name in ("game.zip", "library.zip"))
    ids_path = modules.OWN_BOT_IDS.replace(".", "/") + ".py"
    del game[ids_path + "c"]
    game[ids_path] = f"IDS = {bots.ids!r}\n".encode()
    for path, source in bots.sources.items():
        # The source is written as UTF-8, so a comment that declares another encoding has to go.
        game[path] = re.sub(r"(?m)^([ \t]*#.*?)coding[:=]", r"\1", source).encode()
    changed = {"game.zip": zipped(game)}

    # The page has only as much of the standard library as the game itself needs.
    present = {*BUILT_IN, *map(modules.module_name, library)}
    if missing := [name for name in library_modules(bots.sources) if name not in present]:
        changed["library.zip"] = _library_with(missing)
    return packed | {name: zlib.compress(content) for name, content in changed.items()}


def _library_with(missing: list[str]) -> bytes:
    try:
        return archives.library_archive(archives.library_imports(modules.game_sources()) + missing)
    except BuildError as error:
        lines = str(error).strip().splitlines()
        cause = next((line for line in lines if line.startswith("ModuleNotFoundError")), lines[-1])
        raise BuildError(
            f"Your bot imports {', '.join(missing)}, which could not be added to the page. {cause}"
        ) from None


def _split(wasm: bytes) -> Files:
    profile = PROFILE.read_bytes()

    def make() -> bytes:
        primary, secondary = split_wasm(wasm, set(json.loads(profile)["functions"]))
        return zipped({"python.wasm": primary, "secondary.wasm": secondary})

    tools = (Path(__file__).with_name(name).read_bytes() for name in ("wasm.py", "wasm_split.py"))
    return unzipped(cached("split", [wasm, profile, *tools], make))


def _pack(content: bytes) -> bytes:
    return cached("zlib", [content], lambda: zlib.compress(content, zlib.Z_BEST_COMPRESSION))
