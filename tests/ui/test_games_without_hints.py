"""A game without Hint and the odds shows no control for them."""

import pytest

from tests.ui.playing import COVER, ROLL, phone_with, tap_through


@pytest.mark.parametrize("allowed", [False, True])
def test_hint_and_the_switch_for_the_odds_are_drawn_only_where_they_are_allowed(allowed):
    phone = phone_with(mode="friends", speed="instant")
    if allowed:
        phone.tap("Allow Hint and the odds", "1")
    tap_through(phone, ROLL, COVER)
    assert (phone.control("hint") is not None) == allowed
    tap_through(phone, "Game menu")
    assert ("Show the odds" in phone.text) == allowed
