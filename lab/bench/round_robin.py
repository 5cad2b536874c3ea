"""Plays every pair of rivals, and writes their ratings to the file that the game reads.

Exits with 1 unless the results confirm the ladder's order.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from math import ceil, hypot
from pathlib import Path
from statistics import fmean

from lab.bench.strength import MAIN_PRESETS
from liarsdice import bots
from liarsdice.arena.command import MAX_GAMES, add_run_arguments, play_with_progress, up_to
from liarsdice.arena.matchup import Matchup
from liarsdice.arena.rates import Mean, entrant_rate
from liarsdice.arena.ratings import fit_ratings
from liarsdice.bots.roster import LADDER
from liarsdice.engine.rules import PRESETS
from liarsdice.play import rating

# Multiplies --games, except for Shark against a weaker rival, where games are slow and the result is clear.
MORE_GAMES = 5
RATINGS_FILE = Path(bots.__file__).with_name(rating.RIVALS_FILE)
# A share is kept this far from 0 and 1, since a rival that won every game would have no finite rating.
LEAST_SHARE = 0.005

Results = Mapping[tuple[str, str], Mean]  # what the first of each pair won against the second


def average(shares: Sequence[Mean]) -> Mean:
    """The unweighted mean of independent shares, with its margin."""
    return Mean(
        fmean(share.value for share in shares), hypot(*(share.margin for share in shares)) / len(shares)
    )


def meet(pair: tuple[str, str], games: int, seed: int, jobs: int) -> Mean:
    games *= 1 if pair[0] == "shark" else MORE_GAMES
    matches = (Matchup(pair, PRESETS[preset], ceil(games / 2), seed) for preset in MAIN_PRESETS)
    rates = [entrant_rate(play_with_progress(match, jobs, " v ".join(pair)), 0) for match in matches]
    return average([Mean(rate.share, (rate.high - rate.low) / 2) for rate in rates])


def score(results: Results, name: str) -> Mean:
    return average([share for (first, _), share in results.items() if first == name])


def doubts(results: Results, ladder: Sequence[str]) -> list[tuple[str, str]]:
    """The neighbours on the ladder whose order is not confirmed. The top two may confirm it head to head."""
    unclear = []
    for weaker, stronger in pairwise(ladder):
        below, above = score(results, weaker), score(results, stronger)
        wins_final = stronger == ladder[-1] and results[stronger, weaker].low > 0.5
        if above.low <= below.high and not (wins_final and above.high >= below.low):
            unclear.append((weaker, stronger))
    return unclear


def ratings(results: Results, ladder: Sequence[str]) -> dict[str, int]:
    """Fits Bradley-Terry ratings on the Elo scale, with the first rival level with a new player."""
    won = {pair: min(max(share.value, LEAST_SHARE), 1 - LEAST_SHARE) for pair, share in results.items()}
    fitted = fit_ratings(ladder, won)
    return {name: round(rating.START + fitted[name].value - fitted[ladder[0]].value) for name in ladder}


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab round-robin", description=__doc__)
    parser.add_argument(
        "--games", type=up_to(MAX_GAMES), default=200, help="the fewest for a pair and preset"
    )
    parser.add_argument("--out", type=Path, default=RATINGS_FILE, help="the file to write the ratings to")
    add_run_arguments(parser)
    args = parser.parse_args(arguments)
    results = {}
    for weaker, stronger in combinations(LADDER, 2):
        share = results[stronger, weaker] = meet((stronger, weaker), args.games, args.seed, args.jobs)
        results[weaker, stronger] = Mean(1 - share.value, share.margin)
        print(f"{stronger:8} v {weaker:8} {share:.1%}", flush=True)
    fitted = ratings(results, LADDER)
    args.out.write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")
    for name in LADDER:
        print(f"{name:8} in all     {score(results, name):.1%}  rating {fitted[name]}")
    unclear = doubts(results, LADDER)
    for weaker, stronger in unclear:
        print(f"MISSED: {stronger} is not clearly above {weaker}")
    return int(bool(unclear))


if __name__ == "__main__":
    raise SystemExit(main())
