import pytest
from hypothesis import given, settings

from liarsdice import Bid, Exact, Liar
from liarsdice.bots.odds import Odds
from liarsdice.coach.grading import Judgement, grade
from liarsdice.coach.moments import key_moments
from liarsdice.coach.positions import positions
from tests.strategies import random_turns, tables
from tests.tables import dealt, next_round

HANDS = "11423 45566"
SOUND, LONG_SHOT, CORNERED = (0.2, 0.17), (0.55, 0.45), (0.8, 0.8)
MISTAKE, BLUNDER = (0.6, 0.3), (0.9, 0.1)


def told(game, *verdicts):
    """Seat 0's key moments as (round, step, kind), given a (risk, best risk) for each decision."""
    judgements = []
    for position, (risk, best_risk) in zip(positions(game, 0), verdicts, strict=True):
        bid_odds = Odds(position.view).at_least(position.move) if isinstance(position.move, Bid) else None
        best = position.move if risk == best_risk else Bid(9, 6)
        judgements.append(Judgement(position, None, bid_odds, risk, best, best_risk, {}))
    return [(*judgement.position[:2], kind) for judgement, kind in key_moments(judgements, game.rounds)]


@pytest.mark.parametrize(
    ("moves", "verdicts", "expected"),
    [
        ([Bid(3, 4), Liar()], [MISTAKE], [(0, 0, "mistake")]),
        ([Bid(2, 4), Liar()], [MISTAKE], [(0, 0, "got_away")]),
        ([Bid(3, 4), Liar()], [SOUND], [(0, 0, "bad_luck")]),
        ([Bid(3, 4), Liar()], [CORNERED], [(0, 0, "no_way_out")]),
        ([Bid(3, 4), Liar()], [LONG_SHOT], []),
        ([Bid(3, 4), Liar()], [(0.35, 0.25)], []),
        ([Bid(3, 4), Liar()], [(0.68, 0.58)], []),
        ([Bid(1, 4), Liar()], [SOUND], []),
        ([Bid(1, 4), Bid(3, 5), Liar()], [SOUND, SOUND], [(0, 2, "good_call")]),
        ([Bid(1, 4), Bid(10, 6), Liar()], [SOUND, SOUND], []),
        ([Bid(3, 4), Bid(4, 4), Liar()], [SOUND, SOUND], [(0, 0, "good_bluff")]),
        ([Bid(3, 4), Bid(4, 4), Liar()], [LONG_SHOT, LONG_SHOT], []),
        ([Bid(2, 5), Liar()], [SOUND], []),
        ([Bid(1, 4), Bid(2, 5), Liar()], [SOUND, SOUND], [(0, 2, "bad_luck")]),
        ([Bid(1, 4), Bid(2, 5), Liar()], [MISTAKE, SOUND], [(0, 0, "mistake")]),
        ([Bid(1, 4), Bid(2, 5), Liar()], [MISTAKE, BLUNDER], [(0, 2, "mistake")]),
    ],
)
def test_the_story_of_one_round(moves, verdicts, expected):
    assert told(dealt("pub", HANDS, *moves), *verdicts) == expected


def test_losing_to_a_spot_on_between_two_others_is_no_moment():
    game = dealt("saloon", "12 34 56", Bid(1, 2), Bid(1, 3), Exact())
    assert (game.rounds[0].losers, told(game, SOUND)) == ((0, 1), [])


def test_the_worst_mistakes_are_told_in_order_and_leave_room_for_another_kind():
    game = dealt("pub", "11111 22222", Bid(1, 6), Liar())
    for size in (4, 3, 2, 1):
        next_round(game, f"{'1' * size} 22222", Bid(1, 6), Liar())
    moments = told(game, MISTAKE, (0.7, 0.2), SOUND, MISTAKE, BLUNDER)
    assert moments == [(1, 0, "mistake"), (2, 0, "bad_luck"), (4, 0, "mistake")]


def test_no_decisions_give_no_moments():
    assert key_moments([], ()) == []


@settings(max_examples=15)
@given(tables(max_seats=3))
def test_in_any_game_each_moment_is_what_it_says(table):
    game = table.start()
    for _ in random_turns(game, table.seed):
        pass
    moments = key_moments(map(grade, positions(game, 0)), game.rounds)
    numbers = [moment.judgement.position.round for moment in moments]
    assert numbers == sorted(set(numbers))[:3]
    for judgement, kind in moments:
        assert (judgement.grade == "mistake") == (kind in ("mistake", "got_away"))
        lost = 0 in game.rounds[judgement.position.round].losers
        assert lost == (kind in ("mistake", "bad_luck", "no_way_out"))
