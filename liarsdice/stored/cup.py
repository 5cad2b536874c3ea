"""One player's dice cup, for a table where the bids are spoken."""

from random import Random
from typing import NamedTuple

from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.hands import roll_hand
from liarsdice.engine.moves import FACES, Hand
from liarsdice.engine.rules import Rules
from liarsdice.engine.saves import add_short_rule, rules_from_document, rules_to_document

FORMAT = Format("liarsdice-cup", (add_short_rule,))
MAX_UNDO = 20


class DiceCup(NamedTuple):
    rules: Rules
    left: int  # dice, or lives where a lost round costs a life
    earlier: tuple[int, ...] = ()  # past values of `left`, for undo
    rolls: int = 0
    hand: Hand = ()
    lifted: bool = False
    game: int = 1  # shown with `rolls`, so that nobody can hide a reroll by starting a new game

    @classmethod
    def fresh(cls, rules: Rules, after: "DiceCup | None" = None) -> "DiceCup":
        return cls(rules, _full(rules), game=after.game + bool(after.rolls) if after else 1)

    @property
    def full(self) -> int:
        return _full(self.rules)

    @property
    def used(self) -> bool:
        return bool(self.rolls or self.earlier)

    def rolled(self, random: Random) -> "DiceCup":
        size = self.rules.dice if self.rules.penalty == "life" else self.left
        hand = roll_hand(self.rules, size, lambda: random.randint(1, 6))
        return self._replace(rolls=self.rolls + 1, hand=hand, lifted=False)

    def changed(self, by: int) -> "DiceCup":
        return self._replace(left=self.left + by, earlier=(*self.earlier, self.left)[-MAX_UNDO:])

    def undone(self) -> "DiceCup":
        return self._replace(left=self.earlier[-1], earlier=self.earlier[:-1])

    def to_document(self) -> Document:
        return FORMAT.stamp(**self._asdict() | {"rules": rules_to_document(self.rules)})

    @classmethod
    def from_document(cls, document: Document) -> "DiceCup":
        document = FORMAT.upgrade(document)
        cup = cls(
            rules_from_document(field(document, "rules", dict)),
            field(document, "left", int),
            tuple(items(document, "earlier", int)),
            field(document, "rolls", int),
            tuple(items(document, "hand", int)),
            field(document, "lifted", bool),
            field(document, "game", int),
        )
        if not all(0 <= left <= cup.full for left in (cup.left, *cup.earlier)):
            raise BadSave("the cup holds more than its rules allow")
        if not all(0 <= number < 10**9 for number in (cup.rolls, cup.game)):
            raise BadSave("the cup's roll or game number is out of range")
        if len(cup.hand) > cup.rules.dice or not set(cup.hand) <= set(FACES):
            raise BadSave("the cup's dice are not valid")
        return cup


def _full(rules: Rules) -> int:
    return rules.lives if rules.penalty == "life" else rules.dice
