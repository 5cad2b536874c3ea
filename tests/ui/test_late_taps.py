"""A tap that was meant for a control that has since changed, through no tap of the player's, does nothing."""

import pytest

from liarsdice import Bid, Liar
from tests.online.room import Room
from tests.saved import finished, match_at
from tests.support.phone import Phone
from tests.ui.playing import TO_REVIEW, at_table, bids, game_on_disk, phone_with, tap_through

LATE_MS = [0, 200, 600, 850]


def until(phone, name):
    while not phone.control(name):
        assert phone.clock.tick()


@pytest.mark.parametrize("late", LATE_MS)
@pytest.mark.parametrize(
    ("dice", "under_the_finger"),
    [(1, ["Start again", "Skip to the result", "Next round"]), (5, ["Next round"])],
)
def test_a_tap_on_skip_the_count_just_after_counting_ends_leaves_the_verdict(late, dice, under_the_finger):
    phone = phone_with(match_at("pub", [Bid(9, 1), Liar()], dice=(dice, 5, 5)))
    until(phone, "Next round")
    phone.clock.advance(late)
    verdict = game_on_disk(phone)
    for name in under_the_finger:
        phone.touch(name)
    assert not phone.app.press("n")
    assert game_on_disk(phone) == verdict
    phone.clock.advance(1000)
    assert all(map(phone.offers, under_the_finger))


@pytest.mark.parametrize("late", LATE_MS)
def test_a_tap_on_see_who_won_just_after_the_result_has_come_by_itself_leaves_the_result(late):
    phone = phone_with(match_at("pub", [Bid(6, 1), Liar()], dice=(1, 5)))
    until(phone, "Play again")
    phone.clock.advance(late)
    for name in ("Play again", "Review", "Main menu"):
        phone.touch(name)
    assert phone.display.scene == "result"


def test_a_bid_is_not_made_by_a_tap_that_began_before_the_computer_had_moved():
    phone = phone_with(match_at("pub", opener=1))
    while not bids(phone):
        phone.clock.tick()
    phone.clock.advance(200)
    phone.touch("Bid")
    phone.touch("Liar")
    assert len(bids(phone)) == 1
    assert phone.offers("Sixes")
    assert phone.offers("Game menu")


def test_the_buttons_that_stay_the_same_take_taps_while_computers_play():
    match = match_at("pub", [Bid(9, 1), Liar()], dice=(1, 5, 5))
    phone = tap_through(phone_with(match), "Skip the count", "Next round")
    phone.clock.advance(500)
    while not bids(phone):
        phone.clock.tick()
    assert phone.offers("Skip to the result")


def test_liar_is_not_called_on_a_bid_that_another_tab_has_just_brought_about():
    phone = phone_with(match_at("pub", [Bid(1, 2)], opener=1))
    other = tap_through(Phone(storage=phone.storage), "Bid")
    other.wait_for("Liar")
    phone.app.refresh()
    phone.touch("Liar")
    assert at_table(phone)
    assert phone.saved.game.rounds == ()


def test_a_notice_covers_its_spot_until_a_late_tap_has_passed():
    phone = Phone("?rules=nonsense")
    while "notice fading" not in phone.display.markup:
        assert phone.clock.tick()
    phone.clock.advance(850)
    assert phone.control("notice-ok")
    phone.clock.advance(100)
    assert not phone.control("notice-ok")


def test_the_grades_arriving_in_a_review_hold_the_buttons_that_they_move():
    phone = tap_through(phone_with(finished()), *TO_REVIEW)
    while "Looking at each move" in phone.text:
        phone.clock.tick()
    phone.clock.advance(600)
    assert phone.live == []


def test_a_guest_sitting_down_holds_the_hosts_buttons():
    room = Room()
    host, _ = room.table("Ann", "Bo")
    room.wait(1000)
    assert host.offers("Roll the dice")
    room.sit(room.open(room.link), "Cy")
    assert "Cy" in host.text
    assert not host.offers("Roll the dice")
    assert not host.offers("Leave the table")
    room.wait(1000)
    assert host.offers("Roll the dice")
