"""Times an online table of three phones, with two relays on loopback.

Prints a Markdown table with 95% bootstrap intervals, and exits with 1 if a target is missed.
"""

import argparse
import contextlib
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean, median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from lab.bench.startup.browser_profile import new_profile
from lab.bench.startup.figures import Row, estimate
from liarsdice.engine.rules import PRESETS
from liarsdice.publish import node
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.assemble import build_site
from liarsdice.publish.site.options import SiteOptions
from tests.support import online_driver
from tests.support.driver import FIND_BUTTON, wait_for
from tests.support.gates import Gate
from tests.support.relays import LocalRelay, local_relays

# Too few rounds for anyone to lose five dice, so every round has three seats.
ROUNDS = 4
# Long enough for the last sample's drawing to end.
SETTLE_SECONDS = 0.25
# Chromium keeps compiled scripts from the third visit.
WARM_UP_VISITS = 2
DISTANT_MS = 50

NOW = "performance.timeOrigin + performance.now()"
AWAIT_BID = f"""() => {{
  const bids = () => [...document.querySelectorAll(".bid:not(button *)")].map((bid) => bid.ariaLabel).join();
  const before = bids();
  window.arrival = new Promise((resolve) => new MutationObserver((_, observer) => {{
    if (bids() === before) return;
    resolve({NOW});
    observer.disconnect();
  }}).observe(document.getElementById("app"), {{ subtree: true, childList: true, attributes: true }}));
}}"""
SEND_BID = f"""() => {{
  const [, button] = ({FIND_BUTTON})(["Bid"]);
  const began = {NOW};
  button.click();
  return began;
}}"""
# Taps Next round if it is there, and says whether the next round's dice show.
NEXT_ROUND = f"""(played) => {{
  ({online_driver.TAP})(["Next round"]);
  return Boolean(document.getElementById(`hand-${{played}}`));
}}"""
AWAIT_BARE = "() => { window.arrival = bare.next(); }"
SEND_BARE = "() => bare.send()"

# Logs the page's age when it can take input, and when it shows its dice and says that it is connected.
LOG_MILESTONES = f"""
const playing = () => ({online_driver.CONNECTED})() && ({online_driver.DICE})().length;
const milestones = {{ ready: {online_driver.READY}, playing }};
new MutationObserver(() => {{
  for (const [name, reached] of Object.entries(milestones)) {{
    if (reached() && delete milestones[name]) console.info(name, performance.now());
  }}
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});
"""

Pair = tuple[float, float]  # a measurement and its baseline, in milliseconds


def _delivery_time(sender: Page, others: Sequence[Page], expect: str, send: str) -> float:
    """Runs `send` on the sender, and returns the milliseconds until it has reached all the others."""
    for page in others:
        page.evaluate(expect)
    time.sleep(SETTLE_SECONDS)
    began: float = sender.evaluate(send)
    time.sleep(SETTLE_SECONDS)  # Asking sooner would give the pages work of the driver's own.
    return max(float(page.evaluate("arrival")) for page in others) - began


def _play(
    pages: list[Page], phones: list[online_driver.RemotePage], relay: LocalRelay, bids: int
) -> Iterator[Row]:
    def on_turn() -> Page:
        phone = online_driver.next_to_move(phones)
        assert phone is not None
        return pages[phones.index(phone)]

    def sent() -> int:
        return sum(bool(event["tags"]) for event in relay.events())  # A bare message has no tags.

    pairs: list[Pair] = []
    costs = []
    for played in range(ROUNDS):
        on_turn()
        before = sent()
        for _ in range(bids):
            sender = on_turn()
            others = [page for page in pages if page is not sender]
            bare = _delivery_time(sender, others, AWAIT_BARE, SEND_BARE)
            pairs.append((_delivery_time(sender, others, AWAIT_BID, SEND_BID), bare))
        online_driver.move(phones[pages.index(on_turn())], "Liar")
        for phone in phones:
            phone.until(NEXT_ROUND, played + 1)
        costs.append(sent() - before)
    yield _ratio("A move shows on both other phones", pairs, "a bare message", 3)
    most = bids + 1 + len(pages)
    result = f"{max(costs)} at most, for {bids + 1} moves and {len(pages)} seats ({ROUNDS} rounds)"
    yield Row("Messages in a round", result, str(most), max(costs) <= most)


