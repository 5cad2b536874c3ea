"""Bots that a site's builder has added with `--bot`. Their ids have the form `module:Class`."""

from importlib import import_module

from liarsdice.bots import own_ids
from liarsdice.bots.base import Bot

MAX_ID = 100
STAND_IN = "classic"  # plays for a bot that fails, or that this site does not have


def here() -> tuple[str, ...]:
    """The ids of the bots built into this site."""
    return own_ids.IDS


def is_own(bot: object) -> bool:
    """Whether this has the form of an added bot's id. The bot need not be on this site."""
    if not isinstance(bot, str) or len(bot) > MAX_ID:
        return False
    module, _, name = bot.partition(":")
    return all(map(str.isidentifier, (*module.split("."), name)))


def class_name(bot: str) -> str:
    return bot.partition(":")[2]


def create(bot: str, seed: int) -> Bot:
    """Makes an added bot. Raises LookupError if it is not built in, so that a save cannot import code."""
    if bot not in here():
        raise LookupError(f"this site was built without {bot}")
    player: Bot = getattr(import_module(bot.partition(":")[0]), class_name(bot))(seed)
    return player
