"""The commands that order the rivals, describe their play and time their moves."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from lab.bench import bot_habits, round_robin
from lab.bench.startup.timed_moves import time_moves
from liarsdice import PRESETS, Bid, Liar
from liarsdice.arena.rates import Mean, Z, pooled_mean
from liarsdice.bots.fox import Fox
from tests.tables import dealt


def results(margin, **shares):
    """Each share is named by its pair, as in ba=0.7."""
    won = {tuple(pair): Mean(share, margin) for pair, share in shares.items()}
    return won | {pair[::-1]: Mean(1 - share.value, margin) for pair, share in won.items()}


@pytest.mark.parametrize(
    ("found", "unclear"),
    [
        (results(0.02, ba=0.7, ca=0.9, cb=0.7), []),
        (results(0.02, ba=0.51, ca=0.9, cb=0.9), [("a", "b")]),
        (results(0.02, ba=0.9, ca=0.82, cb=0.54), []),  # a tie, which their match breaks
        (results(0.02, ba=0.9, ca=0.88, cb=0.51), [("b", "c")]),
        (results(0.02, ba=0.99, ca=0.6, cb=0.54), [("b", "c")]),  # no tie: c is clearly below
    ],
)
def test_neighbours_must_be_clearly_apart_but_the_top_two_may_tie(found, unclear):
    assert round_robin.doubts(found, "abc") == unclear


@pytest.mark.parametrize(("ladder", "status"), [(("random", "classic"), 0), (("classic", "random"), 1)])
def test_the_round_robin_fails_a_ladder_in_the_wrong_order(monkeypatch, tmp_path, ladder, status):
    monkeypatch.setattr(round_robin, "LADDER", ladder)
    out = tmp_path / "ratings.json"
    assert round_robin.main(["--games", "8", "--jobs", "1", "--out", str(out)]) == status
    written = json.loads(out.read_text())
    assert written[ladder[0]] == 1000
    assert written["classic"] > written["random"] + 300


def test_ratings_are_those_that_predict_the_results():
    found = results(0.02, ba=10 / 11, ca=100 / 101, cb=10 / 11)
    assert round_robin.ratings(found, "abc") == {"a": 1000, "b": 1400, "c": 1800}


def test_a_pooled_mean_weighs_every_value_and_takes_its_margin_from_whole_games():
    assert pooled_mean([[1, 1, 1], [0]]).value == 0.75
    assert pooled_mean([[1] * 50, [0] * 50]) == pytest.approx((0.5, Z / 2))


def test_habits_are_counted_from_the_open_cups():
    game = dealt("pub", "223 456", Bid(1, 6), Bid(2, 1), Bid(4, 2), Liar())
    ann, bo = (
        {habit: mean.value for habit, mean in bot_habits.habits([game], name).items()} for name in game.names
    )
    assert (ann["Bluffs"], ann["Bluffs, opening a round"], ann["Bluffs, later bids"]) == (0.5, 1, 0)
    assert (ann["False bids"], ann["Jump above the lowest raise on the face"]) == (0.5, 2)
    assert (bo["Calls, when facing a bid"], bo["Calls that were right"]) == (0.5, 1)


@pytest.mark.parametrize(("name", "status"), [("classic", 0), ("crawler", 1)])
def test_the_pace_check_fails_a_bot_that_crawls(monkeypatch, name, status):
    monkeypatch.setattr(bot_habits, "NAMES", (name,))
    assert bot_habits.main(["--only", "pace", "--games", "2"]) == status


def test_moves_are_timed_through_every_preset_for_the_bot_asked_for(monkeypatch):
    seen = []
    monkeypatch.setattr(Fox, "policy", lambda _, view: seen.append(view) or {view.legal_moves()[-1]: 1})
    times = run_apart(time_moves("fox", 3, 3, 1, fetch=None))
    assert len(times) == len(seen)
    assert {(view.seat, view.rules) for view in seen} == {
        (0, replace(each, dice=3)) for each in PRESETS.values()
    }


def run_apart(coroutine):
    """In a thread, since Playwright keeps a loop running in any process that has had a browser test."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()
