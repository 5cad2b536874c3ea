"""The computer players. Each sees a `View`, never a `Game`."""

from importlib import import_module

from liarsdice.bots.base import Bot

__all__ = ["NAMES", "Bot", "create"]

NAMES = ("random", "easy", "classic", "shark", "solver")


def create(name: str, seed: int | None = None) -> Bot:
    """Makes one of the bots in NAMES. Without a seed its choices come from the operating system."""
    if name not in NAMES:
        raise ValueError(f"there is no bot called {name!r}: choose from {', '.join(NAMES)}")
    # Imported on demand, so that the page starts without the large ones.
    bot: Bot = getattr(import_module(f"{__name__}.{name}"), name.title())(seed)
    return bot
