"""Which of the game's modules the browser gets, and which of those it gets first.

The build's lists of module names are all in this file.
"""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import Files
from liarsdice.publish.paths import PACKAGE

# Everything else in the package is shipped. The page fetches solver tables and catalogues when it needs them.
NOT_SHIPPED = (
    *("arena", "party", "publish", "rl", "cli.py", "__main__.py", "py.typed"),
    *("bots/solved", "text/catalogues"),
    "online/envelopes.py",  # It needs installed packages. The page checks envelopes in JavaScript.
)

# The first download holds these, with all that they import at their top. The rest follows after start-up.
FIRST = (
    "liarsdice.browser.main",
    # For reading URL options, and for playing a plain game.
    *("liarsdice.ui.services.url_options", "liarsdice.ui.services.link_opener"),
    *("liarsdice.bots.easy", "liarsdice.bots.classic", "liarsdice.play.scorekeeper"),
    # For reporting an error, such as a failed download of the rest.
    *("liarsdice.ui.screens.dialogs", "liarsdice.text.load_errors"),
)

# Imported before the snapshot of Python's memory is taken. It must not touch the page.
IN_SNAPSHOT = "liarsdice.ui.app"

# `--bot` replaces this module with one that lists the added bots.
OWN_BOT_IDS = "liarsdice.bots.own_ids"

# Library modules that get loaded although no import statement of the game names them.
INDIRECT_IMPORTS = (
    # By PyScript's package.
    *("asyncio", "base64", "html", "inspect", "json", "pyodide.ffi", "pyodide.webloop"),
    # By str.encode and bytes.decode.
    *(f"encodings.{codec}" for codec in ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    # Inside functions of the standard library: seeding from text, Counter.most_common, very long
    # integers, annotations, copies, warnings and tracebacks.
    *("hashlib", "heapq", "_pylong", "annotationlib", "copy", "warnings", "traceback", "linecache"),
)


def game_sources() -> dict[str, str]:
    """Return the source of every shipped module, by its path in the archive."""
    return {name: path.read_text("utf-8") for name, path in _shipped().items() if path.suffix == ".py"}


def game_data() -> Files:
    """Return every other shipped file. The game reads one with `pkgutil.get_data`."""
    return {name: path.read_bytes() for name, path in _shipped().items() if path.suffix != ".py"}


def module_name(path: str) -> str:
    """Turn the path of a source or compiled file into a dotted name."""
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def imports(path: str, source: str, *, top_only: bool = False) -> Iterator[str]:
    """Yield each dotted name that a module imports. `top_only` leaves out those in functions and blocks."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
    statements: Iterable[ast.AST] = tree.body if top_only else ast.walk(tree)
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and not statement.level:
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)


def first_modules(sources: dict[str, str]) -> set[str]:
    """Return the paths of `FIRST` and of every module that importing them loads."""
    paths = {module_name(path): path for path in sources}
    found, waiting = set[str](), list(FIRST)
    while waiting:
        name = waiting.pop()
        if (path := paths.get(name)) and path not in found:
            found.add(path)
            waiting += imports(path, sources[path], top_only=True)
        if "." in name:
            waiting.append(name.rpartition(".")[0])
    return found


def split(compiled: Files, sources: dict[str, str]) -> tuple[Files, Files]:
    """Split the compiled game into the first download and the later one. Data files go with their package."""
    first_sources = first_modules(sources)

    def comes_first(path: str) -> bool:
        if path.endswith(".pyc"):
            return path.removesuffix("c") in first_sources
        packages = (f"{folder}/__init__.py" for folder in PurePosixPath(path).parents)
        return next(package for package in packages if package in sources) in first_sources

    first = {path: content for path, content in compiled.items() if comes_first(path)}
    return first, {path: content for path, content in compiled.items() if path not in first}


def _shipped() -> dict[str, Path]:
    def is_shipped(path: Path) -> bool:
        hidden = any(part.startswith(".") or part == "__pycache__" for part in path.parts)
        return not hidden and not any(map(path.is_relative_to, NOT_SHIPPED))

    inside = (path.relative_to(PACKAGE) for path in PACKAGE.rglob("*") if path.is_file())
    return dict(
        sorted((f"liarsdice/{path.as_posix()}", PACKAGE / path) for path in filter(is_shipped, inside))
    )
