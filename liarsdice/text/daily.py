"""A daily table in words."""

from collections.abc import Sequence

from liarsdice.stored.characters import usual_name
from liarsdice.text import _, language
from liarsdice.text.rule_names import preset_names


def short_table_words(rules: str, rivals: Sequence[str]) -> str:
    """The rules and the number of players, such as "Dudo for 3"."""
    return _("{rules} for {players}", rules=preset_names()[rules], players=len(rivals) + 1)


def table_words(rules: str, rivals: Sequence[str]) -> str:
    names = language().series([usual_name(bot) or bot for bot in rivals])
    return _("{rules}, against {names}", rules=preset_names()[rules], names=names)
