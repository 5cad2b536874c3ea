"""The worked example, in a short form."""

import json
import runpy
import sys

import numpy as np
import pytest

from liarsdice import cli, rl
from liarsdice.encoding import number_of
from liarsdice.publish.runtime.own_bots import find_bots
from liarsdice.rl.example.__main__ import main


@pytest.mark.slow
def test_it_trains_a_bot_that_plays_as_the_model_does_and_can_be_measured_and_shipped(
    tmp_path, monkeypatch, capsys
):
    # Imported here, so that only one process loads PyTorch.
    from liarsdice.rl.example import training

    models, bot_source = [], training.bot_source
    monkeypatch.setattr(training, "bot_source", lambda model: models.append(model) or bot_source(model))
    monkeypatch.setattr(training, "TABLES", 4)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.chdir(tmp_path)
    assert main(["--steps", "512", "--rules", "wild", "--out", "short_run.py"]) == 0

    written, (model,) = runpy.run_path("short_run.py"), models
    env, over = rl.gym_env("wild"), False
    seen, _ = env.reset(seed=0)
    while not over:
        view = env.game.view(0)
        logits = model.policy.get_distribution(model.policy.obs_to_tensor(seen)[0]).distribution.logits
        gaps = np.subtract(written["scores"](view), logits.tolist()[0])
        assert np.ptp(gaps) < 0.005 < np.ptp(logits.tolist()) / 10
        seen, _, over, _, _ = env.step(number_of(written["Trained"]().choose(view)))

    capsys.readouterr()
    assert cli.main(["arena", "short_run:Trained", "classic", "--games=4", "--jobs=1"]) == 0
    assert "short_run:Trained" in capsys.readouterr().out
    tiny_round = "--rules=wild", "--set=opening_minimum=true"  # It has five bids.
    assert cli.main(["exploit", "short_run:Trained", *tiny_round, "--json"]) == 0
    assert 0 <= json.loads(capsys.readouterr().out)["exploitability"] <= 1
    assert find_bots(["short_run:Trained"]).ids == ("short_run:Trained",)


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("--out=mine.py", "already exists"),
        ("--out=my bot.py", "a module's name"),
        ("--out=nowhere/bot.py", "a folder that exists"),
        ("--steps=0", "at least 1"),
    ],
)
def test_a_bad_option_is_refused_before_training(argument, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("mine")
    with pytest.raises(SystemExit):
        main([argument])
    assert cause in capsys.readouterr().err
    assert (tmp_path / "mine.py").read_text() == "mine"
