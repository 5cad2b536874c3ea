"""Checks that accuracy ranks bots as a round robin does, and that good dice do not raise it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from statistics import fmean, median
from typing import NamedTuple

from scipy.stats import spearmanr, ttest_ind
from tqdm import tqdm

from lab.bench.coach.players import play
from lab.bench.startup.figures import Estimate
from liarsdice import PRESETS, review
from liarsdice.arena.rates import pooled_mean
from liarsdice.engine.game import Game
from liarsdice.engine.hands import score
from liarsdice.engine.moves import FACES, Hand
from liarsdice.engine.totals import possible_hands

# Shark and the bots built on it are left out, as their games take ten times as long.
BOTS = (
    *("random", "easy", "classic", "gambler", "fox", "master"),
    *("honest", "bluffer", "jumper", "trigger", "tells", "timid", "echo", "trapper", "watcher"),
    *("preselected", "best-face", "best-face-caller"),
)
HIGHEST = {"random": 30, "best-face": 65, "best-face-caller": 65}
LEAST_CORRELATION = 0.85
# Good dice may add at most this many points.
MOST_FROM_DICE = 3


class Scored(NamedTuple):
    """One seat's game."""

    bot: str
    accuracy: int
    mistakes: list[bool]  # for each move
    luck: float
    won: bool


def check(times: int, seed: int) -> dict[str, bool]:
    tables = list(product(range(times), combinations(BOTS, 2), PRESETS.values()))
    games = (
        play(pair[:: 1 if deal // len(PRESETS) % 2 else -1], rules, seed, deal)
        for deal, (_, pair, rules) in enumerate(tqdm(tables, unit="game", disable=None))
    )
    return report([each for game in games for each in scored(game)])


def scored(game: Game) -> Iterator[Scored]:
    for seat, bot in enumerate(game.names):
        figure, moves = review(game, seat)
        mistakes = [move.grade == "mistake" for move in moves]
        yield Scored(bot, figure, mistakes, luck(game, seat), seat in game.winners)


def luck(game: Game, seat: int) -> float:
    """How much stronger the seat's hands were than the other's, each against the usual for its size."""
    rules = game.rules
    wild = rules.ones != "ordinary"

    def worth(hand: Hand) -> int:
        return max(score(rules, hand, face, wild and face != 1).worth for face in FACES)

    def usual(size: int) -> float:
        rolls = possible_hands(rules, size)
        return fmean([worth(each) for each, _ in rolls], [ways for _, ways in rolls])

    usual_by_size = {size: usual(size) for size in {size for each in game.rounds for size in each.dice}}
    edges = ([worth(hand) - usual_by_size[len(hand)] for hand in each.hands] for each in game.rounds)
    return fmean(edge[seat] - edge[1 - seat] for edge in edges)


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


def report(games: Sequence[Scored]) -> dict[str, bool]:
    """Prints the table, and says which targets are met."""
    groups = {bot: [game for game in games if game.bot == bot] for bot in BOTS}
    wins = {bot: pooled_mean([[100 * game.won] for game in own]) for bot, own in groups.items()}
    means = {bot: pooled_mean([[game.accuracy] for game in own]) for bot, own in groups.items()}
    print("| Bot | Games | Won, % | Accuracy | Mistakes, % of moves |")
    for bot in sorted(BOTS, key=wins.__getitem__):
        mistakes = pooled_mean([[100 * each for each in game.mistakes] for game in groups[bot]])
        print(f"| `{bot}` | {len(groups[bot])} | {wins[bot]:.0f} | {means[bot]:.0f} | {mistakes:.1f} |")
    correlation = float(spearmanr([wins[bot].value for bot in BOTS], [means[bot].value for bot in BOTS])[0])
    effect = from_dice([*groups.values()], lambda game: game.accuracy)
    print(f"Spearman's correlation of accuracy with wins: {correlation:.2f}.")
    # The wins show that the luck is real.
    print(f"From good dice: accuracy {effect:+.1f}, wins {from_dice([*groups.values()], _won):+.0f} points.")
    return {
        **{f"`{bot}` scores at most {most}": means[bot].value <= most for bot, most in HIGHEST.items()},
        f"The correlation is at least {LEAST_CORRELATION}": correlation >= LEAST_CORRELATION,
        f"Good dice add at most {MOST_FROM_DICE}": effect.value <= MOST_FROM_DICE,
    }


def _won(game: Scored) -> float:
    return 100 * game.won
