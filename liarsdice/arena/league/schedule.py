"""Shares a league's games among referees, one to a process, and gathers their results."""

import signal
import sys
from collections.abc import Generator
from contextlib import closing
from multiprocessing import Pipe, Process
from multiprocessing.connection import wait
from threading import Thread

from liarsdice.arena.entrants import ArenaError
from liarsdice.arena.league.referee import League, LeagueGame, play_share
from liarsdice.arena.workers import Sender, die_with_parent


def game_count(league: League) -> int:
    return len(league.entries) * (len(league.entries) - 1) * league.deals


def play_league(league: League, jobs: int) -> Generator[LeagueGame | None, None, None]:
    """Yields what the referees yield, as it comes. The number of processes does not change the games."""
    referees = {}
    try:
        for share in range(jobs):
            results, sender = Pipe(duplex=False)
            process = Process(target=_referee, args=(league, share, jobs, sender))
            process.start()
            referees[results] = process
            sender.close()
        playing = list(referees)
        while playing:
            ready = wait(playing)
            for results in [each for each in playing if each in ready]:
                try:
                    yield results.recv()
                except EOFError:
                    playing.remove(results)
                    referees[results].join()
                    if referees[results].exitcode:
                        raise ArenaError("a referee's process died: is the machine out of memory?") from None
    finally:
        for process in referees.values():
            process.terminate()
        for process in referees.values():
            process.join()


def _referee(league: League, share: int, shares: int, results: Sender) -> None:
    # Ctrl-C is left to the parent, which then terminates this process. Exiting closes the bots' processes.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    Thread(target=die_with_parent, daemon=True).start()
    with closing(play_share(league, share, shares)) as games:
        for result in games:
            results.send(result)
