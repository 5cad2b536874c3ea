import pytest

from liarsdice.lab.soak.checks import Fault
from liarsdice.lab.soak.monkey import GAMES_A_VISIT, soak
from liarsdice.ui.markup import join
from liarsdice.ui.screens.play import PlayScreen

DRAW = PlayScreen.draw


@pytest.mark.parametrize("first", range(0, 60, 15))
def test_a_slice_of_the_soak(first):
    for seed in range(first, first + 15):
        assert soak(seed)["games"] >= GAMES_A_VISIT


def test_a_seed_repeats_its_visit():
    assert soak(5) == soak(5)


def leaky(screen, controls):
    return join(DRAW(screen, controls), str(screen.dealer.match.game.view(1).hand))


@pytest.mark.parametrize(
    ("target", "fault", "found"),
    [
        ("liarsdice.ui.screens.play.PlayScreen.draw", leaky, "hidden dice show"),
        ("liarsdice.ui.stage.Stage.guard", lambda _: None, "double tap"),
        ("liarsdice.ui.dealer.Dealer.save", lambda _: None, "reload"),
        ("liarsdice.ui.dealer.Dealer.next_round", lambda _: 1 / 0, "crashed"),
    ],
)
def test_the_monkey_finds_a_planted_fault(monkeypatch, target, fault, found):
    monkeypatch.setattr(target, fault)
    with pytest.raises(Fault, match=found):
        sum(soak(seed)["games"] for seed in range(10))
