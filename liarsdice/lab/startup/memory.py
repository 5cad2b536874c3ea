"""The renderer's memory over many games. Reads /proc, so it needs Linux."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import linear_regression

from playwright.sync_api import Page, Playwright

from liarsdice.lab.driver import FIND_BUTTON, hurry, wait_for
from liarsdice.lab.startup.figures import Row
from liarsdice.lab.startup.phone import new_profile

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


def memory(playwright: Playwright, url: str, games: int) -> Iterator[Row]:
    """Resident memory, shared libraries included, after each tenth of the games."""
    batch = max(1, games // READINGS)
    with new_profile(playwright) as profile:
        page = profile.new_page()
        page.goto(url + "?speed=instant&bots=1")
        wait_for(page, "snapshot")
        hurry(page)
        readings = []
        for _ in range(READINGS):
            page.evaluate(PLAY_GAMES, batch)
            before = _resident_megabytes(page)
            page.request_gc()
            readings.append((before, _resident_megabytes(page)))

    peak = max(map(max, readings))
    settled = [collected for _, collected in readings[SETTLED_AFTER:]]
    growth = linear_regression(range(len(settled)), settled).slope / batch * 100
    result = (
        f"{peak:.0f} MB at most over {batch * READINGS} games; after garbage collection "
        f"{min(settled):.0f} to {max(settled):.0f} MB, {growth:+.1f} MB in 100 games"
    )
    yield Row("Renderer memory", result, "300 MB, flat", peak <= 300 and growth <= FLAT_MB)


def _resident_megabytes(page: Page) -> float:
    """That of the largest renderer, which is the game's."""
    browser = page.context.browser
    assert browser is not None
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = (
        Path(f"/proc/{each['id']}/status").read_text() for each in processes if each["type"] == "renderer"
    )
    return (
        max(int(kilobytes) for text in statuses for kilobytes in re.findall(r"VmRSS:\s+(\d+)", text))
        * 1024
        / 1e6
    )
