"""Fetches the pinned npm packages, and runs Node and esbuild with them."""

import functools
import json
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from liarsdice.publish.cache import cached_folder
from liarsdice.publish.errors import BuildError
from liarsdice.publish.paths import PUBLISH

OLDEST_NODE = 20
LOCK = PUBLISH / "package-lock.json"
SCRIPTS = PUBLISH / "scripts"


def find_tool(name: str) -> str:
    """Return the path of one of Node's commands."""
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"Liar's Dice needs Node {OLDEST_NODE} or newer, and `{name}` is not on PATH.")
    return path


def require_node() -> None:
    """Refuse a missing or old Node."""
    found = run([find_tool("node"), "--version"]).decode().strip()
    if int(found.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Liar's Dice needs Node {OLDEST_NODE} or newer, and this is {found}.")


def run(command: list[str], *, stdin: bytes = b"", folder: Path | None = None) -> bytes:
    """Run a command and return its output. Raise BuildError if it fails."""
    done = subprocess.run(command, input=stdin, capture_output=True, cwd=folder, check=False)
    if done.returncode:
        name = " ".join(Path(word).name for word in command[:2])
        raise BuildError(f"`{name}` failed:\n{done.stderr.decode(errors='replace').strip()}")
    return done.stdout


@functools.cache
def packages() -> Path:
    """Return the node_modules folder that the site is built from."""
    return install(PUBLISH, "Pyodide and PyScript")


def install(project: Path, what: str) -> Path:
    """Return the node_modules folder that the lock file in `project` describes, fetched on first use."""
    lock = project / LOCK.name
    require_node()

    def fetch(folder: Path) -> None:
        npm = find_tool("npm")
        print(f"Fetching {what} with npm...", file=sys.stderr)
        shutil.copy(project / "package.json", folder)
        shutil.copy(lock, folder)
        options = ["--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
        run([npm, "ci", *options], folder=folder)

    # Some packages are programs for one kind of machine.
    inputs = [lock.read_bytes(), sys.platform.encode(), platform.machine().encode()]
    return cached_folder("npm", inputs, fetch) / "node_modules"


def version_of(package: str) -> str:
    """Return the pinned version of an npm package."""
    return str(json.loads(LOCK.read_bytes())["packages"][f"node_modules/{package}"]["version"])


def run_script(name: str, request: object) -> bytes:
    """Run one of scripts/*.mjs, which takes the packages' folder as its argument and JSON as input."""
    command = [find_tool("node"), str(SCRIPTS / name), str(packages())]
    return run(command, stdin=json.dumps(request).encode())


def entry(script: Path, form: str = "esm") -> dict[str, object]:
    """Return esbuild's options for bundling a script with all that it imports."""
    return {"entryPoints": [str(script)], "bundle": True, "format": form}


def bundle(entries: dict[str, dict[str, object]]) -> dict[str, str]:
    """Run esbuild with each set of options, and return the minified texts under the same names."""
    return dict(json.loads(run_script("bundle.mjs", entries)))


def bundle_module(script: Path) -> str:
    """Return one script with all that it imports, as an ES module."""
    return bundle({"module": entry(script)})["module"]
