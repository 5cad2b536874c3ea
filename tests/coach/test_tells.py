import pytest

from liarsdice import Bid, Liar
from liarsdice.coach.grading import Judgement
from liarsdice.coach.positions import Position
from liarsdice.coach.tells import tells
from liarsdice.text.players import Players
from liarsdice.ui.widgets.coach_cards import tells_card
from tests.tables import view_to_act

OPENING = view_to_act("pub", "66612 12345")
SECOND_TURN = view_to_act("pub", "66612 12345", Bid(1, 2), Bid(1, 3))
# A third each on the best face, another that is held, and one that is not, at the lowest count and higher.
POLICY = {Bid(count, face): 1 / 6 for count, face in ((1, 6), (2, 2), (1, 5), (3, 6), (3, 2), (3, 5))}


def made(view, *moves, policy=POLICY):
    return [Judgement(Position(0, 0, view, move), None, None, 0.5, move, 0.5, policy) for move in moves]


@pytest.mark.parametrize(
    ("judged", "expected"),
    [
        (made(OPENING, *[Bid(1, 6)] * 9, Bid(1, 5)), [("first_on_best", 9, 10)]),
        (made(OPENING, *[Bid(1, 6)] * 10), [("first_on_best", 10, 10), ("face_held", 10, 10)]),
        (made(SECOND_TURN, *[Bid(3, 6), Bid(1, 5)] * 4, Liar()), [("jump_on_best", 4, 4)]),
        (made(SECOND_TURN, *[Bid(1, 5)] * 5, Bid(2, 2)), [("face_missing", 5, 6)]),
        (made(SECOND_TURN, Liar()), []),
    ],
)
def test_each_pattern_is_counted_among_the_bids_that_it_is_about(judged, expected):
    assert [tell[:3] for tell in tells(judged) if tell.telling] == expected


@pytest.mark.parametrize(
    "judged",
    [
        made(OPENING, *[Bid(1, 6), Bid(1, 2), Bid(1, 5)] * 3),
        made(OPENING, *[Bid(1, 6)] * 3),
        made(OPENING, *[Bid(1, 6)] * 9, policy={Bid(1, 6): 0.95, Bid(1, 5): 0.05}),
    ],
    ids=["mixed", "too few", "as sound play does"],
)
def test_without_a_pattern_only_the_first_bids_are_counted(judged):
    assert [(tell.pattern, tell.telling) for tell in tells(judged)] == [("first_on_best", False)]


def test_wild_ones_are_not_a_best_face_where_they_cannot_be_bid():
    assert tells(made(view_to_act("wild", "11162 12345"), Bid(1, 6)))[0].times == 1


def test_the_card_gives_the_count_the_comparison_and_advice():
    found = tells(made(OPENING, *[Bid(1, 6)] * 9, Bid(1, 5)))
    yours, theirs = (tells_card(found, Players(("Ann", "Bo"), (), you), 0) for you in (0, 1))
    assert "Your first bid was on your best face in 9 of 10 rounds." in yours
    assert "first bid was on their best face in 9 of 10 rounds." in theirs
    assert "For a sound player it would be about 3." in yours
    assert "Start on another face" in yours
