"""Checks that following every hint beats ignoring them, against each rival.

The player who ignores them is `classic`, which plays by the exact odds. Both get the same dice.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from tqdm import tqdm

from lab.bench.coach.players import play
from liarsdice import PRESETS
from liarsdice.arena.rates import Rate, wilson
from liarsdice.bots.odds import was_bluff
from liarsdice.bots.roster import LADDER
from liarsdice.engine.game import Game

FOLLOWER, IGNORER = "hinted", "classic"
# Both players beat `easy`, so telling them apart takes more games. Shark is slow.
GAMES = dict.fromkeys(LADDER, 120) | {"easy": 480, "shark": 24}


def check(times: int, seed: int) -> dict[str, bool]:
    def match(player: str, rival: str) -> list[tuple[Game, int]]:
        deals = range(times * GAMES[rival])
        # Each preset comes twice in a row, so that both players open under it.
        rules = cycle(each for each in PRESETS.values() for _ in range(2))
        return [(play((player, rival), next(rules), seed, deal), deal % 2) for deal in deals]

    rivals = tqdm(LADDER, unit="rival", disable=None)
    return report({rival: (match(FOLLOWER, rival), match(IGNORER, rival)) for rival in rivals})


def report(matches: Mapping[str, tuple[Sequence[tuple[Game, int]], ...]]) -> dict[str, bool]:
    """Prints the table, and says which targets are met. A match is a list of games and the player's seat."""
    print("| Rival | Games | Won with hints | Without | Hinted bluffs | Lost | A call would have lost |")
    targets = {}
    for rival, (following, ignoring) in matches.items():
        won, unaided = _won(following), _won(ignoring)
        bluffs = [bluff for game, seat in following for bluff in bluffs_over_a_bid(game, seat)]
        lost, by_calling = (sum(bluff[place] for bluff in bluffs) for place in (0, 1))
        wins = f"{len(following)} | {won} | {unaided}"
        print(f"| `{rival}` | {wins} | {len(bluffs)} | {lost} | {by_calling} |")
        targets[f"Hints help against `{rival}`"] = won.share > unaided.share
    return targets


def bluffs_over_a_bid(game: Game, seat: int) -> Iterator[tuple[bool, bool]]:
    """For each raise that was a bluff: whether the seat lost the round, and whether Liar would have."""
    view = game.view(seat)
    for finished in game.rounds:
        bidding = view.bidding._replace(palifico=finished.palifico)
        for (_, standing), (bidder, bid) in zip(finished.bids, finished.bids[1:], strict=False):
            if bidder == seat and was_bluff(view, finished, seat, bid):
                total = sum(bidding.score(hand, standing).worth for hand in finished.hands)
                yield seat in finished.losers, total >= standing.count


def _won(match: Sequence[tuple[Game, int]]) -> Rate:
    wins = sum(seat in game.winners for game, seat in match)
    return Rate(wins, len(match), *wilson(wins / len(match), len(match)))
