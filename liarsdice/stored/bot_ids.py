"""Which bots a document may name, and which of them the first release can read."""

from collections.abc import Iterable

from liarsdice.bots import own
from liarsdice.bots.roster import ROSTER

# Version 1 of every format knows these alone, and takes any other for damage.
IN_VERSION_1 = ("random", "easy", "classic", "shark", "solver")


def is_bot(bot: object) -> bool:
    """Also true of someone's own bot that this site does not have."""
    return bot in tuple(ROSTER) or own.is_own(bot)


def fit_version_1(bots: Iterable[str | None]) -> bool:
    return all(bot is None or bot in IN_VERSION_1 for bot in bots)
