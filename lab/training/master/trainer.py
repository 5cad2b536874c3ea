"""Learns by policy gradient with an entropy bonus, which in self-play settles near an equilibrium.

The network also learns whether each move's claim is so, and the risk of losing the round either way. The
gradient uses those risks for all moves at once, and the result of the round corrects that of the move made.
"""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import pad

from lab.training.master.games import Games, random_games
from lab.training.master.model import Parameters, forward, new_parameters
from lab.training.master.rounds import play_round
from liarsdice.bots.master.weights import HEADS, LAYERS
from liarsdice.engine.numbering import CALLS
from liarsdice.rl.observing import Floats

BATCH = 2048
# PyTorch prepares its code anew for each shape that it meets, so moves are chosen in batches of a few sizes.
CHUNK, PADDED_TO = 768, 64
# Each of these moves from its first value to its second as training goes on.
LEARNING_RATE = 2e-3, 2e-5
ENTROPY_BONUS = 0.035, 0.006  # in units of risk
# The weights of the losses, beside the policy's.
BELIEF_LOSS, RISK_LOSS = 0.02, 0.25
# The network that is kept is a running mean of the one that trains, which circles round the equilibrium.
AVERAGING = 0.02
GAMES_DRAWN = 4  # for each table. New games are copied from these, and they are drawn again now and then.
ROUNDS_PER_DRAW = 100
PRECISION = torch.bfloat16 if torch.backends.cpu.get_cpu_capability() == "AVX512" else torch.float32


