"""`liarsdice arena`: plays bots against each other and prints each one's share of the games."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from math import ceil

from tqdm import tqdm

from liarsdice.arena.entrants import BUILT_IN, ArenaError
from liarsdice.arena.matchup import Matchup, Outcome
from liarsdice.arena.rates import Rate, entrant_rate
from liarsdice.arena.workers import play_match
from liarsdice.engine.rules import CHOICES, MAX_SEATS, MIN_SEATS, PRESETS, Rules
from liarsdice.engine.saves import rules_to_document

MAX_GAMES = 1_000_000
MAX_JOBS = 61  # the limit of Python's own process pools on Windows
INTERRUPTED = 130  # the shell's status for Ctrl-C


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots",
        nargs="+",
        metavar="BOT",
        help=f"one for each of {MIN_SEATS} to {MAX_SEATS} seats: {', '.join(BUILT_IN)}, or module:Class",
    )
    add_rules_arguments(parser)
    parser.add_argument(
        "--games",
        type=up_to(MAX_GAMES),
        default=200,
        help="rounded up so that every bot plays every seat equally often (default: %(default)s)",
    )
    add_run_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def add_rules_arguments(parser: argparse.ArgumentParser) -> None:
    """The options that `chosen_rules` reads."""
    parser.add_argument("--rules", choices=PRESETS, default="pub", help="a preset (default: %(default)s)")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="RULE=VALUE",
        help=f"a house rule, such as dice=3; may be repeated. The rules are {', '.join(CHOICES)}",
    )


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of every command that plays matches."""
    parser.add_argument("--seed", type=int, default=0, help="the same seed plays the same games (default: 0)")
    add_jobs_argument(parser)


def add_jobs_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=up_to(MAX_JOBS),
        default=min(os.cpu_count() or 1, MAX_JOBS),
        help="processes to play in (default: one a core)",
    )


def run(args: argparse.Namespace) -> int:
    match = _match(args)
    deals = play_with_progress(match, args.jobs)
    rates = [entrant_rate(deals, entrant) for entrant in range(len(match.entrants))]
    print(_as_json(match, args.rules, rates) if args.json else _as_table(match, args, rates))
    return 0


def run_reporting_errors(command: Callable[[argparse.Namespace], int], args: argparse.Namespace) -> int:
    """Runs one of this package's commands, and reports an ArenaError or Ctrl-C without a traceback."""
    try:
        return command(args)
    except ArenaError as error:
        print(f"liarsdice {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt as interruption:
        print(f"liarsdice {args.command}: interrupted", *interruption.args, file=sys.stderr)
        return INTERRUPTED


def play_with_progress(match: Matchup, jobs: int, title: str | None = None) -> list[list[Outcome]]:
    """Plays a match, with a progress bar on standard error if that is a terminal."""
    deals = []
    bar = tqdm(desc=title, total=match.deals * len(match.entrants), unit="game", disable=None, leave=False)
    with bar, closing(play_match(match, jobs)) as played:
        for games in played:
            deals.append(games)
            bar.update(len(games))
    return deals


def up_to(most: int) -> Callable[[str], int]:
    """An argument type: a whole number from 1 to `most`."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(most)) and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {most:,}, not {text!r:.40}")
        return int(text)

    return parse


def _match(args: argparse.Namespace) -> Matchup:
    if not MIN_SEATS <= len(args.bots) <= MAX_SEATS:
        hint = ". To rank more, use `liarsdice league FOLDER`" if len(args.bots) > MAX_SEATS else ""
        raise ArenaError(f"a table takes {MIN_SEATS} to {MAX_SEATS} bots, not {len(args.bots)}{hint}")
    return Matchup(tuple(args.bots), chosen_rules(args), ceil(args.games / len(args.bots)), args.seed)


def chosen_rules(args: argparse.Namespace) -> Rules:
    preset, changes = PRESETS[args.rules], {}
    for setting in args.set:
        rule, _, text = setting.partition("=")
        if rule not in CHOICES:
            raise ArenaError(f"there is no rule called {rule!r:.40}: choose from {', '.join(CHOICES)}")
        values = {str(value).lower(): value for value in CHOICES[rule]}
        if text.lower() not in values:
            raise ArenaError(f"{rule} must be one of {', '.join(values)}, not {text!r:.40}")
        changes[rule] = values[text.lower()]
    try:
        return replace(preset, **changes)  # type: ignore[arg-type]  # Rules checks each value itself
    except ValueError as error:
        raise ArenaError(str(error)) from None


def _as_table(match: Matchup, args: argparse.Namespace, rates: list[Rate]) -> str:
    width = max(map(len, match.entrants))
    if match.rules.short:
        won = "won or shared the win"
    else:
        won = "did not finish last" if match.rules.penalty == "others_shed" else "won"
    heading = f"{' '.join([args.rules, *args.set])}, {rates[0].games:,} games: {won} (95% interval)"
    rows = (f"{name:{width}}  {rate}" for name, rate in zip(match.entrants, rates, strict=True))
    return "\n".join([heading, *rows])


def _as_json(match: Matchup, preset: str, rates: list[Rate]) -> str:
    results = [
        {
            "bot": name,
            "wins": rate.wins,
            "share": round(rate.share, 4),
            "interval": [round(rate.low, 4), round(rate.high, 4)],
        }
        for name, rate in zip(match.entrants, rates, strict=True)
    ]
    document = {
        "preset": preset,
        "rules": rules_to_document(match.rules),
        "seed": match.seed,
        "deals": match.deals,
        "games": rates[0].games,
        "results": results,
    }
    return json.dumps(document, indent=2)
