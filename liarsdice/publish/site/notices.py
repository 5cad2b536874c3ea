"""The licences of everything that the site carries."""

import json

from liarsdice.publish import node
from liarsdice.publish.paths import LICENCE, PUBLISH

# Packages that npm fetches but that are no part of the site.
NOT_SHIPPED = ("axe-core", "esbuild", "@esbuild/", "@types/", "ws", "@scure/")


def notices() -> bytes:
    """Return the licences of the game, Pyodide, Python and each npm package inside the site."""
    pyodide = node.version_of("pyodide")
    sections = {
        "Liar's Dice": LICENCE.read_text("utf-8"),
        f"Pyodide {pyodide}. Source: https://github.com/pyodide/pyodide/tree/{pyodide}\n"
        "Its wasm is split in two, with the data segments joined and the unused exports removed.": (
            (PUBLISH / "licences/pyodide.txt").read_text("utf-8")
        ),
        "Python, as built by Pyodide. Its standard library is cut down and compiled to bytecode.\n"
        "Licences of the software inside Python: https://docs.python.org/3/license.html": (
            (PUBLISH / "licences/python.txt").read_text("utf-8")
        ),
    }
    # PyScript's bundle holds its dependencies, so each of them is listed too.
    for path, entry in json.loads(node.LOCK.read_bytes())["packages"].items():
        name = path.removeprefix("node_modules/")
        if name and name != "pyodide" and not name.startswith(NOT_SHIPPED):
            texts = [file.read_text("utf-8") for file in sorted((node.packages() / name).glob("LICENSE*"))]
            heading = f"{name} {entry['version']} ({entry['license']})"
            sections[heading] = "\n".join(texts) or "The package names its licence and carries no text of it."
    rule = "=" * 78
    return "".join(
        f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n\n" for title, text in sections.items()
    ).encode()
