"""Trains a policy against one bot with sb3-contrib's MaskablePPO, and writes it out as a bot."""

import inspect
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from liarsdice import rl
from liarsdice.encoding import number_of
from liarsdice.rl.example import bot

TABLES = 32
STEPS_PER_UPDATE = 64  # at each table


class Simplified(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Makes a two-player game quicker to learn: seven actions, and a reward of ±1 for every round."""

    def __init__(self, rules: str, opponent: str) -> None:
        self.table = rl.gym_env(rules, opponent)
        super().__init__(self.table)
        self.action_space = gymnasium.spaces.Discrete(7)

    def action_masks(self) -> list[bool]:
        moves = bot.choices(self.table.game.view(0))
        return [action in moves for action in range(7)]

    def step(self, action: np.int64) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        game = self.table.game
        rounds_before, move = len(game.rounds), bot.choices(game.view(0))[int(action)]
        observation, _, terminated, truncated, info = self.table.step(number_of(move))
        reward = sum(-1.0 if 0 in finished.losers else 1.0 for finished in game.rounds[rounds_before:])
        return observation, reward, terminated, truncated, info


def train(rules: str, opponent: str, steps: int, seed: int) -> MaskablePPO:
    torch.set_num_threads(1)  # The network is too small to gain from more.
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(lambda: Simplified(rules, opponent), TABLES),
        learning_rate=lambda remaining: 2e-3 * max(remaining, 0),  # The last update overshoots `steps`.
        n_steps=STEPS_PER_UPDATE,
        batch_size=256,
        n_epochs=4,
        gamma=0.7,  # A move bears on its own round, and hardly on later ones.
        ent_coef=0.01,
        seed=seed,
        device="cpu",
        verbose=1,
    )
    return model.learn(steps, log_interval=10)


def bot_source(model: MaskablePPO) -> str:
    """The text of bot.py, followed by the policy's weights."""
    modules = *model.policy.mlp_extractor.policy_net, model.policy.action_net
    layers = [
        torch.column_stack([layer.bias, layer.weight]).double().round(decimals=4).tolist()
        for layer in modules
        if isinstance(layer, torch.nn.Linear)
    ]
    return f"{inspect.getsource(bot)}\n\nLAYERS += {layers}\n"
