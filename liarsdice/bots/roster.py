"""The list of computer players, and the files that each needs. Importing it imports none of them."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from liarsdice.bots import solved_tables
from liarsdice.engine.rules import Rules


class RequiredFiles(NamedTuple):
    """The solved tables that a bot needs, and the bot that it plays as without them."""

    for_game: Callable[[Rules], tuple[str, ...]]
    for_round: Callable[[Rules, Sequence[int], int], str | None]
    stand_in: str


class BotSpec(NamedTuple):
    """Where to import a bot from, and the files that it needs."""

    module: str
    class_name: str
    files: RequiredFiles | None = None


_TABLES = RequiredFiles(solved_tables.tables_for, solved_tables.table_for, stand_in="shark")

ROSTER: Mapping[str, BotSpec] = MappingProxyType(
    {
        "random": BotSpec("liarsdice.bots.random", "Random"),
        "easy": BotSpec("liarsdice.bots.easy", "Easy"),
        "classic": BotSpec("liarsdice.bots.classic", "Classic"),
        "shark": BotSpec("liarsdice.bots.shark", "Shark"),
        "solver": BotSpec("liarsdice.bots.solver", "Solver", _TABLES),
        "gambler": BotSpec("liarsdice.bots.gambler", "Gambler"),
        "fox": BotSpec("liarsdice.bots.fox", "Fox"),
        "master": BotSpec("liarsdice.bots.master", "Master"),
    }
)

# The rivals, weakest first, as `python build.py lab round-robin` finds them.
LADDER = ("easy", "classic", "gambler", "fox", "shark", "master")


def spec(bot_id: str) -> BotSpec:
    """Looks up a built-in bot. Raises ValueError if there is none with this id."""
    if not isinstance(bot_id, str) or bot_id not in ROSTER:
        raise ValueError(f"there is no bot called {bot_id!r}: choose from {', '.join(ROSTER)}")
    return ROSTER[bot_id]


def files_for_game(bot_id: str, rules: Rules) -> tuple[str, ...]:
    """Every file that the bot could need in a game under these rules, in about the order that it would."""
    files = spec(bot_id).files
    return files.for_game(rules) if files else ()


def files_for_round(bot_id: str, rules: Rules, dice_left: Sequence[int], seat: int) -> tuple[str, ...]:
    """The files that the bot would play this round from at `seat`."""
    files = spec(bot_id).files
    name = files.for_round(rules, dice_left, seat) if files else None
    return (name,) if name else ()


def stand_in(bot_id: str) -> str:
    """The bot that this one plays as without its files: itself, if it needs none."""
    files = spec(bot_id).files
    return files.stand_in if files else bot_id
