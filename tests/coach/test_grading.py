from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice import Bid, IllegalMove, Liar
from liarsdice.bots.master.network import Estimate, Network
from liarsdice.bots.odds import Odds
from liarsdice.coach.grading import grade
from liarsdice.coach.judge import Judge
from liarsdice.coach.positions import Position, positions
from tests.strategies import views
from tests.tables import dealt, next_round, view_to_act


def graded(view, move):
    return grade(Position(len(view.rounds), len(view.bids), view, move))


@settings(max_examples=60)
@given(views(), st.data())
def test_any_legal_move_gets_a_consistent_judgement(view, data):
    move = data.draw(st.sampled_from(view.legal_moves()[::-1]))
    judgement, judge = graded(view, move), Judge(view)
    assert judgement.best in view.legal_moves()
    assert judge.estimate(judgement.best).odds > 0
    assert 0 <= judgement.risk <= 1
    assert judgement.best_risk <= judgement.risk or not judge.estimate(move).odds
    assert (judgement.grade == "best") == (judgement.best == move)
    assert (judgement.standing_odds is None) == (not view.bids)
    assert judgement.bid_odds == (judge.estimate(move).odds if isinstance(move, Bid) else None)


def test_calling_a_bid_that_the_hand_proves_is_a_mistake():
    judgement = graded(view_to_act("pub", "44466 12355", Bid(2, 4)), Liar())
    assert (judgement.grade, judgement.standing_odds, judgement.risk) == ("mistake", 1, 1)


def test_raising_a_bid_that_cannot_be_true_is_a_mistake():
    judgement = graded(view_to_act("pub", "11 22", Bid(3, 5)), Bid(3, 6))
    assert (judgement.grade, judgement.best, judgement.best_risk) == ("mistake", Liar(), 0)


def test_the_odds_are_exact_and_from_the_hand_alone():
    judgement = graded(view_to_act("wild", "14 22", Bid(2, 3)), Bid(4, 4))
    assert (judgement.standing_odds, judgement.bid_odds) == (5 / 9, 1 / 9)


def test_a_forced_move_is_best_even_when_it_must_lose():
    assert graded(view_to_act("bar", "11111 22335", Bid(14, 1, True)), Liar()).grade == "best"


def test_the_outcome_does_not_change_the_judgement():
    lucky, unlucky = (
        dealt("wild", f"23346 {other}", Bid(4, 5), Liar(), opener=1) for other in ("22334", "55511")
    )
    assert lucky.rounds[0].losers != unlucky.rounds[0].losers
    assert grade(*positions(lucky, 0)) == grade(*positions(unlucky, 0))


def test_an_opponents_habits_do_not_change_a_grade():
    view = next_round(dealt("pub", "12 34", Bid(1, 6), Liar()), "5 66", Bid(1, 5)).view(1)
    stranger = replace(view, rounds=())
    assert graded(view, Bid(2, 5))[1:] == graded(stranger, Bid(2, 5))[1:]
    assert Judge(view, habits=True).policy != Judge(stranger, habits=True).policy


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (Bid(2, 1), ("best", Bid(2, 1))),
        (Bid(2, 2), ("best", Bid(2, 2))),
        (Bid(2, 3), ("best", Bid(2, 3))),
        (Bid(2, 4), ("sound", Bid(2, 1))),
        (Liar(), ("mistake", Bid(2, 1))),
        (Bid(3, 6), ("sound", Bid(2, 1))),
    ],
    ids=["safest favourite", "other favourite", "rare but safer", "rare", "rare and risky", "impossible"],
)
def test_both_the_policy_and_the_risks_decide_a_grade(move, expected, monkeypatch):
    shares_and_risks = {
        Bid(2, 1): (0.2, 0.3),
        Bid(2, 2): (0.4, 0.6),
        Bid(2, 3): (0.01, 0.2),
        Bid(2, 4): (0.01, 0.4),
        Liar(): (0.01, 0.6),
        Bid(3, 6): (0.37, 0.1),
    }
    listed = {
        each: Estimate(share, 0.5 * (each != Bid(3, 6)), 0, 0, risk)
        for each, (share, risk) in shares_and_risks.items()
    }
    monkeypatch.setattr(Network, "run", lambda *_: listed)
    judgement = graded(view_to_act("pub", "12 34", Bid(1, 6)), move)
    assert (judgement.grade, judgement.best) == expected


def test_a_jump_past_the_shortlist_is_a_mistake_and_keeps_its_exact_odds():
    view, jump = view_to_act("pub", "66612 12345"), Bid(8, 6)
    judge = Judge(view)
    assert jump not in judge.policy
    assert judge.estimate(jump).odds == Odds(view).at_least(jump) == 1 / 6**5
    assert 0 < judge.estimate(jump).belief < judge.estimate(Bid(6, 6)).belief
    assert graded(view, jump).grade == "mistake"


def test_a_low_bid_under_the_shortlist_is_safe_at_a_large_table():
    judge, low = Judge(view_to_act("wild", " ".join(["22345"] * 8))), Bid(2, 2)
    assert low not in judge.policy
    assert (judge.estimate(low).belief, judge.estimate(low).risk < 0.35) == (1, True)


def test_an_illegal_move_cannot_be_judged():
    with pytest.raises(IllegalMove):
        graded(view_to_act("pub", "6 2"), Liar())
