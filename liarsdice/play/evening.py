"""Sums up a finished game, and works out the evening's standings and awards from such summaries."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Literal, NamedTuple

from liarsdice.bots.odds import was_bluff
from liarsdice.engine.rules import Rules, preset_of
from liarsdice.engine.view import PublicView
from liarsdice.stored.evening import Evening, GameSummary, Person, Result
from liarsdice.stored.history import Tally, sum_of
from liarsdice.stored.settings import HOUSE

# An award needs this much evidence, so that one lucky call does not earn it.
FEWEST_BLUFFS = 3
FEWEST_TRIES = 4  # calls or guesses
MOST_SHARING = 3  # an award that more would share singles nobody out

AwardKind = Literal["liar", "caller", "guesser"]


class Score(NamedTuple):
    """One line of the evening's standings."""

    person: Person
    place: int  # from 1; players with the same points and wins share the better place
    points: int
    wins: int
    games: int
    gained: int | None  # points from the latest game, or None for a player who was not in it


class Award(NamedTuple):
    kind: AwardKind
    winners: tuple[tuple[Person, Tally], ...]  # several if they tie, each with the counts that earned it


def summarise(
    id: str, game: PublicView, players: Sequence[str], guesses: Mapping[str, Tally] | None = None
) -> GameSummary:
    """Sums up a game that has ended. `players` is each seat's `Person.id`.

    A game that was stopped before it was over has no winner. Its bluffs, calls and guesses still count.
    """
    winners, places = game.winners, game.places
    results = (
        Result(player, places[seat], seat in winners, bluffs_of(game, seat), calls_of(game, seat))
        for seat, player in enumerate(players)
    )
    return GameSummary(id, preset_of(game.rules) or HOUSE, tuple(results), tuple((guesses or {}).items()))


def games_from_wins(id: str, rules: Rules, players: Sequence[str], wins: Sequence[int]) -> list[GameSummary]:
    """Makes summaries of games of which only each seat's wins were kept, as earlier releases did.

    All that is known is that the winners finished above the rest, so the rest tie.
    """
    winners_each = len(players) - 1 if rules.penalty == "others_shed" else 1
    games = max(ceil(sum(wins) / winners_each), *wins) if wins else 0
    winning = [player for player, count in zip(players, wins, strict=False) for _ in range(count)]

    def summary(number: int) -> GameSummary:
        won = winning[number::games]
        results = (Result(player, 1 if player in won else len(won) + 1, player in won) for player in players)
        return GameSummary(f"{id}-{number}", preset_of(rules) or HOUSE, tuple(results))

    return [*map(summary, range(games))]


def bluffs_of(game: PublicView, seat: int) -> Tally:
    """Tallies a seat's bluffs in the finished rounds. A bluff succeeds if it is raised."""
    return sum_of(
        (step < len(finished.bids), 1)
        for finished in game.rounds
        for step, (bidder, bid) in enumerate(finished.bids, start=1)
        if bidder == seat and was_bluff(game, finished, seat, bid)
    )


def calls_of(game: PublicView, seat: int) -> Tally:
    return sum_of((finished.call_was_right, 1) for finished in game.rounds if finished.caller == seat)


def points(game: GameSummary) -> dict[str, int]:
    """Gives each player a point for each seat that they finished above, or none if nobody won."""
    decided = any(each.won for each in game.results)
    return {
        each.player: sum(each.place < other.place for other in game.results) if decided else 0
        for each in game.results
    }


def standings(evening: Evening) -> tuple[Score, ...]:
    """Ranks everyone who has played a game by points, and then by wins."""
    by_game = [*map(points, evening.games)]

    def score(person: Person) -> Score:
        earned = [game[person.id] for game in by_game if person.id in game]
        wins = sum(each.won for each in _results(evening, person))
        return Score(
            person, 0, sum(earned), wins, len(earned), by_game[-1].get(person.id) if earned else None
        )

    def order(score: Score) -> tuple[int, int]:
        return -score.points, -score.wins

    scores = sorted((each for each in map(score, evening.people) if each.games), key=order)
    orders = [*map(order, scores)]
    return tuple(each._replace(place=orders.index(order(each)) + 1) for each in scores)


def leaders(evening: Evening) -> tuple[Person, ...]:
    """Who wins the evening if it ends now. Nobody does until a game has had a winner."""
    return tuple(each.person for each in standings(evening) if each.place == 1 and (each.points or each.wins))


def guesses_of(evening: Evening, player: str) -> Tally:
    """A player's right guesses, out of all that counted."""
    return sum_of(tally for game in evening.games for guesser, tally in game.guesses if guesser == player)


def awards(evening: Evening) -> tuple[Award, ...]:
    """The awards that the games bear out: most bluffs, and the best share of right calls and of guesses."""
    people = evening.people
    bluffs = {person: sum_of(each.bluffs for each in _results(evening, person)) for person in people}
    calls = {person: sum_of(each.calls for each in _results(evening, person)) for person in people}
    guesses = {person: guesses_of(evening, person.id) for person in people}
    found = (
        _award("liar", bluffs, _boldness),
        _award("caller", calls, _accuracy),
        _award("guesser", guesses, _accuracy),
    )
    return tuple(award for award in found if award)


def _results(evening: Evening, person: Person) -> list[Result]:
    return [each for game in evening.games for each in game.results if each.player == person.id]


def _boldness(bluffs: Tally) -> float:
    return bluffs.total if bluffs.total >= FEWEST_BLUFFS else 0


def _accuracy(tries: Tally) -> float:
    """The share that were right, or 0 if there were too few or they were no better than a coin."""
    good = tries.total >= FEWEST_TRIES and 2 * tries.successes > tries.total
    return tries.successes / tries.total if good else 0


def _award(kind: AwardKind, tallies: Mapping[Person, Tally], merit: Callable[[Tally], float]) -> Award | None:
    """Gives an award to those with most merit, unless there is none or too many are level."""
    best = max(map(merit, tallies.values()), default=0)
    winners = tuple((person, tally) for person, tally in tallies.items() if merit(tally) == best)
    all_level = 1 < len(winners) == len(tallies)
    return Award(kind, winners) if best and len(winners) <= MOST_SHARING and not all_level else None
