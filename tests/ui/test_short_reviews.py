"""A review claims nothing of rounds that were not finished or moves that were not made."""

from liarsdice import Bid, Exact, Liar
from liarsdice.engine.game import state_of
from liarsdice.stored.replay import Replay
from tests.saved import pack
from tests.support.phone import Phone
from tests.tables import dealt


def review_of(state):
    bots = (None, *["classic"] * (len(state.dice_left) - 1))
    phone = Phone(f"#replay={pack(Replay(state, bots).to_document())}")
    phone.clock.advance(5000)
    return phone.text


def test_a_game_resigned_in_the_first_round():
    words = review_of(state_of(dealt("pub", "11423 45566", Bid(2, 4))).without(1))
    assert "No move was made in a finished round." in words
    assert "There was no choice of move to score." in words
    assert not [claim for claim in ("End of round", "by round", "stood out") if claim in words]


def test_a_player_who_was_out_before_having_a_turn():
    words = review_of(state_of(dealt("saloon", "2 3 4", Bid(1, 3), Exact(), opener=1)))
    assert "No move was made in a finished round." in words
    assert "End of round 1" in words


def test_a_game_whose_only_move_was_forced_has_no_accuracy():
    words = review_of(state_of(dealt("pub", "2 3", Bid(2, 6), Liar(), opener=1)))
    assert "There was no choice of move to score." in words
    assert "No move stood out." in words
