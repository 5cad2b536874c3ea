"""The switch for a short game, from the set-up to the result."""

from dataclasses import replace

from liarsdice import PRESETS, Bid, Liar
from tests.saved import at_verdict, match_at
from tests.support.phone import Phone
from tests.ui.playing import ROLL, TO_HOUSE, next_game, phone_with, play_to_result, tap_through, totals

SHORT = ("Rules", ("Short game", "1"))


def test_the_switch_stays_on_whichever_rules_are_chosen():
    phone = tap_through(Phone(), *SHORT, ("rules", "dudo"), "Done")
    assert next_game(phone).game.rules == replace(PRESETS["dudo"], short=True)
    tap_through(phone, *TO_HOUSE, ("Dice each", "2"), "Done")
    assert next_game(phone).game.rules == replace(PRESETS["dudo"], dice=2, short=True)
    tap_through(phone, "Rules", ("Short game", "0"))
    assert next_game(phone).game.rules == replace(PRESETS["dudo"], dice=2)


def test_links_carry_the_switch():
    host = tap_through(Phone(), *SHORT, "Change a rule", "Share these rules", "Send the link")
    assert tap_through(Phone(host.device.shared[0]), ROLL).saved.game.rules.short
    assert tap_through(Phone("?rules=wild&short=1"), ROLL).saved.game.rules.short
    assert not tap_through(Phone("?rules=wild", host.storage), ROLL).saved.game.rules.short


def test_the_help_says_how_it_ends():
    text = tap_through(Phone("?rules=bar&short=1"), "How to play").text
    assert "ends as soon as a player is out. Whoever has the most lives wins." in text
    assert "last player" not in text


def test_a_solo_game_ends_at_the_first_knockout_and_is_recorded():
    phone = tap_through(Phone("?rules=wild&short=1&bots=3&speed=instant"), ROLL)
    play_to_result(phone)
    assert phone.saved.game.dice_left.count(0) == 1
    assert [rules for _, rules in totals(phone).games] == ["wild"]


def test_seats_level_at_the_top_share_the_win():
    match = match_at("pub", [Bid(5, 6), Liar()], dice=(1, 2, 2), short=True)
    assert "Mara and Finch share the win!" in tap_through(phone_with(at_verdict(match)), "See who won").text
