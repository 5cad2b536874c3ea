"""Liar's Dice as a PettingZoo AEC environment, with the conventions of its classic games.

Agents        `player_0` to `player_7`. A seat that is out gets no more turns, but stays until the end.
Observation   A dict. `observation` is the 460 numbers of `liarsdice.engine.observation`, and `action_mask`
              holds 1 for each legal move of the agent whose turn it is.
Actions       0 is Liar and 1 is Exact. A bid is 12 × (count − 1) + face + 1, and 6 more if it is plain.
Rewards       At the end, the winners share 1 and the losers share −1. An illegal move ends the episode with
              −1 for its agent and 0 for the others.
"""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers
from pettingzoo.utils.env_logger import EnvLogger

from liarsdice.engine.game import Game
from liarsdice.rl import rendering
from liarsdice.rl.episode import Episode
from liarsdice.rl.options import TableOptions


def wrapped_env(options: TableOptions, render_mode: str | None) -> AECEnv:
    return wrappers.OrderEnforcingWrapper(LiarsDiceEnv(options, render_mode))


class LiarsDiceEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    metadata = {  # noqa: RUF012
        "name": "liars_dice_v0",
        "render_modes": rendering.RENDER_MODES,
        "is_parallelizable": False,
        "render_fps": 1,
    }

    def __init__(self, options: TableOptions, render_mode: str | None) -> None:
        super().__init__()
        rendering.check_render_mode(render_mode)
        self.render_mode = render_mode
        self.possible_agents = list(options.names)
        self.action_spaces = {agent: options.action_space() for agent in options.names}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=options.observation_space(),
                action_mask=spaces.Box(0, 1, (options.actions,), np.int8),
            )
            for agent in options.names
        }
        self._options = options
        self._random = np.random.default_rng()

    @property
    def game(self) -> Game:
        """The game being played. It holds every cup, so give an agent only `game.view(seat)`."""
        return self._episode.game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._episode = Episode(self._options, self._random)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self.possible_agents.index(agent)
        return {
            "observation": self._episode.observation(seat),
            "action_mask": self._episode.action_mask(seat),
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if not self._episode.try_action(action):
            EnvLogger.warn_on_illegal_move()
        self._pass_turn()

    def render(self) -> str | None:
        """Shows the table as the selected agent sees it."""
        seat = self.possible_agents.index(self.agent_selection)
        return rendering.render(self.game.view(seat), self.render_mode)

    def close(self) -> None:
        """Does nothing, as there is no window to close. PettingZoo asks for it beside `render`."""

    def _pass_turn(self) -> None:
        """Selects the agent to move, or else ends the episode for all of them."""
        if (turn := self._episode.turn) is None:
            self.rewards = dict(zip(self.agents, self._episode.rewards(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self.agent_selection = self.agents[turn or 0]
        if self.render_mode == "human":
            self.render()
