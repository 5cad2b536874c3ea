"""The headline that decides a count has its own id, by which the stylesheet delays it."""

import re

from liarsdice import Bid, Liar
from tests.saved import match_at
from tests.ui.playing import phone_with


def test_the_headline_that_decides_a_count_is_held_back_once():
    hands = [(2, 2, 3, 5, 6), (4, 4, 3, 5, 6), (2, 3, 3, 5, 6), (4, 4, 4, 5, 6)]
    phone = phone_with(match_at("pub", [Bid(2, 4), Liar()], hands=hands, opener=3))
    seen = {}
    for _ in range(60):
        seen |= dict.fromkeys(re.findall(r'<h2 id="(need-\w+)">(.*?)</h2>', phone.display.markup))
        phone.clock.advance(100)
    assert [id for id, _ in seen] == ["need-all", "need-2", "need-decided"]
    assert [*seen][-1] == ("need-decided", "The bid is good!")
