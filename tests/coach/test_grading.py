from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice import Bid, IllegalMove, Liar
from liarsdice.coach import grading
from liarsdice.coach.estimates import estimates
from liarsdice.coach.grading import judge
from liarsdice.coach.hints import hint
from liarsdice.coach.positions import Position, positions
from tests.strategies import views
from tests.tables import dealt, next_round, view_to_act


def position(view, move):
    return Position(len(view.rounds), len(view.bids), view, move)


def calling_a_proved_bid():
    return position(view_to_act("pub", "44466 12355", Bid(2, 4)), Liar())


@settings(max_examples=60)
@given(views(), st.data())
def test_any_legal_move_gets_a_consistent_judgement(view, data):
    move = data.draw(st.sampled_from(view.legal_moves()[::-1]))
    judgement = judge(position(view, move))
    assert 0 <= judgement.best_risk <= judgement.risk <= 1
    assert judgement.best in view.legal_moves()
    assert (judgement.grade == "best") == (judgement.best == move)
    assert (judgement.standing_odds is None) == (not view.bids)
    assert (judgement.bid_odds is None) == (not isinstance(move, Bid))
    seen = replace(view, rounds=()) if judgement.among_strangers else view
    chances = estimates(seen, [move])
    assert (judgement.risk, judgement.best_risk) == (chances[move], chances[judgement.best])


@settings(max_examples=30)
@given(views())
def test_following_the_hint_is_graded_best(view):
    assert judge(position(view, hint(view).move)).grade == "best"


def test_calling_a_bid_that_the_hand_proves_is_a_mistake():
    judgement = judge(calling_a_proved_bid())
    assert (judgement.grade, judgement.standing_odds) == ("mistake", 1)
    assert judgement.risk == pytest.approx(1)


def test_raising_a_bid_that_cannot_be_true_is_a_mistake():
    judgement = judge(position(view_to_act("pub", "11 22", Bid(3, 5)), Bid(3, 6)))
    assert (judgement.grade, judgement.best, judgement.best_risk) == ("mistake", Liar(), 0)


def test_the_odds_are_exact_and_from_the_hand_alone():
    judgement = judge(position(view_to_act("wild", "14 22", Bid(2, 3)), Bid(4, 4)))
    assert (judgement.standing_odds, judgement.bid_odds) == (5 / 9, 1 / 9)


def test_a_forced_move_is_best_even_when_it_must_lose():
    assert judge(position(view_to_act("bar", "11111 22335", Bid(14, 1, True)), Liar())).grade == "best"


def test_the_outcome_does_not_change_the_judgement():
    lucky, unlucky = (
        dealt("wild", f"23346 {other}", Bid(4, 5), Liar(), opener=1) for other in ("22334", "55511")
    )
    assert lucky.rounds[0].losers != unlucky.rounds[0].losers
    assert judge(*positions(lucky, 0)) == judge(*positions(unlucky, 0))


@pytest.mark.parametrize(("chance", "grade"), [(0.3, "sound"), (0.004, "mistake")])
def test_what_the_solver_really_plays_is_no_mistake(chance, grade, monkeypatch):
    mix = {Liar(): chance, Bid(3, 4): 1 - chance}
    monkeypatch.setattr(grading, "solved_mix", lambda view: mix)
    assert judge(calling_a_proved_bid()).grade == grade


def test_failing_to_exploit_a_habit_is_no_mistake(monkeypatch):
    def estimates(view, also):
        return {Liar(): 0.1, Bid(2, 5): 0.6} if view.rounds else {Liar(): 0.4, Bid(2, 5): 0.5}

    monkeypatch.setattr(grading, "estimates", estimates)
    game = next_round(dealt("pub", "12 34", Bid(1, 6), Liar()), "5 66", Bid(1, 5))
    judgement = grading.judge_without_solver(position(game.view(1), Bid(2, 5)))
    assert (judgement.grade, judgement.best) == ("sound", Liar())
    assert (judgement.risk, judgement.best_risk, judgement.among_strangers) == (0.5, 0.4, True)


def test_an_illegal_move_cannot_be_judged():
    with pytest.raises(IllegalMove):
        judge(position(view_to_act("pub", "6 2"), Liar()))
