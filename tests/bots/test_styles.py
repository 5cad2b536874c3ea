"""The shark's fitted numbers reach the features that they were fitted to."""

import random
from math import isfinite

import pytest

from liarsdice import PRESETS, Game
from liarsdice.bots.shark import risks, styles
from liarsdice.bots.shark.features import GROUPS, SITUATIONS, SIZES


@pytest.fixture
def load(monkeypatch):
    """Reads the duel's scores afresh, as if each style held `change(scores)`."""

    def run(change):
        changed = {
            name: {"duel": {"log_weights": change(style["duel"]["log_weights"])}}
            for name, style in styles.STYLES.items()
        }
        monkeypatch.setattr(styles, "STYLES", changed)
        return styles.log_weights.__wrapped__("duel")

    return run


@pytest.mark.parametrize("situation", SITUATIONS)
def test_each_style_scores_exactly_the_features_that_there_are(situation):
    for place, style in enumerate(styles.STYLES.values()):
        scores = style[situation]["log_weights"]
        read = [column[place] for column in styles.log_weights(situation)]
        assert {name: read[group] for name, group in GROUPS.items()} == scores
        assert all(map(isfinite, read))
        assert style["prior"] > 0 < style[situation]["face_noise"] <= 1


def test_the_order_in_the_file_makes_no_difference(load):
    expected = styles.log_weights("duel")
    assert load(lambda scores: dict(reversed(scores.items()))) == expected


def test_a_group_of_the_wrong_size_is_refused_by_name(load):
    with pytest.raises(ValueError, match=f"needs {SIZES['liar dice']} weights for 'liar dice'"):
        load(lambda scores: scores | {"liar dice": [0.0]})


def mean_risk(preset, seats):
    """Over every move that the shark prices in a game played at random."""
    game, draw, priced = (
        Game(PRESETS[preset], list("ABC"[:seats]), seed=1, dice=[3] * seats),
        random.Random(1),
        [],
    )
    while not game.over:
        game.roll()
        while game.turn is not None:
            priced += risks(game.view(game.turn)).values()
            game.play(draw.choice(game.legal_moves()[:6] + game.legal_moves()[-1:]))
    return sum(priced) / len(priced)


PRICES = [("pub", 2, 0.5895468522), ("dudo", 3, 0.4813894100)]


@pytest.mark.parametrize(("preset", "seats", "expected"), PRICES)
def test_its_prices_are_those_that_the_benchmarks_measured(preset, seats, expected):
    """Fails if two groups of features are swapped anywhere. After a refit, measure again and renew these."""
    assert mean_risk(preset, seats) == pytest.approx(expected, abs=1e-9)
