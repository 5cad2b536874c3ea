"""The trained bot, and the plain Python that runs its network."""

import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from liarsdice import PRESETS, Bid, Liar
from liarsdice.arena.matchup import Matchup, play_deal, play_game
from liarsdice.bots.master import weights
from liarsdice.bots.master.network import Network, trained
from liarsdice.engine.observation import observe
from tests.tables import view_to_act

FILE = Path(weights.__file__).with_name("weights.bin").read_bytes()


def test_its_weights_fit_in_400_kb():
    assert len(FILE) <= 400_000


@pytest.mark.parametrize(
    ("file", "cause"),
    [(FILE[:-9], "damaged"), (zlib.compress(bytes(10)), "other layers")],
    ids=["cut", "small"],
)
def test_a_bad_file_is_refused(file, cause):
    with pytest.raises(ValueError, match=cause):
        Network(file)


def test_what_its_own_dice_settle_is_certain():
    estimates = trained().run(observe(view_to_act("pub", "44 2", Bid(1, 4))))
    assert estimates[Liar()].risk == 1
    assert (estimates[Bid(2, 4)].belief, estimates[Bid(2, 5)].belief) == (1, 0)


def test_it_calls_an_honest_player_less_than_a_bluffer():
    def calls(name):
        games = (play_game(Matchup((name, "classic"), PRESETS["pub"], 2), deal, 0) for deal in range(2))
        view = view_to_act("pub", "12356 11111", Bid(3, 6))
        # That player sat in seat 0 in those games, and has to sit opposite here.
        view = replace(
            view, seat=1, turn=1, bids=((0, Bid(3, 6)),), rounds=sum((g.rounds for g in games), ())
        )
        return trained().run(observe(view))[Liar()]

    assert calls("honest").risk > calls("bluffer").risk + 0.2


def test_sound_players_have_no_habits():
    view = view_to_act("pub", "12356 11111", Bid(2, 6))
    later = replace(view, rounds=play_game(Matchup(("easy", "classic"), PRESETS["pub"], 1), 0, 0).rounds)
    assert observe(later, sound=True) == observe(view, sound=True)
    assert observe(later) != observe(view)


@pytest.mark.parametrize("preset", PRESETS)
def test_it_beats_classic(preset):
    match = Matchup(("master", "classic"), PRESETS[preset], 10)
    assert sum(0 in game.winners for deal in range(10) for game in play_deal(match, deal)) >= 13
