"""`python build.py` on a bare Python, and `liarsdice serve` installed away from the checkout."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest

from liarsdice.publish import node
from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import read_folder, unzipped
from liarsdice.publish.paths import ROOT, cache_folder
from liarsdice.publish.runtime.own_bots import OwnBots
from liarsdice.publish.site.assemble import build_site
from liarsdice.publish.site.look import Look
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.output import with_record
from liarsdice.publish.site.parts import build_parts
from liarsdice.publish.site.single import single_file

# -S leaves out every installed package.
BUILD = [sys.executable, "-S", "build.py", "--no-relays"]
PIP = [sys.executable, "-m", "pip", "--quiet", "--python", "venv"]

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
    for folder in ("liarsdice", "site", "lab"):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / folder, copy / folder, ignore=ignore, copy_function=shutil.copy)
    for name in ("build.py", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    return copy


def install(package, folder):
    """Installs a package alone in a fresh environment."""
    succeed([sys.executable, "-m", "venv", "--without-pip", "venv"], folder)
    succeed([*PIP, "install", "--no-deps", "--no-compile", package], folder)


@contextlib.contextmanager
def serving(folder, *arguments, **environment):
    """Gives a function that fetches a file from the `liarsdice serve` installed in `folder`."""
    command = [folder / "venv/bin/liarsdice", "serve", "--port", "0", "--no-browser", *arguments]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            yield lambda name: build_opener(ProxyHandler({})).open(urljoin(url, name)).read()
        finally:
            server.terminate()


def use_research_commands(wheel, folder):
    """Runs the installed `league` and `exploit`. `master` shows that the weights were installed too."""
    succeed([*PIP, "install", "--no-compile", wheel], folder)  # with its dependencies this time
    (folder / "class").mkdir()
    for arguments in ("league class --built-in easy master --games 2 --jobs 1", "exploit classic --json"):
        succeed([folder / "venv/bin/liarsdice", *arguments.split()], folder)


def differences(files, others):
    return [name for name in files | others if files.get(name) != others.get(name)]


@pytest.mark.slow
def test_a_build_from_nothing_or_from_a_damaged_cache_gives_the_same_bytes(checkout):
    cache, site = checkout / ".cache", with_record(build_site())
    succeed(BUILD, checkout, LIARSDICE_CACHE=str(cache), TZ="Asia/Tokyo", LC_ALL="C")
    assert differences(read_folder(checkout / "dist", ""), site) == []

    for path in (*cache.glob("results/zlib-*"), *cache.glob("npm-*/node_modules/pyodide/*.wasm")):
        path.write_bytes(b"")
    shutil.rmtree(next(cache.glob("npm-*/node_modules/esbuild")))
    succeed([*BUILD, "--out=again", "--zip=new/site.zip"], checkout, LIARSDICE_CACHE=str(cache))
    assert differences(read_folder(checkout / "again", ""), site) == []
    assert differences(unzipped((checkout / "new/site.zip").read_bytes()), site) == []


@posix_only
@pytest.mark.slow
def test_a_release_s_wheel_serves_its_zip_or_other_options_with_python_alone(checkout, tmp_path):
    released = SiteOptions("https://example.org/dice/", ["ws://127.0.0.1:7001"])
    release = ["release", "--base-url", released.base_url, "--relay", *released.relays]
    succeed([sys.executable, "-S", "build.py", *release], checkout, LIARSDICE_CACHE=str(cache_folder()))
    wheel, archive, page = sorted((checkout / "release").rename(tmp_path / "release").iterdir())
    assert not list(checkout.rglob("*.zip"))
    shutil.rmtree(checkout)
    site = build_site(released)
    assert page.read_bytes() == single_file(build_parts(), released)
    assert differences(unzipped(archive.read_bytes()), with_record(site)) == []

    folders = {name.partition("/")[0] for name in unzipped(wheel.read_bytes())}
    assert {name for name in folders if not name.endswith(".dist-info")} == {"liarsdice"}

    install(wheel, tmp_path)
    without_node = {"PATH": "", "LIARSDICE_CACHE": str(tmp_path / "cache")}
    with serving(tmp_path, **without_node) as fetch:
        assert differences({name: fetch(name) for name in site}, site) == []

    css, bot = "body { margin: 1px }", "from liarsdice.bots.easy import Easy as Mine"
    (tmp_path / "look.css").write_text(css)
    (tmp_path / "mybot.py").write_text(bot)
    bots = OwnBots(("mybot:Mine",), {"mybot.py": bot})
    (tmp_path / "look.toml").write_text('title = "Ours"\nfelt = "#123456"')
    look = Look("Ours", felt="#123456")
    site = build_site(
        released._replace(relays=["ws://127.0.0.1:7002"], stylesheets=[css], bots=bots, look=look)
    )
    arguments = "--relay=ws://127.0.0.1:7002", "--theme=look.css", "--look=look.toml", "--bot=mybot:Mine"
    with serving(tmp_path, *arguments, **without_node) as fetch:
        assert differences({name: fetch(name) for name in site}, site) == []
    assert not (tmp_path / "cache").exists()
    use_research_commands(wheel, tmp_path)


@posix_only
@pytest.mark.slow
def test_installed_from_a_git_url_it_builds_the_same_site(checkout, tmp_path):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message=Test"]):
        succeed([*git, *step], checkout)
    environment = {**os.environ, "LIARSDICE_CACHE": str(cache_folder())}
    relay = "ws://127.0.0.1:7001"
    install("git+" + checkout.as_uri(), tmp_path)
    with serving(tmp_path, "--relay", relay, **environment) as fetch:
        # The service worker holds the hash of every other file.
        assert fetch("service-worker.js") == build_site(SiteOptions(relays=[relay]))["service-worker.js"]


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
