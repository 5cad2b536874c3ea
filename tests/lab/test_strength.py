"""The commands that measure, tune and fit the bots. Strength itself is for them to show, not for a test."""

import json

import pytest

from lab.bench import strength
from lab.training import fit_styles, tune
from liarsdice.arena.rates import Rate
from liarsdice.bots.shark.features import SIZES
from liarsdice.bots.shark.styles import STYLES


@pytest.mark.parametrize(
    ("wins", "low", "high", "verdict"),
    [
        (50, 0.48, 0.52, "met"),
        (50, 0.45, 0.55, "met, within noise"),
        (46, 0.44, 0.48, "short, within noise"),
        (44, 0.42, 0.46, "MISSED"),
        (56, 0.54, 0.58, "MISSED"),
    ],
)
def test_a_verdict_takes_the_interval_into_account(wins, low, high, verdict):
    row = strength.Row("classic", "pub", ("classic", "classic"), 100, 0.47, 0.53)
    assert row.verdict(Rate(wins, 100, low, high)) == verdict


def test_strength_prints_the_chosen_rows_beside_their_targets(capsys):
    assert strength.main(["--rows", "ladder", "--rules", "wild", "--games", "40", "--jobs", "1"]) == 0
    rows = capsys.readouterr().out.splitlines()[1:]
    assert [row.split()[:5] for row in rows] == [
        ["easy", "v", "random", "wild", "40"],
        ["classic", "v", "easy", "wild", "40"],
    ]
    assert all("at least 60%" in row for row in rows)


def test_strength_fails_when_a_target_is_missed(monkeypatch):
    monkeypatch.setattr(strength, "rows", lambda: [strength.Row("a", "pub", ("random", "classic"), 40, 0.6)])
    assert strength.main(["--jobs", "1"]) == 1


def test_tune_plays_each_value_against_each_rival(capsys):
    tune.main(["bid_discount", "0.1", "0.5", "--rivals", "honest", "--games", "2", "--jobs", "1"])
    rows = capsys.readouterr().out.splitlines()[1:]
    assert [row.split()[:3] for row in rows] == [["0.1", "v", "honest"], ["0.5", "v", "honest"]]


def test_fitting_finds_where_each_bot_starts_to_call_and_writes_it_by_feature(tmp_path, monkeypatch):
    monkeypatch.setattr(fit_styles, "PRIOR", {"anyone": 1, "classic": 1, "trigger": 1})
    out, store = tmp_path / "styles.json", tmp_path / "rounds"
    fit_styles.main(["--rounds", "300", "--out", str(out), "--store", str(store)])
    assert sorted(path.name for path in store.iterdir()) == ["classic.0", "trigger.0"]
    scores = {name: style["duel"]["log_weights"] for name, style in json.loads(out.read_text()).items()}
    assert {group: len(row) for group, row in scores["classic"].items()} == SIZES
    # From a chance of about a fifth to one of just over a half, classic stops calling and trigger does not.
    drop = {name: groups["liar odds"][3] - groups["liar odds"][7] for name, groups in scores.items()}
    assert drop["classic"] > drop["trigger"] + 1


def test_fitting_only_some_styles_keeps_the_others_as_they_are(tmp_path):
    out = tmp_path / "styles.json"
    fit_styles.main(["--only", "honest", "--rounds", "30", "--out", str(out)])
    written = json.loads(out.read_text())
    assert list(written) == list(STYLES)
    assert [name for name in written if written[name] != STYLES[name]] == ["honest"]


def test_a_row_plays_on_until_its_interval_is_narrow_enough():
    found = strength.measure(strength.Row("a", "pub", ("random", "random"), 10, 0.4), 10, 0, 1, margin=0.1)
    assert found.games > 10
    assert 0.1 < found.high - found.low <= 0.2
