from random import Random

import pytest
from hypothesis import given, settings

from liarsdice import Bid, Exact, Liar
from liarsdice.coach import puzzles
from liarsdice.coach.accuracy import HALVING_GAP, accuracy
from liarsdice.coach.grading import Judgement
from liarsdice.coach.habits import costliest, habit_of
from liarsdice.coach.positions import Position
from liarsdice.engine.game import state_of
from liarsdice.stored.progress import Progress, ReviewedGame, SavedMistake
from tests.strategies import any_rules, games_in_play
from tests.tables import view_to_act

OPEN = view_to_act("dudo", "11423 45566 22334", Bid(2, 4))
FORCED = view_to_act("pub", "6 2", Bid(2, 6))


def judged(move=None, best=None, gap=30, view=OPEN, round=0):
    return Judgement(Position(round, 1, view, move), None, None, 0.1 + gap / 100, best, 0.1, {})


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [([[0], [0]], 100), ([[1]], 50), ([[0, 0, 0, 1]], 50), ([[1, 1]], 25), ([[0], [2]], 50), ([], None)],
)
def test_accuracy_halves_with_the_gap_in_a_round_that_had_a_choice(rounds, expected):
    made = [
        judged(gap=HALVING_GAP * each, round=number) for number, gaps in enumerate(rounds) for each in gaps
    ]
    assert accuracy([*made, judged(gap=0, view=FORCED, round=9)]) == expected


@pytest.mark.parametrize(
    ("move", "best", "habit"),
    [
        (Liar(), Bid(3, 4), "early_call"),
        (Bid(3, 4), Liar(), "late_call"),
        (Exact(), Liar(), "exact_call"),
        (Liar(), Exact(), "exact_call"),
        (Bid(6, 4), Bid(3, 4), "overbid"),
        (Bid(3, 1), Bid(4, 4), "overbid"),
        (Bid(3, 4), Bid(5, 4), "underbid"),
        (Bid(3, 6), Bid(3, 4), "wrong_face"),
    ],
)
def test_kinds_of_mistake(move, best, habit):
    assert habit_of(judged(move, best)) == habit


@pytest.mark.parametrize(
    ("move", "best", "habit"),
    [
        (Bid(6, 6, plain=True), Bid(6, 6), "overbid"),
        (Bid(6, 6), Bid(6, 6, plain=True), "underbid"),
        (Bid(5, 6, plain=True), Bid(6, 6), "overbid"),
        (Bid(9, 6), Bid(5, 6, plain=True), "overbid"),
        (Bid(4, 6, plain=True), Bid(8, 6), "underbid"),
        (Bid(4, 6, plain=True), Bid(4, 5, plain=True), "wrong_face"),
    ],
)
def test_a_plain_bid_is_as_high_as_the_rules_make_it(move, best, habit):
    assert habit_of(judged(move, best, view=view_to_act("bar", "66623 45566", Bid(3, 4)))) == habit


def test_the_costliest_habit_recurs_and_adds_up_to_most():
    mistakes = [("overbid", 99), *[("late_call", 20)] * 3, ("early_call", 30), ("early_call", 40)]
    assert costliest(mistakes) == ("early_call", 2, 6, 35)
    assert costliest(mistakes[:2]) is None


def test_progress_holds_the_last_ten_games_each_once():
    progress = Progress()
    for number in [*range(12), 0, 11]:
        progress = progress.with_game(ReviewedGame(str(number), number))
    assert [game.accuracy for game in progress.games] == [*range(2, 12)]


def test_old_and_new_accuracies_are_never_mixed():
    old = Progress(counted=("a",), old_games=(ReviewedGame("a", 90, (SavedMistake("overbid", 30),)),))
    new = Progress().with_game(ReviewedGame("b", 40))
    for both in old.merged(new), new.merged(old), old.with_game(*new.games).with_game(ReviewedGame("a", 5)):
        assert (both.games, both.old_games, set(both.counted)) == (new.games, old.old_games, {"a", "b"})


@settings(max_examples=40)
@given(games_in_play())
def test_a_puzzle_from_a_game_asks_the_same_question(game):
    view = game.view(game.turn)
    state = puzzles.from_game(Position(0, 0, view, None), state_of(game).hands)
    assert (state is None) == view.palifico
    if state:
        asked = state.view(0)
        assert (asked.hand, asked.legal_moves()) == (view.hand, view.legal_moves())
        assert [(asked.names[seat], bid) for seat, bid in asked.bids] == [
            (view.names[s], b) for s, b in view.bids
        ]


@settings(max_examples=25)
@given(any_rules())
def test_a_made_up_puzzle_leaves_the_player_a_choice_under_any_rules(rules):
    view = puzzles.random_puzzle(rules, ("Ann", "Bo"), Random(1)).view(0)
    assert view.bids
    assert len(view.legal_moves()) > 1
