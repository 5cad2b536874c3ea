"""A game saved on this device: its state, who plays each seat, and what is on screen."""

from random import Random
from typing import Any, Literal, NamedTuple, cast, get_args

from liarsdice.engine.documents import Document, Format, check_day, field, items, unchanged
from liarsdice.engine.errors import BadSave
from liarsdice.engine.moves import Bid
from liarsdice.engine.saves import move_from_event, move_to_event
from liarsdice.engine.state import State
from liarsdice.stored.replay import Bots, Faces, Replay

# Version 2 has more kinds of game, and can seat more bots.
FORMAT = Format("liarsdice-match", (unchanged,))
MAX_REASON = 200
MAX_WINS = 10_000

ModeId = Literal["game", "daily", "lesson", "retry", "rival"]
Phase = Literal["bidding", "counting", "verdict", "result"]


class DraftBid(NamedTuple):
    """The bid being put together."""

    bid: Bid
    # The Plain switch. It is not `bid.plain`, or tapping ones, which are always plain, would flip it.
    prefers_plain: bool
    asked: int = 0  # the count that the player last set, which stays while it is legal


class BotFailure(NamedTuple):
    """A custom bot's failure, after which a stand-in plays its seat."""

    seat: int
    reason: str


class RetryPoint(NamedTuple):
    """The turn of a reviewed game that a second try starts from."""

    replay: Replay
    you: int | None  # the player's seat in the reviewed game
    round: int
    step: int

    def state(self) -> State:
        state = self.replay.state.at_turn(self.round, self.step)
        if state is None:
            raise BadSave("the second try starts from no turn of its game")
        return state

    def to_document(self) -> Document:
        return {**self.replay.fields(), "you": self.you, "round": self.round, "step": self.step}

    @classmethod
    def from_document(cls, document: Document) -> "RetryPoint":
        replay = Replay.from_fields(document)
        you = _read_person(document, "you", replay.bots)
        origin = cls(replay, you, field(document, "round", int), field(document, "step", int))
        if not replay.finished or not origin.state().hands:
            raise BadSave("the second try is of an unfinished game")
        return origin


class Match(NamedTuple):
    id: str
    kind: ModeId
    state: State
    bots: Bots
    phase: Phase = "bidding"
    day: str = ""  # the date on which a daily game began
    draft: DraftBid | None = None
    stand_ins: tuple[int, ...] = ()  # rounds in which a bot lacked its files
    origin: RetryPoint | None = None
    failures: tuple[BotFailure, ...] = ()
    wins: tuple[int, ...] = ()  # of each seat, in earlier games, from a release that kept no evening
    started: str = ""  # the date, which a game saved by an earlier release lacks
    faces: Faces = ()
    coaching: bool = False  # whether Hint and the odds are allowed although several people play
    hinted: bool = False  # whether the player has taken a hint in a rated game

    @classmethod
    def new(cls, kind: ModeId, state: State, bots: Bots, random: Random) -> "Match":
        return cls(random.randbytes(6).hex(), kind, state, bots)

    @property
    def under_way(self) -> bool:
        return self.phase != "result"

    @property
    def resumable(self) -> bool:
        """Whether a reload comes back to it. A finished second try does, as it leads back to its review."""
        return self.under_way or self.origin is not None

    def to_document(self) -> Document:
        draft = self.draft
        # These are left out when empty.
        extras: Document = {
            "stand_ins": list(self.stand_ins),
            "wins": list(self.wins),
            "started": self.started,
            "coaching": self.coaching,
            "hinted": self.hinted,
            "origin": self.origin and self.origin.to_document(),
        }
        extras["failures"] = [failure._asdict() for failure in self.failures]
        return FORMAT.stamp(
            id=self.id,
            kind=self.kind,
            day=self.day,
            phase=self.phase,
            picker=draft and write_draft(draft),
            **Replay(self.state, self.bots, self.faces).fields(),
            **{name: value for name, value in extras.items() if value},
        )

    @classmethod
    def from_document(cls, document: Document) -> "Match":
        document = FORMAT.upgrade(document)
        state, bots, faces = Replay.from_fields(document)
        kind, phase = (cast(Any, document.get(name)) for name in ("kind", "phase"))
        if kind not in get_args(ModeId) or phase not in get_args(Phase):
            raise BadSave("the kind of game or its phase is unknown")
        in_round = bool(state.hands)
        fits = {"bidding": in_round, "result": state.over}.get(phase, bool(state.rounds) and not in_round)
        if not fits or None in state.hands:
            raise BadSave("the phase does not fit the game")
        return cls(
            field(document, "id", str),
            kind,
            state,
            bots,
            phase,
            check_day(document.get("day")) if kind == "daily" else "",
            None if document.get("picker") is None else read_draft(field(document, "picker", dict), state),
            tuple(items(document, "stand_ins", int)) if "stand_ins" in document else (),
            RetryPoint.from_document(field(document, "origin", dict)) if "origin" in document else None,
            faces=faces,
            coaching="coaching" in document and field(document, "coaching", bool),
            hinted="hinted" in document and field(document, "hinted", bool),
            wins=_read_wins(document, bots),
            started=check_day(document["started"]) if "started" in document else "",
            failures=tuple(map(_read_failure, items(document, "failures", dict)))
            if "failures" in document
            else (),
        )


def _read_person(document: Document, name: str, bots: Bots) -> int | None:
    if document.get(name) is None:
        return None
    seat = field(document, name, int)
    if seat not in range(len(bots)) or bots[seat]:
        raise BadSave(f'"{name}" is nobody at the table')
    return seat


def _read_failure(document: Document) -> BotFailure:
    return BotFailure(field(document, "seat", int), field(document, "reason", str)[:MAX_REASON])


def _read_wins(document: Document, bots: Bots) -> tuple[int, ...]:
    wins = tuple(items(document, "wins", int)) if "wins" in document else ()
    if wins and (len(wins) != len(bots) or not 0 <= min(wins) <= max(wins) <= MAX_WINS):
        raise BadSave("the wins do not fit the table")
    return wins


def write_draft(draft: DraftBid) -> Document:
    return {"bid": move_to_event(draft.bid), "prefers_plain": draft.prefers_plain}


def read_draft(document: Document, state: State) -> DraftBid:
    bid = move_from_event(document.get("bid"))
    if not isinstance(bid, Bid) or state.turn is None or state.bidding.refusal(bid):
        raise BadSave("the bid in the picker is not legal")
    raised = bid.count > state.bidding.counts(bid.face, bid.plain).start
    return DraftBid(bid, field(document, "prefers_plain", bool), bid.count if raised else 0)
