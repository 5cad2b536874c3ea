"""The evening's points, standings and awards."""

import json
from pathlib import Path

import pytest
from hypothesis import given

from liarsdice import PRESETS, BadSave, Bid, Game, Liar
from liarsdice.play.evening import awards, games_from_wins, leaders, points, standings, summarise
from liarsdice.stored.evening import Evening, GameSummary, Person, PhoneEvening, Result
from liarsdice.stored.history import Tally
from tests import naive
from tests.strategies import random_turns, tables

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures" / "evening-1.json").read_text("utf-8"))
PEOPLE = tuple(Person(id, id.upper(), "") for id in "abcde")


def evening_of(*games):
    """Each game is the players' ids, best first, with those who tie in one word."""
    summaries = []
    for number, game in enumerate(games):
        results = []
        for tied in game.split():
            results += [Result(id, len(results) + 1, not results) for id in tied]
        summaries.append(GameSummary(str(number), "pub", tuple(results)))
    return Evening(PEOPLE, tuple(summaries))


def table(evening):
    return [(each.place, each.person.id, each.points, each.wins) for each in standings(evening)]


def awarded(kind, **tallies):
    """Who gets one kind of award, when a game has these tallies of that kind."""
    tallies = {id: Tally(*tally) for id, tally in tallies.items()}
    field = {"liar": "bluffs", "caller": "calls"}.get(kind)
    results = tuple(Result(id, 1, True, **{field: tally} if field else {}) for id, tally in tallies.items())
    game = GameSummary("1", "pub", results, () if field else tuple(tallies.items()))
    given = awards(Evening(PEOPLE[: len(tallies)], (game,)))
    assert {award.kind for award in given} <= {kind}
    return {person.id: tally for award in given for person, tally in award.winners}


@given(tables())
def test_a_game_gives_a_point_for_each_seat_finished_above(table):
    game = table.start()
    for _ in random_turns(game, table.seed):
        pass
    summary = summarise("1", game.view(0), game.names)
    assert tuple(points(summary).values()) == naive.points(game.view(0))
    assert sum(each.calls.total for each in summary.results) == len(game.rounds)
    assert GameSummary.from_row(json.loads(json.dumps(summary.to_row()))) == summary


def test_a_stopped_game_gives_no_points_but_its_bluffs_and_calls_count():
    game = Game(PRESETS["pub"], [*"abc"], dice=[1, 1, 1], opener=0)
    game.roll([(2,), (3,), (4,)])
    for move in (Bid(2, 5), Bid(2, 6), Liar()):
        game.play(move)
    summary = summarise("1", game.view(0), "abc")
    assert points(summary) == {"a": 0, "b": 0, "c": 0}
    tallies = [(each.bluffs, each.calls) for each in summary.results]
    assert tallies == [((1, 1), (0, 0)), ((0, 1), (0, 0)), ((0, 0), (1, 1))]
    assert leaders(Evening(PEOPLE, (summary,))) == ()


def test_points_follow_the_player_through_sitting_out_and_coming_back():
    evening = evening_of("a b c", "d b", "c a bd")
    assert table(evening) == [(1, "a", 4, 1), (2, "c", 3, 1), (3, "d", 1, 1), (4, "b", 1, 0)]
    assert [each.gained for each in standings(evening_of("a b c", "d b"))] == [None, 1, 0, None]


def test_players_level_on_points_and_wins_share_a_place():
    evening = evening_of("a b c", "b a c")
    assert table(evening) == [(1, "a", 3, 1), (1, "b", 3, 1), (3, "c", 0, 0)]
    assert leaders(evening) == PEOPLE[:2]


def test_a_game_added_twice_counts_once_and_a_new_name_keeps_its_points():
    evening = evening_of("a b", "a b")
    assert evening.with_game(evening.games[0]) == evening
    first = standings(evening.with_people(Person("a", "Ann", "")))[0]
    assert (first.person.name, first.points) == ("Ann", 2)


def test_the_boldest_liar_bluffed_most():
    assert awarded("liar", a=(4, 4), b=(1, 5), c=(0, 0)) == {"b": (1, 5)}
    assert awarded("liar", a=(2, 2), b=(0, 1)) == {}


@pytest.mark.parametrize("kind", ["caller", "guesser"])
def test_the_best_share_wins_given_enough_tries_and_more_right_than_wrong(kind):
    assert awarded(kind, a=(3, 3), b=(4, 5), c=(7, 10)) == {"b": (4, 5)}
    assert awarded(kind, a=(3, 6), b=(1, 9)) == {}


def test_a_tied_award_is_shared_unless_it_singles_nobody_out():
    assert awarded("caller", a=(3, 4), b=(6, 8), c=(1, 4)) == {"a": (3, 4), "b": (6, 8)}
    assert awarded("caller", a=(3, 4), b=(6, 8)) == {}
    assert awarded("liar", a=(0, 3), b=(0, 3), c=(0, 3), d=(0, 3), e=(0, 0)) == {}


def test_the_fixture_opens_whole():
    stored = PhoneEvening.from_document(FIXTURE)
    assert table(stored.evening) == [(1, "1", 3, 1), (1, "2", 3, 1), (3, "3", 0, 0)]
    assert stored.to_document() == FIXTURE


@pytest.mark.parametrize(
    "damage",
    [
        {"people": FIXTURE["people"][1:]},
        {"games": FIXTURE["games"] * 2},
        {"games": [["1", "pub", [["1", 1, True, 0, 0, 0, 0]] * 2, []]]},
        {"games": [["1", "pub", [["1", 1, True, 2, 1, 0, 0], ["2", 2, False, 0, 0, 0, 0]], []]]},
        {"games": [["1", "pub", [["1", 1, True, 0, 0, 0, 0], ["2", 3, False, 0, 0, 0, 0]], []]]},
        {"games": [None]},
        {"seated": ["9"]},
        {"day": ""},
    ],
)
def test_a_damaged_evening_is_refused(damage):
    with pytest.raises(BadSave):
        PhoneEvening.from_document(FIXTURE | damage)


@pytest.mark.parametrize(
    ("preset", "wins", "expected"),
    [
        ("pub", (2, 0, 1), [(1, "a", 4, 2), (2, "c", 2, 1), (3, "b", 0, 0)]),
        ("snyd", (3, 1, 2), [(1, "a", 3, 3), (2, "c", 2, 2), (3, "b", 1, 1)]),
    ],
)
def test_wins_from_an_earlier_release_give_the_points_that_they_prove(preset, wins, expected):
    games = games_from_wins("old", PRESETS[preset], "abc", wins)
    assert (len(games), table(Evening(PEOPLE, tuple(games)))) == (3, expected)
