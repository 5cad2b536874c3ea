"""Which of the known styles a player resembles, judged from the hands shown in finished rounds."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, prod
from typing import NamedTuple

from liarsdice.bots.shark.cues import CUE_COUNT, FACE_ODDS, LIAR_ODDS, choices_shown, setting_of
from liarsdice.bots.shark.cups import dot, normalised, times
from liarsdice.bots.shark.styles import PRIOR, STYLES
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.engine.view import View

# Any choice may be made at random this often, so that nothing a player does is ever ruled out.
SLIP = 0.02
# The turns remembered in all, and of one player in one round. They bound the work after a reload.
TURNS_REMEMBERED = 80
TURNS_A_ROUND = 3
# Nobody plays exactly in a known style, so evidence counts for a little less than it would if they did.
CREDENCE = 0.8
# How a player calls and how they bid are judged apart, but each says this much about the other.
CARRY_OVER = 0.4


class Style(NamedTuple):
    """A weight for each cue, and how often a face is picked without regard to the hand."""

    weights: Sequence[float]
    whim: float


def style_of(view: View, seat: int) -> Style:
    """The known styles, blended by how well each explains the seat's calls and bids."""
    calling = bidding = [1.0] * len(PRIOR)
    turns_left = TURNS_REMEMBERED // max(2, view.bidding.live_seats - 1)
    for finished in reversed(view.rounds):
        turns = (finished.caller == seat) + sum(bidder == seat for bidder, _ in finished.bids)
        if turns:
            calls, bids = _evidence(view.rules, finished, seat)
            calling, bidding = normalised(times(calling, calls)), normalised(times(bidding, bids))
            turns_left -= min(turns, TURNS_A_ROUND)
            if turns_left <= 0:
                break
    scores = _scores(setting_of(view.dice_left))
    as_caller, as_bidder = _resemblance(calling, bidding), _resemblance(bidding, calling)
    weights = [exp(dot(as_caller, column)) for column in scores[LIAR_ODDS:FACE_ODDS]]
    weights += [exp(dot(as_bidder, column)) for column in scores[FACE_ODDS:CUE_COUNT]]
    return Style(weights, dot(as_bidder, _whims(setting_of(view.dice_left))))


def _resemblance(direct: list[float], indirect: list[float]) -> list[float]:
    return normalised(
        [
            prior * (first * second**CARRY_OVER) ** CREDENCE
            for prior, first, second in zip(PRIOR, direct, indirect, strict=True)
        ]
    )


@lru_cache(maxsize=256)
def _evidence(rules: Rules, finished: Round, seat: int) -> tuple[list[float], list[float]]:
    """For each style, the chance of calling and the chance of bidding as the seat did in this round."""
    setting = setting_of(tuple(map(len, finished.hands)))
    columns, whims = _weights(setting), _whims(setting)
    calls = bids = [1.0] * len(PRIOR)
    for stage, options, taken in choices_shown(rules, finished, seat, TURNS_A_ROUND):
        appeals = [list(map(prod, zip(*[columns[cue] for cue in cues], strict=True))) for cues in options]
        slips = whims if stage == "face" else [SLIP] * len(PRIOR)
        chances = [
            (1 - slip) * appeal[taken] / sum(appeal) + slip / len(options)
            for slip, appeal in zip(slips, zip(*appeals, strict=True), strict=True)
        ]
        if stage == "call":
            calls = times(calls, chances)
        else:
            bids = times(bids, chances)
    return calls, bids


@cache
def _scores(setting: int) -> list[list[float]]:
    """For each cue, the logarithm of its weight in each style."""
    rows = [style[setting][1].split() for style in STYLES.values()]
    return [[int(tenths) / 10 for tenths in column] for column in zip(*rows, strict=True)]


@cache
def _weights(setting: int) -> list[list[float]]:
    return [list(map(exp, column)) for column in _scores(setting)]


@cache
def _whims(setting: int) -> list[float]:
    return [style[setting][0] for style in STYLES.values()]
