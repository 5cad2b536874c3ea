"""What the coach remembers of the player's last reviewed games."""

from typing import NamedTuple, cast, get_args

from liarsdice.coach.habits import Habit
from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.stored.drill import read_puzzle
from liarsdice.stored.replay import Replay


def _set_old_scale_apart(document: Document) -> Document:
    return document | {"games": [], "old_games": document.get("games")}


FORMAT = Format("liarsdice-progress", (_set_old_scale_apart,))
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
    old_games: tuple[ReviewedGame, ...] = ()  # graded by release 2.0, which gave higher scores

    @property
    def slips(self) -> list[SavedMistake]:
        return [slip for game in (*self.old_games, *self.games) for slip in game.slips]

    def with_game(self, game: ReviewedGame) -> "Progress":
        """Adds a game, unless it has been added before."""
        if game.id in self.counted:
            return self
        return self._replace(
            games=(*self.games, game)[-RECENT:], counted=(*self.counted, game.id)[-REMEMBERED:]
        )

    def merged(self, other: "Progress") -> "Progress":
        """Joins the games on each scale, each game once."""
        games = _joined(self.games, other.games, other.counted)
        old_games = _joined(self.old_games, other.old_games, other.counted)
        ids = (game.id for game in (*old_games, *games))
        counted = dict.fromkeys((*other.counted, *self.counted, *ids)[::-1])
        return Progress(games[-RECENT:], tuple(counted)[:REMEMBERED][::-1], old_games[-RECENT:])

    def without(self, solved: Replay) -> "Progress":
        def kept(game: ReviewedGame) -> ReviewedGame:
            slips = (slip._replace(puzzle=None) if slip.puzzle == solved else slip for slip in game.slips)
            return game._replace(slips=tuple(slips))

        return self._replace(games=tuple(map(kept, self.games)), old_games=tuple(map(kept, self.old_games)))

    def to_document(self) -> Document:
        return FORMAT.stamp(
            games=[*map(ReviewedGame.to_document, self.games)],
            counted=list(self.counted),
            old_games=[*map(ReviewedGame.to_document, self.old_games)],
        )

    @classmethod
    def from_document(cls, document: Document) -> "Progress":
        document = FORMAT.upgrade(document)
        games, old_games = (
            tuple(map(ReviewedGame.from_document, items(document, name, dict)[-RECENT:]))
            for name in ("games", "old_games")
        )
        return cls(games, tuple(items(document, "counted", str)), old_games)


def _joined(
    own: tuple[ReviewedGame, ...], other: tuple[ReviewedGame, ...], other_counted: tuple[str, ...]
) -> tuple[ReviewedGame, ...]:
    """Both lists of games, each game once. The other's go first unless it continues this one."""
    ahead = bool(own) and own[-1].id in other_counted
    mine, theirs = ({game.id: game for game in games} for games in (own, other))
    earlier, later = (mine, theirs) if ahead else (theirs, mine)
    return tuple((theirs | mine)[id] for id in (*(id for id in earlier if id not in later), *later))


def _points(document: Document, name: str) -> int:
    if not 0 <= (points := field(document, name, int)) <= 100:
        raise BadSave(f'"{name}" must be from 0 to 100')
    return points
