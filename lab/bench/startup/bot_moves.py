"""How long each computer player takes over a move in Pyodide. Exits with 1 if one is too slow."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from lab.bench.startup.browser_profile import new_profile
from lab.bench.startup.figures import Row, estimate, paired_ratio, percentile
from liarsdice import bots
from liarsdice.arena.command import up_to
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.assemble import build_site
from tests.support.driver import run_python, wait_for

# Seats, and dice where they are not the preset's own. The last is the largest table there is.
TABLES = ((2, None), (6, None), (MAX_SEATS, None), (MAX_SEATS, MAX_DICE))
# The most of Shark's time that `master` may take, by seats.
SHARE_OF_SHARK = {2: 1 / 2, MAX_SEATS: 1 / 4}


def bot_moves(
    playwright: Playwright, url: str, moves: int, names: Sequence[str] = bots.NAMES
) -> Iterator[Row]:
    source = Path(__file__).with_name("timed_moves.py").read_text("utf-8")
    timed: dict[tuple[str, int, int | None], list[float]] = {}
    with new_profile(playwright) as profile:
        page = profile.new_page()
        page.goto(url)
        wait_for(page, "snapshot")
        for name in names:
            page.reload()  # So that no bot gains from what another has imported or worked out.
            wait_for(page)
            for seats, dice in TABLES:
                call = f"import js\nawait time_moves({name!r}, {seats}, {dice}, {moves}, js.fetch)"
                times = timed[name, seats, dice] = run_python(page, source + call)
                slow = estimate(times, lambda sample: percentile(sample, 99))
                result = f"{slow:.1f} ms; slowest of {len(times)}: {max(times):.0f} ms"
                table = f"{seats} seats with {dice} dice" if dice else f"{seats} seats"
                yield Row(f"A move by {name}, {table}, 99th percentile", result, "100 ms", slow.value <= 100)
    for seats, most in SHARE_OF_SHARK.items() if {"master", "shark"} <= set(names) else ():
        yield _beside_shark(timed["master", seats, None], timed["shark", seats, None], seats, most)


def _beside_shark(master: list[float], shark: list[float], seats: int, most: float) -> Row:
    # The two samples are unrelated. Pairing them only lets one bootstrap draw from both.
    pairs = min(len(master), len(shark))
    share = paired_ratio(master[:pairs], shark[:pairs], 99)
    return Row(f"master beside shark, {seats} seats", f"{share:.2f} ×", f"{most} ×", share.value <= most)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab bot-moves", description=__doc__)
    parser.add_argument("--moves", type=up_to(100_000), default=400, help="at least, for each bot and table")
    parser.add_argument("--bots", choices=bots.NAMES, nargs="+", default=bots.NAMES, help="default: all")
    args = parser.parse_args()
    server, met = SiteServer(build_site()), True
    with server.running(), sync_playwright() as playwright:
        for row in bot_moves(playwright, server.url, args.moves, args.bots):
            print(row, flush=True)
            met &= row.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
