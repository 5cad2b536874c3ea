"""Times a tap, from lifting the finger to the next paint, against a page with no Python.

That page is the baseline. It has the game's stylesheet, and answers a tap by swapping in the markup that the
game has just drawn. The two are tapped in turn, so that both meet the same load.
"""

import random
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from lab.bench.startup.browser_profile import CPU_SLOWDOWN, new_profile, slow_down
from lab.bench.startup.figures import Row, estimate, paired_ratio, percentile
from tests.support.driver import find_button, next_names, wait_for

PICKS, MOVES = "−, + or a face", ("Bid", "Liar", "Next round")
TARGETS = {PICKS: 0.75} | dict.fromkeys(MOVES, 1.3)

# How long a finger rests on the glass. Playwright's own tap lifts at once, which times the press as well.
PRESS_MS = 80

# A task queued from a frame's callback runs once that frame has been laid out and painted.
TIME_NEXT_TAP = """() => {
  window.tapTime = new Promise((resolve, reject) => addEventListener("pointerup", ({ timeStamp }) => {
    const app = document.getElementById("app");
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const painted = () => resolve([performance.now() - timeStamp, app.innerHTML]);
      requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
    });
    observer.observe(app, { subtree: true, childList: true, attributes: true, characterData: true });
    setTimeout(() => reject(new Error("The tap changed nothing.")), 10000);
  }, { capture: true, once: true }));
}"""

# Ends the motion of the last tap, so that it does not run into the next.
SETTLE = """async () => {
  for (const animation of document.getAnimations()) animation.cancel();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""

WITHOUT_SCRIPTS = """() => {
  const copy = document.documentElement.cloneNode(true);
  // The stylesheet hides the game until it sees a script's element, so those stay, empty.
  for (const script of copy.querySelectorAll("script")) script.removeAttribute("src");
  for (const link of copy.querySelectorAll("link:not([rel=stylesheet])")) link.remove();
  return `<!doctype html>${copy.outerHTML}`;
}"""

PREPARE_SWAP = """([before, after]) => {
  const app = document.getElementById("app");
  app.innerHTML = before;
  app.onclick = () => { app.innerHTML = after; };
}"""

CENTRE = """(id) => {
  const { x, y, width, height } = document.getElementById(id).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""

# The controls that would change the picked bid.
PICKER = """() => [...document.querySelectorAll("#fewer, #more, .face:not([aria-pressed=true])")]
  .filter((button) => !button.ariaDisabled).map((button) => button.id)"""


class Pair(NamedTuple):
    game: float
    baseline: float


class TapTimer:
    """Slows a page down, and times touches on it."""

    def __init__(self, page: Page) -> None:
        self.page, self._session = page, page.context.new_cdp_session(page)
        slow_down(page)

    def tap(self, id: str) -> tuple[float, str]:
        """Returns the milliseconds to the next paint, and the markup then."""
        self.page.evaluate(SETTLE)
        self.page.evaluate(TIME_NEXT_TAP)
        point = self.page.evaluate(CENTRE, id)
        self._session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        time.sleep(PRESS_MS / 1000)
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        taken, markup = self.page.evaluate("tapTime")
        return float(taken), str(markup)


def tap_times(playwright: Playwright, url: str, taps: int) -> Iterator[Row]:
    """Plays against Classic, with a tap in the picker before each move."""
    chance = random.Random(0)
    pairs: dict[str, list[Pair]] = defaultdict(list)
    with new_profile(playwright) as profile:
        page = profile.new_page()
        page.goto(url + "?speed=fast&skill=classic")
        wait_for(page)
        # Making the snapshot takes a core for some seconds, and only once.
        wait_for(page, "snapshot")
        baseline, game = TapTimer(_static_copy(profile, page, url)), TapTimer(page)
        while sum(map(len, pairs.values())) < taps or len(pairs) < len(TARGETS):
            name, button = find_button(
                page, *next_names(chance), "Skip the count", "See who won", "Roll the dice"
            )
            if name not in MOVES:
                button.evaluate("(button) => button.click()")
                continue
            if picks := page.evaluate(PICKER):
                pairs[PICKS].append(_tap_both(game, baseline, chance.choice(picks)))
            pairs[name].append(_tap_both(game, baseline, button.get_attribute("id") or ""))

    for kind in TARGETS:
        yield _row(kind, pairs[kind])


def _static_copy(profile: BrowserContext, page: Page, url: str) -> Page:
    """Opens the baseline page, in a new context so that it has its own process and no service worker."""
    assert profile.browser is not None
    copy, address = (
        profile.browser.new_page(viewport=page.viewport_size, has_touch=True),
        url + "baseline.html",
    )
    markup = page.evaluate(WITHOUT_SCRIPTS)
    copy.route(address, lambda route: route.fulfill(body=markup, content_type="text/html; charset=utf-8"))
    copy.goto(address)
    return copy


def _tap_both(game: TapTimer, baseline: TapTimer, id: str) -> Pair:
    before = game.page.inner_html("#app")
    taken, after = game.tap(id)
    game.page.evaluate(SETTLE)
    baseline.page.evaluate(PREPARE_SWAP, [before, after])
    least, _ = baseline.tap(id)
    baseline.page.evaluate(SETTLE)
    return Pair(taken, least)


def _row(kind: str, pairs: list[Pair]) -> Row:
    game, baseline = zip(*pairs, strict=True)
    ratio = paired_ratio(game, baseline)
    slow, slow_baseline = (
        estimate(times, lambda sample: percentile(sample, 95)) for times in (game, baseline)
    )
    result = (
        f"{ratio:.2f} × the baseline; medians {median(game):.0f} and {median(baseline):.0f} ms; "
        f"95th percentiles {slow:.0f} and {slow_baseline:.0f} ms; {len(pairs)} pairs"
    )
    figure = f"Median tap to paint, CPU slowed {CPU_SLOWDOWN}×: {kind}"
    return Row(figure, result, f"{TARGETS[kind]} ×", ratio.value <= TARGETS[kind])
