"""Plays a whole game, a resume and an offline start in each browser engine, then an online game between them.

    python build.py lab engines [chromium] [firefox] [webkit] [--online]

Selenium drives the browsers that the system has, as Playwright can only drive its own builds of
Firefox and WebKit. WebKitGTK has no headless mode: without a display, this runs itself under xvfb-run.
"""

import argparse
import contextlib
import json
import os
import random
import shutil
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from lab.tooling.browsers import (
    ensure_full_chromium,
    ensure_geckodriver,
    ensure_program,
    find_chromium,
    is_root,
)
from liarsdice.engine.rules import Rules
from liarsdice.publish.errors import BuildError, reporting_errors
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.parts import Parts, build_parts
from tests.support import online_driver
from tests.support.driver import (
    FIND_BUTTON,
    LEFT_OUT,
    LEFT_OUT_RESULT,
    LINKED,
    MOST_TAPS,
    RUN_PYTHON,
    SANDBOX,
    next_names,
)
from tests.support.relays import local_relays

TIMEOUT_SECONDS = 90

ADD_SCRIPT = 'document.head.append(Object.assign(document.createElement("script"), { src: arguments[0] }))'
FRAMES = {
    "sandbox.html": SANDBOX,
    "own-origin.html": SANDBOX.replace(b"allow-scripts", b"allow-scripts allow-same-origin"),
}
# The page runs this itself, because Firefox's driver cannot import the page's modules.
LEFT_OUT_SCRIPT = f"""({RUN_PYTHON})({json.dumps(LEFT_OUT)}).catch(String)
  .then((answer) => (document.documentElement.dataset.answer = answer))"""

READ_DICE = """
const group = document.querySelector('[aria-label^="Your dice"]');
return group && [...group.querySelectorAll("[aria-label]")].map((die) => die.getAttribute("aria-label"));
"""


class CheckFailed(Exception):
    """The game did something that it should not."""


