"""The errors that the engine raises."""

from typing import Literal

Fault = Literal["damaged", "newer", "too_big", "foreign"]


class IllegalMove(ValueError):
    """The rules do not allow this now. The message says why, and the game is unchanged."""


class BadSave(ValueError):
    """Stored data cannot be loaded whole. The message names the cause."""

    def __init__(self, message: str, fault: Fault = "damaged") -> None:
        super().__init__(message)
        self.fault = fault


class RulesClash(ValueError):
    """Two rules make no sense together. `clash` names the pair, so that a screen can use its own words."""

    def __init__(self, message: str, clash: str = "") -> None:
        super().__init__(message)
        self.clash = clash
