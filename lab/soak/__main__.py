"""Plays whole games through the UI with random taps, in CPython, and stops at the first fault.

With --online, simulated phones play each other over an unreliable network.
"""

import argparse
import os
from collections import Counter
from multiprocessing import Pool

from tqdm import tqdm

from lab.soak import online_games
from lab.soak.monkey import GAMES_PER_SEED, soak


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py lab soak", description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="the first seed; a fault reports its own")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--online", action="store_true")
    args = parser.parse_args()
    play, games = (online_games.soak, online_games.GAMES_PER_TABLE) if args.online else (soak, GAMES_PER_SEED)
    seeds = range(args.seed, args.seed - (-args.games // games))
    tally: Counter[str] = Counter()
    with Pool(args.jobs) as pool:
        for counts in tqdm(pool.imap_unordered(play, seeds), total=len(seeds), unit="seed"):
            tally += counts
    for name, count in tally.most_common():
        print(f"{count:>10,} {name}")
    print("No fault was found.")


if __name__ == "__main__":
    main()
