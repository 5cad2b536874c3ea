"""Memoises a method's results for as long as its object lives.

Keeping `functools.cache(self.method)` on the object would make a reference cycle, and collecting each move's
search as garbage causes pauses longer than the move.
"""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

Owner = TypeVar("Owner", bound="Memo")
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Memo:
    def __init__(self) -> None:
        self.remembered: dict[object, Any] = {}


def memoised(method: Callable[[Owner, *Arguments], Result]) -> Callable[[Owner, *Arguments], Result]:
    def recall(self: Owner, *arguments: *Arguments) -> Result:
        key = method, arguments
        result: Result | None = self.remembered.get(key)
        if result is None:
            result = self.remembered[key] = method(self, *arguments)
        return result

    return recall
