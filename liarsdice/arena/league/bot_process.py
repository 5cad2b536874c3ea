"""The referee's end of a bot's process. `bot_main` is the other end, and lists the requests."""

import json
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, cast

from liarsdice.engine.moves import Move
from liarsdice.engine.saves import move_from_event
from liarsdice.engine.view import View

# Importing a file, or making a bot, may take this many times as long as a move.
LOADING_FACTOR = 4
MAX_REPLY = 1_000_000  # bytes


class Forfeit(Exception):
    """A bot has lost the game by a fault. The message is the reason."""


class Disqualified(Forfeit):
    """A bot cannot play on: it did not load, its process ended, or it ran out of time."""


class BotProcess:
    """A fresh interpreter for one bot. Replies come as JSON, so nothing that a bot sends is ever run here."""

    def __init__(self, folder: Path, seconds: float) -> None:
        self._seconds = seconds
        # The folder stays off the front of the path, where a `random.py` would hide the standard one.
        path = [str(place) for entry in sys.path if (place := Path(entry).resolve()) != folder]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-B", "-m", "liarsdice.arena.league.bot_main"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            # A fixed hash seed keeps the order of sets, and so a bot's play, the same from run to run.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(path), "PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._pickler = pickle.Pickler(self._requests)
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._read_replies, daemon=True).start()

    def list_bots(self, file: Path) -> list[tuple[str, bool, list[str]]]:
        """Each bot's name, whether it is abstract, and its base classes' names."""
        found: list[tuple[str, bool, list[str]]] = self._prepare("imported", "list", file)
        return found

    def load(self, file: Path | None, name: str) -> None:
        self._prepare("made from a seed", "load", file, name)

    def start_game(self, seed: int) -> None:
        try:
            self._ask(self._seconds * LOADING_FACTOR, "start", seed)
        finally:
            # A pickler sends each object once, so a view costs only what is new in it. One lasts for a game.
            self._pickler = pickle.Pickler(self._requests)

    def choose(self, view: View) -> Move:
        return move_from_event(self._ask(self._seconds, "move", view))

    def close(self) -> None:
        """Kills the process, and on POSIX any that it started."""
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._requests.close()

    def _prepare(self, verb: str, *request: object) -> Any:
        try:
            return self._ask(self._seconds * LOADING_FACTOR, *request)
        except Forfeit as fault:
            raise Disqualified(f"could not be {verb}: {fault}") from None

    def _ask(self, seconds: float, *request: object) -> Any:
        with suppress(OSError):  # If the process has ended, the empty reply says so.
            self._pickler.dump(request)
            self._requests.flush()
        try:
            line = self._replies.get(timeout=seconds)
        except Empty:
            raise Disqualified(f"timed out after {seconds:g} s") from None
        try:
            reply = json.loads(line)
        except ValueError:
            raise Disqualified("exited, or its process was killed") from None
        if "fault" in reply:
            raise Forfeit(reply["fault"])
        return reply["answer"]

    def _read_replies(self) -> None:
        """Reads in a thread, since on Windows a pipe cannot be read with a time limit."""
        with cast(IO[bytes], self._process.stdout) as pipe:
            while line := pipe.readline(MAX_REPLY):
                self._replies.put(line)
        self._replies.put(b"")
