"""Learns by policy gradient with an entropy bonus, which keeps self-play from going round in circles.

The network also learns whether each move's claim is so, and the risk of losing the round either way. The
gradient uses those risks for all moves at once, and the result of the round corrects that of the move made.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from lab.training.master.games import SHARK, SOLVER, Games, random_games
from lab.training.master.imitation import imitate
from lab.training.master.model import PRECISION, Parameters, forward, log_policy, player
from lab.training.master.optimiser import Optimiser
from lab.training.master.rounds import play_round
from lab.training.master.stages import Stage
from liarsdice.engine.numbering import CALLS

BATCH = 2048
# The weights of the losses, beside the policy's.
BELIEF_LOSS, RISK_LOSS = 0.02, 0.25
# The network that is kept is a running mean of the one that trains, which circles round the equilibrium.
AVERAGING = 0.02
GAMES_DRAWN = 4  # for each table. New games are copied from these, and they are drawn again now and then.
ROUNDS_PER_DRAW = 100


class Trainer:
    """Each step plays a round at every table and learns from it. The seed and the step fix what is drawn."""

    def __init__(
        self, start: Parameters, stage: Stage, seed: int, tables: int, watched: Sequence[Sequence[Path]]
    ) -> None:
        """`watched` has the files of Shark's moves, and then those of the solver's."""
        self._stage, self._watched = stage, watched
        self.seed, self.steps, self.step = seed, stage.steps, 0
        self.parameters = start
        self.average: Parameters = {name: each.detach().clone() for name, each in self.parameters.items()}
        self._optimiser = Optimiser(self.parameters)
        self._games = random_games(np.random.default_rng(seed), tables, stage)
        self._fresh: Games | None = None
        self.imitations: list[Parameters] = []

    def take_step(self) -> dict[str, float]:
        """Returns figures that show how training is going."""
        random = np.random.default_rng([self.seed, self.step])
        progress = self.step / self.steps
        rate = np.interp(progress, (0, 1), self._stage.learning_rate).item()
        first_bonus, last_bonus = self._stage.entropy_bonus
        bonus = first_bonus * (last_bonus / first_bonus) ** min(1, 1.25 * progress)
        if progress >= self._stage.imitations_join and not self.imitations:
            self.imitations = [imitate(self.average, files, random) for files in self._watched]
            self._fresh = None
        self._replace_finished_games(random)
        samples, rewards = play_round(
            self._games, player(self.parameters), [*map(player, self.imitations)], random
        )
        columns = [torch.from_numpy(column) for column in samples]
        order = torch.from_numpy(random.permutation(len(samples.made)))
        losses = []
        for rows in order.split(BATCH)[: max(1, len(order) // BATCH)]:
            loss, parts = _loss(self.parameters, [column.index_select(0, rows) for column in columns], bonus)
            self._optimiser.lower(loss, rate)
            losses.append(parts.tolist())
        for name, each in self.average.items():
            each.lerp_(self.parameters[name].detach(), max(AVERAGING, 1 / (self.step + 1)))
        self.step += 1
        figures = dict(zip(("entropy", "belief", "risk"), np.mean(losses, 0).tolist(), strict=True))
        imitated = self._games.imitated
        for name, seats in (
            ("v weak", self._games.weak),
            ("v shark", imitated == SHARK),
            ("v solver", imitated == SOLVER),
        ):
            figures[name] = float(rewards[seats[:, 1]].sum() / max(1, seats[:, 1].sum()))
        return figures

    def save(self, path: Path) -> None:
        """Writes all that is needed to go on. The old file stays whole until the new one is."""
        state = {
            "run": (self.seed, self.steps, len(self._games.tables)),
            "step": self.step,
            "parameters": self.parameters,
            "average": self.average,
            "imitations": self.imitations,
            "momenta": self._optimiser.momenta,
            "adam": self._optimiser.adam.state_dict(),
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
        self.step, self.average, self.imitations = state["step"], state["average"], state["imitations"]
        for name, each in self.parameters.items():
            each.detach().copy_(state["parameters"][name].detach())
        self._optimiser.momenta = state["momenta"]
        self._optimiser.adam.load_state_dict(state["adam"])
        for column, saved in zip(self._games, state["games"], strict=True):
            column.view(np.uint8)[:] = saved.numpy()

    def _replace_finished_games(self, random: np.random.Generator) -> None:
        tables = self._games.tables
        if self._fresh is None or self.step % ROUNDS_PER_DRAW == 0:
            drawing = np.random.default_rng([self.seed, self.step // ROUNDS_PER_DRAW, 1])
            self._fresh = random_games(drawing, GAMES_DRAWN * len(tables), self._stage, bool(self.imitations))
        network_is_in = ((tables["dice"] > 0) & ~self._games.weak & (self._games.imitated == 0)).any(1)
        finished = np.flatnonzero(tables["over"] | ~network_is_in)
        picked = random.integers(len(self._fresh.tables), size=len(finished))
        for column, fresh in zip(self._games, self._fresh, strict=True):
            column[finished] = fresh[picked]


def _loss(parameters: Parameters, batch: list[Tensor], bonus: float) -> tuple[Tensor, Tensor]:
    """The loss for a batch with the columns of `Samples`, and the figures that `take_step` returns."""
    numbers, odds, legal, right, risks, made, drawn_with, lost, surprise = batch
    outputs = forward(parameters, numbers.to(PRECISION), odds)

    def of_move_made(values: Tensor) -> Tensor:
        return values.gather(1, made[:, None])[:, 0]

    logs = log_policy(outputs, legal)
    policy = logs.exp()
    entropy = -(policy * logs).sum(1).mean()
    correction = (of_move_made(policy) / drawn_with).clamp(max=3) * surprise
    policy_loss = ((policy * risks).sum(1) + correction).mean() - bonus * entropy
    in_doubt = (odds * (1 - odds)).sign()
    belief_loss = cross_entropy(outputs.right, right.float(), in_doubt, reduction="sum") / len(made)
    risk = of_move_made(outputs.risk_if_right).where(of_move_made(right), of_move_made(outputs.risk_if_wrong))
    risk_loss = cross_entropy(risk, lost, (made >= CALLS).float())
    loss = policy_loss + BELIEF_LOSS * belief_loss + RISK_LOSS * risk_loss
    return loss, torch.stack([entropy, belief_loss, risk_loss]).detach()
