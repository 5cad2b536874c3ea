import copy

import pytest
from hypothesis import given, settings

from liarsdice import Bid, Exact, Liar
from liarsdice.bots.master.network import Estimate, Network
from liarsdice.bots.odds import Odds
from liarsdice.coach.grading import grade
from liarsdice.coach.hints import explained, hint
from liarsdice.coach.positions import Position
from tests import naive
from tests.strategies import views
from tests.tables import dealt, view_to_act


@settings(max_examples=60)
@given(views())
def test_a_hint_is_legal_possible_no_mistake_and_its_reason_is_true(view):
    move, reason, chance = hint(view)
    assert hint(copy.deepcopy(view)) == (move, reason, chance)
    assert move in view.legal_moves()
    odds = Odds(view)
    assert grade(Position(0, 0, view, move)).grade != "mistake"
    if isinstance(move, Bid):
        proved = naive.worth(view.rules, view.hand, move, view.palifico) >= move.count
        named = move.face in [bid.face for seat, bid in view.bids if seat != view.seat]
        assert chance == odds.at_least(move)
        truths = {
            "proved": proved,
            "likely": chance >= 0.5 and not proved,
            "read": 0 < chance < 0.5 and named,
            "bluff": 0 < chance < 0.5,
        }
    elif move == Liar():
        can_raise = isinstance(view.legal_moves()[0], Bid)
        assert chance == odds.at_least(view.bids[-1][1])
        truths = {
            "impossible": chance == 0,
            "unlikely": can_raise and 0 < chance < 0.5,
            "cornered": can_raise and 0.5 <= chance < 1,
            "no_raise": not can_raise and 0 < chance < 1,
        }
    else:
        truths = {"exact": 0 < chance == odds.exactly(view.bids[-1][1])}
    assert truths[reason]


@pytest.mark.parametrize(
    ("preset", "hands", "bids", "expected"),
    [
        ("pub", "11 22", [Bid(3, 5)], (Liar(), "impossible", 0)),
        ("wild", "66 2", [Bid(3, 6)], (Liar(), "no_raise", 1 / 3)),
    ],
)
def test_plain_positions(preset, hands, bids, expected):
    assert hint(view_to_act(preset, hands, *bids)) == expected


@pytest.mark.parametrize(
    ("move", "belief", "expected"),
    [
        (Exact(), 0.5, ("exact", 25 / 36)),
        (Bid(2, 6), 0.6, ("bluff", 1 / 36)),
        (Bid(2, 5), 0.4, ("bluff", 11 / 36)),
        (Bid(2, 5), 0.6, ("read", 11 / 36)),
    ],
)
def test_reasons_for_rarer_advice(move, belief, expected):
    assert explained(view_to_act("saloon", "25 33", Bid(1, 5)), move, belief)[1:] == expected


def test_it_reads_habits_but_passes_over_an_impossible_bid_and_a_mistake(monkeypatch):
    moves = Bid(3, 6), Bid(2, 5), Bid(2, 2), Bid(2, 1)
    sound, reading = (
        {
            move: Estimate(share, 0.3 * (move != moves[0]), 0, 0, risk)
            for move, share, risk in zip(moves, *figures, strict=True)
        }
        for figures in (((0, 0, 0, 1), (0.3, 0.9, 0.4, 0.3)), ((0.4, 0.3, 0.2, 0.1), (0.1, 0.2, 0.3, 0.4)))
    )
    monkeypatch.setattr("liarsdice.coach.judge.observe", lambda view, sound: sound)
    monkeypatch.setattr(Network, "run", lambda _, is_sound: sound if is_sound else reading)
    assert hint(view_to_act("pub", "12 34", Bid(1, 6))).move == Bid(2, 2)


def test_it_never_calls_a_bid_that_the_hand_proves_while_a_raise_could_be_true():
    assert hint(view_to_act("pub", "555 2", Bid(3, 5))).move == Bid(4, 5)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(ValueError, match="not its turn"):
        hint(dealt("pub", "1 2").view(1))
