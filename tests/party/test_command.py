"""`liarsdice party` around its server: what it needs, prints and opens."""

import os
import re
import socket
import subprocess
import sys

import zxingcpp
from PIL import Image

from liarsdice.cli import main
from liarsdice.party import command
from liarsdice.publish.errors import BuildError
from liarsdice.publish.paths import ROOT

PARTY = ["party", "--host", "127.0.0.1"]
# The browser's stand-in prints its address, and then presses Ctrl+C.
WITH_A_SMALL_SITE = """
import signal, sys, webbrowser
from liarsdice import cli
cli.party._site = lambda _: {"index.html": b"menu"}
webbrowser.open = lambda url: (print("Opened", url), signal.raise_signal(signal.SIGINT))
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(cli.main())
"""


def run_party(folder, *arguments):
    environment = {**os.environ, "LIARSDICE_CACHE": str(folder), "PYTHONIOENCODING": "cp1252"}
    call = [sys.executable, "-c", WITH_A_SMALL_SITE, *PARTY, *arguments]
    return subprocess.run(call, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8", check=False)


def scan(printed):
    """Reads a QR code that is drawn in block characters, two rows to a line."""
    lines = re.findall("^[█▀▄ ]+$", printed, re.MULTILINE)
    rows = [[255 * (mark in lit) for mark in line] for line in lines for lit in ("█▀", "█▄")]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    return zxingcpp.read_barcode(picture.resize((8 * picture.width, 8 * picture.height), Image.NEAREST)).text


def test_it_prints_the_address_opens_the_big_screen_and_stops_on_ctrl_c(tmp_path):
    done = run_party(tmp_path, "--port", "0")
    assert (done.returncode, done.stderr) == (0, "")
    url = re.match(r"Liar's Dice is at (http://127\.0\.0\.1:\d+/) ", done.stdout)[1]
    assert scan(done.stdout) == url
    assert "Only this computer can reach it" in done.stdout
    assert f"Opened {url}#big-screen\nStopped." in done.stdout


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = run_party(tmp_path, "--port", str(port))
    assert done.returncode == 1
    assert re.fullmatch(f"Cannot serve on port {port} of 127.0.0.1: it is in use.*\n", done.stderr)


def test_preparing_needs_no_address_and_serves_nothing(monkeypatch, capsys):
    built = []
    monkeypatch.setattr(command, "_site", built.append)
    monkeypatch.setattr("ifaddr.get_adapters", list)
    assert main(["party", "--prepare"]) == 0
    assert capsys.readouterr().out.startswith("Ready.")
    assert built


def test_a_build_that_cannot_download_says_how_to_prepare(monkeypatch, capsys):
    def fail():
        raise BuildError("`npm ci` failed:\nnetwork request failed")

    monkeypatch.setattr(command, "build_parts", fail)
    assert main([*PARTY, "--no-browser"]) == 1
    assert re.search("network request failed.*party --prepare", capsys.readouterr().err, re.DOTALL)


def test_without_the_extra_it_says_what_to_install():
    bare = [sys.executable, "-S", "-m", "liarsdice", *PARTY]  # -S leaves out every installed package.
    done = subprocess.run(bare, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert re.fullmatch(r'.*needs the `party` extra.*pip install "\.\[party\]"\n', done.stderr)
