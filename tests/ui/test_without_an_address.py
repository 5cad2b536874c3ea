"""A copy of the game that is a file on the player's device has no address for a link to lead to."""

import re

import pytest

from liarsdice import PRESETS
from tests.online.room import Room
from tests.saved import finished
from tests.support.phone import MemoryHost, Phone
from tests.ui.playing import TO_HOUSE, TO_REVIEW, next_game, phone_with, play_to_result, tap_through

TO_PASTE = ("More", "Paste a link")


@pytest.fixture(autouse=True)
def _from_disk(monkeypatch):
    monkeypatch.setattr(MemoryHost, "public_url", "")


def pasted(text):
    return tap_through(Phone(), *TO_PASTE, ("pasted", text), "Load")


def shows_a_link(phone):
    return bool(re.search("qr-code|dice.example|Scan", phone.display.markup))


def test_a_shared_review_says_where_to_paste_it_and_opens_there():
    (message,) = tap_through(phone_with(finished(), "?hide=sips"), *TO_REVIEW, "Share a link").device.shared
    assert message.startswith("Open Liar’s Dice, tap More, then Paste a link, and paste this: #replay=")
    assert "Game review" in pasted(f"Ann: {message}\nSee you!").text


def test_shared_rules_have_no_qr_code_and_can_be_pasted():
    phone = tap_through(Phone("?rules=dudo"), *TO_HOUSE, "Share", "Send the link")
    assert not shows_a_link(phone)
    assert next_game(pasted(phone.device.shared[0])).game.rules == PRESETS["dudo"]


def test_a_whole_link_can_be_pasted_and_other_text_stays_in_the_box():
    link = tap_through(phone_with(finished()), *TO_REVIEW, "Share a link").device.shared[0].split()[-1]
    assert "Game review" in pasted(f"<https://elsewhere.example/?hide=sips{link}>").text
    assert "That text is not a link to this game." in pasted("https://elsewhere.example/#top").text


def test_the_daily_result_names_no_address():
    phone = tap_through(Phone("?speed=instant"), "daily", "play")
    play_to_result(phone)
    assert "dice.example" not in tap_through(phone, "Share your result").device.shared[0]


@pytest.mark.parametrize("big_screen", [False, True])
def test_a_lobby_offers_only_its_code_which_seats_a_guest(big_screen):
    room = Room()
    host = room.open() if big_screen else room.host()
    if big_screen:
        room.tap(host, "With friends", "Big screen")
    room.wait(1000)
    assert not shows_a_link(host)
    room.tap(host, "Send the code")
    code = re.search(r"type (\w{4}.\w{4})$", host.device.shared[0])[1]
    assert code in host.text

    guest = room.open()
    room.tap(guest, "With friends", "Join a table")
    guest.tap("Table code", code)
    room.tap(guest, "Find the table")
    room.wait(1000)
    room.sit(guest, "Bo")
    room.wait(1000)
    assert "Bo" in host.text
