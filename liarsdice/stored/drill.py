"""A few positions to practise, and how far the player has got."""

from typing import NamedTuple

from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.moves import Move
from liarsdice.engine.saves import move_from_event, move_to_event
from liarsdice.stored.match import DraftBid, read_draft, write_draft
from liarsdice.stored.replay import Replay

FORMAT = Format("liarsdice-drill")
LENGTH = 5


class Drill(NamedTuple):
    puzzles: tuple[Replay, ...] = ()
    own: int = 0  # how many puzzles, at the front, come from the player's games
    answers: tuple[Move, ...] = ()
    at: int = 0  # the puzzle on show, or one past the last
    draft: DraftBid | None = None

    @property
    def under_way(self) -> bool:
        return self.at < len(self.puzzles)

    def to_document(self) -> Document:
        return FORMAT.stamp(
            puzzles=[puzzle.fields() for puzzle in self.puzzles],
            own=self.own,
            answers=[*map(move_to_event, self.answers)],
            at=self.at,
            picker=self.draft and write_draft(self.draft),
        )

    @classmethod
    def from_document(cls, document: Document) -> "Drill":
        document = FORMAT.upgrade(document)
        puzzles = tuple(map(read_puzzle, items(document, "puzzles", dict)))
        answers, at = (
            tuple(map(move_from_event, items(document, "answers", list))),
            field(document, "at", int),
        )
        if not 0 <= at <= len(answers) <= min(at + 1, len(puzzles)) or len(puzzles) > LENGTH:
            raise BadSave("the answers do not fit the positions")
        if any(puzzle.state.bidding.refusal(move) for puzzle, move in zip(puzzles, answers, strict=False)):
            raise BadSave("an answer is not a legal move")
        drill = cls(puzzles, field(document, "own", int), answers, at)
        if document.get("picker") is None or not drill.under_way:
            return drill
        return drill._replace(draft=read_draft(field(document, "picker", dict), puzzles[at].state))


def read_puzzle(document: Document) -> Replay:
    """Reads a position to practise: a game in which the person in seat 0 is to move."""
    puzzle = Replay.from_fields(document)
    if puzzle.state.turn != 0 or None in puzzle.state.hands or puzzle.bots[0] or not all(puzzle.bots[1:]):
        raise BadSave("a position to practise is not the player's turn against computers")
    return puzzle
