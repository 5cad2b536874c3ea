"""Counts the frames that a showdown of eight seats draws, from the call to the verdict."""

import json
from collections.abc import Iterator
from itertools import pairwise

from playwright.sync_api import Playwright

from lab.bench.startup.browser_profile import CPU_SLOWDOWN, new_profile, slow_down
from lab.bench.startup.figures import Row, percentile
from liarsdice import PRESETS, Bid, Game
from liarsdice.engine.game import state_of
from liarsdice.stored.match import Match
from tests.support.driver import find_button, wait_for

TARGET = 50
NAMES = ["Ann", "Mara", "Finch", "Otto", "Juno", "Bram", "Sable", "Ines"]
# Every cup holds two fours, so dice travel at each step, and the last cup decides the bid.
HAND, BID = (1, 2, 3, 4, 6), Bid(16, 4)

# The time of each frame, from the first of the showdown to the first of the verdict.
TIME_FRAMES = """() => new Promise((resolve) => {
  const times = [], table = () => document.getElementById("table").classList;
  const frame = (time) => {
    if (!table().contains("bidding")) times.push(time);
    if (table().contains("settled")) resolve(times);
    else requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  document.getElementById("liar").click();
})"""


def _saving_the_game() -> str:
    """A script that leaves the page one saved game, in which it is the player's turn to call."""
    game = Game(PRESETS["wild"], NAMES, opener=len(NAMES) - 1)
    game.roll([HAND] * len(NAMES))
    game.play(BID)
    match = Match("showdown", "game", state_of(game), (None, *["classic"] * (len(NAMES) - 1)))
    items = {"liarsdice:game": json.dumps(match.to_document()), "liarsdice:resume": "game"}
    return f"localStorage.clear(); Object.assign(localStorage, {json.dumps(items)})"


def showdown_frames(playwright: Playwright, url: str, showdowns: int) -> Iterator[Row]:
    gaps: list[float] = []
    with new_profile(playwright) as profile:
        for showdown in range(showdowns):
            page = profile.new_page()
            page.add_init_script(_saving_the_game())
            page.goto(url)
            wait_for(page)
            if not showdown:
                wait_for(page, "snapshot")  # making it takes a core for some seconds, and only once
            find_button(page, "Liar")
            slow_down(page)
            gaps += [after - before for before, after in pairwise(page.evaluate(TIME_FRAMES))]
            page.close()
    rate = 1000 * len(gaps) / sum(gaps)
    result = (
        f"{rate:.1f} a second; 95th percentile frame {percentile(gaps, 95):.0f} ms; "
        f"longest {max(gaps):.0f} ms; {showdowns} showdowns of {sum(gaps) / showdowns / 1000:.1f} s"
    )
    yield Row(
        f"Frames in a showdown of eight, CPU slowed {CPU_SLOWDOWN}×", result, str(TARGET), rate >= TARGET
    )
