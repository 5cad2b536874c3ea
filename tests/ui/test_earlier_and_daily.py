"""Nothing played is hidden or misreported by the daily table, a reset or the list of earlier games."""

from dataclasses import replace

from liarsdice import Bid
from tests.saved import match_at, stored, text
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import ROLL, phone_with, play_to_result, tap_through, totals

DAY = "2030-01-31"


def at_home(phone, *steps):
    phone.app.back(0)
    return tap_through(phone, *steps)


def reset(phone):
    return at_home(phone, "More", "Your record", "Reset", "confirm")


def about_to_win_the_daily():
    match = match_at("wild", [Bid(2, 6)], hands=[(3,), (2,)], bot="shark", opener=1)
    saved = text(replace(match, kind="daily", day=DAY).document())
    return Phone(storage=MemoryStorage(stored() | {"liarsdice:daily": saved, "liarsdice:resume": "daily"}))


def test_a_daily_game_won_after_a_reset_counts_and_is_shared_as_won():
    phone = at_home(reset(about_to_win_the_daily()), "daily", "continue")
    play_to_result(phone)
    phone.tap("share")
    assert "Wild Ones, against Bram. I won, taking 1 of 1 round. Streak: 1 day." in phone.device.shared[0]
    assert totals(phone).all_games == (1, 1)


def test_a_daily_game_won_before_a_reset_is_still_shared_as_won():
    play_to_result(phone := about_to_win_the_daily())
    at_home(reset(phone), "daily", "see", "share")
    assert "Wild Ones, against Bram. I won, taking 1 of 1 round." in phone.device.shared[0]
    assert totals(phone).all_games == (0, 0)


def test_todays_game_can_be_reviewed_while_and_after_yesterdays_is_finished():
    phone = at_home(Phone("?speed=instant"), "daily", "play")
    phone.tap(phone.wait_for("Bid"))
    phone.clock.date = "2030-02-01"
    play_to_result(at_home(phone, "daily", "play"))
    result = phone.page.find("h2")[0].text, totals(phone).days["2030-02-01"].total
    at_home(phone, "More", "Earlier games", "replaced")
    assert at_home(phone, "daily", "see").control("Review")
    play_to_result(at_home(phone, "daily", "continue"))
    at_home(phone, "daily", "see", "share")
    assert phone.page.find("h2")[0].text == result[0]
    assert phone.device.shared[0].startswith("Liar’s Dice, 1 February 2030: ")
    assert f"of {result[1]} rounds" in phone.device.shared[0]
    assert tap_through(phone, "Review").display.errors == []


def test_an_export_reset_game_and_import_twice_over_keep_every_game():
    phone = Phone("?speed=instant")
    play_to_result(tap_through(phone, ROLL))
    for played in (2, 3):
        at_home(phone, "More", "Your record", "Export")
        play_to_result(at_home(reset(phone), ROLL))
        phone.device.file = phone.device.downloads["liarsdice-record.json"].encode()
        assert totals(at_home(phone, "More", "Your record", "Import")).all_games.total == played


def test_an_earlier_game_shows_its_date_and_standing():
    phone = Phone("?rules=pub&bots=1&speed=instant")
    tap_through(phone, ROLL).tap(phone.wait_for("Bid"))
    phone.clock.date = "2030-02-05"
    row = at_home(at_home(phone, ROLL), "More", "Earlier games").control("replaced")
    assert "round 1 31 January 2030 You: 5 dice and " in row.name


def test_every_earlier_game_is_listed_and_one_can_be_deleted_and_brought_back():
    phone = phone_with()
    keys = [f"replaced-{number}" for number in range(2, 14)]
    phone.storage.items |= {f"liarsdice:{key}": text(match_at(moves=[Bid(1, 2)]).document()) for key in keys}

    def listed():
        return [key for key in keys if f'id="{key}"' in phone.display.markup]

    tap_through(phone, "More", "Earlier games", "Show older games")
    assert (listed(), phone.control("older")) == (keys, None)
    phone.tap("delete-replaced-5")
    assert listed() == [key for key in keys if key != "replaced-5"]
    phone.tap("Undo")
    assert listed() == keys
