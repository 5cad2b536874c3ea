"""Hidden dice change nothing that a phone shows, says, plays, times or sends."""

import json
import random
import re
from dataclasses import replace
from zlib import crc32

import pytest

from lab.soak.checks import Fault
from liarsdice import PRESETS, Bid, Liar
from tests.saved import at_verdict, match_at, stored
from tests.support.leak_check import compare_rolls, compare_saves
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import ROLL, bids, own_dice, phone_with

WALKS = 4


def with_coaching(match):
    return phone_with(replace(match, coaching=True), odds=True)


def embedded(match):
    return Phone(storage=MemoryStorage(stored(match, odds=True)), embedded=True)


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("people", [1, 3])
def test_other_cups_in_a_save_change_nothing(rules, people):
    # Random never looks at its dice, so the twins stay comparable through its moves.
    match = match_at(rules, [Bid(4, 2), Bid(4, 3)], seats=3, people=people, bot="random", opener=1)
    assert compare_saves(with_coaching(match), random.Random(rules), WALKS) > 3 * WALKS


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("people", [1, 2])
def test_other_cups_in_a_new_round_change_nothing(rules, people):
    match = at_verdict(match_at(rules, [Bid(6, 2), Liar()], dice=(3, 3, 3), people=people, bot="random"))
    assert compare_rolls(with_coaching(match), "Next round", random.Random(rules), 2) > 5


@pytest.mark.parametrize("table", ["humans=1&bots=1", "humans=2&bots=1"])
def test_other_cups_in_a_new_game_change_nothing_in_an_embed(table):
    assert compare_rolls(Phone(f"?{table}", embedded=True), ROLL, random.Random(1), WALKS) > 2 * WALKS


@pytest.mark.parametrize("bot", ["easy", "classic", "shark"])
def test_a_computer_that_looks_at_its_dice_has_no_tell(bot):
    assert compare_saves(embedded(match_at(bot=bot, opener=1)), random.Random(1), 2) >= 4


def bubbles(phone):
    return tuple(re.findall('class="remark">([^<]+)', phone.display.markup))


def last_seat_opens(seats, hand, *moves):
    return match_at("pub", moves, hands=[(2, 3), *[hand] * (seats - 1)], seats=seats, opener=seats - 1)


def test_table_talk_depends_on_the_bids_alone():
    remarks = set()
    for seats in range(2, 7):
        jump = Bid(1, 6), Bid(4, 6)  # which always gets a line
        one, other = (
            phone_with(match_at("pub", jump, hands=[(2, 3), *[hand] * (seats - 1)], opener=seats - 2))
            for hand in [(6, 6), (2, 5)]
        )
        assert one.display.markup == other.display.markup
        remarks.update(bubbles(one))
    assert len(remarks) > 1


def test_a_remark_on_the_verdict_is_the_same_for_the_same_bids_and_loser():
    remarks = set()
    for seats in range(2, 7):
        verdicts = (last_seat_opens(seats, hand, Bid(2, 6), Liar()) for hand in [(2, 2), (3, 4), (4, 5)])
        (said,) = {bubbles(phone_with(at_verdict(match))) for match in verdicts}
        remarks.update(said)
    assert len(remarks) > 1


def test_thinking_time_is_the_same_whatever_the_dice():
    def watch(hand):
        phone = phone_with(match_at(hands=[(2, 3), hand], opener=1))
        while not bids(phone):
            phone.clock.tick()
        return phone.clock.time

    assert watch((6, 6)) == watch((2, 5)) == watch((1, 1))


def test_dice_are_spoken_on_a_shared_phone_only_on_request():
    phone = phone_with(match_at(people=2))
    phone.tap("I'm Ann")
    assert own_dice(phone) == [1, 4, 4, 5, 6]
    assert not any("4" in said for said in phone.display.said)
    phone.app.press("d")
    assert phone.display.said[-1].startswith("Your dice are 1, 4, 4, 5, and 6.")


LEAKS = {
    "markup": lambda phone, secret: setattr(
        phone.display, "markup", f"{phone.display.markup}<!--{secret}-->"
    ),
    "speech": lambda phone, secret: phone.display.announce(str(secret)),
    "sounds": lambda phone, secret: phone.device.play(secret),
    "timers": lambda phone, secret: phone.clock.after(secret % 1000, lambda: None),
    "messages": lambda phone, secret: phone.host.post(str(secret)),
}


@pytest.mark.parametrize("channel", LEAKS)
@pytest.mark.parametrize("when", ["load", "roll"])
def test_the_twins_catch_a_hand_that_was_copied_earlier(monkeypatch, channel, when):
    start, tap = Phone.__init__, Phone.tap

    def leak(phone):
        if phone.saved.game.turn is not None:
            LEAKS[channel](phone, crc32(json.dumps(phone.saved.game.view(1).hand).encode()))

    if when == "load":
        monkeypatch.setattr(Phone, "__init__", lambda phone, *a, **k: start(phone, *a, **k) or leak(phone))
    else:
        monkeypatch.setattr(Phone, "tap", lambda phone, *a: tap(phone, *a) or leak(phone))
    chance = random.Random(1)
    with pytest.raises(Fault, match=f"hidden dice change the {channel}"):  # noqa: PT012
        compare_saves(phone_with(match_at()), chance)
        compare_rolls(phone_with(at_verdict(match_at("wild", [Bid(9, 2), Liar()]))), "Next round", chance)
