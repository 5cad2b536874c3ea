"""`liarsdice league`, on a folder such as a class hands in."""

import csv
import math
import os
import random
import signal
import subprocess
from contextlib import redirect_stdout
from html.parser import HTMLParser
from io import StringIO
from itertools import combinations, permutations
from types import SimpleNamespace

import pytest

from liarsdice import PRESETS
from liarsdice.arena.league import bot_process, referee
from liarsdice.arena.league.entries import Entry
from liarsdice.arena.league.referee import League, LeagueGame, play_share
from liarsdice.arena.ratings import fit_ratings
from liarsdice.cli import main
from tests.arena.arena_process import liarsdice_command


def bot(name, line="pass", top=""):
    """A bot that runs `line`, and then opens as low as it can or calls."""
    return f"""{top}
import os, sys
from liarsdice import Bid, Liar
from liarsdice.bots import Bot

class {name}(Bot):
    def policy(self, view):
        {line}
        return {{Liar() if view.bids else view.legal_moves()[0]: 1.0}}
"""


MARKUP = "=1+1 <img src=x onerror=alert(1)>.py"
HANDED_IN = {
    "Ann Lee (1).py": bot("MyBot", top="# Zoë\nprint('loaded')").replace("\n", "\r\n").encode("utf-8-sig"),
    "random.py": bot("MyBot", top="import random, statistics, helper\nrandom.choice(helper.WORDS)").encode(
        "utf-16"
    ),
    "helper.py": "WORDS = ['é']".encode("utf-16"),
    "._random.py": b"\0\5\26\7",
    MARKUP: bot("Crashes", r"raise ValueError('<script>\x1b[2J\n')"),
    "faults.py": bot("Prints", "print('thinking')")
    + bot("Illegal", "if not view.bids: return {Bid(99, 6): 1}")
    + bot("Quits", "sys.exit()")
    + bot("Dies", "os._exit(0)")
    + "class Base(Bot): pass\nclass Misspelt(Base): polcy = None\nAlias = Prints\n",
    "syntax.py": "def policy(:\n",
    "asks.py": bot("Asks", top="input()"),
}


def folder_of(path, files):
    for name, source in files.items():
        (path / name).write_bytes(source if isinstance(source, bytes) else source.encode())
    return path


def league(folder, options=""):
    """Runs a league, and returns its exit status, what it printed and its CSV's rows by bot."""
    out = folder / "out.csv"
    with redirect_stdout(StringIO()) as printed:
        status = main(
            ["league", str(folder), "--csv", str(out), *f"--jobs 1 --seconds 100 {options}".split()]
        )
    rows = list(csv.DictReader(StringIO(out.read_text("utf-8-sig")))) if out.exists() else []
    return SimpleNamespace(status=status, printed=printed.getvalue(), rows={row["bot"]: row for row in rows})


