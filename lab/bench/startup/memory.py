"""The renderer's memory over many games. Reads /proc, so it needs Linux."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import linear_regression
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from lab.bench.startup.browser_profile import new_profile
from lab.bench.startup.figures import Row
from tests.support.driver import FIND_BUTTON, hurry, wait_for

READINGS = 10
# Compiled code and caches fill up over the first games, so growth is judged on the later readings.
SETTLED_AFTER = 3
# Under a tenth of the target in a hundred games, and about the noise between two readings.
FLAT_MB = 15

# Clicks from inside the page, as the driver's own checks on each tap would take most of the time.
PLAY_GAMES = f"""async (games) => {{
  const find = {FIND_BUTTON};
  const giveUp = performance.now() + games * 60000;
  while (games && performance.now() < giveUp) {{
    const [name, button] = find(["Play again", "Next round", "Liar", "Bid", "Roll the dice"]) ?? [];
    button?.click();
    games -= name === "Play again";
    await new Promise((resolve) => setTimeout(resolve));
  }}
  if (games) throw new Error("The game is stuck.");
}}"""


class Reading(NamedTuple):
    """In megabytes. Private memory is what Chrome's task manager shows, and what a phone runs out of."""

    private: float
    # Also counts the browser's own program, which all its processes share.
    resident: float


def memory(playwright: Playwright, url: str, games: int) -> Iterator[Row]:
    """Plays with no pauses, and reads the memory before and after collecting garbage, ten times in all."""
    batch = max(1, games // READINGS)
    in_play, collected = [], []
    with new_profile(playwright) as profile:
        page = profile.new_page()
        page.goto(url + "?speed=instant&bots=1&skill=classic")
        wait_for(page, "snapshot")
        hurry(page)
        for _ in range(READINGS):
            page.evaluate(PLAY_GAMES, batch)
            in_play.append(_read(page))
            page.request_gc()
            collected.append(_read(page))

    peak = max(reading.private for reading in in_play)
    result = f"{peak:.0f} MB private; {max(reading.resident for reading in in_play):.0f} MB with shared code"
    yield Row(f"Renderer memory, most in {batch * READINGS} games", result, "300 MB private", peak <= 300)
    settled = [reading.private for reading in collected[SETTLED_AFTER:]]
    growth = linear_regression(range(len(settled)), settled).slope / batch * 100
    result = f"{growth:+.1f} MB in 100 games, between {min(settled):.0f} and {max(settled):.0f} MB"
    yield Row("Its growth, garbage collected", result, f"flat: under {FLAT_MB} MB", growth < FLAT_MB)


def _read(page: Page) -> Reading:
    """The memory of the largest renderer, which is the game's."""
    browser = page.context.browser
    assert browser is not None
    readings = []
    for process in browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]:
        if process["type"] == "renderer":
            lines = re.findall(r"(\w+):\s+(\d+) kB", Path(f"/proc/{process['id']}/status").read_text())
            sizes = {name: int(kibibytes) * 1024 / 1e6 for name, kibibytes in lines}
            readings.append(Reading(sizes["RssAnon"] + sizes["RssShmem"] + sizes["VmSwap"], sizes["VmRSS"]))
    return max(readings)
