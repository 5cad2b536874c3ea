"""`--bot`: finds someone's own bot, checks that it can play in a browser, and gathers its modules."""

import ast
import sys
import traceback
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, resolve_name
from pathlib import Path
from typing import NamedTuple

from liarsdice.bots import own
from liarsdice.publish.errors import BuildError
from liarsdice.publish.runtime.modules import NOT_SHIPPED

# The page has modules of its own by these names.
RESERVED = ("liarsdice", "js", "pyodide", "pyscript")
# Code under one of these conditions never runs in the page.
NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


class OwnBots(NamedTuple):
    ids: tuple[str, ...]  # each as module:Class
    sources: dict[str, str]  # their modules and the local ones that they import, by path in the archive


def find_bots(names: Sequence[str]) -> OwnBots | None:
    """Find the bots that `--bot` names, if any. Raise BuildError for one that cannot play in a browser."""
    if not (bots := tuple(dict.fromkeys(map(_bot_id, names)))):
        return None
    # An installed command does not search the current directory, as `python -m` does.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    found: dict[str, str] = {}
    for bot in bots:
        _check_plays(bot)
        module = bot.partition(":")[0]
        home = _import_root(module)
        if home is None:
            raise BuildError(f"{bot} cannot ship to the browser: {module} is not a Python source file.")
        _gather(module, home, found)
    return OwnBots(bots, found)


def library_modules(modules: dict[str, str]) -> list[str]:
    """Return the modules of the standard library that these sources require."""
    imports = (each for source in modules.values() for each in _imports(ast.parse(source), ""))
    names = {name for name, _, optional in imports if not optional}
    standard = (name for name in names if name.partition(".")[0] in sys.stdlib_module_names)
    return sorted(name for name in standard if "." not in name or _spec(name))


def _bot_id(name: str) -> str:
    """Return `module:Class`. Like the arena, this also takes `module.Class`."""
    module, _, class_name = name.strip().rpartition(":" if ":" in name else ".")
    bot = f"{module}:{class_name}"
    if not own.is_own(bot) or "py" in (*module.split(".")[1:], class_name):
        raise BuildError(f"--bot takes module:Class, such as mybot:Cautious for mybot.py, not {name!r}.")
    top = module.partition(".")[0]
    if top in RESERVED or top in sys.stdlib_module_names:
        raise BuildError(f"{bot}: the page already has a module called {top}. Give yours another name.")
    return bot


def _check_plays(bot: str) -> None:
    """Import the bot and make one, to find mistakes now and not in the browser."""
    name = bot.partition(":")[0]
    try:
        module = import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise BuildError(
                f"{bot} was not found: {Path.cwd()} has no {name.replace('.', '/')}.py."
            ) from None
        raise BuildError(f"{bot} could not be imported:\n{_describe(error)}") from None
    if not callable(factory := getattr(module, own.class_name(bot), None)):
        raise BuildError(f"{bot} was not found: {name} has no class called {own.class_name(bot)}.")
    not_a_bot = f"{bot} is not a bot: subclass liarsdice.bots.Bot, or give it a choose(view) method."
    if isinstance(factory, type) and not hasattr(factory, "choose"):
        raise BuildError(not_a_bot)
    try:
        player = factory(0)
    except (Exception, SystemExit) as error:
        raise BuildError(
            f"{bot} could not be made from a seed, its one argument:\n{_describe(error)}"
        ) from None
    if not callable(getattr(player, "choose", None)):
        raise BuildError(not_a_bot)


def _describe(error: BaseException) -> str:
    """Return the traceback, without the frames of the build and of the import system."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack[1:] if "importlib" not in frame.filename]
    return "".join(report.format()).rstrip()


def _spec(module: str) -> ModuleSpec | None:
    try:
        return find_spec(module)
    except (ImportError, ValueError):
        return None


def _import_root(module: str) -> Path | None:
    """Return the folder from which this module's top package is imported."""
    spec = _spec(module.partition(".")[0])
    place = next(iter(spec.submodule_search_locations or ()), spec.origin) if spec else None
    return Path(place).parent if place else None


def _gather(module: str, home: Path, found: dict[str, str]) -> None:
    """Add a module to `found`, with its packages and every module under `home` that it imports."""
    spec = _spec(module)
    if spec is None:
        return  # what `from x import y` takes is usually not a module
    is_package = spec.submodule_search_locations is not None
    path = module.replace(".", "/") + ("/__init__.py" if is_package else ".py")
    if path in found:
        return
    if isinstance(spec.loader, SourceFileLoader):
        found[path] = spec.loader.get_source(module) or ""
    elif is_package and spec.origin is None:
        found[path] = ""  # a plain folder
    else:
        raise BuildError(f"{module} cannot ship to the browser: it is not a Python source file.")
    if parent := module.rpartition(".")[0]:
        _gather(parent, home, found)
    for name, line, optional in _imports(ast.parse(found[path], path), spec.parent or ""):
        top = name.partition(".")[0]
        if top not in (*RESERVED, *sys.stdlib_module_names) and _import_root(name) == home:
            _gather(name, home, found)
        elif not optional and not _is_in_the_page(name):
            raise BuildError(
                f"{path}, line {line}: {name} cannot ship to the browser. A bot may import the standard "
                "library, the game's engine and bots, and Python files beside it."
            )


def _is_in_the_page(module: str) -> bool:
    top, _, rest = module.partition(".")
    if top != "liarsdice":
        return top in sys.stdlib_module_names
    return not any(Path(*rest.split(".")).is_relative_to(name.removesuffix(".py")) for name in NOT_SHIPPED)


def _imports(node: ast.AST, package: str, optional: bool = False) -> Iterator[tuple[str, int, bool]]:
    """Yield each imported name, with its line, and whether the code can do without it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, node.lineno, optional) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and (package or not node.level):
        module = resolve_name("." * node.level + (node.module or ""), package)
        names = module, *(f"{module}.{alias.name}" for alias in node.names)
        yield from ((name, node.lineno, optional) for name in names)
    unused = node.body if isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE else []
    guarded = node.body if isinstance(node, ast.Try) and any(map(_catches_imports, node.handlers)) else []
    for child in ast.iter_child_nodes(node):
        if child not in unused:
            yield from _imports(child, package, optional or child in guarded)


def _catches_imports(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else "ImportError"
    return "ImportError" in caught or "ModuleNotFoundError" in caught
