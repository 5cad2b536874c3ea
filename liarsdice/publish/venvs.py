"""Virtual environments, so that `build.py` needs no package installed beforehand, not even pip."""

import os
import subprocess
import sys
from pathlib import Path

from liarsdice.publish.errors import BuildError


def programs(venv: Path) -> Path:
    """Return the folder of an environment's commands."""
    return venv / ("Scripts" if os.name == "nt" else "bin")


def make_venv(venv: Path) -> None:
    """Make an environment that holds only pip."""
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(venv)]):
        raise BuildError("`python -m venv` failed.")


def pip(venv: Path, command: str, *arguments: str) -> None:
    """Run an environment's pip, which prints its own errors."""
    python = str(programs(venv) / "python")
    if subprocess.call([python, "-m", "pip", command, "--quiet", "--disable-pip-version-check", *arguments]):
        raise BuildError(f"`pip {command}` failed.")
