"""ESLint and `tsc --checkJs` on the project's JavaScript: `python build.py lab javascript`."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from liarsdice.publish import node
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.paths import ROOT

LINT = ROOT / "lint"
FOLDERS = ("site", "liarsdice", "lab", "tests")

# The globals that a script may use, by where it runs.
GLOBALS = {
    "page": {"lib": ["es2023", "dom"], "types": []},
    "worker": {"lib": ["es2023", "webworker"], "types": []},
    "node": {"lib": ["es2023", "dom"], "types": ["node"]},
}


def check_javascript(root: Path = ROOT) -> int:
    """Print what the tools find in every script that is not listed as unchecked. Return the exit status."""
    unchecked = set((LINT / "unchecked.txt").read_text("utf-8").splitlines())
    scripts = [name for name in _find(root, ".js", ".mjs", ".cjs") if name not in unchecked]
    tools = node.install(LINT, "ESLint and TypeScript")
    failed = bool(scripts) and _eslint(root, tools, scripts) != 0
    for environment in GLOBALS:
        if group := [name for name in scripts if _environment(name) == environment]:
            # tsc also reports on whatever a script imports.
            for problem in _tsc(root, tools, environment, group + _find(root, ".d.ts")):
                if problem.partition("(")[0] not in unchecked:
                    print(problem)
                    failed = True
    return int(failed)


def _find(root: Path, *endings: str) -> list[str]:
    paths = (path for folder in FOLDERS for end in endings for path in (root / folder).rglob(f"*{end}"))
    return sorted(path.relative_to(root).as_posix() for path in paths if "node_modules" not in path.parts)


def _environment(script: str) -> str:
    if script.endswith((".mjs", ".cjs")):
        return "node"
    return "worker" if script.endswith("worker.js") else "page"


def _eslint(root: Path, tools: Path, scripts: list[str]) -> int:
    eslint = [node.find_tool("node"), str(tools / "eslint/bin/eslint.js")]
    command = [*eslint, "--config", str(LINT / "eslint.config.cjs"), "--max-warnings=0", *scripts]
    return subprocess.call(command, cwd=root, env={**os.environ, "NODE_PATH": str(tools)})


def _tsc(root: Path, tools: Path, environment: str, scripts: list[str]) -> list[str]:
    """Return each problem that tsc finds, starting with its file's name."""
    project = {
        "extends": str(LINT / "tsconfig.json"),
        "files": [str(root / name) for name in scripts],
        "compilerOptions": {
            **GLOBALS[environment],
            "typeRoots": [str(tools / "@types")],
            "paths": {"*": [str(node.packages() / "*")]},
        },
    }
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "tsconfig.json").write_text(json.dumps(project), "utf-8")
        tsc = [node.find_tool("node"), str(tools / "typescript/bin/tsc")]
        command = [*tsc, "--project", scratch, "--pretty", "false"]
        done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)
    # A problem's further lines are indented.
    return re.split(r"\n(?=\S)", (done.stdout + done.stderr).strip()) if done.returncode else []


if __name__ == "__main__":
    argparse.ArgumentParser(prog="python build.py lab javascript", description=__doc__).parse_args()
    sys.exit(reporting_errors(check_javascript))
