"""Shark's constants that are tuned by playing matches. The lab's `tune` tries other values."""

from typing import NamedTuple


class Parameters(NamedTuple):
    # Softmax temperatures: a move this much riskier than the best is played 1/e times as often. Risks differ
    # less among several opponents.
    duel_temperature: float = 0.03
    multiway_temperature: float = 0.015
    # The next four correct for a strategic opponent, who reads Shark in turn and so does better than their
    # style predicts. Each is scaled by `Style.strategic`, and set so that predicted risks match real losses.
    # First, the shares of Shark's expected wins that become losses when its bid is called, and when raised:
    called_caution: float = 0.3
    raised_caution: float = 0.18
    # The share of the evidence in a bid that is disregarded:
    bid_discount: float = 0.25
    # The share added to the odds that a bid which Shark calls is true. A strategic player makes bold bids
    # with better hands than any style predicts.
    calling_caution: float = 0.4
    # Styles to leave out, which makes a weaker sparring partner.
    excluded_styles: frozenset[str] = frozenset()


TUNED = Parameters()
