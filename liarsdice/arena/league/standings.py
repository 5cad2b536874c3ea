"""Turns a league's results into its table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from liarsdice.arena.league.entries import Entries, printable
from liarsdice.arena.league.referee import LeagueGame
from liarsdice.arena.ratings import fit_ratings

MEAN_RATING = 1500
# Each bot is given this many drawn games, spread over its opponents, to keep a clean sweep's rating finite.
DRAWN_GAMES = 1


class Rated(NamedTuple):
    """A bot that played to the end."""

    rank: int  # bots with the same rating share the better one
    name: str
    file: str
    rating: int
    low: int
    high: int
    wins: int
    games: int
    forfeits: int
    reason: str  # the commonest one for its forfeits


class Unrated(NamedTuple):
    """A bot or a file that forfeited the whole league, or a bot that was left with no opponent."""

    name: str
    file: str
    reason: str


class Standings(NamedTuple):
    rated: list[Rated]  # best first
    unrated: list[Unrated]
    wins: Mapping[tuple[str, str], int]  # of the first of each pair against the second


def standings(entries: Entries, results: Sequence[LeagueGame]) -> Standings:
    """Rates the bots. One that is disqualified, or never makes a legal move, is out with its games."""
    names = [entry.name for entry in entries.bots]
    files = [_file_name(entry.file) for entry in entries.bots]
    # Sorted, so that the order in which games finished does not choose between reasons.
    forfeits = sorted(result for result in results if result.fault)
    moved = {bot for result in results for bot in result.moved}
    faults = {result.loser: result.fault for result in forfeits if result.loser not in moved}
    faults |= {result.loser: result.fault for result in forfeits if result.disqualified}
    out = {bot: f"forfeits the league: {fault}" for bot, fault in faults.items()}
    if len(names) - len(out) < 2:
        out = dict.fromkeys(range(len(names)), "has no opponent left") | out
    unrated = [Unrated(names[bot], files[bot], printable(reason)) for bot, reason in sorted(out.items())]
    unrated += [
        Unrated(_file_name(file), _file_name(file), printable(f"forfeits the league: {reason}"))
        for file, reason in entries.unloaded
    ]
    playing = {names[bot]: bot for bot in range(len(names)) if bot not in out}
    if not playing:
        return Standings([], unrated, {})

    counted = Counter((names[result.winner], names[result.loser]) for result in results)
    wins = {(one, other): counted[one, other] for one, other in permutations(playing, 2)}
    drawn = DRAWN_GAMES / 2 / (len(playing) - 1)
    ratings = fit_ratings(list(playing), {pair: won + drawn for pair, won in wins.items()})
    points = {name: round(MEAN_RATING + rating.value) for name, rating in ratings.items()}

    def row(name: str, bot: int) -> Rated:
        won = sum(wins[name, other] for other in playing if other != name)
        lost = sum(wins[other, name] for other in playing if other != name)
        reasons = Counter(each.fault for each in forfeits if each.loser == bot and each.winner not in out)
        return Rated(
            rank=1 + sum(other > points[name] for other in points.values()),
            name=name,
            file=files[bot],
            rating=points[name],
            low=round(MEAN_RATING + ratings[name].low),
            high=round(MEAN_RATING + ratings[name].high),
            wins=won,
            games=won + lost,
            forfeits=reasons.total(),
            reason=printable(reasons.most_common(1)[0][0]) if reasons else "",
        )

    return Standings(sorted(row(name, bot) for name, bot in playing.items()), unrated, wins)


def forfeit_notes(table: Standings) -> list[tuple[str, str]]:
    """The name of each bot that forfeited anything, with a sentence about it."""
    some = [
        (row.name, f"forfeits {row.forfeits:,} of {row.games:,} games: {row.reason}")
        for row in table.rated
        if row.forfeits
    ]
    return some + [(row.name, row.reason) for row in table.unrated]


def _file_name(file: Path | None) -> str:
    return printable(file.name) if file else "built in"
