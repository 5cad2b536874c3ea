"""Scores of the form "so many out of so many"."""

from collections.abc import Iterable
from typing import NamedTuple

from liarsdice.engine.documents import Document, items
from liarsdice.engine.errors import BadSave

MAX_TALLY = 10**9


class Tally(NamedTuple):
    good: int = 0
    total: int = 0

    def plus(self, good: int, total: int = 1) -> "Tally":
        return Tally(self.good + good, self.total + total)


def sum_of(tallies: Iterable[tuple[int, int]]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def read_tally(document: Document, name: str) -> Tally:
    numbers = items(document, name, int)
    if len(numbers) != 2 or not 0 <= numbers[0] <= numbers[1] <= MAX_TALLY:
        raise BadSave(f'"{name}" must be two numbers, the first no larger than the second')
    return Tally(*numbers)
