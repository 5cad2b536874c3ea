"""Every word that players see, in whole sentences. To translate the game, translate this package.

A {blank} is filled in by name, so a translation may move it.
"""

from typing import NamedTuple


class Plural(NamedTuple):
    one: str
    many: str

    def pick(self, count: int) -> str:
        return self.one if count == 1 else self.many

    def of(self, count: int) -> str:
        return self.pick(count).format(count=count)


class Person(NamedTuple):
    """A sentence said to the player, and the same said of {name}."""

    you: str
    other: str
