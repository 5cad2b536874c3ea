import pytest
from hypothesis import given, settings

from lab.training import fit_styles, tune
from liarsdice import Bid, Liar
from liarsdice.arena.sparring import HELD_OUT, TUNING
from liarsdice.arena.tells import Tells
from liarsdice.bots.shark.styles import STYLES
from tests.bots.test_shark import after_rounds
from tests.strategies import views
from tests.tables import next_round, view_to_act


@settings(max_examples=40)
@given(views())
def test_every_sparring_bot_plays_any_table(view):
    for bot in (TUNING | HELD_OUT).values():
        mix = bot().policy(view)
        assert mix.keys() <= set(view.legal_moves())
        assert sum(mix.values()) == pytest.approx(1)


def test_held_out_bots_take_no_part_in_fitting_or_tuning():
    assert not HELD_OUT.keys() & {*STYLES, *fit_styles.PRIOR, *tune.RIVALS}


def test_tells_calls_a_known_bluffer_more_than_an_honest_player():
    honest = after_rounds("12346 55512", Bid(2, 5), Liar())
    liar = after_rounds("12346 11234", Bid(2, 5), Bid(2, 6), Liar())
    trust, distrust = (
        Tells().policy(next_round(game, "12455 11111", Bid(2, 4)).view(0))[Liar()] for game in (honest, liar)
    )
    assert distrust > 2 * trust


def test_the_crawler_opens_as_low_as_the_released_classic_did():
    bluffs = dict.fromkeys([Bid(1, 1), Bid(1, 5), Bid(1, 6)], 1 / 24)
    mix = TUNING["crawler"]().policy(view_to_act("pub", "23444 11111"))
    assert mix == pytest.approx(bluffs | {Bid(1, 1): 7 / 8 + 1 / 24})
