"""The table that an environment plays at, and the spaces that follow from it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from liarsdice.engine.hands import highest_worth
from liarsdice.engine.numbering import CALLS, KINDS
from liarsdice.engine.observation import SIZE
from liarsdice.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS, Rules
from liarsdice.engine.seating import seat_players

# No number of an observation is further from zero. The largest are a count over 4, which is at most 14,
# and half the honesty of five seats, which is at most 13.8.
OBSERVATION_BOUND = 14.0


class TableOptions(NamedTuple):
    rules: Rules
    names: tuple[str, ...]
    dice: tuple[int, ...]
    one_round: bool
    actions: int  # how many move numbers it takes to reach the highest bid at this table

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(self.actions)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(-OBSERVATION_BOUND, OBSERVATION_BOUND, (SIZE,), np.float32)


def table_options(
    rules: str | Rules, seats: int, dice: Sequence[int] | None, one_round: bool
) -> TableOptions:
    """Checks an environment's arguments. Raises ValueError with the cause."""
    if isinstance(rules, str):
        if rules not in PRESETS:
            raise ValueError(f"there is no preset called {rules!r:.40}: choose from {', '.join(PRESETS)}")
        rules = PRESETS[rules]
    if not isinstance(seats, int | np.integer) or not MIN_SEATS <= seats <= MAX_SEATS:
        raise ValueError(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats!r:.40}")
    seating = seat_players(rules, [f"player_{seat}" for seat in range(seats)], dice, 0)
    # A smaller hand can be worth more: five alike count as seven, and six alike as six.
    highest = sum(
        max(highest_worth(rules, size, rules.ones != "ordinary") for size in range(1, held + 1))
        for held in seating.dice
    )
    return TableOptions(rules, seating.names, seating.dice, bool(one_round), CALLS + highest * KINDS)
