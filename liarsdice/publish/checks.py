"""`python build.py test`: sets up the pinned tools, then runs every check."""

import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

from liarsdice.publish.chromium import ensure_chromium
from liarsdice.publish.paths import ROOT
from liarsdice.publish.site.parts import build_parts
from liarsdice.publish.venvs import make_venv, pip, programs

VENV = ROOT / ".venv"
TOOLS = programs(VENV)

LINTERS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32"),
    ("lint-imports",),
    ("python", "-m", "liarsdice.publish.javascript"),
)


def run_checks(pytest_arguments: list[str]) -> int:
    """Run every linter and pytest, even if some fail. Return the exit status."""
    # The build and the linters use one core each, so they run beside other work.
    with ThreadPoolExecutor(1) as background:
        built = background.submit(build_parts)  # This fills the cache for the tests.
        _install_tools()
        ensure_chromium(TOOLS / "python")
        built.result()
        linted = background.map(_lint, LINTERS)
        pytest = ("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *pytest_arguments)
        print("$", *pytest, flush=True)
        statuses = {pytest: subprocess.call([TOOLS / "pytest", *pytest[1:]], cwd=ROOT)}
        for command, done in zip(LINTERS, linted, strict=True):
            print("$", *command, flush=True)
            sys.stdout.buffer.write(done.stdout)
            statuses[command] = done.returncode
    failed = [" ".join(command) for command, status in statuses.items() if status]
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _lint(command: tuple[str, ...]) -> subprocess.CompletedProcess[bytes]:
    tool, *arguments = command
    return subprocess.run(
        [TOOLS / tool, *arguments], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )


def _install_tools() -> None:
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["test"]
    wanted = "\n".join([str(VENV), *pins])  # A venv does not survive being moved.
    stamp = VENV / "installed.txt"
    present = all(shutil.which(tool, path=TOOLS) for tool, *_ in (*LINTERS, ("pytest",)))
    if present and stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    print("Installing the test tools in .venv...", flush=True)
    make_venv(VENV)
    pip(VENV, "install", *pins)
    stamp.write_text(wanted, "utf-8")
