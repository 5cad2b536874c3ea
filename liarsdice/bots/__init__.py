"""The computer players. Each sees a `View`, never a `Game`."""

from importlib import import_module

from liarsdice.bots import roster
from liarsdice.bots.base import Bot

__all__ = ["NAMES", "Bot", "create"]

NAMES = tuple(roster.ROSTER)


def create(name: str, seed: int | None = None) -> Bot:
    """Makes one of the bots in NAMES. Without a seed its choices come from the operating system."""
    spec = roster.spec(name)
    # Imported on demand, so that the page starts without the large ones.
    bot: Bot = getattr(import_module(spec.module), spec.class_name)(seed)
    return bot
