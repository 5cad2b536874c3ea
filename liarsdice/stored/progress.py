"""What the coach remembers of the player's last reviewed games."""

from typing import NamedTuple, cast, get_args

from liarsdice.coach.habits import Habit
from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.stored.drill import read_puzzle
from liarsdice.stored.replay import Replay

FORMAT = Format("liarsdice-progress")
RECENT = 10
# How many ids are kept so that no game is added twice. Only games that are still saved can come back.
REMEMBERED = 100


class SavedMistake(NamedTuple):
    """A mistake in a reviewed game. `gap` is the extra risk that it took, in percentage points."""

    habit: Habit
    gap: int
    puzzle: Replay | None = None  # its position, until the player has solved it

    def to_document(self) -> Document:
        return {"habit": self.habit, "gap": self.gap, "puzzle": self.puzzle and self.puzzle.fields()}

    @classmethod
    def from_document(cls, document: Document) -> "SavedMistake":
        if (habit := field(document, "habit", str)) not in get_args(Habit):
            raise BadSave("the kind of mistake is unknown")
        puzzle = None if document.get("puzzle") is None else read_puzzle(field(document, "puzzle", dict))
        return cls(cast(Habit, habit), _points(document, "gap"), puzzle)


class ReviewedGame(NamedTuple):
    id: str
    accuracy: int
    slips: tuple[SavedMistake, ...] = ()

    def to_document(self) -> Document:
        return {
            "id": self.id,
            "accuracy": self.accuracy,
            "slips": [*map(SavedMistake.to_document, self.slips)],
        }

    @classmethod
    def from_document(cls, document: Document) -> "ReviewedGame":
        slips = tuple(map(SavedMistake.from_document, items(document, "slips", dict)))
        return cls(field(document, "id", str), _points(document, "accuracy"), slips)


class Progress(NamedTuple):
    games: tuple[ReviewedGame, ...] = ()  # oldest first
    counted: tuple[str, ...] = ()  # the ids of games already added

    @property
    def slips(self) -> list[SavedMistake]:
        return [slip for game in self.games for slip in game.slips]

    def with_game(self, game: ReviewedGame) -> "Progress":
        """Adds a game. One already here is replaced only if a solved table has since removed a mistake."""
        if game.id not in self.counted:
            return Progress((*self.games, game)[-RECENT:], (*self.counted, game.id)[-REMEMBERED:])
        games = (
            game if old.id == game.id and len(game.slips) < len(old.slips) else old for old in self.games
        )
        return self._replace(games=tuple(games))

    def merged(self, other: "Progress") -> "Progress":
        """Joins two lists of games, each game once. The other's go first unless it continues this one."""
        ahead = bool(self.games) and self.games[-1].id in other.counted
        mine, theirs = ({game.id: game for game in each.games} for each in (self, other))
        earlier, later = (mine, theirs) if ahead else (theirs, mine)
        order = [*(id for id in earlier if id not in later), *later]
        counted = dict.fromkeys((*other.counted, *self.counted, *order)[::-1])
        games = tuple((theirs | mine)[id] for id in order)
        return Progress(games[-RECENT:], tuple(counted)[:REMEMBERED][::-1])

    def without(self, solved: Replay) -> "Progress":
        def kept(slip: SavedMistake) -> SavedMistake:
            return slip._replace(puzzle=None) if slip.puzzle == solved else slip

        games = (game._replace(slips=tuple(map(kept, game.slips))) for game in self.games)
        return self._replace(games=tuple(games))

    def to_document(self) -> Document:
        return FORMAT.stamp(games=[*map(ReviewedGame.to_document, self.games)], counted=list(self.counted))

    @classmethod
    def from_document(cls, document: Document) -> "Progress":
        document = FORMAT.upgrade(document)
        games = tuple(map(ReviewedGame.from_document, items(document, "games", dict)[-RECENT:]))
        return cls(games, tuple(items(document, "counted", str)))


def _points(document: Document, name: str) -> int:
    if not 0 <= (points := field(document, name, int)) <= 100:
        raise BadSave(f'"{name}" must be from 0 to 100')
    return points
