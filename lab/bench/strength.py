"""Measures every strength target of the computer players. Exits with 1 if one is clearly missed."""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from liarsdice.arena.command import MAX_GAMES, add_run_arguments, play_with_progress, up_to
from liarsdice.arena.matchup import Matchup, Outcome
from liarsdice.arena.rates import ENOUGH_DEALS, Rate, rate
from liarsdice.arena.sparring import HELD_OUT
from liarsdice.engine.rules import MAX_SEATS, PRESETS

# Games in a row, chosen so that most rows take seconds: Shark thinks a hundred times as long as classic.
QUICK_GAMES, MASTER_GAMES, SHARK_GAMES, TABLE_GAMES = 2000, 200, 60, 40
SEAT_GAMES = 8000  # enough for the interval to fit inside a target 6 points wide
FULL_GAMES = ENOUGH_DEALS * MAX_SEATS  # slow, but with fewer the interval is too wide to miss a target
MAIN_PRESETS = ("pub", "wild")
SEEDS_APART = 1_000_000  # so that a row's further deals repeat none of another --seed's


class Row(NamedTuple):
    """A target: the share of games that the first entrant should win, or the opener if `by_seat`."""

    group: str
    preset: str
    entrants: tuple[str, ...]
    games: int
    least: float
    most: float = 1.0
    by_seat: bool = False

    @property
    def title(self) -> str:
        first, *others = self.entrants
        rivals = others[0] if len(others) == 1 else f"{len(others)} {others[0]}"
        return f"{first} v {rivals}{', the opener' if self.by_seat else ''}"

    @property
    def target(self) -> str:
        if not self.least:
            return f"at most {self.most:.0%}"
        return f"{self.least:.0%} to {self.most:.0%}" if self.most < 1 else f"at least {self.least:.0%}"

    def verdict(self, found: Rate) -> str:
        if found.high < self.least or found.low > self.most:
            return "MISSED"
        if self.least <= found.low and found.high <= self.most:
            return "met"
        return "met, within noise" if self.least <= found.share <= self.most else "short, within noise"


def rows() -> Iterator[Row]:
    for preset in MAIN_PRESETS:
        yield Row("classic", preset, ("classic", "random"), QUICK_GAMES, 0.9)
        yield Row("classic", preset, ("classic", "classic"), SEAT_GAMES, 0.47, 0.53, by_seat=True)
    # The ladder's last step is the next group, whose targets are higher.
    for weaker, stronger in pairwise(("random", "easy", "classic")):
        for preset in PRESETS:
            yield Row("ladder", preset, (stronger, weaker), QUICK_GAMES, 0.6)
    for preset in PRESETS:
        least = {"pub": 0.95, "wild": 0.92}.get(preset, 0.7)
        yield Row("duel", preset, ("shark", "classic"), SHARK_GAMES, least)
        yield Row("crawler", preset, ("shark", "crawler"), SHARK_GAMES, least)
    for preset in PRESETS:
        least = {"pub": 0.9, "wild": 0.75, "snyd": 0.9}.get(preset, 0.45)
        yield Row("table", preset, ("shark", *["crawler"] * 3), TABLE_GAMES, least)
    for preset in PRESETS:
        # Twice a fair share of the wins. Under Snyd, where all but one win, half a fair share of the losses.
        least = 1 - 0.5 / MAX_SEATS if preset == "snyd" else 2 / MAX_SEATS
        yield Row("full", preset, ("shark", *["crawler"] * (MAX_SEATS - 1)), FULL_GAMES, least)
    for name in HELD_OUT:
        for preset in MAIN_PRESETS:
            yield Row("held-out", preset, ("shark", name), SHARK_GAMES, 0.55)
    for preset in MAIN_PRESETS:
        yield Row("solver", preset, ("solver", "shark"), 3 * SHARK_GAMES, 0.5)
    for preset in PRESETS:
        yield from _master_rows(preset)


def _master_rows(preset: str) -> Iterator[Row]:
    """In Snyd all but the last seat win, so its targets at four seats mirror the others'."""
    main, snyd = preset in MAIN_PRESETS, preset == "snyd"
    among_sharks = {"pub": 0.3, "snyd": 0.78}.get(preset, 0.28)
    yield Row("among-sharks", preset, ("master", *["shark"] * 3), TABLE_GAMES, among_sharks)
    most = 0.18 if main else 0.71 if snyd else 0.21
    yield Row("among-masters", preset, ("shark", *["master"] * 3), TABLE_GAMES, 0, most)
    yield Row(
        "final", preset, ("master", "shark"), 3 * SHARK_GAMES, {"pub": 0.57, "wild": 0.55}.get(preset, 0.53)
    )
    if main:
        yield Row("master-solver", preset, ("master", "solver"), MASTER_GAMES, 0.49)
    yield Row("master-classic", preset, ("master", "classic"), MASTER_GAMES, 0.9 if main else 0.8)
    among_classics = 0.7 if main else 0.875 if snyd else 0.5
    yield Row("master-classic", preset, ("master", *["classic"] * 3), MASTER_GAMES, among_classics)
    for name in HELD_OUT:
        yield Row("master-held-out", preset, ("master", name), MASTER_GAMES, 0.78 if main else 0.65)
    if main:
        for name in ("classic", "shark"):
            yield Row("master-full", preset, ("master", *[name] * (MAX_SEATS - 1)), FULL_GAMES, 1 / MAX_SEATS)


def measure(row: Row, games: int, seed: int, jobs: int, margin: float = 1) -> Rate:
    """Plays `games` games, and then more until the interval reaches no further than `margin` either way."""
    deals: list[list[Outcome]] = []
    wanted = ceil(games / len(row.entrants))
    while True:
        match = Matchup(
            row.entrants, PRESETS[row.preset], wanted - len(deals), seed + SEEDS_APART * len(deals)
        )
        deals += play_with_progress(match, jobs, f"{row.title}, {row.preset}")
        found = rate(deals, lambda game: (game.opener if row.by_seat else 0) in game.winners)
        too_wide = (found.high - found.low) / 2 / margin
        if too_wide <= 1:
            return found
        wanted = ceil(len(deals) * min(2, 1.02 * too_wide**2))


def main(arguments: list[str] | None = None) -> int:
    groups = list(dict.fromkeys(row.group for row in rows()))
    parser = argparse.ArgumentParser(prog="python build.py lab strength", description=__doc__)
    parser.add_argument("--rows", choices=groups, nargs="+", default=groups, help="default: all")
    parser.add_argument("--rules", choices=PRESETS, nargs="+", default=list(PRESETS), help="default: all")
    parser.add_argument("--games", type=up_to(MAX_GAMES), help="games a row (default: what suits the row)")
    parser.add_argument("--within", type=up_to(50), default=50, help="play on until ± this many points")
    add_run_arguments(parser)
    args = parser.parse_args(arguments)
    chosen = [row for row in rows() if row.group in args.rows and row.preset in args.rules]
    if not chosen:
        parser.error("those rows have no target under those rules")
    print(f"{'Matchup':30} {'Rules':6} {'Games':>6}  {'Won (95% interval)':26} {'Target':13} Verdict")
    verdicts = []
    for row in chosen:
        found = measure(row, args.games or row.games, args.seed, args.jobs, args.within / 100)
        verdicts.append(row.verdict(found))
        print(
            f"{row.title:30} {row.preset:6} {found.games:6}  {found!s:26} {row.target:13} {verdicts[-1]}",
            flush=True,
        )
    return int("MISSED" in verdicts)


if __name__ == "__main__":
    raise SystemExit(main())
