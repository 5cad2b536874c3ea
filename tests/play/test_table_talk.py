"""Table talk: how often it repeats, and what it depends on. test_true_words.py checks that it is true."""

import random
from typing import get_args

import pytest

from liarsdice import Bid, Liar, bots
from liarsdice.engine.rules import PRESETS
from liarsdice.play.modes import rival
from liarsdice.play.table_talk import PILES, remarks
from liarsdice.publish.catalogues import compiled, in_language, translated
from liarsdice.stored.characters import CHARACTERS, RIVALS
from liarsdice.text.phrasebooks import RIVAL_PHRASEBOOKS, Occasion, phrasebook_of
from tests import talk
from tests.support.phone import Phone
from tests.tables import dealt

VOICES = (*RIVAL_PHRASEBOOKS, "ines")
BUBBLE = 30  # characters


@pytest.mark.parametrize("language", ["en", *translated()])
def test_every_line_is_different_and_fits_a_bubble(language):
    with in_language(None if language == "en" else compiled(language)):
        books = [phrasebook_of(voice) for voice in VOICES]
    for book in books:
        assert set(book) == set(get_args(Occasion))
        assert all(lines and len(lines) % PILES == 0 for lines in book.values())
        lines = [line for lines in book.values() for line in lines]
        assert len(set(lines)) == len(lines)
        assert [line for line in lines if len(line) > BUBBLE] == []


def test_no_two_rivals_share_a_line():
    lines = [line for voice in VOICES for lines in phrasebook_of(voice).values() for line in lines]
    assert len(set(lines)) == len(lines)


def test_talk_during_the_count_is_the_same_whoever_is_about_to_lose():
    true, false = (dealt("pub", hands, Bid(3, 6), Liar()) for hands in ("66623 23345", "22334 23345"))
    said = [
        [remarks(talk.view_of(game, "counting", str(number))) for number in range(50)]
        for game in (true, false)
    ]
    assert said[0] == said[1]
    assert {len(lines) for lines in said[0]} == {0, 1, 2}


def heard_in_a_game(phone, bot, rng):
    """Begins a game against a rival, plays both seats as the rival would, and returns all that it says."""
    names, player = ("Ann", CHARACTERS[RIVALS[bot]]), bots.create(bot, rng.getrandbits(32))
    games = phone.app.context.games
    table = games.begin(rival.start(PRESETS["pub"], names, (None, bot), rng))
    heard = []
    while table.phase != "result":
        heard += remarks(table.view()).values()
        state = table.match.state
        if state.turn is None:
            table.go_on()
        else:
            assert table.submit(state.turn, state.position, player.choose(state.view(state.turn)))
    return heard


@pytest.mark.parametrize("bot", ["easy", "classic", "gambler", "fox"])
def test_three_games_in_a_row_against_one_rival_repeat_no_line(bot):
    rng, phone = random.Random(bot), Phone()
    games = [heard_in_a_game(phone, bot, rng) for _ in range(10)]
    for first in range(len(games) - 2):
        heard = [line for game in games[first : first + 3] for line in game]
        assert len(set(heard)) == len(heard) >= 20
    assert len({tuple(game) for game in games}) == len(games)
