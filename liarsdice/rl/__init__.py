"""Environments for reinforcement learning. They need the `rl` extra, and docs/research.md describes them.

All three take the same options for the table. `rules` is a preset's name or a `Rules`. `dice` gives each
seat's dice at the start. With `one_round` an episode is a game's first round, and otherwise the whole game.
"""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from liarsdice.engine.rules import Rules

if TYPE_CHECKING:
    from pettingzoo import AECEnv

    from liarsdice.rl.batched import BatchEnv
    from liarsdice.rl.single_agent import LiarsDiceGymEnv, Opponent

__all__ = ["batch_env", "env", "gym_env"]

_EXTRA_MODULES = ("gymnasium", "numba", "numpy", "pettingzoo")


def env(
    rules: str | Rules = "pub",
    seats: int = 2,
    render_mode: str | None = None,
    *,
    dice: Sequence[int] | None = None,
    one_round: bool = False,
) -> "AECEnv":
    """A PettingZoo AEC environment with an agent at each seat."""
    _require_extra()
    from liarsdice.rl.aec import wrapped_env
    from liarsdice.rl.options import table_options

    return wrapped_env(table_options(rules, seats, dice, one_round), render_mode)


def gym_env(
    rules: str | Rules = "pub",
    opponents: "Opponent | Sequence[Opponent]" = "classic",
    render_mode: str | None = None,
    *,
    dice: Sequence[int] | None = None,
    one_round: bool = False,
) -> "LiarsDiceGymEnv":
    """A Gymnasium environment with the learner at seat 0. An opponent is a bot's name or a `Bot` subclass."""
    _require_extra()
    from liarsdice.rl.options import table_options
    from liarsdice.rl.single_agent import LiarsDiceGymEnv

    others = (
        list(opponents) if isinstance(opponents, Sequence) and not isinstance(opponents, str) else [opponents]
    )
    return LiarsDiceGymEnv(table_options(rules, 1 + len(others), dice, one_round), others, render_mode)


def batch_env(
    rules: str | Rules = "pub",
    seats: int = 2,
    tables: int = 512,
    *,
    dice: Sequence[int] | None = None,
    one_round: bool = False,
) -> "BatchEnv":
    """Many tables that each take one move a step, for self-play."""
    _require_extra()
    from liarsdice.rl.batched import BatchEnv
    from liarsdice.rl.options import table_options

    return BatchEnv(table_options(rules, seats, dice, one_round), tables)


def _require_extra() -> None:
    if missing := [name for name in _EXTRA_MODULES if not find_spec(name)]:
        raise ModuleNotFoundError(
            f"liarsdice.rl needs the `rl` extra, as it lacks {', '.join(missing)}. "
            'Run: pip install "liarsdice[rl]", or in a checkout: pip install ".[rl]"',
            name=missing[0],
        )
