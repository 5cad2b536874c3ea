"""Liar's Dice as a Gymnasium environment: one learner, at seat 0, among bots.

Observation   The 460 numbers of `liarsdice.engine.observation`. The legal moves are marked in
              `info["action_mask"]`, and by `action_masks()`, which is where sb3-contrib looks.
Actions       0 is Liar and 1 is Exact. A bid is 12 × (count − 1) + face + 1, and 6 more if it is plain.
Reward        At the end, the winners share 1 and the losers share −1. An illegal move ends it with −1.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np
from gymnasium import Env
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from liarsdice import bots
from liarsdice.bots import roster
from liarsdice.engine.game import Game
from liarsdice.rl import rendering
from liarsdice.rl.episode import Episode, draw_seed
from liarsdice.rl.observing import Floats
from liarsdice.rl.options import TableOptions

BotFactory: TypeAlias = Callable[[int], bots.Bot]  # called with a seed, as a subclass of Bot is
Opponent: TypeAlias = str | BotFactory
Info: TypeAlias = dict[str, Any]

LEARNER = 0


class LiarsDiceGymEnv(Env[Floats, np.int64]):
    metadata = {"render_modes": rendering.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(self, options: TableOptions, opponents: Sequence[Opponent], render_mode: str | None) -> None:
        rendering.check_render_mode(render_mode)
        self.render_mode = render_mode
        self.observation_space, self.action_space = options.observation_space(), options.action_space()
        arguments = {"options": options, "opponents": opponents, "render_mode": render_mode}
        self.spec = EnvSpec(
            "LiarsDice-v0", f"{__name__}:LiarsDiceGymEnv", order_enforce=False, kwargs=arguments
        )
        self._options = options
        self._factories = [_factory(opponent) for opponent in opponents]
        self._started: Episode | None = None

    @property
    def game(self) -> Game:
        """The game being played. It holds every cup, so give the learner only `game.view(0)`."""
        return self._episode.game

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Plays up to the learner's first move. A deal that ends before that is dealt again."""
        super().reset(seed=seed)
        while True:
            self._started = Episode(self._options, self.np_random)
            self._bots = [factory(draw_seed(self.np_random)) for factory in self._factories]
            observation, info = self._play_bots()
            if self._episode.turn == LEARNER:
                return observation, info

    def step(self, action: np.int64 | int) -> tuple[Floats, float, bool, bool, Info]:
        if self._episode.turn is None:
            raise ResetNeeded("the episode is over: call reset()")
        self._episode.try_action(action)
        observation, info = self._play_bots()
        over = self._episode.turn is None
        return observation, self._episode.rewards()[LEARNER] if over else 0.0, over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._episode.action_mask(LEARNER).astype(bool)

    def render(self) -> Any:
        """Shows the table as the learner sees it."""
        return rendering.render(self.game.view(LEARNER), self.render_mode)

    @property
    def _episode(self) -> Episode:
        if self._started is None:
            raise ResetNeeded("no episode has started: call reset()")
        return self._started

    def _play_bots(self) -> tuple[Floats, Info]:
        """Plays until the learner's turn or the end, and returns what the learner then sees."""
        episode = self._episode
        while (turn := episode.turn) is not None and turn != LEARNER:
            episode.play(self._bots[turn - 1].choose(episode.game.view(turn)))
        if self.render_mode == "human":
            self.render()
        return episode.observation(LEARNER), {"action_mask": episode.action_mask(LEARNER)}


def _factory(opponent: Opponent) -> BotFactory:
    if isinstance(opponent, str):
        roster.spec(opponent)  # refuses an unknown name
        return partial(bots.create, opponent)
    if not callable(opponent):
        raise ValueError(f"an opponent is a bot's name or a subclass of Bot, not {opponent!r:.60}")
    return opponent
