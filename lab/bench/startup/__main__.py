"""Measures start-up, taps, frames, memory, bot moves and reviews in Chromium.

Start-up compares the real site ("tuned") with the same game on unmodified PyScript ("stock").
Prints a Markdown table with 95% bootstrap intervals, and exits with 1 if a target is missed.
"""

import argparse
import os
import sys
from functools import partial
from itertools import chain

from playwright.sync_api import sync_playwright

from lab.bench.startup.bot_moves import bot_moves
from lab.bench.startup.frames import showdown_frames
from lab.bench.startup.memory import memory
from lab.bench.startup.reviews import review_times
from lab.bench.startup.stock import stock_files
from lab.bench.startup.taps import tap_times
from lab.bench.startup.visits import first_visits, return_visits
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.assemble import build_site

# Each part's option: what it counts, then how many in a full run and in a quick one.
PARTS = {
    "first": ("pairs of first visits", 8, 3),
    "returns": ("pairs of return visits", 20, 6),
    "taps": ("pairs of taps", 120, 40),
    "frames": ("showdowns of eight seats", 5, 2),
    "games": ("games for the memory figure", 100, 100),
    "moves": ("moves at least, for each bot and table size", 2000, 300),
    "reviews": ("two-player games to review", 48, 12),
}

# What GitHub Pages sends.
CACHE_CONTROL = "max-age=600"


def _counts() -> dict[str, int]:
    parser = argparse.ArgumentParser(prog="python build.py lab startup", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer samples, and so wider intervals")
    for part, (what, full, quick) in PARTS.items():
        explanation = f"{what} (default {full}, quick {quick}); naming any part runs only those named"
        parser.add_argument(f"--{part}", type=int, nargs="?", const=0, metavar="N", help=explanation)
    options = vars(parser.parse_args())
    named = {part: options[part] for part in PARTS if options[part] is not None}
    if any(count < 0 for count in named.values()):
        parser.error("a count cannot be negative")
    usual = {part: quick if options["quick"] else full for part, (_, full, quick) in PARTS.items()}
    return {part: named.get(part) or usual[part] for part in named or PARTS}


def main() -> int:
    counts = _counts()
    files = build_site()
    stock, tuned = SiteServer(stock_files(files)), SiteServer(files)
    for server in (stock, tuned):
        server.cache_control = CACHE_CONTROL
        server.compress_ahead()

    met = True
    with stock.running(), tuned.running(), sync_playwright() as playwright:
        parts = {
            "first": partial(first_visits, playwright, stock.url, tuned.url),
            "returns": partial(return_visits, playwright, stock.url, tuned.url),
            "taps": partial(tap_times, playwright, tuned.url),
            "frames": partial(showdown_frames, playwright, tuned.url),
            "games": partial(memory, playwright, tuned.url),
            "moves": partial(bot_moves, playwright, tuned.url),
            "reviews": partial(review_times, playwright, tuned.url),
        }
        print("| Figure | Result | Target | Met |\n|---|---|---|---|")
        for row in chain.from_iterable(parts[part](count) for part, count in counts.items()):
            print(row, flush=True)
            met &= row.met
    print(f"\n{os.cpu_count()} cores.")
    if sys.platform != "win32":
        print(f"Load average {os.getloadavg()[1]:.1f}.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
