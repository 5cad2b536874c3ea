"""The computers' names. Saves and messages hold them as written here, in every language."""

from collections.abc import Collection

from liarsdice.bots import own

# Each bot's own character. No other bot uses it, so a rival's portrait says how its seat plays.
RIVALS = {
    "easy": "mara",
    "classic": "otto",
    "gambler": "finch",
    "fox": "juno",
    "shark": "bram",
    "master": "sable",
}
# Characters for any bot. A full table leaves one spare, in case a person has taken one of the names.
REGULARS = ("ines", "kit", "hugo", "noor", "teo", "wren", "lars", "yuki")
ROBOT = "robot"  # the portrait of a custom bot

# Each name by id. A computer saved under any other name gets the portrait at its seat's index here.
CHARACTERS = {id: id.title() for id in ("mara", "finch", "otto", "juno", "bram", "sable", *REGULARS)}
_IDS = {name: id for id, name in CHARACTERS.items()}


def character_of(name: str, seat: int, bot: str) -> str:
    """The character for a computer that was saved under this name, which in a file may be any name."""
    if own.is_own(bot):
        return ROBOT
    # "Mara 2" is the computer Mara, at a table where a person has that name too.
    return _IDS.get(name.rstrip(" 0123456789")) or [*CHARACTERS][seat]


def regulars_besides(names: Collection[str]) -> list[str]:
    return [id for id in REGULARS if CHARACTERS[id] not in names]


def usual_name(bot: str) -> str | None:
    """The name that goes with this bot, if one does."""
    if own.is_own(bot):
        return own.class_name(bot)
    return CHARACTERS[RIVALS[bot]] if bot in RIVALS else None
