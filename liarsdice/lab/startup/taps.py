"""The time from a finger leaving the screen to the frame that answers it, on a slowed processor."""

import random
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import CDPSession, ElementHandle, Page, Playwright

from liarsdice.lab.driver import find_button, next_names, wait_for
from liarsdice.lab.startup.figures import Row, estimate, percentile
from liarsdice.lab.startup.phone import CPU_SLOWDOWN, new_profile, slow_down

# How long a finger rests on the glass. Playwright's own tap lifts at once, which times the press as well.
PRESS_MS = 80

# A task queued from a frame's callback runs once that frame has been laid out and painted.
TIME_NEXT_TAP = """() => {
  window.tapTime = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const painted = () => resolve(performance.now() - timeStamp);
      requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
    });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document.getElementById("app"), everything);
    setTimeout(() => resolve(Infinity), 10000);
  }, { capture: true, once: true }));
}"""

CENTRE = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}"""

# The faces that a tap would change the bid to.
OTHER_FACES = "#app button[id^=face]:not([aria-disabled=true], [aria-pressed=true])"


def tap_times(playwright: Playwright, url: str, taps: int) -> Iterator[Row]:
    """Plays the default table on a first visit, so the snapshot is being made during the first taps."""
    chance = random.Random(0)
    times: dict[str, list[float]] = {}
    with new_profile(playwright) as profile:
        page = profile.new_page()
        page.goto(url + "?speed=fast")
        wait_for(page)
        slow_down(page)
        finger = profile.new_cdp_session(page)
        while sum(map(len, times.values())) < taps:
            name, button = find_button(page, *next_names(chance), "Roll the dice")
            if name in ("Bid", "Liar") and (faces := page.query_selector_all(OTHER_FACES)):
                times.setdefault("a face", []).append(_timed_tap(page, finger, chance.choice(faces)))
            times.setdefault(name, []).append(_timed_tap(page, finger, button))

    every = [taken for kind in times.values() for taken in kind]
    slow = estimate(every, lambda sample: percentile(sample, 95))
    kinds = ", ".join(f"{name} {median(kind):.0f}" for name, kind in times.items())
    result = f"{slow:.0f} ms over {len(every)} taps; medians: {kinds}"
    yield Row(
        f"Tap to paint, CPU slowed {CPU_SLOWDOWN}×, 95th percentile", result, "100 ms", slow.value <= 100
    )


def _timed_tap(page: Page, finger: CDPSession, button: ElementHandle) -> float:
    page.evaluate(TIME_NEXT_TAP)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [button.evaluate(CENTRE)]})
    time.sleep(PRESS_MS / 1000)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return float(page.evaluate("tapTime"))
