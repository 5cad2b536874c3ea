"""Finds the bots in a folder, and gives each a name of its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from liarsdice.arena.entrants import ArenaError
from liarsdice.arena.league.bot_process import BotProcess, Forfeit


class Entry(NamedTuple):
    """One bot in the league."""

    name: str  # unique, and fit to print
    file: Path | None  # None for a built-in bot
    class_name: str  # or a built-in bot's id


class Entries(NamedTuple):
    bots: list[Entry]
    unloaded: list[tuple[Path, str]]  # each file that could not be imported, with the reason
    without_bots: list[Path]


def find_entries(folder: Path, built_in: Sequence[str], seconds: float) -> Entries:
    """Imports each of the folder's Python files, in a process of its own, to see which bots it has."""
    found, unloaded, without_bots = [], [], []
    for file in tqdm(_python_files(folder), desc="loading", unit="file", disable=None, leave=False):
        with closing(BotProcess(folder, seconds)) as process:
            try:
                classes = process.list_bots(file)
            except Forfeit as fault:
                unloaded.append((file, str(fault)))
                continue
        found += [(file, *each) for each in classes]
        if not classes:
            without_bots.append(file)
    # An abstract class that others build on is no entry. Any other is a bot that lacks its `policy`.
    bases = {base for *_, inherited in found for base in inherited}
    bots = [(file, name) for file, name, abstract, _ in found if not (abstract and name in bases)]
    named = _named([*bots, *((None, name) for name in dict.fromkeys(built_in))])
    return Entries(list(named), unloaded, without_bots)


def printable(text: str) -> str:
    """Escapes line breaks, terminal codes and the like, which a file's name or a bot's error may hold."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)


def _python_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise ArenaError(f"{printable(str(folder))} is not a folder")
    # Hidden files include the `._name.py` that macOS adds to a zip.
    files = (file for file in folder.iterdir() if file.is_file() and not file.name.startswith("."))
    return sorted(file for file in files if file.suffix.lower() == ".py")


def _named(bots: Sequence[tuple[Path | None, str]]) -> Iterator[Entry]:
    """A bot goes by its class's name. Where that is shared, its file's name is added."""
    uses = Counter(name for _, name in bots)
    for file, name in bots:
        yield Entry(printable(f"{name} ({file.name})" if file and uses[name] > 1 else name), file, name)
