"""Plays a match in processes that can be killed, so that Ctrl-C stops it even if a bot hangs.

The standard pools wait for a running task before they stop, and cannot say what a worker was doing.
"""

import os
import signal
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from ctypes import c_double, c_wchar
from multiprocessing import Pipe, Process, RawArray, RawValue, parent_process
from threading import Thread
from typing import Protocol

from liarsdice.arena.entrants import ArenaError
from liarsdice.arena.matchup import Matchup, Outcome, play_deal

MAX_ACTIVITY_LENGTH = 300  # characters
# Seconds for a worker to close its bots' files once its deals are played.
GRACE = 1.0


class Sender(Protocol):
    """The sending end of a pipe, whose class depends on the platform."""

    def send(self, obj: object, /) -> None: ...


class Activity:
    """What a bot is doing in one worker, and since when. The parent can read it after the worker has died."""

    def __init__(self) -> None:
        self._text = RawArray(c_wchar, MAX_ACTIVITY_LENGTH + 1)
        self._began = RawValue(c_double)

    @contextmanager
    def track(self, text: str) -> Iterator[None]:
        self._began.value, self._text.value = time.time(), text[:MAX_ACTIVITY_LENGTH]
        try:
            yield
        finally:
            self._text.value = ""

    @property
    def text(self) -> str:
        return str(self._text.value)

    @property
    def seconds(self) -> float:
        return time.time() - float(self._began.value) if self.text else 0.0


class Worker:
    """A process that plays some of the deals, in order."""

    def __init__(self, match: Matchup, deals: range) -> None:
        self.activity = Activity()
        self._results, sender = Pipe(duplex=False)
        self._process = Process(target=_work, args=(match, deals, self.activity, sender))
        self._process.start()
        sender.close()

    def next_deal(self) -> list[Outcome]:
        try:
            result: list[Outcome] | ArenaError = self._results.recv()
        except EOFError:
            during = f"while {self.activity.text}" if self.activity.text else "while it was playing"
            raise ArenaError(f"a process died {during}: did a bot exit or run out of memory?") from None
        if isinstance(result, ArenaError):
            raise result
        return result

    def kill(self) -> None:
        self._process.kill()

    def wait(self, seconds: float | None = None) -> None:
        self._process.join(seconds)


def play_match(match: Matchup, jobs: int = 1) -> Generator[list[Outcome], None, None]:
    """Yields each deal's games, in order. The number of processes does not change them.

    On Ctrl-C the KeyboardInterrupt's message names the bot that has kept the match waiting longest.
    """
    workers: list[Worker] = []
    try:
        for first in range(min(jobs, match.deals)):
            workers.append(Worker(match, range(first, match.deals, jobs)))
        for deal in range(match.deals):
            yield workers[deal % jobs].next_deal()
        for worker in workers:
            worker.wait(GRACE)
    except KeyboardInterrupt:
        activity = max(
            (worker.activity for worker in workers), key=lambda activity: activity.seconds, default=Activity()
        )
        if text := activity.text:
            raise KeyboardInterrupt(f"while {text}, for {activity.seconds:.1f} s") from None
        raise
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.wait()


def _work(match: Matchup, deals: range, activity: Activity, results: Sender) -> None:
    # Ctrl-C is left to the parent. SIG_IGN would be passed on to any program that a bot starts.
    signal.signal(signal.SIGINT, lambda *_: None)
    Thread(target=die_with_parent, daemon=True).start()
    # What a bot prints must not end up in the JSON.
    sys.stdout = sys.stderr
    # A worker is given no input, and breakpoint() in a bot needs it.
    with suppress(OSError):
        sys.stdin = os.fdopen(0, closefd=False)
    try:
        for deal in deals:
            results.send(play_deal(match, deal, activity.track))
    except ArenaError as error:
        sys.stderr.flush()
        results.send(error)


def die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
