"""Checks the coach by play. Exits with 1 if a target is missed."""

import argparse

from lab.bench.coach import accuracy, calibration, hints
from liarsdice.arena.command import MAX_GAMES, up_to

PARTS = {"accuracy": accuracy.check, "calibration": calibration.check, "hints": hints.check}


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab coach", description=__doc__)
    parser.add_argument("--parts", choices=PARTS, nargs="+", default=list(PARTS), help="default: all")
    parser.add_argument("--times", type=up_to(MAX_GAMES), default=1, help="play this many times the games")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(arguments)
    missed = False
    for part in args.parts:
        for target, met in PARTS[part](args.times, args.seed).items():
            print(f"{target}: {'met' if met else 'MISSED'}.", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
