"""Makes a bot from its name, with a clear error if a user's bot cannot be imported or made."""

import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Protocol, TypeAlias

from liarsdice import bots
from liarsdice.arena.sparring import HELD_OUT, TUNING
from liarsdice.engine.moves import Move
from liarsdice.engine.view import View

SPARRING = TUNING | HELD_OUT
BUILT_IN = (*bots.NAMES, *SPARRING)


class ArenaError(Exception):
    """A match cannot start or go on. The message is complete, and meant for the user."""


class BotLike(Protocol):
    def choose(self, view: View) -> Move: ...


BotFactory: TypeAlias = Callable[[int], BotLike]


def create_entrant(name: str, seed: int, factory: BotFactory | None = None) -> BotLike:
    """Makes a built-in bot, or one named as `module:Class`, which is called with the seed."""
    factory = factory or _factory(name)
    try:
        player = factory(seed)
    except (Exception, SystemExit) as error:
        raise ArenaError(
            f"{name} could not be made from a seed, its one argument:\n{describe(error)}"
        ) from None
    if not callable(getattr(player, "choose", None)):
        raise ArenaError(
            f"{name} is not a bot: subclass liarsdice.bots.Bot, or give it a choose(view) method"
        )
    return player


def describe(error: BaseException) -> str:
    """The traceback, without the frames of the arena and of the import system."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame
        for frame in report.stack
        if not Path(frame.filename).is_relative_to(Path(__file__).parent)
        and "importlib" not in frame.filename
    ]
    return "".join(report.format()).rstrip()


def _factory(name: str) -> BotFactory:
    if name in bots.NAMES:
        return partial(bots.create, name)
    if name in SPARRING:
        return SPARRING[name]
    module_name, _, attribute = name.rpartition(":" if ":" in name else ".")
    parts = *module_name.split("."), attribute
    if not all(map(str.isidentifier, parts)) or "py" in parts[1:]:
        raise ArenaError(
            f"there is no bot called {name!r}: choose from {', '.join(BUILT_IN)}, "
            "or name your own as module:Class, such as mybot:MyBot for mybot.py"
        )
    # An installed command does not search the current directory, as `python -m` does.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"{name} could not be imported:\n{describe(error)}") from None
    if not callable(factory := getattr(module, attribute, None)):
        raise ArenaError(f"{module!r} has no class called {attribute}")
    found: BotFactory = factory
    return found
