"""Whole games with no screen."""

import random
import subprocess
import sys
from types import SimpleNamespace

import pytest

from liarsdice import PRESETS, Bid, Liar, bots
from liarsdice.play.bot_files import BotFiles
from liarsdice.play.modes import daily, game, lesson, retry
from liarsdice.play.phone_evening import EveningKeeper
from liarsdice.play.saved_games import SavedGames
from liarsdice.play.table import TableServices
from liarsdice.stored.match import RetryPoint
from liarsdice.stored.slots import Saves
from liarsdice.stored.store import Store


class Bench:
    """A table's surroundings, without the phone in memory, which would import the screens."""

    def __init__(self):
        self.items, self.timers, self.told, self.random = {}, [], [], random.Random(1)
        storage = SimpleNamespace(get=self.items.get, set=self.items.__setitem__, names=self.items.keys)
        self.saves = Saves(Store(storage, lambda *trouble: pytest.fail(str(trouble))))
        files = BotFiles(SimpleNamespace(keep=lambda *_: None), lambda act: act())
        self.services = TableServices(self, self.random, files, lambda: "instant", self.tell)
        self.games = SavedGames(
            self.saves, self.services, EveningKeeper(self.saves, self.today, lambda _: None), lambda _: None
        )

    def tell(self, event, view):
        self.told.append(event)

    def now(self):
        return 0

    def today(self):
        return "2030-01-31"

    def after(self, delay, callback):
        self.timers.append(callback)
        return lambda: None

    def play_out(self, match):
        table = self.games.begin(match)
        table.resume()
        while (view := table.view()).phase != "result" and not (view.lesson and view.lesson.finished):
            if self.timers:
                self.timers.pop(0)()
            elif view.covered:
                table.lift_cover()
            elif view.your_turn:
                move = view.lesson.due if view.lesson else bots.create("easy", 1).choose(view.own)
                assert table.submit(view.own.seat, view.position, move)
            else:
                table.go_on()
        return table


def play_every_mode():
    bench = Bench()
    friends = bench.play_out(
        game.start(PRESETS["dudo"], list("ABCDEFGH"), (None, None, *["easy"] * 6), [2] * 8, bench.random)
    )
    assert len(friends.view().public.winners) == 1
    assert bench.saves.record.value is None
    replay = friends.replay()
    turn = [state for state, _ in replay.state.turns() if replay.bots[state.turn] is None][-1]
    again = bench.play_out(
        retry.start(RetryPoint(replay, None, len(turn.rounds), len(turn.bids)), bench.random)
    )
    assert again.view().public.rounds[len(turn.rounds)].hands == turn.hands
    assert len(bench.play_out(lesson.start(PRESETS["wild"], bench.random)).view().public.rounds) == 2
    assert bench.saves.record.value is None
    bench.play_out(daily.start("2030-02-02", ["Ann", "Mara"], bench.random))
    assert list(bench.saves.record.value.totals.days) == ["2030-02-02"]
    assert bench.told[:2] == ["rolled", "bid"]
    assert [name for name in sys.modules if name.startswith("liarsdice.ui")] == []


def test_every_mode_plays_whole_games_with_no_screen_imported():
    code = "from tests.play.test_table import play_every_mode; play_every_mode()"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_stale_illegal_or_out_of_turn_move_is_refused():
    bench = Bench()
    match = game.start(PRESETS["pub"], list("ABC"), (None,) * 3, [2] * 3, bench.random)
    table = bench.games.begin(match._replace(state=match.state._replace(opener=0)))
    at = table.view().position
    assert not table.submit(1, at, Bid(1, 2))
    assert not table.submit(0, at - 1, Bid(1, 2))
    assert not table.submit(0, at, Liar())
    assert table.submit(0, at, Bid(1, 2))
    assert not table.submit(1, at, Bid(2, 2))
    assert table.view().public.bids == ((0, Bid(1, 2)),)


def test_a_paused_table_moves_no_computer():
    bench = Bench()
    table = bench.games.begin(daily.start("2030-02-02", ["Ann", "Mara"], bench.random))
    if table.view().your_turn:
        table.submit(0, 1, Bid(1, 2))
    at = table.view().position
    table.resume()
    table.pause()
    while bench.timers:
        bench.timers.pop()()
    assert table.view().position == at
