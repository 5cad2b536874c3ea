"""Opens Chromium with a phone's screen, and slows it to a phone's speed."""

import contextlib
import tempfile
from collections.abc import Iterator

from playwright.sync_api import BrowserContext, Page, Playwright

from lab.tooling.browsers import find_chromium

CPU_SLOWDOWN = 4
MEGABITS = 9
ROUND_TRIP_MS = 20

# A stock first visit on a slowed and busy machine can take over a minute.
TIMEOUT_MS = 240_000


@contextlib.contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """Opens a browser with an empty profile, kept on disk as a player's is."""
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=find_chromium(), viewport={"width": 375, "height": 667}, has_touch=True
        ) as profile,
    ):
        profile.set_default_timeout(TIMEOUT_MS)
        yield profile


def slow_down(page: Page, *, network: bool = False) -> None:
    """Slow the page's processor, and with `network` its connection too."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    if network:
        rate = MEGABITS * 1e6 / 8
        session.send("Network.enable")
        session.send(
            "Network.emulateNetworkConditions",
            {
                "offline": False,
                "latency": ROUND_TRIP_MS,
                "downloadThroughput": rate,
                "uploadThroughput": rate,
            },
        )
