"""The coach's words, read as a player reads them, never contradict its figures."""

import re
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice import Bid, Liar
from liarsdice.coach.grading import MISTAKE, Judgement, grade
from liarsdice.coach.hints import Hint
from liarsdice.coach.moments import key_moments
from liarsdice.coach.positions import Position, positions
from liarsdice.text.coaching import (
    decision_notes,
    grade_words,
    hint_words,
    moment_title,
    odds_words,
    risk_words,
)
from liarsdice.ui.widgets.coach_cards import risk_bars
from tests.strategies import random_turns, tables
from tests.support.phone import Phone
from tests.tables import dealt, view_to_act

GRADES = {"Best": 2, "Sound": 1, "Mistake": 0}
HARSH_TITLES = ("a bad decision", "a lucky escape")
WHY = "never counts as the best"


@pytest.fixture(autouse=True, scope="module")
def english():
    Phone()


def shown_gap(judgement):
    figures = re.findall(r"([<>]?)(\d+)%", risk_words(judgement))
    points = [int(number) + {"<": -1, ">": 1, "": 0}[sign] for sign, number in figures]
    return points[0] - points[-1]


def assert_no_bigger_gap_is_kinder(judgements, moments):
    graded = [(shown_gap(j), GRADES[grade_words(j)]) for j in judgements if WHY not in risk_words(j)]
    titled = [(shown_gap(m.judgement), not moment_title(m).endswith(HARSH_TITLES)) for m in moments]
    for words in (graded, titled):
        assert not [(a, b) for a, b in permutations(set(words), 2) if a[0] >= b[0] and a[1] > b[1]]
    assert all(gap <= 5 if kind else gap > MISTAKE for gap, kind in titled)


ROUNDS = [
    [Bid(3, 4), Liar()],
    [Bid(2, 4), Liar()],
    [Bid(3, 4), Bid(4, 4), Liar()],
    [Bid(1, 4), Bid(3, 5), Liar()],
]
risks = st.tuples(*[st.integers(0, 1000).map(lambda n: n / 1000 + (n < 1000) * 1e-5)] * 2).map(sorted)


@given(st.lists(st.tuples(st.sampled_from(ROUNDS), risks), min_size=2, max_size=8))
def test_whatever_the_figures_a_bigger_gap_never_gets_a_kinder_word_unexplained(cases):
    judgements, moments = [], []
    for moves, (best_risk, risk) in cases:
        game = dealt("pub", "11423 45566", *moves)
        made = [
            Judgement(position, 0.3, 0.3, risk, Bid(9, 6), best_risk, {}) for position in positions(game, 0)
        ]
        judgements += made
        moments += key_moments(made, game.rounds)
    assert_no_bigger_gap_is_kinder(judgements, moments)


@settings(max_examples=10)
@given(tables(max_seats=2))
def test_in_real_games_a_bigger_gap_never_gets_a_kinder_word_unexplained(table):
    game = table.start()
    for _ in random_turns(game, table.seed):
        pass
    seats = [[grade(position) for position in positions(game, seat)] for seat in (0, 1)]
    moments = [moment for judgements in seats for moment in key_moments(judgements, game.rounds)]
    assert_no_bigger_gap_is_kinder(seats[0] + seats[1], moments)


def test_calling_a_bid_that_the_hand_proves_is_shown_as_a_certain_loss():
    judgement = grade(Position(0, 1, view_to_act("wild", "55 23", Bid(1, 5)), Liar()))
    assert "losing the round: 100%." in risk_words(judgement)


def test_the_notes_list_a_sound_players_main_choices_and_say_why_an_impossible_bid_is_not_best():
    mix = {Bid(2, 2): 0.29, Bid(2, 6): 0.7, Bid(2, 1): 0.01}
    position = Position(0, 1, view_to_act("pub", "56 22", Bid(1, 6)), Bid(3, 1))
    *_, risks, listed = decision_notes(Judgement(position, 1, 0, 0.3, Bid(2, 6), 0.4, mix))
    assert WHY in risks
    assert listed.endswith(": 2 sixes (70%) and 2 twos (29%).")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Bid(4, 1), "the standing bid was impossible. The new bid was a bluff, with a chance of 3%."),
        (Bid(3, 6), "The new bid was a bluff, and impossible."),
    ],
)
def test_the_review_calls_a_bluff_a_bluff_and_an_impossible_bid_impossible(move, words):
    assert words in odds_words(grade(Position(0, 1, view_to_act("pub", "11 22", Bid(3, 5)), move)))


@pytest.mark.parametrize(
    ("reason", "bluff", "impossible"),
    [("likely", 0, 0), ("read", 1, 0), ("bluff", 1, 0), ("impossible", 0, 1)],
)
def test_so_does_a_hint(reason, bluff, impossible):
    words = hint_words(Hint(Bid(2, 3), reason, 0.2), dealt("pub", "1 2").rules)
    assert ("bluff" in words, "impossible" in words) == (bluff, impossible)


@pytest.mark.parametrize("reason", ["read", "bluff", "cornered", "exact"])
def test_a_hint_that_rests_on_an_estimate_says_only_what_seems_so(reason):
    assert "seem" in hint_words(Hint(Bid(2, 3), reason, 0.2), dealt("pub", "1 2").rules)


@pytest.mark.parametrize(
    ("best", "bluff", "impossible"),
    [(Bid(2, 1), 0, 0), (Bid(2, 6), 1, 0), (Liar(), 0, 0)],
)
def test_and_so_does_the_review_of_a_bid_that_it_recommends(best, bluff, impossible):
    view = view_to_act("pub", "11 22", Bid(1, 5))
    judgement = Judgement(Position(0, 1, view, Bid(4, 1)), 0.3, 0.03, 0.9, best, 0.3, {})
    for words in risk_words(judgement), risk_bars(judgement):
        assert ("bluff" in words, "impossible" in words) == (bluff, impossible)
