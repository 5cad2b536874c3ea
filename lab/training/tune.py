"""Tries other values for one of Shark's parameters, in self-play and against the tuning pool.

Every value plays the same deals, so the values differ by less noise than their intervals suggest.
"""

import argparse
from functools import partial
from math import ceil

from liarsdice.arena.command import MAX_GAMES, add_run_arguments, play_with_progress, up_to
from liarsdice.arena.matchup import Matchup
from liarsdice.arena.rates import entrant_rate
from liarsdice.arena.sparring import TUNING
from liarsdice.bots.shark import Shark
from liarsdice.bots.shark.parameters import TUNED, Parameters
from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS

CONSTANTS = [name for name, value in TUNED._asdict().items() if isinstance(value, float)]
RIVALS = ("shark", "solver", "classic", *TUNING)  # the held-out bots must stay out


def variant(parameters: Parameters, seed: int) -> Shark:
    shark = Shark(seed)
    shark.parameters = parameters
    return shark


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python build.py lab tune", description=__doc__)
    parser.add_argument("constant", choices=CONSTANTS)
    parser.add_argument("values", type=float, nargs="+", help="each from 0.002 to 1")
    parser.add_argument("--rivals", choices=RIVALS, nargs="+", default=["shark", "reader", "tells"])
    parser.add_argument("--rules", choices=PRESETS, default="wild")
    parser.add_argument("--seats", type=int, choices=range(MIN_SEATS, MAX_SEATS + 1), default=MIN_SEATS)
    parser.add_argument("--games", type=up_to(MAX_GAMES), default=400, help="for each value and rival")
    add_run_arguments(parser)
    args = parser.parse_args(arguments)
    if not all(0.002 <= value <= 1 for value in args.values):
        parser.error("each value must be from 0.002 to 1")
    print(f"{args.constant} is now {getattr(TUNED, args.constant)}. Games won (95% interval):")
    for rival in args.rivals:
        for value in args.values:
            factory = partial(variant, TUNED._replace(**{args.constant: value}))
            entrants = ("variant", *[rival] * (args.seats - 1))
            deals = ceil(args.games / args.seats)
            match = Matchup(entrants, PRESETS[args.rules], deals, args.seed, {"variant": factory})
            rate = entrant_rate(play_with_progress(match, args.jobs), 0)
            print(f"{value:<6} v {rival:8} {rate}", flush=True)


if __name__ == "__main__":
    main()
