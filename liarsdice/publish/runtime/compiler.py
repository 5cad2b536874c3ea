"""Compiles Python to archives of bytecode. Runs inside Pyodide, whose bytecode is not the host's."""

import ast
import base64
import importlib
import importlib.util
import io
import marshal
import sys
import zipfile

# The flags of a .pyc that is never compared with a source file (PEP 552).
UNCHECKED = (1).to_bytes(4, "little")


def game(sources: dict[str, str], data: dict[str, str]) -> bytes:
    """Return a zip of the game's compiled modules and its data files, which come as base64."""
    files = {path: base64.b64decode(text) for path, text in data.items()}
    return _archive(_compiled(sources, optimize=0) | files)


def library(imports: list[str], pyscript: dict[str, str]) -> bytes:
    """Return a zip of PyScript's package and of the library modules that Pyodide and `imports` load."""
    for name in imports:
        # The names include what `from x import y` takes, which is usually not a module.
        parent = name.rpartition(".")[0]
        if not parent or (hasattr(importlib.import_module(parent), "__path__") and _exists(name)):
            importlib.import_module(name)

    whole = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
    # Modules frozen into the interpreter have another origin, and need no copy.
    loaded = {spec.origin for module in sys.modules.values() if (spec := getattr(module, "__spec__", None))}
    with zipfile.ZipFile(whole) as archive:
        sources = {
            path: archive.read(path).decode() for path in archive.namelist() if f"{whole}/{path}" in loaded
        }
    sources |= {f"pyscript/{name}": source for name, source in pyscript.items()}
    # Level 2 drops the docstrings.
    return _archive(_compiled(sources, optimize=2))


def _exists(module: str) -> bool:
    return module in sys.modules or importlib.util.find_spec(module) is not None


def _compiled(sources: dict[str, str], optimize: int) -> dict[str, bytes]:
    return {path + "c": _bytecode(path, source, optimize) for path, source in sources.items()}


def _bytecode(path: str, source: str, optimize: int) -> bytes:
    code = compile(
        source if optimize else _stripped(source), path, "exec", dont_inherit=True, optimize=optimize
    )
    return importlib.util.MAGIC_NUMBER + UNCHECKED + bytes(8) + marshal.dumps(code)


def _stripped(source: str) -> ast.Module:
    """Parse a module of the game, leaving out what it never reads: docstrings and functions' annotations.

    Asserts stay, and so do the annotations in a class, which are a NamedTuple's fields.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _archive(files: dict[str, bytes]) -> bytes:
    """Return an uncompressed zip. Compressing it as a whole later is smaller, and makes imports quicker."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return buffer.getvalue()
