"""Views and moves as numbers, exactly as the learning environments have them.

This needs only the standard library, so a policy trained in `liarsdice.rl` can play as a bot in the browser.
"""

from liarsdice.engine import observation
from liarsdice.engine.numbering import move_of, number_of
from liarsdice.engine.view import View

__all__ = ["move_of", "number_of", "observe"]


def observe(view: View) -> list[float]:
    """The observation that an environment gives this seat. Raises ValueError between rounds."""
    if view.turn is None:
        raise ValueError("no round is under way, so there is nothing to observe")
    return [float(number) for number in observation.observe(view).numbers]
