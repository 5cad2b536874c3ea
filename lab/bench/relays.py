"""Sends a game of eight phones through seven relays on loopback, of which the five preferred ones fail it.

The phones are Chromium pages that run the site's transport and no Python. Prints a Markdown table, and exits
with 1 if a target is missed.
"""

import argparse
import contextlib
import secrets
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from statistics import median

from playwright.sync_api import Browser, Page
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from lab.bench.startup.figures import Row
from liarsdice.publish import node
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.paths import SITE
from liarsdice.publish.serve.server import SiteServer
from tests.support.driver import chromium
from tests.support.gates import Gate, khatru, noteguard
from tests.support.relays import local_relays

PHONES = 8
# A round is a message from every seat at once, and then the moves. These make 15 messages a minute.
MOVES = 10
MOVE_SECONDS = 72 / (MOVES + 1)
ROUNDS = 27
PREFERRED = 5
MAX_WAIT_MS = 3000
MAX_REFUSALS = 19

JOIN = """async ([secret, relays]) => {
  const transport = await import("./transport.js");
  Object.assign(window, { keys: transport.makeKeys(), heardAt: {} });
  const hear = (batch) => batch.forEach(([, text]) => (heardAt[text.trim()] ??= Date.now()));
  const onStatus = ([connected]) => (window.connected = connected.length);
  window.channel = transport.open(secret, relays, [], hear, onStatus);
  return keys[1];
}"""
SAY = """(name) => {
  channel.seal(keys, name.padEnd(200), ([, , envelope]) => channel.send(envelope));
  return (heardAt[name] = Date.now());
}"""
WAKE = "() => dispatchEvent(new Event('online'))"


class Party:
    """The phones at one table, and when each message was sent."""

    def __init__(self, browser: Browser, site: str, relays: Sequence[str]) -> None:
        self._browser, self._site, self._link = browser, site, [secrets.token_hex(16), list(relays)]
        self._sent_at: dict[str, int] = {}
        self.pages = [self.join() for _ in range(PHONES)]
        keys = [page.evaluate("keys[1]") for page in self.pages]
        for page in self.pages:
            page.evaluate("(keys) => channel.favour(keys)", keys)

    def join(self) -> Page:
        page = self._browser.new_page()
        page.goto(self._site)
        page.evaluate(JOIN, self._link)
        page.wait_for_function("() => window.connected", polling=100)
        return page

    def say(self, page: Page) -> None:
        name = str(len(self._sent_at))
        self._sent_at[name] = page.evaluate(SAY, name)

    def waits(self) -> list[float]:
        """For each message, the milliseconds until the last phone had it."""
        heard = [page.evaluate("heardAt") for page in self.pages]
        return [
            max(times.get(name, float("inf")) for times in heard) - sent
            for name, sent in self._sent_at.items()
        ]


def _play(party: Party, rounds: int, mishaps: dict[int, Callable[[], None]]) -> None:
    """Plays the lobby and the rounds. Each mishap comes just before a move in the middle of its round."""
    for page in party.pages:
        party.say(page)  # asks for a seat
        party.say(party.pages[0])  # the host's answer
        time.sleep(MOVE_SECONDS / 2)
    for played in range(rounds):
        for page in party.pages:
            party.say(page)
        for move in range(MOVES):
            time.sleep(MOVE_SECONDS)
            if move == MOVES // 2 and played in mishaps:
                mishaps[played]()
            page = party.pages[(played + move) % PHONES]
            if move == 0:
                page.evaluate(WAKE)  # this player's phone was locked
            party.say(page)
        time.sleep(MOVE_SECONDS)


def _measure(rounds: int) -> Iterator[Row]:
    with contextlib.ExitStack() as stack:
        *behind, proof_of_work, dying = stack.enter_context(
            local_relays(*["nostr-sdk"] * 5, "refusing", "nostr-sdk")
        )
        limiting = {"noteguard": Gate(behind[0], noteguard()), "khatru": Gate(behind[1], khatru())}
        freezing = Gate(behind[2])
        for gate in (*limiting.values(), freezing):
            stack.enter_context(gate.running())
        urls = [gate.url for gate in (*limiting.values(), freezing)]
        urls += [relay.url for relay in (proof_of_work, dying, *behind[3:])]
        files = {
            "index.html": f'<!doctype html><meta name="relays" content="{" ".join(urls)}">'.encode(),
            "transport.js": node.bundle_module(SITE / "online/transport.js").encode(),
        }
        site = SiteServer(files)
        stack.enter_context(site.running())
        party = Party(stack.enter_context(chromium()), site.url, urls[:PREFERRED])
        _play(
            party,
            rounds,
            {rounds // 3: dying.stop, 2 * rounds // 3: lambda: setattr(freezing, "frozen", True)},
        )

        waits = party.waits()
        result = (
            f"{max(waits):.0f} ms at most, and {median(waits):.0f} ms as a median ({len(waits)} messages)"
        )
        yield Row(
            "A message reaches all other phones", result, f"{MAX_WAIT_MS} ms", max(waits) <= MAX_WAIT_MS
        )
        for name, gate in limiting.items():
            result = f"{gate.refusals}, and {gate.taken} messages taken"
            yield Row(f"Refusals under {name}'s limit", result, "under 20", gate.refusals <= MAX_REFUSALS)
        newcomer = party.join()
        with contextlib.suppress(PlaywrightTimeout):
            newcomer.wait_for_function(
                "(all) => Object.keys(heardAt).length === all", arg=len(waits), polling=100
            )
        heard = newcomer.evaluate("Object.keys(heardAt).length")
        yield Row("A newcomer with the first link hears", f"{heard} messages", "all", heard == len(waits))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab relays", description=__doc__)
    parser.add_argument("--quick", action="store_true", help=f"3 rounds of 72 s each, and not {ROUNDS}")
    rows = list(_measure(3 if parser.parse_args().quick else ROUNDS))
    print("| Figure | Result | Target | Met |\n|---|---|---|---|", *rows, sep="\n")
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
