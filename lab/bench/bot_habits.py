"""Measures the bots' habits and the length of their rounds. Exits with 1 if rounds are too long."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from lab.bench.strength import MAIN_PRESETS
from liarsdice.arena.command import MAX_GAMES, up_to
from liarsdice.arena.entrants import create_entrant
from liarsdice.arena.matchup import Matchup, play_game
from liarsdice.arena.rates import Mean, pooled_mean
from liarsdice.bots import NAMES
from liarsdice.bots.roster import LADDER
from liarsdice.bots.shark import Shark
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.game import Game
from liarsdice.engine.rules import PRESETS

PACE_PRESETS = ("pub", "wild", "dudo")
PACE_SEATS = 5
MOST_BIDS = 8
# A game among five sharks takes seconds, so they play this many times fewer.
SHARK_DISCOUNT = 25
SIMPLE_RIVALS = LADDER[:4]
# Each habit, and how to print it. A bluff is a bid on a face that none of the bidder's dice shows.
HABITS = {
    "Bluffs": ".0%",
    "Bluffs, opening a round": ".0%",
    "Bluffs, first bid of a round": ".0%",
    "Bluffs, later bids": ".0%",
    "Bluffs, on a fresh face": ".0%",
    "Bluffs, on a face already named": ".0%",
    "False bids": ".0%",
    "Jump above the lowest raise on the face": ".2f",
    "Calls, when facing a bid": ".0%",
    "Calls that were right": ".0%",
}


def observations(game: Game, seat: int) -> Iterator[tuple[str, float]]:
    """A habit and its value, for each time that the seat showed it."""
    for finished in game.rounds:
        bidding = Bidding(game.rules, finished.dice, finished.palifico)
        for place, (bidder, bid) in enumerate(finished.bids):
            if bidder == seat:
                earlier, bluff = finished.bids[:place], bid.face not in finished.hands[seat]
                again = any(other == seat for other, _ in earlier)
                named = any(other.face == bid.face for _, other in earlier)
                yield "Bluffs", bluff
                yield "Bluffs, later bids" if again else "Bluffs, first bid of a round", bluff
                yield "Bluffs, on a face already named" if named else "Bluffs, on a fresh face", bluff
                yield "False bids", sum(bidding.score(hand, bid).worth for hand in finished.hands) < bid.count
                if earlier:
                    lowest = bidding.counts(bid.face, bid.plain).start
                    yield "Jump above the lowest raise on the face", bid.count - lowest
                    yield "Calls, when facing a bid", False
                else:
                    yield "Bluffs, opening a round", bluff
            bidding = bidding.after(bid)
        if finished.caller == seat:
            yield "Calls, when facing a bid", True
            yield "Calls that were right", finished.call_was_right


def habits(games: Sequence[Game], name: str) -> dict[str, Mean]:
    by_game: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number, game in enumerate(games):
        if name in game.names:
            for habit, value in observations(game, game.names.index(name)):
                by_game[habit][number].append(value)
    return {habit: pooled_mean(list(values.values())) for habit, values in by_game.items()}


def pace(name: str, preset: str, games: int, seed: int) -> Mean:
    """The mean number of bids in a round, when this bot fills every seat."""
    if isinstance(create_entrant(name, seed), Shark):
        games = max(2, games // SHARK_DISCOUNT)
    played = _play((name,) * PACE_SEATS, preset, games, seed)
    return pooled_mean([[len(finished.bids) for finished in game.rounds] for game in played])


def _play(entrants: tuple[str, ...], preset: str, games: int, seed: int) -> list[Game]:
    match = Matchup(entrants, PRESETS[preset], games, seed)
    return [play_game(match, deal, deal % len(entrants)) for deal in range(games)]


def _print_habits(seats: int, games: int, seed: int) -> None:
    played = [
        game
        for table in combinations(SIMPLE_RIVALS, seats)
        for preset in MAIN_PRESETS
        for game in _play(table, preset, games, seed)
    ]
    found = [habits(played, name) for name in SIMPLE_RIVALS]
    print("Habit", *SIMPLE_RIVALS, sep=" | ")
    for habit, spec in HABITS.items():
        print(habit, *(format(own[habit], spec) if habit in own else "unseen" for own in found), sep=" | ")


def _print_pace(games: int, seed: int) -> bool:
    print(f"Bids a round among {PACE_SEATS}", *PACE_PRESETS, sep=" | ")
    longest = 0.0
    for name in NAMES:
        means = [pace(name, preset, games, seed) for preset in PACE_PRESETS]
        longest = max(longest, *(mean.value for mean in means))
        print(name, *(f"{mean:.1f}" for mean in means), sep=" | ", flush=True)
    return longest <= MOST_BIDS


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab bot-habits", description=__doc__)
    parser.add_argument("--only", choices=("habits", "pace"), help="default: both")
    parser.add_argument("--games", type=up_to(MAX_GAMES), default=100, help="for each table and preset")
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=2, help="for the habits")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(arguments)
    if args.only != "pace":
        _print_habits(args.seats, args.games, args.seed)
    return int(args.only != "habits" and not _print_pace(args.games, args.seed))


if __name__ == "__main__":
    raise SystemExit(main())
