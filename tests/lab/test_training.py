"""The command that trains `master`, at a small size."""

import sys

import numpy as np
import pytest

from liarsdice import Bid
from liarsdice.bots.master.network import Network
from liarsdice.engine.observation import observe
from tests.tables import view_to_act

pytestmark = pytest.mark.slow


def test_a_stopped_run_goes_on_to_the_same_weights_which_play_alike_in_plain_python(tmp_path, monkeypatch):
    # One test, and imported here, so that only one process loads PyTorch and compiles the trainer.
    import torch

    from lab.training.master import __main__ as command
    from lab.training.master import watching
    from lab.training.master.model import forward, read_parameters, weights_file

    def train(name, *options):
        out = tmp_path / f"{name}.bin"
        small = "--steps", "6", "--tables", "64", "--watched", "1"
        assert command.main([*small, "--work", str(tmp_path / name), "--out", str(out), *options]) == 0
        return out.read_bytes()

    monkeypatch.setattr(command, "STEPS_PER_CHECKPOINT", 5)
    monkeypatch.setattr(watching, "TABLES", {"shark": [("pub", 2), ("bar", 3)], "solver": [("wild", 2)]})
    whole = train("whole")
    assert train("whole") == whole  # from the checkpoints at step 5, after the imitations have joined
    assert train("other", "--seed", "4") != whole
    with monkeypatch.context() as patch:
        patch.setattr(command, "STAGES", command.STAGES[:1])
        assert train("first") != whole
    assert train("second", "--start", str(tmp_path / "first.bin")) == whole
    assert sys.float_info.min / 2 > 0, "training must leave the process's arithmetic as it was"
    with pytest.raises(SystemExit):
        train("whole", "--seed", "4")

    assert weights_file(read_parameters(whole)) == whole
    parameters = {name: 2 * each.detach() for name, each in read_parameters(whole).items()}  # for a spread
    seen = observe(view_to_act("bar", "12335 11111 22222 33333", Bid(5, 3), Bid(5, 4, True)))
    estimates = Network(weights_file(parameters)).run(seen)
    legal = torch.tensor([move is not None for move in seen.shortlist])
    outputs = forward(parameters, torch.tensor([seen.numbers]), torch.tensor([seen.odds]))
    policy, *others = (each[0, legal] for each in outputs)
    expected = torch.stack([policy.softmax(0), *(each.sigmoid() for each in others)], 1).numpy()
    found = np.array([(each.share, *each[2:]) for each in estimates.values()])
    assert found[1:] == pytest.approx(expected[1:], abs=0.02)  # a call's risks are not learnt
    assert expected[1:, 2].std() > 0.1
