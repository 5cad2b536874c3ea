"""The program that a bot's process runs. It answers each request from a `BotProcess` with a line of JSON.

| Request | Answer |
|---|---|
| `("list", path)` | The name of each bot in the file, whether it is abstract, and its base classes' names |
| `("load", path, name)` | None. The path is None for a built-in bot. |
| `("start", seed)` | None, once it has made the bot for a new game |
| `("move", view)` | The move, as a save writes it |

A reply is `{"answer": ...}`, or `{"fault": reason}` if the bot went wrong.
"""

import inspect
import io
import json
import os
import pickle
import random
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO, NoReturn

from liarsdice import bots
from liarsdice.arena.league.submissions import bots_in, import_file
from liarsdice.engine.saves import move_to_event
from liarsdice.engine.view import View

MAX_REASON = 300  # characters


class _Fault(Exception):
    """The bot broke a rule of the league. The message is the reason."""


class _WatchedOutput(io.TextIOWrapper):
    """Stands in for standard output. It keeps the first text that is printed, and drops the rest."""

    printed: str | None = None

    def write(self, text: str) -> int:
        if self.printed is None:
            self.printed = text
        return len(text)


class _Host:
    """Has a method for each kind of request."""

    _make: Callable[[int], bots.Bot]
    _bot: bots.Bot

    def __init__(self, output: _WatchedOutput) -> None:
        self._output = output

    def list(self, path: Path) -> object:
        return [
            (name, inspect.isabstract(bot), [base.__name__ for base in bot.__mro__[1:]])
            for name, bot in bots_in(import_file(path)).items()
        ]

    def load(self, path: Path | None, name: str) -> None:
        self._make = bots_in(import_file(path))[name] if path else partial(bots.create, name)
        self._make(0)

    def start(self, seed: int) -> None:
        random.seed(seed)  # so that a bot that uses the `random` module plays the same games again too
        self._bot = self._make(seed)

    def move(self, view: View) -> object:
        self._output.printed = None
        move = self._bot.choose(view)
        if self._output.printed is not None:
            raise _Fault(f"printed {self._output.printed!r:.60}")
        if reason := view.bidding.refusal(move):
            raise _Fault(f"made the illegal move {move!s:.60}: {reason}")
        return move_to_event(move)


def main() -> NoReturn:
    # The pipes move to other descriptors, out of the way of a bot's print() and input().
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="ascii")
    nowhere = Path(os.devnull).open("r+b")  # noqa: SIM115 (open for as long as the process lives)
    os.dup2(nowhere.fileno(), 0)
    os.dup2(nowhere.fileno(), 1)
    sys.stdout = output = _WatchedOutput(nowhere, "utf-8")
    host, folder = _Host(output), Path.cwd()
    waiting: SimpleQueue[tuple[Any, ...]] = SimpleQueue()
    Thread(target=_read_requests, args=(requests, waiting), daemon=True).start()
    while True:
        kind, *arguments = waiting.get()
        try:
            reply = {"answer": getattr(host, kind)(*arguments)}
        except BaseException as error:
            reply = {"fault": _reason(error, folder)[:MAX_REASON]}
        print(json.dumps(reply), file=replies, flush=True)


def _read_requests(requests: BinaryIO, waiting: SimpleQueue[tuple[Any, ...]]) -> NoReturn:
    """Passes requests on, and ends the process when the referee has gone, even if the bot is in a loop."""
    try:
        unpickler = pickle.Unpickler(requests)
        while True:
            waiting.put(request := unpickler.load())
            if request[0] == "start":
                unpickler = pickle.Unpickler(requests)  # as the referee starts a new pickler for each game
    finally:
        os._exit(0)


def _reason(error: BaseException, folder: Path) -> str:
    """Says what went wrong, with the last line of the folder's own files that was running."""
    if isinstance(error, _Fault):
        return str(error)
    lines = [
        f" ({file.name}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if (file := Path(frame.f_code.co_filename)).is_relative_to(folder)
        and not file.is_relative_to(Path(bots.__file__).parents[1])
    ]
    if isinstance(error, SystemExit):
        what = "called exit()"
    elif isinstance(error, SyntaxError):
        return f"raised {type(error).__name__}: {error}"  # Its message names the line.
    else:
        what = f"raised {traceback.format_exception_only(error)[0].strip():.200}"
    return what + "".join(lines[-1:])


if __name__ == "__main__":
    main()