def _time_until(page: Page, milestone: str, act: Callable[[], object]) -> float:
    time.sleep(2 * SETTLE_SECONDS)
    with page.expect_console_message(lambda message: message.text.startswith(milestone)) as logged:
        act()
    return float(logged.value.text.split()[1])


def _reloads(profile: BrowserContext, table: Page, home: str, count: int) -> Row:
    """Times reloads at the table against reloads of `home`, a copy of the site that opens on its menu."""
    profile.add_init_script(LOG_MILESTONES)
    menu = profile.new_page()
    menu.goto(home)
    for page in (menu, table):
        wait_for(page, "snapshot")
    pairs = [
        (
            _time_until(table, "playing", lambda: table.reload(wait_until="commit")),
            _time_until(menu, "ready", lambda: menu.reload(wait_until="commit")),
        )
        for _ in range(WARM_UP_VISITS + count)
    ]
    return _ratio("A reload is back in play", pairs[WARM_UP_VISITS:], "a return visit", 1.5)


def _ratio(figure: str, pairs: list[Pair], baseline: str, target: float) -> Row:
    ratio = estimate([ours / other for ours, other in pairs], geometric_mean)
    ours, other = (median(times) for times in zip(*pairs, strict=True))
    result = f"{ratio:.2f} × {baseline} ({ours:.1f} ms against {other:.1f} ms, {len(pairs)} pairs)"
    return Row(figure, result, f"{target} ×", ratio.value <= target)


def _measure(bids: int, reloads: int, delay_ms: int) -> Iterator[Row]:
    with contextlib.ExitStack() as stack:
        relays = stack.enter_context(local_relays("nostr-sdk", "nostr-sdk"))
        urls = [relay.url for relay in relays]
        if delay_ms:
            urls = [stack.enter_context(Gate(relay, delay_ms=delay_ms).running()).url for relay in relays]
        files = build_site(SiteOptions(relays=urls))
        site, home = SiteServer(files), SiteServer(files)
        for server in (site, home):
            stack.enter_context(server.running())
        playwright = stack.enter_context(sync_playwright())
        profiles = [stack.enter_context(new_profile(playwright)) for _ in online_driver.NAMES]
        pages = [profile.pages[0] for profile in profiles]
        phones = [online_driver.RemotePage(page.goto, page.evaluate) for page in pages]

        online_driver.prepare(phones[0], site.url, PRESETS["wild"])
        online_driver.invite(phones[1:], online_driver.open_table(phones[0]))
        online_driver.start_game(phones)
        script = node.bundle_module(Path(__file__).with_name("bare-message.js"))
        for page in pages:
            wait_for(page, "snapshot")  # Making the snapshot would slow the samples.
            page.evaluate(f"(urls) => {{ {script}; return bare.connect(urls); }}", urls)
        yield from _play(pages, phones, relays[0], bids)
        yield _reloads(profiles[0], pages[0], home.url, reloads)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab latency", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer samples, and so wider intervals")
    parser.add_argument(
        "--distant", action="store_true", help=f"add {DISTANT_MS} ms each way between a phone and a relay"
    )
    arguments = parser.parse_args()
    bids, reloads = (3, 2) if arguments.quick else (10, 10)
    print("| Figure | Result | Target | Met |\n|---|---|---|---|")
    met = True
    for row in _measure(bids, reloads, DISTANT_MS if arguments.distant else 0):
        print(row, flush=True)
        met &= row.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
