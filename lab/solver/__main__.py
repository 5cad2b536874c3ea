"""`python build.py lab solver make` remakes the solved tables, and `measure` says how good they are."""

import argparse
import math
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import current_process
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from lab.solver.making import make_table
from lab.solver.measuring import Bounds, exploitability, measure_table, most_games_won
from lab.solver.recipes import MAX_TOTAL_BYTES, allowed_exploitability, recipe_for
from lab.solver.round_graph import RoundSeat
from liarsdice.bots.solved_table_file import DamagedTable, table_name
from liarsdice.bots.solved_tables import FOLDER, MOST_DICE

_Result = TypeVar("_Result")
_RULES = {"pub": False, "wild": True}


def _make(seat: RoundSeat, folder: Path, checkpoints: Path) -> None:
    # Workers are named "...Process-1" and up, which gives each a line of its own for its bar.
    bar_line = int(current_process().name.partition("-")[2] or 1)
    (folder / table_name(*seat[:3])).write_bytes(make_table(seat, recipe_for(seat), checkpoints, bar_line))


def _for_each(
    task: Callable[[RoundSeat], _Result], seats: list[RoundSeat], jobs: int, label: str
) -> list[_Result]:
    bar = partial(tqdm, desc=label, total=len(seats), unit="table", disable=None)
    if jobs == 1:
        return list(bar(map(task, seats)))
    with ProcessPoolExecutor(jobs) as pool:
        return list(bar(pool.map(task, seats)))


def _report(bounds: Bounds, openers: list[RoundSeat], folder: Path) -> list[str]:
    """Print the figures for these rounds. Returns the targets that they miss."""
    misses = []
    sizes = {seat: (folder / table_name(*seat[:3])).stat().st_size for seat in openers}
    for rules in dict.fromkeys(seat.wild for seat in openers):
        print(f"\n{'Wild Ones' if rules else 'Pub'}\n")
        print("| Opener v other | Exploitability, at most | Target | Table, kB |\n|---|---|---|---|")
        for seat in (seat for seat in openers if seat.wild == rules):
            found, target = exploitability(bounds, seat), allowed_exploitability(seat.dice + seat.other_dice)
            print(f"| {seat.dice}v{seat.other_dice} | {found:.4f} | {target} | {sizes[seat] / 1000:.0f} |")
            if found > target:
                misses.append(f"{table_name(*seat[:3])}: exploitability {found:.4f} is above {target}")
        dice = max(seat.dice for seat in openers)
        most = math.ceil(most_games_won(bounds, rules, dice) * 1000) / 10
        print(f"\nNo strategy wins more than {most}% of games from {dice}v{dice}.")
    print(f"\n{len(sizes)} tables, {sum(sizes.values()):,} bytes.")
    if sum(sizes.values()) > MAX_TOTAL_BYTES:
        misses.append(f"the tables take more than {MAX_TOTAL_BYTES:,} bytes")
    return misses


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python build.py lab solver", description=__doc__)
    add = parser.add_argument
    add("command", choices=["make", "measure"], help="make also measures what it made")
    add("--rules", choices=list(_RULES), help="only this rule set")
    add("--dice", type=int, choices=range(1, MOST_DICE + 1), default=MOST_DICE, help="up to this many each")
    add("--jobs", type=int, choices=range(1, 51), default=2, metavar="1..50", help="processes (default: 2)")
    add("--folder", type=Path, default=Path(FOLDER), help="the tables (default: the shipped ones)")
    add("--checkpoints", type=Path, default=Path(".cache/solver"), help="(default: .cache/solver)")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns 1 if a table is missing, damaged or short of its target."""
    options = _parser().parse_args(arguments)
    counts = range(options.dice, 0, -1)  # the slowest first, so that the workers finish together
    rule_sets = [wild for name, wild in _RULES.items() if options.rules in (None, name)]
    openers = [RoundSeat(wild, own, other, True) for own in counts for other in counts for wild in rule_sets]
    try:
        if options.command == "make":
            options.folder.mkdir(parents=True, exist_ok=True)
            make = partial(_make, folder=options.folder, checkpoints=options.checkpoints)
            _for_each(make, openers, options.jobs, "solving")
        measured = _for_each(
            partial(measure_table, folder=options.folder), openers, options.jobs, "measuring"
        )
        bounds = {seat: bound for table in measured for seat, bound in table.items()}
        misses = _report(bounds, sorted(openers), options.folder)
    except (OSError, DamagedTable) as error:
        misses = [str(error)]
    for miss in misses:
        print(f"error: {miss}", file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
