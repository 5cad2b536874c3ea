"""Compares the review's risks and chances of winning with what happens when `master` plays itself."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from lab.bench.coach.players import play
from liarsdice import PRESETS, review
from liarsdice.arena.rates import pooled_mean
from liarsdice.coach.winning import winning_chances
from liarsdice.engine.game import Game

RULES = (
    *PRESETS.values(),
    *(replace(PRESETS[preset], short=True) for preset in ("wild", "snyd")),
    replace(PRESETS["wild"], penalty="miss"),
)
GAMES = {2: 40, 3: 8, 4: 4, 6: 1}  # under each of the rules, by the number of seats
BANDS = 10
MOST_GAP = 0.03


class Forecast(NamedTuple):
    chance: float
    happened: bool


def check(times: int, seed: int) -> dict[str, bool]:
    tables = [(seats, rules) for seats, games in GAMES.items() for rules in RULES * games * times]
    games = [
        play(("master",) * seats, rules, seed, deal)
        for deal, (seats, rules) in enumerate(tqdm(tables, unit="game", disable=None))
    ]
    gaps = {
        "Risks": report("Risk of losing the round", [*map(risks, games)]),
        "Chances of winning": report("Chance of winning the game", [*map(chances, games)]),
    }
    return {f"{name} are within {MOST_GAP:.0%} on average": gap <= MOST_GAP for name, gap in gaps.items()}


def risks(game: Game) -> list[Forecast]:
    return [
        Forecast(move.risk, seat in game.rounds[move.round].losers)
        for seat in range(len(game.names))
        for move in review(game, seat).moves
    ]


def chances(game: Game) -> list[Forecast]:
    """Each seat's chance at the start of each round that it played in."""
    return [
        Forecast(chance, seat in game.winners)
        for seat in range(len(game.names))
        for finished, chance in zip(game.rounds, winning_chances(game.view(seat), seat), strict=False)
        if finished.hands[seat]
    ]


def report(title: str, games: Sequence[Sequence[Forecast]]) -> float:
    """Prints the forecasts in bands, and returns the mean gap between a band's chance and what happened."""
    every = [forecast for game in games for forecast in game]
    print(f"{title}, in {len(games)} games\n| Estimated, % | Happened, % | Cases |")
    gap = 0.0
    for band in sorted(set(map(_band, every))):
        within = [[each for each in game if _band(each) == band] for game in games]
        estimated = [each.chance for game in within for each in game]
        happened = pooled_mean([[100 * each.happened for each in game] for game in within if game])
        gap += abs(fmean(estimated) - happened.value / 100) * len(estimated) / len(every)
        print(f"| {100 * fmean(estimated):.0f} | {happened:.0f} | {len(estimated)} |")
    brier, base = (
        fmean((chance - happened) ** 2 for chance, happened in every),
        fmean(each.happened for each in every),
    )
    print(
        f"Mean gap {gap:.1%}. Brier score {brier:.3f}, against {base * (1 - base):.3f} for a constant guess."
    )
    return gap


def _band(forecast: Forecast) -> int:
    return min(int(forecast.chance * BANDS), BANDS - 1)
