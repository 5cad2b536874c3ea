"""`liarsdice league`: plays the bots in a folder all against all, and ranks them."""

import argparse
import io
import os
import secrets
import sys
from contextlib import closing
from math import ceil
from pathlib import Path

from tqdm import tqdm

from liarsdice import bots
from liarsdice.arena.command import add_jobs_argument, add_rules_arguments, chosen_rules, up_to
from liarsdice.arena.entrants import ArenaError
from liarsdice.arena.league.entries import Entries, find_entries, printable
from liarsdice.arena.league.page import as_page
from liarsdice.arena.league.referee import League, LeagueGame
from liarsdice.arena.league.reports import as_text, write_csv
from liarsdice.arena.league.schedule import game_count, play_league
from liarsdice.arena.league.standings import standings
from liarsdice.bots.roster import LADDER

MIN_BOTS, MAX_BOTS = 2, 60
MAX_GAMES = 100_000
MAX_SECONDS = 3600
NO_SANDBOX = "This is not a sandbox: each file runs with your own rights, so run only code that you trust."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = f"Ranks every Bot subclass in a folder's .py files. {NO_SANDBOX}"
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help=f"{MIN_BOTS} to {MAX_BOTS} bots, built-in ones included")
    add_rules_arguments(parser)
    add(
        "--games",
        type=up_to(MAX_GAMES),
        default=100,
        help="for each pair of bots, rounded up to an even number (default: %(default)s)",
    )
    add(
        "--built-in",
        nargs="*",
        choices=bots.NAMES,
        metavar="BOT",
        help=f"add some of {', '.join(bots.NAMES)}; with no names, the game's six rivals",
    )
    add("--csv", type=Path, metavar="FILE", help="write the table as CSV")
    add("--html", type=Path, metavar="FILE", help="write a page of results")
    add("--seconds", type=up_to(MAX_SECONDS), default=5, help="the limit for a move (default: %(default)s)")
    # A bot that knew the seed could work out the dice, so there is no fixed default.
    add("--seed", type=int, help="the same seed plays the same games (default: a new one, which is printed)")
    add_jobs_argument(parser)


def run(args: argparse.Namespace) -> int:
    rules, folder = chosen_rules(args), args.folder.resolve()
    for path in filter(None, [args.csv, args.html]):
        _check_writable(path)
    print(NO_SANDBOX, file=sys.stderr)
    entries = find_entries(folder, LADDER if args.built_in == [] else args.built_in or (), args.seconds)
    _check_entries(entries)
    seed = secrets.randbits(63) if args.seed is None else args.seed
    league = League(folder, tuple(entries.bots), rules, ceil(args.games / 2), seed, args.seconds)
    table = standings(entries, _play_with_progress(league, args.jobs))

    heading = f"{' '.join([args.rules, *args.set])}, {2 * league.deals:,} games a pair, seed {seed}"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a name that the terminal cannot show
    print(as_text(heading, table))
    if args.csv:
        write_csv(args.csv, table)
    if args.html:
        args.html.write_text(as_page(heading, table), "utf-8")
    if not table.rated:
        raise ArenaError(f"fewer than {MIN_BOTS} bots could play")
    return 0


def _check_writable(path: Path) -> None:
    """Finds a mistake in an output's path now, and not after an hour of play."""
    if not path.parent.is_dir():
        raise ArenaError(f"cannot write {path}: there is no folder {path.parent}")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise ArenaError(f"cannot write {path}: it is a folder, or is read-only")


def _check_entries(entries: Entries) -> None:
    if entries.without_bots:
        names = ", ".join(printable(file.name) for file in entries.without_bots)
        print(f"No subclass of liarsdice.bots.Bot is defined in {names}.", file=sys.stderr)
    count = len(entries.bots)
    if count > MAX_BOTS or count + len(entries.unloaded) < MIN_BOTS:
        faults = "".join(printable(f"; {file.name} {reason}") for file, reason in entries.unloaded)
        hint = ": --built-in adds opponents" if count == 1 else ""
        raise ArenaError(f"a league takes {MIN_BOTS} to {MAX_BOTS} bots, not {count}{hint}{faults}")


def _play_with_progress(league: League, jobs: int) -> list[LeagueGame]:
    with closing(play_league(league, jobs)) as results:
        shown = tqdm(results, total=game_count(league), unit="game", disable=None, leave=False)
        return [result for result in shown if result]
