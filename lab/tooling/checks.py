"""`python build.py test`: sets up the pinned tools, then runs the linters and the tests."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from lab.tooling.browsers import ensure_chromium
from lab.tooling.environment import TOOLS, ensure_venv
from liarsdice.publish.paths import ROOT
from liarsdice.publish.site.parts import build_parts

LINTERS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32"),
    ("lint-imports",),
    ("python", "-m", "lab.tooling.javascript"),
)


def run_checks(arguments: list[str]) -> int:
    """Run every linter and pytest, even if some fail. Return the exit status.

    `--quick` leaves out the linters, the browser tests and those marked slow. Other arguments go to pytest.
    """
    quick = "--quick" in arguments
    linters = () if quick else LINTERS
    pytest_arguments = ["--ignore=tests/browser", "-m", "not slow"] if quick else []
    pytest_arguments += [word for word in arguments if word != "--quick"]
    # The build and the linters use one core each, so they run beside other work.
    with ThreadPoolExecutor(1) as background:
        built = background.submit(build_parts)  # This fills the cache for the tests.
        ensure_venv()
        if not quick:
            ensure_chromium()
        built.result()
        linted = background.map(_lint, linters)
        pytest = ("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *pytest_arguments)
        print("$", *pytest, flush=True)
        statuses = {pytest: subprocess.call([TOOLS / "pytest", *pytest[1:]], cwd=ROOT)}
        for command, done in zip(linters, linted, strict=True):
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
