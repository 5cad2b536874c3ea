"""`python build.py` on a bare Python, and `liarsdice serve` installed away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from liarsdice.publish import node
from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import read_folder
from liarsdice.publish.places import ROOT, cache_folder
from liarsdice.publish.site import site_files

# -S leaves out every installed package.
BUILD = [sys.executable, "-S", "build.py"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses a shell script or a venv's bin folder")


def run(command, folder, **environment):
    environment = {**os.environ, **environment}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)


def succeed(command, folder, **environment):
    done = run(command, folder, **environment)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def checkout(tmp_path):
    """A copy of the sources in another place, with other dates."""
    copy = tmp_path / "another place"
    for folder in ("liarsdice", "site"):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / folder, copy / folder, ignore=ignore, copy_function=shutil.copy)
    for name in ("build.py", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


def test_a_build_from_nothing_gives_the_same_bytes(checkout):
    succeed(BUILD, checkout, LIARSDICE_CACHE=str(checkout / ".cache"), TZ="Asia/Tokyo", LC_ALL="C")
    again, first = read_folder(checkout / "dist", ""), site_files()
    assert [name for name in first | again if first.get(name) != again.get(name)] == []


@posix_only
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_the_same_site(checkout, tmp_path, source):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    if source == "wheel":
        succeed([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, "."], checkout)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = [
            "git",
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgsign=false",
        ]
        for step in (["init"], ["add", "."], ["commit", "--message=Test"]):
            succeed([*git, *step], checkout)
        package = "git+" + checkout.as_uri()
    succeed([sys.executable, "-m", "venv", "--without-pip", "venv"], tmp_path)
    succeed([*pip, "--python", "venv", "install", "--no-deps", "--no-compile", package], tmp_path)
    shutil.rmtree(checkout)

    command = [tmp_path / "venv/bin/liarsdice", "serve", "--port", "0", "--no-browser"]
    environment = {**os.environ, "LIARSDICE_CACHE": str(cache_folder())}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            # The service worker holds the hash of every other file.
            with build_opener(ProxyHandler({})).open(url + "service-worker.js") as response:
                assert response.read() == site_files()["service-worker.js"]
        finally:
            server.terminate()


def test_missing_node_gets_one_line(tmp_path):
    done = run([*BUILD, "--out", tmp_path], ROOT, PATH=str(tmp_path))
    assert (done.returncode, done.stderr) == (
        1,
        "Liar's Dice needs Node 20 or newer, and `node` is not on PATH.\n",
    )


@posix_only
def test_old_node_gets_one_line(tmp_path, monkeypatch):
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.19.0\n")
    (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"needs Node 20 or newer, and this is v18\.19\.0"):
        node.require_node()


def test_old_python_gets_one_line():
    pretend = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('build.py')"
    done = run([sys.executable, "-c", pretend], ROOT)
    assert done.returncode == 1
    assert re.fullmatch(r"Liar's Dice needs Python 3\.11 or newer, .*\n", done.stderr)


@pytest.mark.parametrize("port", ["-1", "65536", "http"])
def test_a_bad_port_is_refused(port):
    done = run([sys.executable, "-S", "-m", "liarsdice", "serve", f"--port={port}"], ROOT)
    assert done.returncode == 2
    assert "is not a port" in done.stderr
