"""Times the shark's moves in this Python, as played and as if the game had just been reloaded."""

import argparse
import sys
import time
from math import ceil

from liarsdice.bots.base import Policy
from liarsdice.bots.shark import Shark
from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS
from liarsdice.engine.view import View
from liarsdice.lab.arena.command import up_to
from liarsdice.lab.arena.match import Match, play_game


def forget() -> None:
    """Empties every cache in the engine and the bots."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("liarsdice.bots", "liarsdice.engine")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


class TimedShark(Shark):
    def __init__(self, seed: int, cold: bool, times: list[float]) -> None:
        super().__init__(seed)
        self._cold, self._times = cold, times

    def policy(self, view: View) -> Policy:
        if self._cold:
            forget()
        start = time.process_time()
        policy = super().policy(view)
        self._times.append(1000 * (time.process_time() - start))
        return policy


def time_moves(seats: int, cold: bool, games: int) -> list[float]:
    """Milliseconds, in order of size, for one shark's moves against a mixed table under every preset."""
    times: list[float] = []
    entrants = ("timed", "classic", "tells", "easy", "jumper", "honest")[:seats]
    for rules in PRESETS.values():
        match = Match(entrants, rules, games, makers={"timed": lambda seed: TimedShark(seed, cold, times)})
        for deal in range(games):
            play_game(match, deal, deal % seats)
    return sorted(times)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=up_to(1000), default=3, help="games of each preset, for each row")
    games = parser.parse_args(arguments).games
    print("Seats  Caches  Moves  Median  99th percentile  Slowest (ms of CPU)")
    for seats in (MIN_SEATS, MAX_SEATS):
        for cold in (False, True):
            times = time_moves(seats, cold, games)
            median, slow = (times[ceil(share * len(times)) - 1] for share in (0.5, 0.99))
            caches = "empty" if cold else "warm"
            print(f"{seats:5}  {caches:6}  {len(times):5}  {median:6.1f}  {slow:15.1f}  {times[-1]:7.1f}")


if __name__ == "__main__":
    main()
