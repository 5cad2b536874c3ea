"""Remakes the list of the wasm's functions that go in the first download. It takes a few minutes.

Chromium plays the game on a wasm that records what runs: each kind of start, whole games, random taps
in every language, an online table, and a tour of Python's built-in types and formats.
"""

import argparse
import contextlib
import json
import sys
import zlib
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Browser, Page

from lab.wasm_profile.instrument import instrumented
from liarsdice.engine.rules import PRESETS, Rules
from liarsdice.publish.cache import fingerprint
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.files import NOTICES
from liarsdice.publish.runtime.build import PROFILE, unsplit, whole_pyodide
from liarsdice.publish.runtime.modules import game_sources, module_name
from liarsdice.publish.runtime.wasm import Section, read_module
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.parts import build_parts
from tests.support import driver, online_driver
from tests.support.relays import local_relays

LANGUAGES = ("en", "es", "fr", "de", "zh")
SKILLS = ("easy", "classic", "shark", "master")
TAPS = 30
TIMEOUT_MS = 240_000

# Pyodide takes other paths where it has no stack switching, and on iOS.
OTHER_BROWSERS = (
    "delete WebAssembly.Suspending; delete WebAssembly.promising",
    """delete WebAssembly.Suspending; delete WebAssembly.promising;
    Object.defineProperties(navigator, { userAgent: { value: "iPhone" }, platform: { value: "iPhone" } })""",
)

KEEP_RECORD = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...given) => instantiate(...given).then((made) => {
    globalThis.wasmProfile ??= made.exports?.profile;
    return made;
  });
}"""
READ_RECORD = """() => globalThis.wasmProfile
  ? [...new Uint8Array(wasmProfile.buffer).entries()].filter(([, ran]) => ran).map(([position]) => position)
  : []"""
TAP_AT_RANDOM = """async (taps) => {
  const controls = "#app :is(button, input, select):not(:disabled, [type=file])";
  const any = (items) => items[Math.floor(Math.random() * items.length)];
  for (let tap = 0; tap < taps; tap++) {
    const control = any(document.querySelectorAll(controls));
    if (control?.matches("select, [type=text]")) {
      control.value = control.options ? any(control.options).value : any(["Bo", " José ", "小明", "🎲<"]);
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    } else control?.click();
    await new Promise((resolve) => setTimeout(resolve, 0));
    await new Promise(requestAnimationFrame);
  }
}"""


class Recorder:
    """Opens pages, and collects the functions that ran in them."""

    def __init__(self, browser: Browser, site: str) -> None:
        self.browser, self.site = browser, site
        self.ran: set[int] = set()

    @contextlib.contextmanager
    def new_visitor(self, init_script: str = "") -> Iterator[Page]:
        with self.browser.new_context(
            viewport={"width": 375, "height": 667}, reduced_motion="reduce"
        ) as context:
            context.set_default_timeout(TIMEOUT_MS)
            context.add_init_script(KEEP_RECORD + init_script)
            page = context.new_page()
            yield page
            self.collect(page)

    def collect(self, page: Page) -> None:
        for frame in page.frames:
            self.ran.update(frame.evaluate(READ_RECORD))

    def go(self, page: Page, url: str) -> None:
        self.collect(page)
        page.goto(url)

    def start(self, page: Page, query: str = "") -> None:
        """Start the game on its menu."""
        self.go(page, self.site + NOTICES)
        page.evaluate("localStorage.clear()")
        self.go(page, f"{self.site}?{query}")
        driver.wait_for(page)
        driver.hurry(page)


def play_games(recorder: Recorder) -> None:
    """Play each set of rules to its review. All but the first start from the snapshot."""
    with recorder.new_visitor() as page:
        for rules, skill, bots in zip(PRESETS, cycle(SKILLS), cycle((2, 1, 1))):
            recorder.start(page, f"speed=instant&rules={rules}&skill={skill}&bots={bots}")
            driver.play_game(page)
            driver.tap(page, "Review")
            page.evaluate(TAP_AT_RANDOM, TAPS)
            driver.wait_for(page, "snapshot")


def tap_in_every_language(recorder: Recorder) -> None:
    with recorder.new_visitor() as page:
        for language in LANGUAGES:
            recorder.start(page, f"speed=instant&lang={language}")
            page.evaluate(TAP_AT_RANDOM, 5 * TAPS)


def pose_as_other_browsers(recorder: Recorder) -> None:
    for script in OTHER_BROWSERS:
        with recorder.new_visitor(script) as page:
            for _ in range(2):
                recorder.start(page, "speed=instant&bots=1")
                driver.play_game(page)
                driver.wait_for(page, "snapshot")


def play_in_a_sandbox(recorder: Recorder) -> None:
    """Play where storage is denied, so that JavaScript's errors reach Python."""
    with recorder.new_visitor() as page:
        recorder.go(page, recorder.site + "sandbox.html")
        frame = page.frames[1]
        driver.wait_for(frame)
        driver.hurry(frame)
        driver.play_game(frame)
        frame.evaluate(TAP_AT_RANDOM, TAPS)


def play_online(recorder: Recorder) -> None:
    with recorder.new_visitor() as host, recorder.new_visitor() as guest:

        def remote(page: Page) -> online_driver.RemotePage:
            return online_driver.RemotePage(lambda url: recorder.go(page, url), page.evaluate)

        phones = [remote(host), remote(guest)]
        online_driver.prepare(phones[0], recorder.site, Rules(dice=2))
        online_driver.invite(phones[1:], online_driver.open_table(phones[0]))
        online_driver.start_game(phones)
        phones[1].until(online_driver.DICE)
        phones[1].go(recorder.site + "index.html?speed=instant")
        online_driver.finish_game(phones)
        phones[0].tap("Review")
        phones[0].tap("Check the game")
        for page in (host, guest):
            driver.hurry(page)
            page.evaluate(TAP_AT_RANDOM, 3 * TAPS)


def tour_python(recorder: Recorder) -> None:
    source = Path(__file__).with_name("exercise.py").read_text("utf-8")
    with recorder.new_visitor() as page:
        recorder.start(page)
        driver.run_python(page, f"{source}\nexercise({[*map(module_name, game_sources())]})")


STEPS = (
    play_games,
    pose_as_other_browsers,
    play_in_a_sandbox,
    play_online,
    tap_in_every_language,
    tour_python,
)


def main() -> int:
    argparse.ArgumentParser(prog="python build.py lab wasm-profile", description=__doc__).parse_args()
    wasm, _ = whole_pyodide()
    parts = build_parts()
    packed = unsplit(parts.packed) | {"python.wasm": zlib.compress(instrumented(wasm), 1)}
    with local_relays("nostr-sdk") as relays, driver.chromium() as browser:
        options = SiteOptions(relays=[relay.url for relay in relays])
        files = assemble(parts._replace(packed=packed), options) | {"sandbox.html": driver.SANDBOX}
        server = SiteServer(files, prefix="/dice/")
        with server.running():
            recorder = Recorder(browser, server.url)
            for step in STEPS:
                step(recorder)
                print(f"{len(recorder.ran)} functions after {step.__name__}", flush=True)
    profile = {"code": fingerprint(read_module(wasm)[Section.CODE]), "functions": sorted(recorder.ran)}
    PROFILE.write_text(json.dumps(profile, separators=(",", ":")) + "\n", "utf-8")
    print(f"The primary module packs to {len(build_parts().packed['python.wasm']) / 1e6:.2f} MB.")
    return 0


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
