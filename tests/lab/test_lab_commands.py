import subprocess
import sys

import pytest

from lab import commands
from liarsdice.publish.paths import ROOT


@pytest.mark.parametrize(("arguments", "status"), [([], 0), (["--help"], 0), (["sock"], 2)])
def test_no_name_or_a_wrong_one_lists_the_commands_with_no_package_installed(arguments, status):
    line = [sys.executable, "-S", ROOT / "build.py", "lab", *arguments]
    done = subprocess.run(line, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    assert done.returncode == status
    assert [row.split()[0] for row in done.stdout.splitlines() if row.startswith("  ")] == [
        *commands.COMMANDS
    ]


def test_every_program_in_the_lab_has_a_command():
    programs = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__main__")
        for path in (*ROOT.glob("lab/**/*.py"), *ROOT.glob("tests/browser/*.py"))
        if 'if __name__ == "__main__":' in path.read_text("utf-8")
    }
    assert programs == {command.module for command in commands.COMMANDS.values()}


def test_a_command_gets_its_arguments_and_gives_its_status_from_any_folder(monkeypatch, tmp_path, capfd):
    monkeypatch.setattr(commands, "ensure_venv", lambda: None)
    monkeypatch.setattr(commands, "PYTHON", sys.executable)
    monkeypatch.chdir(tmp_path)
    assert commands.run_command(["round-robin", "--games", "0"]) == 2
    assert "python build.py lab round-robin: error: argument --games" in capfd.readouterr().err
