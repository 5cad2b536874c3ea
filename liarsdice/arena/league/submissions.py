"""Imports a file as it was handed in, and finds the bots in it. This runs only in a bot's own process."""

import inspect
import json
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from liarsdice.bots.base import Bot

# The file's own name will not do for its module: it may hold spaces or dots, or be `random.py`.
MODULE_NAME = "liarsdice_submission"


class _Loader(SourceFileLoader):
    """Also reads source in UTF-16, which Notepad and PowerShell write and Python refuses."""

    def source_to_code(self, data: Any, path: Any, *_: Any, **__: Any) -> CodeType:  # type: ignore[override]
        encoding = json.detect_encoding(data)
        source = data if encoding == "utf-8" else data.decode(encoding)
        code: CodeType = compile(source, path, "exec", dont_inherit=True)
        return code


def import_file(path: Path) -> ModuleType:
    """Runs the file as a module. It may import the files beside it, though installed modules come first."""
    folder = str(path.parent)
    sys.path.append(folder)
    sys.path_importer_cache[folder] = FileFinder(folder, (_Loader, [".py"]))
    spec = spec_from_file_location(MODULE_NAME, path, loader=_Loader(MODULE_NAME, str(path)))
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[MODULE_NAME] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def bots_in(module: ModuleType) -> dict[str, type[Bot]]:
    """The module's subclasses of Bot, by name. Those that it imported, and second names, are left out."""
    names: dict[type[Bot], str] = {}
    for name, value in vars(module).items():
        if inspect.isclass(value) and issubclass(value, Bot) and not _is_imported(value):
            names.setdefault(value, name)
    return {name: bot for bot, name in names.items()}


def _is_imported(bot: type[Bot]) -> bool:
    home = sys.modules.get(bot.__module__)
    return bot.__module__ != MODULE_NAME and getattr(home, bot.__name__, None) is bot
