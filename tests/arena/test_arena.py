import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from liarsdice import PRESETS, bots
from liarsdice.arena import matchup as matches
from liarsdice.arena.entrants import ArenaError
from liarsdice.arena.matchup import Matchup, Outcome, play_deal, play_game
from liarsdice.arena.rates import entrant_rate
from liarsdice.arena.workers import play_match
from liarsdice.cli import main
from tests.arena.arena_process import arena_command
from tests.bots.mistakes import MISTAKES

OWN_BOTS = """
import os
from liarsdice import Bid, Liar
from liarsdice.bots import Bot

class Caller(Bot):
    def policy(self, view):
        return {Liar() if view.bids else view.legal_moves()[0]: 1.0}

class Chatty(Caller):
    def policy(self, view):
        print("thinking")
        return super().policy(view)

class Cheat(Bot):
    def policy(self, view):
        return {Bid(99, 6): 1.0}

class Mute(Bot):
    def policy(self, view):
        return {None: 1.0}

class Clumsy(Bot):
    def policy(self, view):
        return 1 / 0

class Quitter(Bot):
    def policy(self, view):
        raise SystemExit

class Dying(Bot):
    def policy(self, view):
        os._exit(1)

class Unfinished(Bot):
    pass

class Seedless(Caller):
    def __init__(self):
        super().__init__()

class Peeker:
    def __init__(self, seed):
        pass

    def choose(self, game):
        return game.view(game.turn).legal_moves()[0]

class Curious(Caller):
    def policy(self, view):
        print("heard", input())
        raise SystemExit
"""


