"""The messages that docs/hosting.md promises to a host page, key by key."""

import pytest

from liarsdice import Bid, Exact, Liar
from tests.saved import finished, match_at, stored
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import TO_REVIEW, play_to_result, tap_through

STAMP = {"source": "liarsdice", "version": 1}
PLAYERS = [{"name": "Ann", "bot": None}, {"name": "Mara", "bot": "classic"}]
FOUR_FIVES = [(5, 5, 2, 2, 3), (5, 2, 3, 3, 6), (5, 4, 4, 6, 6)]


def embedded(match=None):
    return Phone(storage=MemoryStorage(stored(match)), embedded=True)


def messages_at_the_verdict(match):
    phone = embedded(match)
    assert phone.host.messages == [STAMP | {"type": "ready"}]
    phone.tap("Skip the count")
    return phone.host.messages[1:]


def test_the_last_round_and_the_end_of_a_game():
    table = STAMP | {"kind": "game", "rules": "pub", "players": PLAYERS}
    match = match_at("pub", [Bid(3, 6), Liar()], hands=[(6, 2), (4, 4)], opener=1)
    match.game.roll([(3, 5), (5,)])
    for move in [Bid(1, 2), Bid(2, 5), Liar()]:
        match.game.play(move)
    assert messages_at_the_verdict(match) == [
        table
        | {"type": "round_end", "round": 2, "bid": {"count": 2, "face": 5, "plain": False}}
        | {"bidder": 0, "call": "liar", "caller": 1, "total": 2, "losers": [1]}
        | {"dice_left": [2, 0], "lives": []},
        table | {"type": "game_end", "rounds": 2, "winners": [0]},
    ]


def test_a_plain_bid_that_costs_a_life():
    match = match_at("bar", [Bid(6, 5, plain=True), Liar()], hands=FOUR_FIVES[:2], opener=1)
    assert messages_at_the_verdict(match) == [
        STAMP
        | {"type": "round_end", "kind": "game", "rules": "bar", "players": PLAYERS, "round": 1}
        | {"bid": {"count": 6, "face": 5, "plain": True}, "bidder": 1, "call": "liar", "caller": 0}
        | {"total": 3, "losers": [1], "dice_left": [5, 5], "lives": [3, 2]}
    ]


def test_an_exact_call_among_friends_under_house_rules():
    match = match_at(
        "saloon", [Bid(4, 5), Exact()], hands=FOUR_FIVES, people=2, bot="easy", dice=(5,) * 3, reroll=True
    )
    players = [{"name": "Ann", "bot": None}, {"name": "Mara", "bot": None}, {"name": "Finch", "bot": "easy"}]
    assert messages_at_the_verdict(match) == [
        STAMP
        | {"type": "round_end", "kind": "game", "rules": "house", "players": players, "round": 1}
        | {"bid": {"count": 4, "face": 5, "plain": False}, "bidder": 0, "call": "exact", "caller": 1}
        | {"total": 4, "losers": [0, 2], "dice_left": [4, 5, 4], "lives": []}
    ]


@pytest.mark.parametrize(
    ("kind", "route"),
    [("daily", ["Today’s table", "Play today"]), ("retry", [*TO_REVIEW, "Try again"])],
)
def test_other_ways_to_play_say_their_kind(kind, route):
    phone = embedded(finished("wild"))
    for name in route:
        phone.tap(phone.wait_for(name))
    play_to_result(phone)
    _, *rounds, end = phone.host.messages
    assert {(message["type"], message["kind"]) for message in rounds} == {("round_end", kind)}
    assert (end["type"], end["kind"], end["rounds"]) == ("game_end", kind, rounds[-1]["round"])


def test_the_lesson_says_its_kind():
    phone = tap_through(embedded(), "Learn in a minute")
    for name in ["One more", "Bid", "Fours", "Bid", "Liar", "Skip the count"]:
        phone.tap(phone.wait_for(name))
    assert [(message["type"], message["kind"]) for message in phone.host.messages[1:]] == [
        ("round_end", "lesson")
    ]