def test_a_class_is_ranked_whatever_it_hands_in(tmp_path):
    folder_of(tmp_path, HANDED_IN)
    handed_in = league(tmp_path, f"--games 9 --seed 1 --built-in classic --html {tmp_path / 'out.html'}")
    rows = handed_in.rows
    assert handed_in.status == 0
    assert list(rows)[:1] == ["classic"]
    assert set(list(rows)[1:3]) == {"MyBot (Ann Lee (1).py)", "MyBot (random.py)"}
    rated = [row for row in rows.values() if row["rank"]]
    assert [row["games"] for row in rated] == ["30"] * 4
    assert sum(int(row["wins"]) for row in rated) == 4 * 30 / 2
    assert all(int(row["low"]) < int(row["rating"]) < int(row["high"]) for row in rated)
    assert [row["forfeits"] for row in rated[:3]] == ["0"] * 3
    assert 15 <= int(rows["Illegal"]["forfeits"]) <= 30 - int(rows["Illegal"]["wins"])  # whenever it opens

    reasons = {
        "Crashes": rf"raised ValueError: <script>\x1b[2J ({MARKUP}, line 8)",
        "Prints": "printed 'thinking'",
        "Illegal": "made the illegal move 99×6: no roll can give more than",
        "Quits": "called exit() (faults.py, line 26)",
        "Dies": "forfeits the league: exited",
        "Misspelt": "could not be made from a seed: raised TypeError: Can't instantiate abstract class",
        "syntax.py": "could not be imported: raised SyntaxError: invalid syntax (syntax.py, line 1)",
        "asks.py": "could not be imported: raised EOFError",
    }
    assert set(list(rows)[3:]) == set(reasons)
    for name, reason in reasons.items():
        assert reason in rows[name]["reason"]
        assert reason in handed_in.printed

    assert rows["Crashes"]["file"] == f"'{MARKUP}"
    page = Page((tmp_path / "out.html").read_text("utf-8"))
    assert page.tags.isdisjoint({"img", "script"})
    assert MARKUP in page.text
    assert reasons["Crashes"] in page.text


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_a_bot_that_loops_is_stopped_and_a_league_needs_two_that_play(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(bot_process, "LOADING_FACTOR", 100)  # The loop is the only move that is timed.
    folder_of(tmp_path, {"a.py": bot("Loops", "while True: pass")})
    result = league(tmp_path, "--built-in random --seconds 1")
    assert result.status == 1
    assert result.rows["Loops"]["reason"] == "forfeits the league: timed out after 1 s"
    assert "fewer than 2 bots could play" in capsys.readouterr().err


def test_the_seed_fixes_the_results_whatever_the_number_of_processes(tmp_path):
    source = bot(
        "Guesses",
        "return {random.choice(view.legal_moves()[-1:] + view.legal_moves()[:2]): 1}",
        "import random",
    )
    folder_of(tmp_path, {"a.py": source})
    one, two = (league(tmp_path, f"--built-in random --games 30 --seed 5 --jobs {jobs}") for jobs in (1, 2))
    assert one.status == 0
    assert one == two


def test_a_deal_is_played_from_both_seats_but_no_process_sees_it_twice(tmp_path):
    note = "view.rounds or print(os.getpid(), view.seat, view.hand, file=open('seen', 'a'))"
    folder_of(tmp_path, {"a.py": bot("One", note) + bot("Other", note)})
    result = league(tmp_path, "--games 8 --seed 1")
    assert [row["wins"] for row in result.rows.values()] == ["4", "4"]
    seen = [line.split(" ", 2) for line in (tmp_path / "seen").read_text().splitlines()]
    assert (len(seen), len({(seat, hand) for _, seat, hand in seen})) == (16, 8)
    assert len({pid for pid, _, _ in seen}) == len({(pid, seat) for pid, seat, _ in seen}) == 4


def test_sixty_bots_meet_in_every_seating_and_deal_once(monkeypatch, tmp_path):
    monkeypatch.setattr(referee, "_play", lambda _, seated, deal, __: LeagueGame(*seated, fault=str(deal)))
    sixty = League(tmp_path, (Entry("", None, ""),) * 60, PRESETS["pub"], deals=2, seed=0, seconds=1)
    shares = [list(play_share(sixty, share, 3)) for share in range(3)]
    expected = [LeagueGame(*pair, fault=deal) for pair in permutations(range(60), 2) for deal in "01"]
    assert sorted(result for share in shares for result in share) == expected
    assert max(map(len, shares)) < 1.05 * min(map(len, shares))


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({}, "", "2 to 60 bots, not 0"),
        ({"a.py": bot("Alone")}, "", "not 1: --built-in adds opponents"),
        ({"a.py": "".join(bot(f"B{number}") for number in range(55))}, "--built-in", "2 to 60 bots, not 61"),
        ({}, "--built-in --html gone/out.html", "there is no folder gone"),
    ],
)
def test_a_league_that_cannot_be_played_is_refused(files, options, message, tmp_path, capsys):
    assert league(folder_of(tmp_path, files), options).status == 1
    assert message in capsys.readouterr().err


def test_the_arena_sends_a_class_to_the_league(capsys):
    assert main(["arena", *["easy"] * 12]) == 1
    assert "liarsdice league FOLDER" in capsys.readouterr().err


def test_ctrl_c_stops_the_league_and_a_looping_bot(tmp_path):
    os.mkfifo(tmp_path / "alive")
    loop = "pipe = open('alive', 'w')\n        while True: pass"
    folder_of(tmp_path, {"a.py": bot("Loops", loop)})
    command = liarsdice_command(f"league {tmp_path} --built-in random --jobs 1 --seconds 300", "spawn")
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        with (tmp_path / "alive").open() as alive:  # Opening waits for the bot, and reading for its end.
            process.send_signal(signal.SIGINT)
            assert alive.read() == ""
        assert process.communicate()[1].endswith("liarsdice league: interrupted\n")
    assert process.returncode == 130


def test_ratings_are_on_the_elo_scale_with_the_binomial_margin():
    fitted = fit_ratings("ab", {("a", "b"): 1000, ("b", "a"): 100})
    margin = 1.959964 * math.sqrt(1 / 1000 + 1 / 100) * 400 / math.log(10) / 2
    assert fitted == {"a": pytest.approx((200, margin)), "b": pytest.approx((-200, margin))}


def test_the_intervals_hold_the_true_ratings_95_times_in_100():
    rng, true = random.Random(0), {"a": -300, "b": -50, "c": 100, "d": 250}
    held = []
    for _ in range(200):
        wins = {}
        for one, other in combinations(true, 2):
            chance = 1 / (1 + 10 ** ((true[other] - true[one]) / 400))
            won = sum(rng.random() < chance for _ in range(60))
            wins[one, other], wins[other, one] = won + 1 / 6, 60 - won + 1 / 6
        held += [each.low < true[name] < each.high for name, each in fit_ratings("abcd", wins).items()]
    assert 0.92 < sum(held) / len(held) < 0.98
