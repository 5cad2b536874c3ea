"""A daily table in words."""

from collections.abc import Sequence

from liarsdice.text import _, language
from liarsdice.text.rule_names import preset_names


def short_table_words(rules: str, players: int) -> str:
    """The rules and the number of players, such as "Dudo for 3"."""
    return _("{rules} for {players}", rules=preset_names()[rules], players=players)


def table_words(rules: str, names: Sequence[str]) -> str:
    return _("{rules}, against {names}", rules=preset_names()[rules], names=language().series(names))
