"""Plays the built game with Playwright, finding buttons by their accessible names."""

import contextlib
import json
import random
from collections.abc import Callable, Iterator
from typing import Any

from playwright.sync_api import Browser, ElementHandle, Frame, Page, sync_playwright

from lab.tooling.browsers import find_headless_chromium

# Several times what the longest game of six takes, so reaching it means that the game is stuck.
MOST_TAPS = 2000

# Finds an enabled button whose name starts with one of `names`. Earlier names win.
FIND_BUTTON = """(names) => {
  const label = (button) => button.getAttribute("aria-label") ?? button.textContent;
  const nameOf = (button) => label(button).trim().replace("’", "'");
  const enabled = document.querySelectorAll("button:not(:disabled, [aria-disabled=true], [inert] *)");
  const live = [...enabled].filter((button) => button.getClientRects().length);
  for (const name of names) {
    const button = live.find((button) => nameOf(button).startsWith(name));
    if (button) return [name, button];
  }
  return null;
}"""

RUN_PYTHON = """async (source) => {
  const boot = await import(new URL(document.getElementById("boot").dataset.script, location));
  const python = await boot.loadPyodide();
  return python.pyimport("json").dumps(await python.runPythonAsync(source, { globals: python.toPy({}) }));
}"""

# Python that needs the wasm's secondary module, which calls back into the primary and raises an error.
LEFT_OUT = """
import cmath
try:
    cmath.log(0)
except ValueError:
    roots = [str(cmath.sqrt(number)) for number in (-4, 9)]
roots
"""
LEFT_OUT_RESULT = ["2j", "(3+0j)"]
LINKED = '() => performance.getEntriesByName("liarsdice:secondary").length > 0'

# A page that has the game in a sandboxed frame.
SANDBOX = b"""<!doctype html><link rel="icon" href="data:,">
<iframe src="index.html?speed=instant&bots=1" sandbox="allow-scripts" width="360" height="640"></iframe>"""

HURRY = """() => {
  const later = setTimeout;
  window.setTimeout = (act, delay, ...rest) => later(act, delay < 1000 ? 0 : delay, ...rest);
}"""

GamePage = Page | Frame


@contextlib.contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """A headless Chromium."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_headless_chromium(), args=flags)
        yield browser
        browser.close()


def wait_for(page: GamePage, flag: str = "ready") -> None:
    """Wait until <html> has the attribute data-`flag`."""
    page.wait_for_selector(f"html[data-{flag}]", state="attached")


def find_button(page: GamePage, *names: str) -> tuple[str, ElementHandle]:
    """Wait until a button whose name starts with one of `names` takes taps. Earlier names win."""
    found = page.wait_for_function(FIND_BUTTON, arg=list(names))
    name, button = found.get_property("0").json_value(), found.get_property("1").as_element()
    found.dispose()
    assert button is not None
    return name, button


def tap(page: GamePage, *names: str) -> str:
    """Tap the button that `find_button` finds, and return which of `names` it was."""
    name, button = find_button(page, *names)
    _press(button)
    return name


def run_python(page: GamePage, source: str) -> Any:
    """Run Python in the game's own interpreter. Its last line is an expression that JSON can hold."""
    return json.loads(page.evaluate(RUN_PYTHON, source))


def hurry(page: GamePage) -> None:
    """Cut every wait of under a second to nothing, the guard against double taps included."""
    page.evaluate(HURRY)


def next_names(chance: random.Random) -> list[str]:
    """The buttons that move a game on. Calling more often than bidding keeps the rounds short."""
    moves = ["Bid", "Liar"] if chance.random() < 0.3 else ["Liar", "Bid"]
    return ["Play again", "Review", "I'm ", "Next round", *moves]


def play_to_end(page: GamePage, seed: int = 0, before_tap: Callable[[str], None] | None = None) -> list[str]:
    """Play a game that is under way until its result shows, and return the names tapped."""
    chance = random.Random(seed)
    tapped: list[str] = []
    while len(tapped) < MOST_TAPS:
        name, button = find_button(page, *next_names(chance))
        if name in ("Play again", "Review"):  # the daily table is played once
            button.dispose()
            return tapped
        if before_tap:
            before_tap(name)
        _press(button)
        tapped.append(name)
    raise TimeoutError(f"The game was not over after {MOST_TAPS} taps.")


def play_game(page: GamePage, seed: int = 0) -> list[str]:
    """Start a game from the menu and play it to the end. Open the page with `?speed=instant`."""
    return [tap(page, "Roll the dice"), *play_to_end(page, seed)]


def _press(button: ElementHandle) -> None:
    button.click()
    button.dispose()  # A handle would keep the element in memory.
