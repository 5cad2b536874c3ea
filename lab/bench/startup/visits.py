"""Times first and return visits. The stock and the tuned site alternate, so that both share any noise."""

from collections.abc import Callable, Iterator
from statistics import geometric_mean, median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from lab.bench.startup.browser_profile import CPU_SLOWDOWN, MEGABITS, new_profile, slow_down
from lab.bench.startup.figures import Row, estimate
from tests.support.driver import wait_for

# The stock site's cache fills on its second visit, and Chromium keeps compiled scripts from the third.
WARM_UP_VISITS = 3

# Opening a tab, and closing the one before, keep the browser busy for a moment.
SETTLE_MS = 1000

READY = "liarsdice:ready"
SAY_WHEN_READY = f"""new PerformanceObserver((marks) => {{
  if (marks.getEntriesByName("{READY}").length) console.info("{READY}");
}}).observe({{ type: "mark" }})"""

READ_VISIT = """async (readyMark) => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
  const at = (name) => performance.getEntriesByName(name)[0].startTime;
  const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  // The browser fetches the tab's icons when it likes, and no paint waits for them.
  const needed = files.filter((file) => !file.name.includes("/icons/"));
  const askedBy = (time) =>
    needed.reduce((sum, file) => sum + (file.startTime <= time ? file.encodedBodySize : 0), 0);
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  const shift = observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0);
  const [paint, ready] = [at("first-contentful-paint"), at(readyMark)];
  return [ready / 1000, askedBy(paint), askedBy(ready), shift];
}"""


class Visit(NamedTuple):
    seconds: float
    bytes_to_paint: int
    bytes_to_ready: int
    layout_shift: float


def read_visit(page: Page) -> Visit:
    """The figures of a page that is ready. Bytes are as sent, and count from when a file is asked for."""
    return Visit(*page.evaluate(READ_VISIT, READY))


def first_visits(playwright: Playwright, stock: str, tuned: str, pairs: int) -> Iterator[Row]:
    def first_visit(url: str) -> Visit:
        with new_profile(playwright) as profile:
            profile.add_init_script(SAY_WHEN_READY)
            page = profile.new_page()
            page.wait_for_timeout(SETTLE_MS)
            slow_down(page, network=True)
            return _visit(page, url)

    before, after = _in_turns(first_visit, stock, tuned, pairs)
    paint = max(visit.bytes_to_paint for visit in after) / 1e3
    shift = max(visit.layout_shift for visit in after)
    result = f"{paint:.1f} kB, layout shift {shift:.3g}"
    yield Row("Menu painted after", result, "60 kB, no shift", paint <= 60 and shift == 0)
    ready = max(visit.bytes_to_ready for visit in after) / 1e6
    result = f"{ready:.2f} MB; stock {before[0].bytes_to_ready / 1e6:.2f} MB"
    yield Row("Transferred before ready", result, "3.8 MB", ready <= 3.8)
    yield _ratio(f"First visit, {MEGABITS} Mbit/s, CPU slowed {CPU_SLOWDOWN}×", before, after, 0.34)


def return_visits(playwright: Playwright, stock: str, tuned: str, pairs: int) -> Iterator[Row]:
    with new_profile(playwright) as profile:
        profile.add_init_script(SAY_WHEN_READY)
        _warm_up(profile, stock, tuned)

        def return_visit(url: str) -> Visit:
            with profile.new_page() as page:
                page.wait_for_timeout(SETTLE_MS)
                return _visit(page, url)

        yield _ratio("Return visit", *_in_turns(return_visit, stock, tuned, pairs), 0.18)


def _warm_up(profile: BrowserContext, stock: str, tuned: str) -> None:
    for _ in range(WARM_UP_VISITS):
        with profile.new_page() as page:
            _visit(page, stock)
            page.wait_for_function("() => navigator.serviceWorker.controller")
            _visit(page, tuned)
            wait_for(page, "snapshot")


def _visit(page: Page, url: str) -> Visit:
    # Waiting on a selector would load the driver's own large script into the page while it is being timed.
    with page.expect_console_message(lambda message: message.text == READY):
        page.goto(url, wait_until="commit")
    return read_visit(page)


def _in_turns(
    visit: Callable[[str], Visit], stock: str, tuned: str, pairs: int
) -> tuple[list[Visit], list[Visit]]:
    visits: dict[str, list[Visit]] = {stock: [], tuned: []}
    for pair in range(pairs):
        for url in (tuned, stock) if pair % 2 else (stock, tuned):
            visits[url].append(visit(url))
    return visits[stock], visits[tuned]


def _ratio(figure: str, stock: list[Visit], tuned: list[Visit], target: float) -> Row:
    ratio = estimate(
        [new.seconds / old.seconds for old, new in zip(stock, tuned, strict=True)], geometric_mean
    )
    new, old = (median(visit.seconds for visit in visits) for visits in (tuned, stock))
    result = f"{ratio:.2f} × stock ({new:.2f} s against {old:.2f} s, {len(stock)} pairs)"
    return Row(figure, result, f"{target:.2f} × stock", ratio.value <= target)
