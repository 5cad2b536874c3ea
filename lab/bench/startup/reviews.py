"""How long the review of a two-player game takes to open with every move graded."""

from collections.abc import Iterator
from itertools import cycle, islice
from statistics import median

from playwright.sync_api import Playwright

from lab.bench.startup.browser_profile import new_profile
from lab.bench.startup.figures import Row, estimate, percentile
from liarsdice.arena.matchup import Matchup, play_game
from liarsdice.engine.game import state_of
from liarsdice.engine.rules import PRESETS
from liarsdice.stored import links
from liarsdice.stored.replay import Replay
from tests.support.driver import wait_for

# Two even players, whose games are the longest.
PLAYERS = ("solver", "shark")

OPEN_REPLAY = """(code) => new Promise((resolve) => {
  const start = performance.now();
  const app = document.getElementById("app");
  new MutationObserver(() => {
    if (!app.querySelector(".round-by-round") || app.querySelector("progress")) return;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(app, { subtree: true, childList: true });
  location.hash = `replay=${code}`;
})"""


def review_times(playwright: Playwright, url: str, games: int) -> Iterator[Row]:
    """Each review is its visit's first, so the time includes loading the coach."""
    times = []
    with new_profile(playwright) as profile:
        for deal, rules in enumerate(islice(cycle(PRESETS.values()), games)):
            game = play_game(Matchup(PLAYERS, rules, games), deal, shift=0)
            code = links.pack(Replay(state_of(game), (None, PLAYERS[1])).to_document())
            with profile.new_page() as page:
                page.goto(url)
                wait_for(page, "snapshot")
                times.append(page.evaluate(OPEN_REPLAY, code))
    slow = estimate(times, lambda sample: percentile(sample, 95))
    result = f"{slow:.0f} ms; median {median(times):.0f}, slowest of {len(times)}: {max(times):.0f}"
    yield Row("Review of a two-player game, all graded, 95th percentile", result, "1 s", slow.value <= 1000)
