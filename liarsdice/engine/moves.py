"""What a seat can do on its turn. Moves are hashable values; `Bidding` says which are legal."""

from dataclasses import dataclass
from typing import TypeAlias

FACES = (1, 2, 3, 4, 5, 6)

Hand: TypeAlias = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Bid:
    """There are at least `count` dice showing `face`. Ones do not count towards a `plain` bid."""

    count: int
    face: int
    plain: bool = False

    def __str__(self) -> str:
        return f"{self.count}×{self.face}{' plain' if self.plain else ''}"


@dataclass(frozen=True, slots=True)
class Liar:
    """The standing bid is false."""

    def __str__(self) -> str:
        return "Liar"


@dataclass(frozen=True, slots=True)
class Exact:
    """The standing bid is exactly right: calza or spot on, whichever the rules have."""

    def __str__(self) -> str:
        return "Exact"


Call: TypeAlias = Liar | Exact
Move: TypeAlias = Bid | Liar | Exact
