"""`python build.py lab NAME [ARGS]`: sets up what a command needs, and runs it in `.venv`."""

import os
import subprocess
import sys
from collections.abc import Callable
from typing import NamedTuple

from lab.tooling.browsers import ensure_chromium, ensure_full_chromium
from lab.tooling.environment import PYTHON, ensure_other_games, ensure_venv
from liarsdice.publish.paths import ROOT


class Command(NamedTuple):
    module: str
    summary: str
    install: Callable[[], None] | None = None  # what it needs beyond the test group


COMMANDS = {
    "solver": Command("lab.solver", "remake or measure the solved tables"),
    "train": Command("lab.training.master", "train the network of `master` and the coach"),
    "fit-styles": Command("lab.training.fit_styles", "refit Shark's styles to watched games"),
    "tune": Command("lab.training.tune", "try other values for one of Shark's parameters"),
    "strength": Command("lab.bench.strength", "measure the bots against their strength targets"),
    "round-robin": Command("lab.bench.round_robin", "check the order of the rivals"),
    "bot-habits": Command("lab.bench.bot_habits", "measure the bots' habits and the length of rounds"),
    "coach": Command("lab.bench.coach", "check the coach's accuracy, estimates and hints by play"),
    "environments": Command("lab.bench.environments", "time the learning environments", ensure_other_games),
    "startup": Command("lab.bench.startup", "measure start-up, taps and memory", ensure_chromium),
    "bot-moves": Command("lab.bench.startup.bot_moves", "time the bots' moves in Pyodide", ensure_chromium),
    "latency": Command("lab.bench.latency", "time moves and reloads at an online table", ensure_chromium),
    "relays": Command("lab.bench.relays", "send a game through relays that limit or die", ensure_chromium),
    # This one installs its own browsers, as its arguments say which.
    "engines": Command("lab.bench.engines", "play a game in Chromium, Firefox and WebKit"),
    "lighthouse": Command("lab.bench.lighthouse", "score the site with Lighthouse", ensure_full_chromium),
    "soak": Command("lab.soak", "look for faults by random play, in the UI or online"),
    "wasm-profile": Command(
        "lab.wasm_profile", "list the wasm functions that the game runs", ensure_chromium
    ),
    "messages": Command("lab.messages", "update the translation catalogues, or start one"),
    "javascript": Command("lab.tooling.javascript", "run ESLint and tsc"),
    "picture": Command("tests.browser.picture", "remake the docs' pictures", ensure_chromium),
}


def run_command(arguments: list[str]) -> int:
    """Run the command that the first argument names, or else list them all. Return the exit status."""
    name, *rest = arguments or ["--help"]
    if name in ("-h", "--help"):
        print(_usage())
        return 0
    if name not in COMMANDS:
        print(f"There is no lab command called {name!r}.\n\n{_usage()}", file=sys.stderr)
        return 2
    command = COMMANDS[name]
    ensure_venv()
    if command.install and {"-h", "--help"}.isdisjoint(rest):
        command.install()
    return subprocess.call([PYTHON, "-m", command.module, *rest], env={**os.environ, "PYTHONPATH": str(ROOT)})


def _usage() -> str:
    lines = (f"  {name:<12} {command.summary}" for name, command in COMMANDS.items())
    return "\n".join(["usage: python build.py lab NAME [ARGS]   (NAME --help lists its options)", "", *lines])
