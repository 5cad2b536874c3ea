"""`hide=rivals`, `daily` and `coach`: no way leads to a hidden part, and nothing of it is lost."""

import pytest

from liarsdice import Bid
from tests.online.room import Room
from tests.saved import finished, match_at
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import ROLL, TO_MENU, TO_ONE_PHONE, TO_REVIEW, at_table, phone_with, tap_through
from tests.ui.rivals import rated


@pytest.mark.parametrize(("hidden", "other"), [("rivals", "daily"), ("daily", "rivals")])
def test_the_home_screen_loses_only_that_card(hidden, other):
    phone = Phone(f"?hide={hidden}")
    assert (phone.control(hidden), phone.offers(other)) == (None, True)
    assert "unknown" not in phone.text


def second_try():
    phone = tap_through(phone_with(finished("wild")), *TO_REVIEW)
    phone.wait_for("Try again")
    return tap_through(phone, "Try again")


@pytest.mark.parametrize(
    ("hidden", "begin"),
    [
        ("rivals", lambda: tap_through(Phone(), "rivals", "play")),
        ("daily", lambda: tap_through(Phone(), "daily", "play")),
        ("coach", lambda: tap_through(Phone(), "More", "Your record", "practise")),
        ("coach", second_try),
    ],
)
def test_a_hidden_game_is_not_resumed_and_its_save_is_kept(hidden, begin):
    playing = begin()
    saves = dict(playing.storage.items)
    assert not Phone(storage=MemoryStorage(saves)).control(ROLL)
    phone = Phone(f"?hide={hidden}", playing.storage, tab_storage=playing.tab_storage)
    assert phone.display.scene == "HomeScreen"
    del saves["liarsdice:resume"]
    assert saves.items() <= phone.storage.items.items()


def test_the_record_has_no_rating_without_rivals():
    shown, hidden = (
        tap_through(Phone(query, MemoryStorage(rated())), "More", "Your record")
        for query in ("", "?hide=rivals")
    )
    assert "rating" in shown.text.lower()
    assert "rating" not in hidden.text.lower()


@pytest.mark.parametrize("coach", [True, False])
def test_hint_its_key_and_the_odds_go_with_the_coach(coach):
    phone = phone_with(match_at("pub", [Bid(2, 3)], opener=1), "" if coach else "?hide=coach", odds=True)
    assert at_table(phone)
    assert phone.offers("Hint") == phone.app.press("h") == ("%" in phone.text) == coach
    assert ("Get a hint" in tap_through(phone, "How to play").text) == coach
    assert ("Show the odds" in tap_through(phone, "Back", "Game menu").text) == coach
    assert ("Hint" in tap_through(phone, TO_MENU[1], *TO_ONE_PHONE).text) == coach


@pytest.mark.parametrize("coach", [True, False])
def test_every_way_to_a_review_goes_with_the_coach(coach):
    query, game = "" if coach else "?hide=coach", finished()
    phone = tap_through(phone_with(game, query), "More")
    assert bool(phone.control("Open a saved game")) == bool(phone.control("Paste a saved game")) == coach
    assert bool(tap_through(phone, "Last game").control("Review")) == coach
    assert bool(tap_through(Phone(query), "More", "Your record").control("practise")) == coach
    link = tap_through(phone_with(game), *TO_REVIEW, "Share a link").device.shared[0]
    linked = Phone(f"{query}#{link.partition('#')[2]}")
    assert ("Game review" in linked.text, "has no coach" in linked.text) == (coach, not coach)


def test_online_a_guest_without_the_coach_gets_no_hint_that_the_host_allows():
    room = Room()
    ann = room.host()
    bo = room.sit(room.open(f"?hide=coach{ann.link}"), "Bo")
    ann.tap("hints", "1")
    room.wait(1500)
    room.tap(ann, ROLL)
    room.wait(1500)
    assert (bool(ann.control("Hint")), bool(bo.control("Hint")), bool(bo.dice)) == (True, False, True)
