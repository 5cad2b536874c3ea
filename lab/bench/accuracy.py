"""Checks the review's accuracy: that it rises with a player's strength, and hardly depends on the dice.

Run `python build.py lab accuracy`. It exits with 1 if a target is missed.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from math import ceil
from statistics import fmean, median, stdev
from typing import NamedTuple

from scipy.stats import ttest_ind
from tqdm import tqdm

from lab.bench.grading import WEAK_TO_STRONG, read_options
from lab.bench.startup.figures import Estimate, estimate
from liarsdice import PRESETS
from liarsdice.arena.matchup import Matchup, play_game
from liarsdice.coach.accuracy import accuracy
from liarsdice.coach.grading import judge
from liarsdice.coach.positions import positions
from liarsdice.engine.game import Game
from liarsdice.engine.hands import score
from liarsdice.engine.moves import FACES, Hand
from liarsdice.engine.totals import possible_hands

OPPONENTS = ("easy", "classic", "gambler")
# Shark's games are slow, and its accuracy hardly varies.
FEWER_GAMES = {"shark": 3}
# Good dice may add at most this many points of accuracy: far less than separates one bot from the next.
MOST_FROM_DICE = 3


class Scored(NamedTuple):
    player: str
    accuracy: int
    luck: float
    won: bool


def luck(game: Game, seat: int) -> float:
    """How much stronger the seat's hands were than the other's, each against the usual for its size."""
    rules = game.rules
    wild = rules.ones != "ordinary"

    def worth(hand: Hand) -> int:
        return max(score(rules, hand, face, wild and face != 1).worth for face in FACES)

    def edge(hand: Hand) -> float:
        rolls = possible_hands(rules, len(hand))
        return worth(hand) - fmean([worth(each) for each, _ in rolls], [ways for _, ways in rolls])

    return fmean(edge(each.hands[seat]) - edge(each.hands[1 - seat]) for each in game.rounds)


def play(match: Matchup, deal: int) -> Scored | None:
    """Plays one game and scores the first entrant. None if all its moves were forced."""
    game, seat = play_game(match, deal, shift=deal % 2), deal % 2
    figure = accuracy(map(judge, positions(game, seat)))
    return (
        None if figure is None else Scored(match.entrants[0], figure, luck(game, seat), seat in game.winners)
    )


def deals(games: int, seed: int) -> Iterator[tuple[Matchup, int]]:
    """Every game to play, as a match and a deal. Each match has its own seed."""
    tables = list(product(WEAK_TO_STRONG, OPPONENTS, PRESETS.values()))
    for number, (player, opponent, rules) in enumerate(tables):
        length = ceil(games / FEWER_GAMES.get(player, 1))
        match = Matchup((player, opponent), rules, length, seed * len(tables) + number)
        yield from ((match, deal) for deal in range(length))


def from_dice(groups: Sequence[Sequence[Scored]], figure: Callable[[Scored], float]) -> Estimate:
    """The figure in the luckier half of each group, less that in the other half, with Welch's interval."""
    lucky: list[float] = []
    unlucky: list[float] = []
    for games in groups:
        middle, usual = median(game.luck for game in games), fmean(map(figure, games))
        for game in games:
            (lucky if game.luck > middle else unlucky).append(figure(game) - usual)
    interval = ttest_ind(lucky, unlucky, equal_var=False).confidence_interval()
    return Estimate(fmean(lucky) - fmean(unlucky), float(interval.low), float(interval.high))


def report(games: Sequence[Scored]) -> bool:
    """Prints the table, and says whether the targets are met. The wins show that the luck is real."""
    groups = [[game for game in games if game.player == player] for player in WEAK_TO_STRONG]
    means = [estimate([game.accuracy for game in own], fmean) for own in groups]

    def dice_cells(among: Sequence[Sequence[Scored]]) -> str:
        wins = from_dice(among, lambda game: 100 * game.won)
        return f"{from_dice(among, lambda game: game.accuracy):+.1f} | {wins:+.0f}"

    print("| Player | Games | Accuracy | Standard deviation | From good dice: accuracy | Wins, points |")
    for player, own, mean in zip(WEAK_TO_STRONG, groups, means, strict=True):
        spread = stdev(game.accuracy for game in own)
        print(f"| `{player}` | {len(own)} | {mean:.1f} | {spread:.1f} | {dice_cells([own])} |")
    print(f"| All | {len(games)} | | | {dice_cells(groups)} |")
    effect = from_dice(groups, lambda game: game.accuracy).value
    targets = {
        "Accuracy rises, and no two intervals overlap": all(a.high < b.low for a, b in pairwise(means)),
        f"Over all games, good dice move it by {MOST_FROM_DICE} at most": abs(effect) <= MOST_FROM_DICE,
    }
    for target, met in targets.items():
        print(f"{target}: {'met' if met else 'MISSED'}.")
    return all(targets.values())


def main() -> int:
    options = read_options("accuracy", __doc__)
    todo = tqdm([*deals(options.games, options.seed)], unit="game", disable=None)
    games = [scored for deal in todo if (scored := play(*deal))]
    return 0 if report(games) else 1


if __name__ == "__main__":
    sys.exit(main())