@pytest.fixture
def arena(capfd, tmp_path, monkeypatch):
    """Runs the command in a folder that holds own_bots.py, and returns its status and output."""
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    (tmp_path / "broken_bots.py").write_text("def oops(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(line):
        status = main(["arena", "--jobs", "1", "--games", "4", *line.split()])
        return status, *capfd.readouterr()

    yield run
    sys.modules.pop("own_bots", None)


def test_the_bot_in_the_manual_plays_every_preset(arena):
    manual = (Path(__file__).parents[2] / "docs/opponents.md").read_text("utf-8")
    Path("own_bots.py").write_text(manual.partition("```python")[2].partition("```")[0])
    for preset in PRESETS:
        status, out, _ = arena(f"own_bots:Cautious random --rules {preset} --json")
        assert (status, json.loads(out)["games"]) == (0, 4)


def test_each_entrant_gets_each_seat_and_a_seat_gets_the_same_dice():
    match = Matchup(("classic", "random", "easy"), PRESETS["bar"], 1)
    games = [play_game(match, 0, shift) for shift in range(3)]
    assert [game.names[0] for game in games] == list(match.entrants)
    assert len({tuple(finished.hands for finished in game.rounds[:3]) for game in games}) == 1
    assert play_game(match, 1, 0).rounds[0].hands != games[0].rounds[0].hands


def test_wins_go_to_the_entrant_and_not_to_the_seat():
    match = Matchup(("random", "classic", "random"), PRESETS["wild"], 1)
    for shift, outcome in enumerate(play_deal(match, 0)):
        game = play_game(match, 0, shift)
        assert [match.entrants[winner] for winner in outcome.winners] == [game.names[game.winners[0]]]


def test_the_games_depend_on_the_seed_but_not_on_the_number_of_processes():
    match = Matchup(("classic", "easy"), PRESETS["pub"], 12)
    assert list(play_match(match, 2)) == list(play_match(match)) != list(play_match(match._replace(seed=1)))


def test_a_game_that_will_not_end_is_stopped(monkeypatch):
    monkeypatch.setattr(matches, "MAX_ROUNDS", 3)
    with pytest.raises(ArenaError, match="no winner after 3 rounds"):
        play_game(Matchup(("classic", "easy"), PRESETS["pub"], 1), 0, 0)


@pytest.mark.parametrize(("share", "luck"), [(0.5, 0.0), (0.9, 0.0), (0.6, 0.6), (0.98, 0.0)])
def test_intervals_cover_the_true_share_about_19_times_in_20(share, luck):
    """With chance `luck` the dice decide a deal, and each side wins one of its two games."""
    draw, truth = random.Random(1), luck / 2 + (1 - luck) * share

    def deal():
        if draw.random() < luck:
            return [Outcome(0, (0,)), Outcome(1, (1,))]
        return [Outcome(opener, (int(draw.random() > share),)) for opener in (0, 1)]

    rates = [entrant_rate([deal() for _ in range(60)], 0) for _ in range(400)]
    assert 0.92 <= sum(rate.low <= truth <= rate.high for rate in rates) / len(rates) <= 0.985


def test_a_clean_sweep_still_has_an_interval():
    rate = entrant_rate([[Outcome(0, (0,)), Outcome(1, (0,))]] * 50, 0)
    assert (rate.share, rate.low, rate.high) == pytest.approx((1, 0.963, 1), abs=0.001)


def test_the_table_names_the_rules_and_each_bot(arena):
    status, out, err = arena("classic random easy --rules snyd --set dice=2")
    heading, *rows = out.splitlines()
    assert (status, err) == (0, "")
    assert heading == "snyd dice=2, 6 games: did not finish last (95% interval)"
    assert [row.split()[0] for row in rows] == ["classic", "random", "easy"]


@pytest.mark.parametrize("preset", PRESETS)
def test_eight_seats_take_every_bot(arena, preset):
    entrants = " ".join((*bots.NAMES, *["easy"] * 8)[:8])
    status, out, _ = arena(f"{entrants} --rules {preset} --set dice=1 --set lives=1 --json")
    result = json.loads(out)
    assert (status, result["games"], len(result["results"])) == (0, 8, 8)
    assert sum(entry["wins"] for entry in result["results"]) == (56 if preset == "snyd" else 8)


def test_json_is_all_that_reaches_standard_output(arena):
    status, out, err = arena("own_bots:Chatty classic --json --set reroll=true --seed 7")
    result = json.loads(out)
    assert (status, result["games"], result["seed"], result["rules"]["reroll"]) == (0, 4, 7, True)
    assert sum(entry["wins"] for entry in result["results"]) == 4
    assert all(entry["interval"][0] <= entry["share"] <= entry["interval"][1] for entry in result["results"])
    assert "thinking" in err


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("own_bots:Cheat classic", "opening) made the illegal move 99×6: no roll can give more than 10"),
        ("own_bots:Mute classic", "a move is a Bid"),
        ("own_bots:Clumsy classic", "return 1 / 0"),
        ("own_bots:Clumsy classic --jobs 2", "ZeroDivisionError"),
        ("own_bots:Quitter classic", "SystemExit"),
        ("own_bots:Dying classic --jobs 2", "a process died while own_bots:Dying (deal 1, round 1"),
        ("own_bots:Dying classic", "a process died while own_bots:Dying"),
        ("own_bots:Seedless classic", "could not be made from a seed, its one argument"),
        ("own_bots:Peeker classic", "A bot is given its seat's View, and never the Game."),
        *((f"tests.bots.mistakes:{bot.__name__} easy", cause) for bot, cause in MISTAKES.items()),
        ("own_bots:Unfinished classic", "could not be made from a seed"),
        ("own_bots:Nobody classic", "has no class called Nobody"),
        ("builtins:str classic", "is not a bot"),
        ("no_such_module:Bot classic", "No module named 'no_such_module'"),
        ("broken_bots:Bot classic", "SyntaxError"),
        ("own_bots.py:Caller classic", "such as mybot:MyBot"),
        ("own_bots.py classic", "such as mybot:MyBot"),
        ("sharc classic", "there is no bot called 'sharc'"),
        ("classic", "a table takes 2 to 8 bots, not 1"),
        ("easy " * 9, "a table takes 2 to 8 bots, not 9"),
        ("easy easy --set colour=red", "there is no rule called 'colour'"),
        ("easy easy --set dice=7", "dice must be one of 1, 2, 3, 4, 5, 6"),
        ("easy easy --set hand_bonus=stair", "the stair needs wild ones"),
    ],
)
def test_trouble_is_reported_with_its_cause(arena, line, complaint):
    status, out, err = arena(line)
    assert (status, out) == (1, "")
    assert complaint in err
    assert "match.py" not in err


@pytest.mark.parametrize(
    "option", ["--games 0", "--games 1e3", "--games 1000001", "--jobs -1", "--seed x", "--rules x"]
)
def test_bad_options_are_refused(arena, option):
    with pytest.raises(SystemExit, match="2"):
        arena(f"easy easy {option}")


def test_it_finds_a_bot_in_the_current_folder_in_fresh_processes_without_numpy(tmp_path):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    script = f"""
import multiprocessing, sys
sys.path.append({str(Path(__file__).parents[2])!r})
sys.modules["numpy"] = sys.modules["numba"] = sys.modules["scipy"] = None
multiprocessing.set_start_method("spawn")
from liarsdice.cli import main
sys.exit(main("arena own_bots.Caller shark --games 2 --jobs 2 --set dice=1".split()))
"""
    done = subprocess.run([sys.executable, "-P", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "own_bots.Caller" in done.stdout


def test_a_bot_can_read_the_keyboard_as_a_debugger_must(tmp_path):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    command = arena_command("own_bots:Curious easy --jobs 1")
    done = subprocess.run(command, cwd=tmp_path, input="hello\n", capture_output=True, text=True)
    assert "heard hello" in done.stderr
