"""A review claims nothing of rounds that were not finished or moves that were not made."""

import pytest

from liarsdice import Bid, Exact, Liar
from liarsdice.engine.game import state_of
from liarsdice.stored.replay import Replay
from tests.saved import pack
from tests.support.phone import Phone
from tests.tables import dealt
from tests.ui.playing import tap_through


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


@pytest.mark.parametrize("finishes_a_round", [False, True])
def test_a_resigned_game_offers_a_review_only_if_a_round_was_finished(finishes_a_round):
    phone = tap_through(Phone(), "Rivals", "Play Mara")
    while finishes_a_round and (name := phone.wait_for("Next round", "Liar", "Bid")) != "Next round":
        phone.tap(name)
    tap_through(phone, *["Next round"] * finishes_a_round, "Game menu", "Resign", "confirm")
    assert "Mara wins!" in phone.text
    assert bool(phone.control("Review")) == finishes_a_round
    if finishes_a_round:
        tap_through(phone, "Review").clock.advance(5000)
        assert "Round 1 of 1" in phone.text