def _chromium() -> WebDriver:
    ensure_full_chromium()
    options = webdriver.ChromeOptions()
    options.binary_location = find_chromium() or ""
    for flag in ("--headless", "--disable-background-networking", "--disable-component-update"):
        options.add_argument(flag)
    if is_root():
        options.add_argument("--no-sandbox")  # Chromium does not start as root without it.
    return webdriver.Chrome(
        options, webdriver.ChromeService(ensure_program("chromedriver", "chromium-driver"))
    )


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or ensure_program("firefox-esr", "firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(ensure_geckodriver()))


def _webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(ensure_program("WebKitWebDriver", "webkit2gtk-driver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


ENGINES: dict[str, Callable[[], WebDriver]] = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}


class Player:
    """Takes one browser through the game."""

    def __init__(self, browser: WebDriver) -> None:
        self.browser = browser
        self.chance = random.Random(0)

    def until(self, what: str, script: str, *arguments: object) -> Any:
        """Runs `script` until its result is true, and returns that result."""
        wait = WebDriverWait(self.browser, TIMEOUT_SECONDS, poll_frequency=0.05)
        return wait.until(lambda browser: browser.execute_script(script, *arguments), f"waited for {what}")

    def flag(self, name: str) -> None:
        self.until(f"data-{name}", f"return document.documentElement.hasAttribute('data-{name}')")

    def button(self, *names: str) -> Any:
        return self.until(" or ".join(names), f"return ({FIND_BUTTON})(arguments[0])", names)

    def play_until(self, *stops: str) -> None:
        for _ in range(MOST_TAPS):
            name, button = self.button(*next_names(self.chance))
            if name in stops:
                return
            button.click()
        raise CheckFailed(f"no {stops[0]} after {MOST_TAPS} taps")

    def call_left_out_function(self) -> None:
        """Have Python call into the wasm's secondary module, and check the result."""
        if self.browser.execute_script(f"return ({LINKED})()"):
            print("  NOTE: play has needed the secondary module; `lab wasm-profile` may spare it that wait")
        self.browser.execute_script(ADD_SCRIPT, "left-out.js")
        result = self.until("Python's answer", "return document.documentElement.dataset.answer")
        if result != json.dumps(LEFT_OUT_RESULT) or not self.browser.execute_script(f"return ({LINKED})()"):
            raise CheckFailed(f"the secondary module was not linked, or gave {result}")

    def resume(self) -> None:
        """Reload in mid-round, and find the same dice."""
        self.play_until("Bid", "Liar")
        before = self.until("the dice", READ_DICE)
        # Not refresh(), which in Firefox is a hard reload and goes around the service worker.
        self.browser.get(self.browser.current_url)
        self.flag("ready")
        self.button("Bid", "Liar")
        after = self.until("the dice", READ_DICE)
        if not before or after != before:
            raise CheckFailed(f"the dice were {before}, and after a reload {after}")


def check(browser: WebDriver, parts: Parts) -> None:
    """Plays a game, reloads, and starts offline. Raises at the first step that fails."""
    player = Player(browser)
    # As one of the site's own files, the script is kept for offline play.
    parts = parts._replace(files=parts.files | {"left-out.js": LEFT_OUT_SCRIPT.encode()})
    server = SiteServer(assemble(parts, SiteOptions()) | FRAMES, prefix="/dice/")
    server.cache_control = "no-store"  # So that only the service worker can serve the offline start.
    with server.running():
        # In a frame with no origin, WebKit lets the policy's 'self' match nothing.
        browser.get(
            server.url + ("own-origin.html" if isinstance(browser, webdriver.WebKitGTK) else "sandbox.html")
        )
        browser.switch_to.frame(0)
        player.flag("ready")
        player.call_left_out_function()
        print("  started in a sandbox, and called a function that the first download leaves out")
        browser.get(server.url + "?speed=instant&skill=classic")
        player.flag("ready")
        player.button("Roll the dice")[1].click()
        player.play_until("Play again")
        print("  played a whole game")
        player.flag("snapshot")
        player.button("Play again")[1].click()
        player.resume()
        print("  resumed after a reload")
    player.resume()
    player.play_until("Play again")
    player.flag("snapshot")
    # A snapshot that fails to start is dropped, and another is made.
    if browser.execute_script("return document.documentElement.dataset.snapshot") != "used":
        raise CheckFailed("the snapshot was not used")
    player.call_left_out_function()
    print("  started from its snapshot, played on and called that function, with the server gone")


def _remote_page(browser: WebDriver) -> online_driver.RemotePage:
    def run(script: str, argument: object) -> Any:
        return browser.execute_script(f"return ({script})(arguments[0])", argument)

    return online_driver.RemotePage(browser.get, run)


def check_together(names: list[str], parts: Parts) -> None:
    """Plays one online game over two relays on loopback, with a player in each engine, who reloads once."""
    with contextlib.ExitStack() as stack:
        relays = stack.enter_context(local_relays("nostr-sdk", "nostr-relay"))
        server = SiteServer(
            assemble(parts, SiteOptions(relays=[relay.url for relay in relays])), prefix="/dice/"
        )
        stack.enter_context(server.running())
        phones = [_remote_page(stack.enter_context(ENGINES[name]())) for name in names]
        online_driver.prepare(phones[0], server.url, Rules(dice=1))
        online_driver.invite(phones[1:], online_driver.open_table(phones[0]))
        online_driver.start_game(phones)
        for name, phone in zip(names, phones, strict=True):
            before = phone.until(online_driver.DICE)
            phone.go(server.url + "index.html?speed=instant")
            if (after := phone.until(online_driver.DICE)) != before:
                raise CheckFailed(f"in {name} the dice were {before}, and after a reload {after}")
        winners = online_driver.finish_game(phones)
        if len(set(winners)) != 1:
            raise CheckFailed(f"the winner is in turn {', '.join(winners)}")
    print(f"{', '.join(names)} played an online game together, and agree that {winners[0]} won")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python build.py lab engines", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("engines", nargs="*", metavar="engine", help="default: all three")
    parser.add_argument("--online", action="store_true", help="only the online game")
    options = parser.parse_args()
    names = list(dict.fromkeys(options.engines or ENGINES))
    if unknown := set(names) - set(ENGINES):
        parser.error(f"there is no engine called {min(unknown)!r}: choose from {', '.join(ENGINES)}")
    if options.online and len(names) < 2:
        parser.error("an online game takes two engines at least")
    if "webkit" in names and not os.environ.get("DISPLAY"):
        ensure_program("xauth", "xauth")  # xvfb-run needs it.
        return subprocess.call([ensure_program("xvfb-run", "xvfb"), "--auto-servernum", *sys.orig_argv])
    parts = build_parts()
    failed = []
    for name in () if options.online else names:
        try:
            with ENGINES[name]() as browser:
                print(name, browser.capabilities["browserVersion"])
                check(browser, parts)
        except (BuildError, CheckFailed, WebDriverException) as error:
            print(f"{name} FAILED: {error}")
            failed.append(name)
    if len(names) > 1:
        try:
            check_together(names, parts)
        except (BuildError, CheckFailed, TimeoutError, WebDriverException) as error:
            print(f"The online game FAILED: {error}")
            failed.append("online")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
