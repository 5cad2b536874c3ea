"""Makes `.venv`, which holds the pinned packages that the tests and the lab need."""

import shutil
import tomllib

from liarsdice.publish.paths import ROOT
from liarsdice.publish.venvs import make_venv, pip, programs

# Resolved, so that several checkouts can link to one environment.
VENV = (ROOT / ".venv").resolve()
TOOLS = programs(VENV)
PYTHON = TOOLS / "python"


def ensure_venv() -> None:
    """Make the environment if it is missing or was moved, and install the pins if they have changed."""
    pins = _pins("test")
    wanted = "\n".join([str(VENV), *pins])  # A venv does not survive being moved.
    stamp = VENV / "installed.txt"
    present = all(
        shutil.which(tool, path=TOOLS) for tool in ("python", "pytest", "ruff", "mypy", "lint-imports")
    )
    installed = stamp.read_text("utf-8") if present and stamp.exists() else ""
    if installed == wanted:
        return
    print("Installing the development tools in .venv...", flush=True)
    if not installed.startswith(f"{VENV}\n"):
        make_venv(VENV)
    pip(VENV, "install", *pins)
    stamp.write_text(wanted, "utf-8")


def ensure_other_games() -> None:
    """Install the games that the learning environments are timed beside. The tests do not need them."""
    pip(VENV, "install", *_pins("other-games"))


def _pins(group: str) -> list[str]:
    return list(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"][group])
