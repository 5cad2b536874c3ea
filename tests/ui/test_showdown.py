"""The showdown lifts one cup at a time, and gives nothing away about those that are still closed."""

import itertools
import random

import pytest

from liarsdice import PRESETS, Bid, Exact, Liar
from liarsdice.engine.hands import roll_hand
from liarsdice.play import pacing
from liarsdice.play.showdown import Showdown
from liarsdice.ui.core.markup import Html, spoken
from tests.saved import at_verdict, match_at, stored
from tests.support.leak_check import output_of
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import phone_with

NAMES = ["Ann", "Mara", "Finch", "Otto", "Juno", "Bram", "Sable", "Ines"]


def called(rules, bid, hands, call=None, **options):
    """The last seat has bid, and the first has called. So the cups lift in the order of the seats."""
    moves, seats = [bid, call or Liar()], len(hands)
    return match_at(rules, moves, hands=hands, names=NAMES[:seats], opener=seats - 1, **options)


def steps(match, look):
    """The number of open cups, and what `look` finds on the phone, after each timer of the count."""
    phone = Phone(storage=MemoryStorage(stored(match, sound=True)), embedded=True)
    found = []
    while phone.saved.document["phase"] == "counting":
        found.append((phone.display.markup.count(' open"'), look(phone)))
        phone.clock.tick()
    return found


def headlines(match):
    found = dict(steps(match, lambda phone: phone.display.markup.split("<h2")[1].split("</h2>")[0]))
    return [spoken(Html(f"<h2{words}")) for words in found.values()]


def duration(match, **settings):
    phone = phone_with(match, **settings)
    while phone.saved.document["phase"] == "counting":
        phone.clock.tick()
    return phone.clock.time


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize(
    ("rules", "call"), [*((rules, Liar()) for rules in PRESETS), ("saloon", Exact()), ("dudo", Exact())]
)
def test_closed_cups_change_no_face_word_sound_or_pause(rules, call, people):
    rng, results = random.Random(rules), set()

    def roll(size):
        return roll_hand(PRESETS[rules], size, lambda: rng.choice((1, 2, 3, 4, 4, 4, 5, 6)))

    # A seat with one die may be knocked out, which must not show early either.
    sizes = (1, PRESETS[rules].dice, 2, 1)
    for lifted, _ in itertools.product(range(len(sizes)), range(3)):
        hands = [*map(roll, sizes)]
        known = max(lifted, people == 1)  # a lone player sees their own dice throughout
        worst, best = ([(face,) * size for size in sizes[known:]] for face in (2, 4))
        twins = [
            called(rules, Bid(5, 4), hands[:known] + closed, call, people=people)
            for closed in (hands[known:], worst, best)
        ]
        seen = [[output for cups, output in steps(twin, output_of) if cups <= lifted] for twin in twins]
        assert seen[0] == seen[1] == seen[2] != []
        results.add(len({twin.game.rounds[-1].losers for twin in twins}))
    assert 2 in results, "the closed cups never changed who lost"


def test_the_table_says_what_is_still_needed():
    hands = [(1, 4, 4, 6), (2, 3, 4, 5, 5), (2, 2, 4, 4)]
    assert headlines(called("wild", Bid(6, 4), hands)) == [
        "You called Liar.",
        "Finch needs three.",
        "Finch needs two.",
        "The bid is good!",
    ]
    assert headlines(called("wild", Bid(11, 4), hands))[1:] == ["Finch needs 8.", *["Not enough!"] * 2]
    assert headlines(called("saloon", Bid(3, 4), hands, Exact()))[1:] == [
        "You need exactly one.",
        "One more would be too many.",
        "Too many!",
    ]
    assert headlines(called("saloon", Bid(5, 4), hands, Exact()))[-1] == "Exactly right!"


def test_a_bonus_that_a_closed_cup_could_hold_keeps_the_bid_alive():
    match = called("bar", Bid(7, 4), [(2, 2, 3, 5, 6), (4,) * 5])
    assert headlines(match)[1:] == ["Mara needs 7.", "The bid is good!"]
    markup = phone_with(at_verdict(match)).display.markup
    assert markup.count("die star") == 4  # two on the hand, and two in the slots


@pytest.mark.parametrize("count", [1, 10, 11, 23, 40])
def test_there_is_a_slot_for_each_die_of_the_bid(count):
    markup = phone_with(at_verdict(called("pub", Bid(count, 4), [(2, 3, 4, 4, 6)] * 8))).display.markup
    assert (markup.count('"slot '), markup.count('"travelling ')) == (count, min(count, 16))


def test_the_count_slows_for_the_deciding_cup_and_hurries_once_it_is_settled():
    def pauses(count):
        game = called("pub", Bid(count, 4), [(4, 2)] * 4).game
        showdown = Showdown(game.rules, game.rounds[-1], [0, 1, 2, 3])
        return [pacing.after(showdown.tally(cups)) for cups in range(1, 4)]

    usual, _, deciding = pauses(4)
    assert max(pauses(1)) < usual < deciding / 2


@pytest.mark.parametrize(("seats", "longest"), [(4, 5000), (8, 8000)])
def test_the_longest_showdown_is_short_and_follows_the_speed(seats, longest):
    match = called("pub", Bid(seats, 4), [(4, 2)] * seats)
    normal, fast, instant = (duration(match, speed=speed) for speed in ("normal", "fast", "instant"))
    assert instant < fast < normal / 2
    assert 0.9 * longest < normal <= longest


def test_a_screen_reader_and_the_speaker_follow_each_cup():
    phone = phone_with(called("wild", Bid(4, 4), [(1, 4), (2, 3), (4, 4)]), sound=True)
    phone.wait_for("Next round")
    assert phone.display.said[-4:-1] == [
        "You have 2 fours. Finch needs two.",
        "Mara has none. Finch needs two.",
        "Finch has 2 fours. The bid is good!",
    ]
    assert phone.device.sounds == ["lift", "tick", "lift", "tension", "lift", "tick", "lose"]


def test_any_drink_counts_is_said_at_the_first_verdict_only():
    match = called("pub", Bid(9, 4), [(2, 2, 3, 5, 6)] * 2)
    assert "water too" in phone_with(at_verdict(match)).text
    match.game.roll()
    for move in (Bid(9, 4), Liar()):
        match.game.play(move)
    text = phone_with(at_verdict(match)).text
    assert "takes a sip" in text
    assert "water too" not in text