class Trainer:
    """Each step plays a round at every table and learns from it. The seed and the step fix what is drawn."""

    def __init__(self, seed: int, steps: int, tables: int) -> None:
        self.seed, self.steps, self.step = seed, steps, 0
        self.parameters = new_parameters(seed)
        self.average: Parameters = {name: each.detach().clone() for name, each in self.parameters.items()}
        self._optimisers = _optimisers(self.parameters)
        self._games = random_games(np.random.default_rng(seed), tables)
        self._fresh: Games | None = None
        self._acting = self.average

    def take_step(self) -> dict[str, float]:
        """Returns figures that show how training is going."""
        random = np.random.default_rng([self.seed, self.step])
        progress = self.step / self.steps
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = np.interp(progress, (0, 1), LEARNING_RATE).item()
        bonus = ENTROPY_BONUS[0] * (ENTROPY_BONUS[1] / ENTROPY_BONUS[0]) ** min(1, 1.25 * progress)
        self._replace_finished_games(random)
        self._acting = {name: each.detach().to(PRECISION) for name, each in self.parameters.items()}
        samples, rewards = play_round(self._games, self._run, random)
        columns = [torch.from_numpy(column) for column in samples]
        order = torch.from_numpy(random.permutation(len(samples.made)))
        losses = [
            self._learn([column.index_select(0, rows) for column in columns], bonus)
            for rows in order.split(BATCH)[: max(1, len(order) // BATCH)]
        ]
        for name, each in self.average.items():
            each.lerp_(self.parameters[name].detach(), max(AVERAGING, 1 / (self.step + 1)))
        self.step += 1
        figures = dict(zip(("entropy", "belief", "risk"), np.mean(losses, 0).tolist(), strict=True))
        return figures | {"reward among the weak": float(rewards[self._games.weak[:, 1]].mean())}

    def save(self, path: Path) -> None:
        """Writes all that is needed to go on. The old file stays whole until the new one is."""
        state = {
            "run": (self.seed, self.steps, len(self._games.tables)),
            "step": self.step,
            "parameters": self.parameters,
            "average": self.average,
            "optimisers": [each.state_dict() for each in self._optimisers],
            "games": [torch.from_numpy(column.view(np.uint8)) for column in self._games],
        }
        torch.save(state, path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)

    def load(self, path: Path) -> None:
        """Goes on from a checkpoint. Raises ValueError if it is of a run with other options."""
        state = torch.load(path)
        if state["run"] != (self.seed, self.steps, len(self._games.tables)):
            raise ValueError(
                "{} is of a run with --seed {} --steps {} --tables {}".format(path, *state["run"])
            )
        self.step, self.average = state["step"], state["average"]
        for name, each in self.parameters.items():
            each.detach().copy_(state["parameters"][name].detach())
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        for column, saved in zip(self._games, state["games"], strict=True):
            column.view(np.uint8)[:] = saved.numpy()

    def _replace_finished_games(self, random: np.random.Generator) -> None:
        tables = self._games.tables
        if self._fresh is None or self.step % ROUNDS_PER_DRAW == 0:
            drawing = np.random.default_rng([self.seed, self.step // ROUNDS_PER_DRAW, 1])
            self._fresh = random_games(drawing, GAMES_DRAWN * len(tables))
        network_is_in = ((tables["dice"] > 0) & ~self._games.weak).any(1)
        finished = np.flatnonzero(tables["over"] | ~network_is_in)
        picked = random.integers(len(self._fresh.tables), size=len(finished))
        for column, fresh in zip(self._games, self._fresh, strict=True):
            column[finished] = fresh[picked]

    def _run(self, numbers: Floats, odds: Floats) -> list[Floats]:
        results = np.empty((HEADS, *odds.shape), np.float32)
        for start in range(0, len(odds), CHUNK):
            size = min(CHUNK, len(odds) - start)
            inputs = [torch.from_numpy(each[start : start + size]) for each in (numbers, odds)]
            if size % PADDED_TO:
                inputs = [pad(each, (0, 0, 0, -size % PADDED_TO)) for each in inputs]
            results[:, start : start + size] = _chances(self._acting, *inputs)[:, :size].numpy()
        return list(results)

    def _learn(self, batch: list[Tensor], bonus: float) -> list[float]:
        loss, figures = _loss(self.parameters, batch, bonus)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.parameters.values(), 1.0)
        for optimiser in self._optimisers:
            optimiser.step()
            optimiser.zero_grad()
        return list(figures.tolist())


def _optimisers(parameters: Parameters) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers' weights, where it learns faster than Adam, and Adam for the rest."""
    hidden = [name for name in LAYERS if name not in ("bids", "calls")]
    rest = [each for name, each in parameters.items() if name not in hidden]
    return [
        torch.optim.Muon(
            [parameters[name] for name in hidden],
            weight_decay=0.05,
            momentum=0.9,
            adjust_lr_fn="match_rms_adamw",
        ),
        torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True),
    ]


def _chances(parameters: Parameters, numbers: Tensor, odds: Tensor) -> Tensor:
    policy, *logits = forward(parameters, numbers.to(PRECISION), odds)
    return torch.stack([policy, *(each.sigmoid() for each in logits)])


def _loss(parameters: Parameters, batch: list[Tensor], bonus: float) -> tuple[Tensor, Tensor]:
    """The loss for a batch with the columns of `Samples`, and the figures that `take_step` returns."""
    numbers, odds, legal, right, risks, made, drawn_with, lost, surprise = batch
    outputs = forward(parameters, numbers.to(PRECISION), odds)

    def of_move_made(values: Tensor) -> Tensor:
        return values.gather(1, made[:, None])[:, 0]

    log_policy = (outputs.policy + (legal.float() - 1) * 40).log_softmax(1)
    policy = log_policy.exp()
    entropy = -(policy * log_policy).sum(1).mean()
    correction = (of_move_made(policy) / drawn_with).clamp(max=3) * surprise
    policy_loss = ((policy * risks).sum(1) + correction).mean() - bonus * entropy
    in_doubt = (odds * (1 - odds)).sign()
    belief_loss = cross_entropy(outputs.right, right.float(), in_doubt, reduction="sum") / len(made)
    risk = of_move_made(outputs.risk_if_right).where(of_move_made(right), of_move_made(outputs.risk_if_wrong))
    risk_loss = cross_entropy(risk, lost, (made >= CALLS).float())
    loss = policy_loss + BELIEF_LOSS * belief_loss + RISK_LOSS * risk_loss
    return loss, torch.stack([entropy, belief_loss, risk_loss]).detach()
