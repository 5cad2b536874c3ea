"""Every screen that shows something earned comes back after a reload."""

import pytest

from tests.online.room import Room
from tests.saved import finished, text
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import ROLL, TO_REVIEW, kept, phone_with, play_to_result, tap_through

TO_RESULT = TO_REVIEW[:-1]


def settled(phone):
    phone.clock.advance(20_000)
    return phone.text, phone.display.depth


def check_reload(phone):
    before = settled(phone)
    again = phone.reloaded()
    assert settled(again) == before
    return again


@pytest.mark.parametrize(
    "steps",
    [
        TO_RESULT,
        (*TO_RESULT, "Last round"),
        TO_REVIEW,
        (*TO_REVIEW, "Later round", "Later round"),
        ("More", "Your record"),
        ("Rivals",),
        ("daily",),
    ],
)
def test_a_reload_shows_the_same_screen_and_the_same_way_back(steps):
    phone = tap_through(phone_with(finished()), *steps)
    again = check_reload(check_reload(phone))
    for each in (phone, again):
        each.app.back(each.display.depth - 1)
    assert settled(again) == settled(phone)


def test_a_reload_in_a_review_keeps_whose_moves_are_looked_at():
    check_reload(tap_through(phone_with(finished(people=2)), *TO_REVIEW, ("whose", "1")))


def test_a_review_reloaded_before_its_grades_are_in_still_counts():
    phone = tap_through(phone_with(finished()), *TO_REVIEW)
    assert kept(phone, "progress") is None
    settled(phone.reloaded())
    assert len(kept(phone, "progress")["games"]) == 1


def test_a_review_of_a_file_comes_back():
    phone = Phone()
    phone.device.file = finished().game.to_json().encode()
    assert "Game review" in check_reload(tap_through(phone, "More", "Open a saved game")).text


def test_a_reload_on_the_result_keeps_the_evenings_games():
    phone = tap_through(phone_with(finished(people=2), speed="instant"), *TO_RESULT, "Play again")
    play_to_result(phone)
    again = tap_through(check_reload(phone), "Play again")
    assert len(kept(again, "evening")["games"]) == 2


@pytest.mark.parametrize("steps", [("Rivals", "play"), ("daily", "play")])
def test_the_result_of_any_way_to_play_comes_back(steps):
    phone = tap_through(Phone("?speed=instant"), *steps)
    play_to_result(phone)
    assert check_reload(phone).display.scene == "result"


def test_a_drills_score_comes_back():
    phone = tap_through(Phone(), "More", "Your record", "practise")
    while (name := phone.wait_for("Five more", "advance", "Liar", "Bid")) != "Five more":
        phone.tap(name)
    assert "You solved" in check_reload(phone).text


def test_a_review_of_an_online_game_comes_back_over_its_table():
    room = Room()
    ann, _ = room.game("Ann", "Bo", address="?speed=instant")
    room.finish()
    room.tap(ann, "Review")
    room.wait(3000)
    again = room.reload(ann)
    room.wait(3000)
    assert again.text == ann.text
    assert again.control("Check the game")
    room.tap(again, "back")
    assert again.control("Play again")


def test_a_result_that_another_tab_has_replaced_gives_way_to_the_new_game():
    phone = tap_through(phone_with(finished()), *TO_RESULT)
    tap_through(Phone(storage=phone.storage), ROLL)
    assert phone.reloaded().display.scene == "table/bidding"


def test_a_new_tab_or_another_address_opens_on_the_home_screen():
    phone = tap_through(phone_with(finished()), *TO_REVIEW)
    assert Phone(storage=phone.storage).control(ROLL)
    assert Phone("?rules=dudo", phone.storage, tab_storage=phone.tab_storage).control(ROLL)


@pytest.mark.parametrize(
    "saved",
    ["", "{", "7", text(["", "", [["review", {}]]]), text(["", "", [["gone"], []]]), text(["", "", [[]]])],
)
def test_screens_that_cannot_be_opened_again_leave_the_home_screen(saved):
    assert Phone(tab_storage=MemoryStorage({"liarsdice:screens": saved})).control(ROLL)


def test_a_second_trys_result_lets_the_screen_sleep():
    phone = tap_through(phone_with(finished("wild"), speed="instant"), *TO_REVIEW)
    phone.wait_for("Try again")
    assert tap_through(phone, "Try again").device.awake
    while (name := phone.wait_for("Review", "advance", "Liar", "Bid")) != "Review":
        phone.tap(name)
    assert not phone.device.awake
